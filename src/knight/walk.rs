//! The first shortest path, both ends included, given a way to tell how far a square is from the
//! target. No search is needed: always take the first move that gets one nearer.

use super::MOVES;
use crate::board::{Square, Terrain};
use crate::job::{Pace, pause};

/// Walks to the target from `from`, which is `moves` away from it. `is_within(square, left)` says
/// whether the free `square` is at most `left` moves from the target, and takes about
/// `test_nanoseconds` to do so.
pub async fn first_path(
    terrain: &Terrain,
    from: Square,
    moves: u64,
    mut is_within: impl FnMut(Square, u64) -> bool,
    test_nanoseconds: usize,
) -> Vec<Square> {
    let mut path = vec![from];
    let mut square = from;
    // A move that is free but wrong is still wrong one square later: had it become right, the two
    // moves could have been made in the other order. This saves most calls of `is_within`.
    let mut is_wrong = [false; MOVES.len()];
    let mut pace = Pace::default();
    for left in (0..moves).rev() {
        let mut nearer = None;
        for (&step, is_wrong) in MOVES.iter().zip(&mut is_wrong) {
            if !terrain.is_free(square + step) {
                *is_wrong = false;
            } else if nearer.is_none() && !*is_wrong {
                *is_wrong = !is_within(square + step, left);
                nearer = (!*is_wrong).then_some(square + step);
            }
        }
        debug_assert!(nearer.is_some(), "no square after {square} is {left} moves from the target");
        square = nearer.unwrap_or(square);
        path.push(square);
        if pace.is_due(200 + test_nanoseconds) {
            pause().await;
        }
    }
    path
}
