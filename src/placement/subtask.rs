//! The parts into which long work on placements is cut, each of which any worker can solve.

use super::candidates::Candidates;
use super::completion::complete_share;
use super::count::{Share, rooks};
use super::survey::{Survey, Tally};
use crate::wire::{Big, apply, wire};
use num_bigint::BigInt;

/// Only the solver reads it: to a pool it is just a message.
#[apply(wire!)]
#[derive(Clone, Debug)]
pub struct Subtask(pub(super) Work);

#[apply(wire!)]
#[derive(Clone, Debug)]
pub(super) enum Work {
    Count(Candidates, Share),
    /// Some terms of Glynn's formula for these rows.
    Glynn(Vec<u64>, Share),
    Complete(Candidates, Share),
    Survey(Vec<(Candidates, Vec<u32>)>, Survey),
}

#[apply(wire!)]
#[derive(Clone, Debug)]
pub enum SubtaskResult {
    Count(Big),
    /// It ends its round. The columns count from 0.
    Completion(Vec<usize>),
    Tallies(Vec<Tally>),
}

impl SubtaskResult {
    pub(super) fn count(self) -> BigInt {
        if let Self::Count(count) = self { count.0 } else { BigInt::ZERO }
    }

    pub(super) fn tallies(self) -> impl Iterator<Item = Tally> {
        if let Self::Tallies(tallies) = self { tallies } else { Vec::new() }.into_iter()
    }
}

impl Subtask {
    pub async fn solve(self) -> SubtaskResult {
        match self.0 {
            Work::Count(board, share) => {
                SubtaskResult::Count(board.count_share(share).await.into())
            }
            Work::Glynn(rows, share) => {
                SubtaskResult::Count(Big(rooks::glynn_terms(&rows, share).await))
            }
            Work::Complete(board, share) => match complete_share(&board, share).await {
                Some(columns) => SubtaskResult::Completion(columns),
                None => SubtaskResult::Count(Big::default()),
            },
            Work::Survey(branches, survey) => {
                SubtaskResult::Tallies(survey.list_branches(branches).await)
            }
        }
    }
}
