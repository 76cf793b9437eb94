//! Counts placements of one rook in each row, which is the permanent of the allowed squares.
//!
//! Pinned rows and their columns drop out first. Then `exclusion` suits boards with few forbidden
//! squares, and `glynn` boards with few rows.

mod exclusion;
mod glynn;
mod open_board;

use super::{PreparedCount, Share};
use crate::placement::pool;
use crate::placement::subtask::{Subtask, SubtaskResult, Work};
use num_bigint::{BigInt, BigUint};
use open_board::OpenBoard;

/// This share of the ways to put one rook in each of up to 64 rows. Share 0 does all the work.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::count::{Share, rooks};
///
/// let off_the_diagonal = [0b1110, 0b1101, 0b1011, 0b0111];
/// assert_eq!(finish(rooks::count(&off_the_diagonal, Share::WHOLE)), 9_u32.into());
/// ```
pub async fn count(rows: &[u64], share: Share) -> BigUint {
    let Some(board) = OpenBoard::new(rows).filter(|_| share.owns(0)) else { return BigUint::ZERO };
    let groups = exclusion::groups(&board);
    if exclusion::seconds(&groups, board.size()) < glynn::seconds(board.size()) {
        exclusion::count(&groups, board.size()).await
    } else if let Some(shares) = pool::subtasks_for(glynn::seconds(board.size())) {
        let subtask = |index| Subtask(Work::Glynn(rows.to_vec(), Share::nth(index, shares)));
        let results = pool::deal(shares as usize, subtask).await;
        glynn::mean(&board, results.into_iter().map(SubtaskResult::count).sum())
    } else {
        glynn::count(&board).await
    }
}

/// The `share` of the terms that Glynn's formula adds up for these rows.
pub(crate) async fn glynn_terms(rows: &[u64], share: Share) -> BigInt {
    match OpenBoard::new(rows) {
        Some(board) => glynn::terms(&board, share).await,
        None => BigInt::ZERO,
    }
}

/// Roughly how long [`count`] takes in WebAssembly.
pub fn estimate_seconds(rows: &[u64]) -> f64 {
    const SET_UP_SECONDS: f64 = 5e-7;
    let work = OpenBoard::new(rows).map_or(0.0, |board| {
        let size = board.size();
        exclusion::seconds(&exclusion::groups(&board), size).min(glynn::seconds(size))
    });
    SET_UP_SECONDS + work
}

/// A trial of each method that can take the board.
pub(crate) fn trials(rows: &[u64]) -> Vec<PreparedCount> {
    let Some(board) = OpenBoard::new(rows) else { return Vec::new() };
    let size = board.size();
    let groups = exclusion::groups(&board);
    let (by_glynn, by_exclusion) = (glynn::seconds(size), exclusion::seconds(&groups, size));
    let is_excluded = by_exclusion < by_glynn;
    let name = if size <= glynn::SMALL { "rooks Glynn, small" } else { "rooks Glynn, large" };
    let work = async move { glynn::count(&board).await };
    let mut trials = vec![PreparedCount::new(name, by_glynn, !is_excluded, work)];
    if by_exclusion.is_finite() {
        let work = async move { exclusion::count(&groups, size).await };
        trials.push(PreparedCount::new("rooks exclusion", by_exclusion, is_excluded, work));
    }
    trials
}

/// n!, the count when nothing is pinned or forbidden.
pub fn factorial(n: usize) -> BigUint {
    (2..=n).fold(BigUint::from(1_u32), |product, factor| product * factor)
}
