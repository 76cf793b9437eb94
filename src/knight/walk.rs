//! The first shortest path, both ends included, given a way to tell how far a square is from the
//! target. No search is needed: always take the first move that gets one nearer.

use super::MOVES;
use crate::board::Square;
use crate::job::pause;

/// Walks to the target from `from`, which is `moves` away from it. `is_within(square, left)` says
/// whether `square` is free and at most `left` moves from the target.
pub async fn first_path(
    from: Square,
    moves: u64,
    is_within: &mut dyn FnMut(Square, u64) -> bool,
) -> Vec<Square> {
    let mut path = vec![from];
    let mut square = from;
    for left in (0..moves).rev() {
        let nearer = MOVES.iter().map(|&step| square + step).find(|&next| is_within(next, left));
        debug_assert!(nearer.is_some(), "no square after {square} is {left} moves from the target");
        square = nearer.unwrap_or(square);
        path.push(square);
        if left % 16 == 15 {
            pause().await;
        }
    }
    path
}
