//! The finite checks of `docs/knight-proof.md`, which shows why they settle every board.

use std::collections::BTreeSet;

use super::Leap;
use super::lookup::LONG_TAIL_MARGIN;
use super::zone::{EDGE_MARGIN, RADIUS, RADIUS_AT_EDGE, margin};
use crate::board::{Board, Square};
use crate::knight::{MOVES, open_distance};

/// Ends that are this many rows or columns apart reduce to nearer ones.
const FAR: i64 = 40;
/// An edge more than this many lines beyond the ends reduces to a nearer one.
const WIDEST_BORDER: i64 = 4;
/// A square is *near* another if it is within so many rows and columns.
const NEAR: i64 = 2;

/// Two squares of an empty board, with the formula's distance between them.
#[derive(Clone, Copy, Debug)]
struct Trip {
    board: Board,
    from: Square,
    to: Square,
    moves: Option<u64>,
}

/// Every trip that does not reduce to a smaller one, up to turning and mirroring.
fn trips() -> impl Iterator<Item = Trip> {
    let pairs = |most| (0..=most).flat_map(move |one| (0..=most).map(move |other| (one, other)));
    let steps = pairs(FAR - 1).filter(|(down, right)| down <= right);
    steps.flat_map(move |(down, right)| {
        pairs(WIDEST_BORDER).flat_map(move |(above, before)| {
            pairs(WIDEST_BORDER).map(move |(below, after)| {
                let from = Square::new(above + 1, before + 1);
                let to = Square::new(from.row + down, from.col + right);
                let board = Board::bounded(to.row + below, to.col + after).unwrap();
                Trip { board, from, to, moves: open_distance(board, from, to) }
            })
        })
    })
}

impl Trip {
    fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    fn left_from(self, square: Square) -> Option<u64> {
        open_distance(self.board, square, self.to)
    }

    /// The squares a move on from `square` along a shortest path.
    fn onward(self, square: Square) -> impl Iterator<Item = Square> {
        let left = self.left_from(square).and_then(|left| left.checked_sub(1));
        let neighbours = MOVES.into_iter().map(move |step| square + step);
        neighbours.filter(move |&next| left.is_some() && self.left_from(next) == left)
    }

    /// The squares of the shortest paths from `square`, up to so many `hops` on.
    fn ahead(self, square: Square, hops: u64) -> Vec<Square> {
        let (mut all, mut layer) = (vec![square], vec![square]);
        for _ in 0..hops {
            layer = layer.iter().flat_map(|&square| self.onward(square)).collect();
            layer.sort_unstable();
            layer.dedup();
            all.extend(&layer);
        }
        all
    }

    /// Whether some shortest path from `square` has only squares that are near one of the `known`.
    fn keeps_near(self, square: Square, known: &[Square]) -> bool {
        known.iter().any(|&other| (square - other).king_moves() <= NEAR)
            && (square == self.to || self.onward(square).any(|next| self.keeps_near(next, known)))
    }
}

#[test]
fn lemma_1_the_formula_is_the_distance() {
    for trip in trips() {
        assert_eq!(trip.moves == Some(0), trip.from == trip.to, "{trip:?}");
        assert_eq!(trip.moves, trip.reversed().left_from(trip.to), "{trip:?}");
        for next in MOVES.map(|step| trip.from + step) {
            let is_consistent = match (trip.moves, trip.left_from(next)) {
                (Some(moves), Some(left)) => moves.abs_diff(left) == 1,
                (moves, left) => moves == left,
            };
            assert!(is_consistent || !trip.board.contains(next), "{trip:?}, {next}");
        }
        let is_under_way = trip.moves.is_some_and(|moves| moves > 0);
        assert_eq!(trip.onward(trip.from).next().is_some(), is_under_way, "{trip:?}");
    }
}

#[test]
fn lemma_2_the_first_moves_are_linked() {
    for trip in trips() {
        let Some(moves) = trip.moves else { continue };
        let firsts: Vec<_> = trip.onward(trip.from).collect();
        let is_short = moves <= 5;
        let hops = if is_short { moves } else { 2 };
        let aheads: Vec<_> = firsts.iter().map(|&first| trip.ahead(first, hops)).collect();
        let leads_to = |one: usize, other: usize| {
            if is_short {
                trip.keeps_near(firsts[other], &[&aheads[one][..], &[trip.from]].concat())
            } else {
                aheads[one].iter().any(|square| aheads[other].contains(square))
            }
        };
        // Meeting is mutual, so on a long trip it is enough to start from one first move.
        for start in (0..firsts.len()).filter(|&start| is_short || start == 0) {
            let mut unlinked: BTreeSet<_> = (0..firsts.len()).filter(|&at| at != start).collect();
            let mut waiting = vec![start];
            while let Some(one) = waiting.pop() {
                waiting.extend(unlinked.iter().filter(|&&other| leads_to(one, other)));
                unlinked.retain(|other| !waiting.contains(other));
            }
            assert!(unlinked.is_empty(), "{trip:?}, from {}", firsts[start]);
        }
    }
}

#[test]
fn lemma_3_some_shortest_path_is_a_head_a_leap_and_a_tail() {
    for trip in trips() {
        let Some(moves) = trip.moves else { continue };
        let [starts, landings] = [trip, trip.reversed()].map(|trip| {
            let is_at_edge = margin(trip.board, trip.from) <= LONG_TAIL_MARGIN;
            trip.ahead(trip.from, if is_at_edge { 2 } else { 1 })
        });
        let is_shortest = |start: Square, landing: Square| {
            Leap::between(start, landing).is_some_and(|leap| {
                let head = trip.reversed().left_from(start).unwrap();
                head + leap.moves() + trip.left_from(landing).unwrap() == moves
            })
        };
        let found = starts.iter().any(|&start| landings.iter().any(|&at| is_shortest(start, at)));
        assert!(found, "{trip:?}");
    }
}

#[test]
fn the_zone_holds_a_move_from_a_near_square_and_then_a_head() {
    const MOVE: i64 = 2;
    assert_eq!((RADIUS, RADIUS_AT_EDGE), (NEAR + MOVE + MOVE, NEAR + MOVE + 2 * MOVE));
    assert_eq!(EDGE_MARGIN, NEAR + MOVE + LONG_TAIL_MARGIN);
}
