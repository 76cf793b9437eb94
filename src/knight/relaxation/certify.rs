//! Whether the shortest paths round the heeded obstacles can be made real at no cost, which proves
//! that their lengths are the true distances.

use rustc_hash::{FxHashMap, FxHashSet};

use super::corridor::Stretch;
use super::free::FreeSquares;
use super::path::{Path, Waypoint, leap};
use crate::board::Square;
use crate::job::{Pace, pause};
use crate::knight::leaps::{Arrival, Leap, Leaps, NodeId};

/// Forks lie so many moves before the end of a leap, twice as many, and so on.
const FIRST_FORK: u64 = 64;
/// How far a tail strays from its last square.
const TAIL_RADIUS: i64 = 2;

/// A corridor that holds the path of each of the `arrivals`.
pub async fn corridor_of(leaps: &Leaps, arrivals: &[Arrival], pace: &mut Pace) -> Vec<Stretch> {
    let mut corridor = Vec::new();
    let mut last_leaps = FxHashMap::<NodeId, usize>::default();
    let mut traced = FxHashSet::default();
    for &Arrival { mut node, tail: [landing, _, end], .. } in arrivals {
        corridor.push(Stretch::round(end, TAIL_RADIUS));
        // Leaps from one node to a whole window share a stretch, which is widened to hold them all,
        // and those that branch off them.
        let index = *last_leaps.entry(node).or_insert_with(|| {
            corridor.push(Stretch { ends: [landing, leaps.square(node)], radius: 0 });
            corridor.len() - 1
        });
        let Stretch { ends, radius } = &mut corridor[index];
        *radius = (2 * Leap::STRAY + (landing - ends[0]).king_moves()).max(*radius);

        while traced.insert(node) {
            let ends = [node, leaps.parent(node)].map(|node| leaps.square(node));
            corridor.push(Stretch { ends, radius: Leap::STRAY });
            node = leaps.parent(node);
            if pace.is_due(100) {
                pause().await;
            }
        }
    }
    corridor
}

/// Those of the `obstacles` that the paths of the `arrivals` run into and cannot dodge.
/// It stops when it has `enough`.
pub async fn undodged(
    free: &FreeSquares,
    leaps: &Leaps,
    arrivals: &[Arrival],
    obstacles: &[Square],
    enough: usize,
    pace: &mut Pace,
) -> Vec<Square> {
    let mut undodged = Vec::new();
    // The paths share most of their way, so each starts where it leaves those already checked: at
    // a node, or at a fork on a last leap from its own node.
    let mut checked = FxHashSet::default();
    let mut forks = FxHashMap::<NodeId, Vec<Waypoint>>::default();
    for arrival in arrivals {
        let landing = Waypoint::at(leaps, arrival.node).leap_to(arrival.tail[0]);
        let is_on_the_way = |fork: &&Waypoint| {
            let leap = Leap::between(fork.square, landing.square);
            leap.is_some_and(|leap| fork.hop + leap.moves() == landing.hop)
        };
        let fork = forks.get(&arrival.node).and_then(|forks| forks.iter().find(is_on_the_way));
        if let Some(&fork) = fork {
            let path = Path::new(free, vec![fork], &arrival.tail);
            path.dodge_all(obstacles, &mut undodged, enough, pace).await;
        } else {
            let nodes = trace(leaps, arrival.node, &checked);
            let start = nodes.iter().map(|&node| Waypoint::at(leaps, node)).collect();
            let path = Path::new(free, start, &arrival.tail);
            let dodges = path.dodge_all(obstacles, &mut undodged, enough, pace).await;
            // A dodge goes round some squares of the path, and says nothing about the way to them.
            let is_passed = |hop: u64| {
                let next = dodges.get(dodges.partition_point(|dodge| *dodge.end() < hop));
                !next.is_some_and(|dodge| dodge.contains(&hop))
            };
            checked.extend(nodes.into_iter().filter(|&node| is_passed(leaps.distance(node))));
            let leap_moves = landing.hop - leaps.distance(arrival.node);
            let back = (FIRST_FORK.ilog2()..u64::BITS).map(|power| 1 << power);
            let hops = back.take_while(|&back| back < leap_moves).map(|back| landing.hop - back);
            let at = |hop| Waypoint { square: path.square_at(hop), hop };
            forks.insert(arrival.node, hops.filter(|&hop| is_passed(hop)).map(at).collect());
        }
        if undodged.len() >= enough {
            break;
        }
    }
    undodged
}

/// Whether the path of `arrival` gets past the `obstacles` with its last leap along either side of
/// its parallelogram. That misses a wall in the middle without having to heed it.
pub async fn passes_aside(
    free: &FreeSquares,
    leaps: &Leaps,
    arrival: &Arrival,
    obstacles: &[Square],
    pace: &mut Pace,
) -> bool {
    let nodes = trace(leaps, arrival.node, &FxHashSet::default());
    let start: Vec<_> = nodes.into_iter().map(|node| Waypoint::at(leaps, node)).collect();
    for corners in leap(leaps.square(arrival.node), arrival.tail[0]).corners(free.board()) {
        let mut undodged = Vec::new();
        let path = Path::new(free, start.clone(), &[&corners[..], &arrival.tail].concat());
        path.dodge_all(obstacles, &mut undodged, 1, pace).await;
        if undodged.is_empty() {
            return true;
        }
    }
    false
}

/// The nodes on the way to `last`, from the origin or from the latest one that is `checked`.
fn trace(leaps: &Leaps, last: NodeId, checked: &FxHashSet<NodeId>) -> Vec<NodeId> {
    let before = |&node: &NodeId| {
        (leaps.distance(node) > 0 && !checked.contains(&node)).then(|| leaps.parent(node))
    };
    let mut nodes: Vec<_> = std::iter::successors(Some(last), before).collect();
    nodes.reverse();
    nodes
}
