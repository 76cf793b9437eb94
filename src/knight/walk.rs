//! The first shortest path, both ends included, given a way to tell how far a square is from the
//! target: always take the first move that gets one nearer.
//!
//! If the distances are exact, that is all. If they leave some obstacles out, the walk can come to
//! a dead end, and then it backs up as a depth-first search does.

use rustc_hash::FxHashSet;

use super::MOVES;
use crate::board::Square;
use crate::job::{Pace, pause};

/// The first path of so many `moves` from `from` to the target, or `None` if there is none or it
/// lies past more than `max_dead_ends`. `is_within(square, left)` says whether the free `square` is
/// at most `left` moves from the target, with some or all of the obstacles.
pub async fn first_path(
    is_free: impl Fn(Square) -> bool,
    from: Square,
    moves: u64,
    mut is_within: impl AsyncFnMut(Square, u64) -> bool,
    max_dead_ends: usize,
    pace: &mut Pace,
) -> Option<Vec<Square>> {
    // Each square has the moves that are known to be wrong from it. A move that is free but wrong
    // is still wrong one square later: had it become right, the two moves could have been made in
    // the other order. This saves most calls of `is_within`.
    let mut path = vec![(from, [false; MOVES.len()])];
    let mut dead_ends = FxHashSet::default();
    while let Some(left) = moves.checked_sub(path.len() as u64) {
        let (square, is_wrong) = path.last_mut()?;
        let mut nearer = None;
        for (&step, is_wrong) in MOVES.iter().zip(&mut *is_wrong) {
            let next = *square + step;
            if (*is_wrong || nearer.is_none()) && !is_free(next) {
                *is_wrong = false;
            } else if nearer.is_none() && !*is_wrong {
                *is_wrong = dead_ends.contains(&next) || !is_within(next, left).await;
                nearer = (!*is_wrong).then_some(next);
            }
        }
        if let Some(next) = nearer {
            let inherited = *is_wrong;
            path.push((next, inherited));
        } else if dead_ends.len() < max_dead_ends {
            dead_ends.insert(*square);
            path.pop();
        } else {
            return None;
        }
        if pace.is_due(200) {
            pause().await;
        }
    }
    Some(path.into_iter().map(|(square, _)| square).collect())
}
