//! Solves the subtasks that a [pool](super::pool) deals.

use super::completion::complete_share;
use super::count::{counters, rooks};
use super::subtask::{Subtask, SubtaskResult, Work};
use super::survey::list_branches;
use num_bigint::BigInt;

pub async fn solve(subtask: Subtask) -> SubtaskResult {
    match subtask.0 {
        Work::Count(board, share) => {
            SubtaskResult::Count(counters::count_share(&board, share).await.into())
        }
        Work::Glynn(rows, share) => SubtaskResult::Count(rooks::glynn_terms(&rows, share).await),
        Work::Complete(board, share) => match complete_share(&board, share).await {
            Some(columns) => SubtaskResult::Completion(columns),
            None => SubtaskResult::Count(BigInt::ZERO),
        },
        Work::Survey(branches, survey) => {
            SubtaskResult::Tallies(list_branches(&survey, branches).await)
        }
    }
}
