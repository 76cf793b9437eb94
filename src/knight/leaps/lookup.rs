//! The distance of any square, from the distances in the zone.
//!
//! Some shortest path to it ends with a square of the zone, perhaps a leap, and a *tail* of at most
//! one move, or two next to an edge. A lookup tries each of those backwards.

use super::Leaps;
use super::cone::{COMPASS, Point, Rectangle};
use super::search::UNREACHED;
use super::zone::{NodeId, margin};
use crate::board::Square;
use crate::job::{Pace, pause};
use crate::knight::{MOVES, open_distance};

/// A square with at most this many lines between it and an edge may need a tail of two moves.
pub const LONG_TAIL_MARGIN: i64 = 1;
/// About how long it takes to search the portals of a lattice.
const SEARCH_NANOSECONDS: usize = 100;

/// How a path comes to a square.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub distance: u64,
    /// The last square of the zone before the leap and the tail.
    pub node: NodeId,
    /// Where the leap lands, the square after it, and the end. A shorter tail repeats the end, and
    /// without a leap it starts on the square of `node`.
    pub tail: [Square; 3],
    /// The cone in which `node` is seen from the start of the tail.
    cone: usize,
}

/// The last few moves to the square that is looked up.
#[derive(Clone, Copy)]
struct Tail {
    squares: [Square; 3],
    moves: u64,
    /// Of the first square, if that is in the zone.
    node: Option<NodeId>,
}

/// A shortest path's arrival at the free `square`, if one takes fewer moves than `to_beat`. The
/// first that takes at most `enough` will do. The arrival at a square nearby is a good `hint`.
pub async fn arrival(
    leaps: &Leaps,
    square: Square,
    enough: u64,
    mut to_beat: u64,
    hint: Option<Arrival>,
    pace: &mut Pace,
) -> Option<Arrival> {
    let enough = enough.max(open_distance(leaps.board, leaps.origin, square)?);
    if enough >= to_beat {
        return None;
    }
    let tails = tails(leaps, square);
    if pace.is_due(tails.len() * SEARCH_NANOSECONDS) {
        pause().await;
    }
    let at_hand = tails.iter().filter_map(|tail| without_search(leaps, tail, hint));
    let mut best = at_hand.filter(|at| at.distance < to_beat).min_by_key(|at| at.distance);

    let first_cone = hint.map_or(0, |hint| hint.cone);
    for cone in (first_cone..COMPASS.len()).chain(0..first_cone) {
        for tail in tails.iter().filter(|tail| tail.node.is_none()) {
            to_beat = best.map_or(to_beat, |best| best.distance);
            if to_beat <= enough {
                return best;
            }
            best = best_leap(leaps, tail, cone, to_beat, pace).await.or(best);
        }
    }
    best
}

fn tails(leaps: &Leaps, square: Square) -> Vec<Tail> {
    let longest = if margin(leaps.board, square) <= LONG_TAIL_MARGIN { 2 } else { 1 };
    let mut tails = Vec::with_capacity(1 + MOVES.len());
    tails.push(Tail { squares: [square; 3], moves: 0, node: leaps.zone.node_at(square) });
    let mut index = 0;
    while let Some(&shorter) = tails.get(index).filter(|tail| tail.moves < longest) {
        for start in MOVES.map(|step| shorter.squares[0] + step) {
            let is_new = index == 0 || tails.iter().all(|tail| tail.squares[0] != start);
            if leaps.board.contains(start) && is_new {
                let node = leaps.zone.node_at(start);
                if !node.is_some_and(|node| leaps.zone.is_blocked(node)) {
                    let squares = [start, shorter.squares[0], square];
                    tails.push(Tail { squares, moves: shorter.moves + 1, node });
                }
            }
        }
        index += 1;
    }
    tails
}

/// The arrival by a tail that starts in the zone, or in the parallelogram of the `hint`'s leap.
fn without_search(leaps: &Leaps, tail: &Tail, hint: Option<Arrival>) -> Option<Arrival> {
    let (node, cone, length) = match tail.node {
        Some(node) => (node, hint.map_or(0, |hint| hint.cone), 0),
        None => {
            let Arrival { node, tail: [landing, ..], cone, .. } = hint?;
            let (own_lattice, point) = Point::of(tail.squares[0], cone);
            let (lattice, low) = Point::of(landing, cone);
            let high = Point::of(leaps.square(node), cone).1;
            if own_lattice != lattice || !(Rectangle { low, high }).contains(point) {
                return None;
            }
            (node, cone, (high.level() - point.level()) as u64)
        }
    };
    let distance = leaps.distances[node as usize].saturating_add(length + tail.moves);
    (distance != UNREACHED).then_some(Arrival { distance, node, tail: tail.squares, cone })
}

/// The best arrival by `tail` after a leap, seen in `cone`, if it is under `to_beat`.
async fn best_leap(
    leaps: &Leaps,
    tail: &Tail,
    cone: usize,
    mut to_beat: u64,
    pace: &mut Pace,
) -> Option<Arrival> {
    let (lattice, apex) = Point::of(tail.squares[0], cone);
    let portals = &leaps.portals[lattice];
    let mut best = None;
    let (mut next, mut waiting) = (Some(Rectangle::beyond(apex)), Vec::new());
    while let Some(region) = next.take().or_else(|| waiting.pop()) {
        if pace.is_due(SEARCH_NANOSECONDS) {
            pause().await;
        }
        let total = (apex.level() - tail.moves as i64).saturating_add_unsigned(to_beat);
        let Some(wanted) = portals.best(region, total, &leaps.distances) else { continue };
        // Another portal may be in the way. The first on the way can always be leapt to.
        let on_the_way = Rectangle { low: region.low, high: portals.get(wanted).point };
        let hit = portals.get(portals.nearest(on_the_way, apex).unwrap_or(wanted));
        let rest = (hit.point.level() - apex.level()) as u64 + tail.moves;
        let distance = leaps.distances[hit.node as usize].saturating_add(rest);
        if distance < to_beat {
            to_beat = distance;
            best = Some(Arrival { distance, node: hit.node, tail: tail.squares, cone });
        }
        waiting.extend(region.past(hit.point, hit.point));
    }
    best
}
