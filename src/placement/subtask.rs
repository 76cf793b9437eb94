//! The parts into which long work on placements is cut, each of which any worker can solve.

use super::Direction;
use super::candidates::Candidates;
use super::count::Share;
use num_bigint::BigInt;

/// Only the solver reads it: to a pool it is just a message.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Subtask(pub(super) Work);

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Work {
    Count(Candidates, Share),
    /// Some terms of Glynn's formula for these rows.
    Glynn(Vec<u64>, Share),
    Complete(Candidates, Share),
    /// Some branches of a walk, each a board and a position on it.
    Enumerate(Vec<(Candidates, Vec<u32>)>, Selection),
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SubtaskResult {
    Count(BigInt),
    /// It ends its round. The columns count from 0.
    Completion(Vec<usize>),
    Tallies(Vec<Tally>),
}

impl SubtaskResult {
    pub(super) fn count(self) -> BigInt {
        if let Self::Count(count) = self { count } else { BigInt::ZERO }
    }

    pub(super) fn tallies(self) -> impl Iterator<Item = Tally> {
        if let Self::Tallies(tallies) = self { tallies } else { Vec::new() }.into_iter()
    }
}

/// Which solutions to pass over.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Selection {
    /// If given, only the distinct solutions of this board count.
    pub distinct_of: Option<Candidates>,
    /// Going backward, the walk is on the mirror image of that board.
    pub direction: Direction,
    /// How many to pass at most.
    pub most: u64,
}

/// What one slice of listing has found.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub(super) passed: u64,
    /// With those that do not count.
    pub(super) seen: u64,
    /// The [position](super::walk::Walk::position) at which it stopped, if that was not the end.
    pub(super) rest: Option<Vec<u32>>,
}

impl Tally {
    pub(super) fn add(&mut self, other: &Self) {
        self.passed += other.passed;
        self.seen += other.seen;
    }
}
