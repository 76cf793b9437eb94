//! Solves the subtasks that a [pool](super::pool) deals.

use super::by_square::count_on;
use super::count::{dispatch, rooks};
use super::enumeration::list_branches;
use super::subtask::{Subtask, SubtaskResult, Work};
use super::tightest::{ColumnOrder, Completion, search};
use crate::job::Pace;
use num_bigint::BigInt;

pub async fn solve(subtask: Subtask) -> SubtaskResult {
    match subtask.0 {
        Work::Count(board, counter, share) => {
            SubtaskResult::Count(dispatch::count_share(&board, counter, share).await.into())
        }
        Work::CountOn(board, squares, share) => {
            SubtaskResult::Squares(count_on(&board, &squares, share).await)
        }
        Work::Census(census, puzzle, route, share) => {
            SubtaskResult::Squares(census.take_share(&puzzle, route, share).await)
        }
        Work::Glynn(rows, share) => SubtaskResult::Count(rooks::glynn_terms(&rows, share).await),
        Work::Complete(board, share) => {
            let order = ColumnOrder::FromLeft(share);
            match search(&board, order, u64::MAX, &mut Pace::default()).await {
                Completion::Found(columns) => SubtaskResult::Completion(columns),
                Completion::Impossible | Completion::GaveUp => SubtaskResult::Count(BigInt::ZERO),
            }
        }
        Work::Enumerate(branches, selection) => {
            SubtaskResult::Tallies(list_branches(&selection, branches).await)
        }
    }
}
