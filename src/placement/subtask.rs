//! The parts into which long work on placements is cut, each of which any worker can solve.

use super::Direction;
use super::candidates::Candidates;
use super::census::{Census, Route};
use super::constraints::Constraints;
use super::count::Share;
use super::count::dispatch::Counter;
use super::open_squares::OpenSquares;
use crate::board::Square;
use num_bigint::{BigInt, BigUint};

/// Only the solver reads it: to a pool it is just a message.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Subtask(pub(super) Work);

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Work {
    Count(OpenSquares, Counter, Share),
    /// A count with a piece on each of these squares.
    CountOn(OpenSquares, Vec<Square>, Share),
    Census(Census, Constraints, Route, Share),
    /// Some terms of Glynn's formula for these rows.
    Glynn(Vec<u64>, Share),
    Complete(Candidates, Share),
    /// Some branches of a walk, each a board and a position on it.
    Enumerate(Vec<(OpenSquares, Vec<u32>)>, Selection),
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SubtaskResult {
    Count(BigInt),
    Squares(Vec<(Square, BigUint)>),
    /// It ends its round. The columns count from 0.
    Completion(Vec<usize>),
    Tallies(Vec<Tally>),
}

impl SubtaskResult {
    pub(super) fn count(self) -> BigInt {
        if let Self::Count(count) = self { count } else { BigInt::ZERO }
    }

    pub(super) fn squares(self) -> Vec<(Square, BigUint)> {
        if let Self::Squares(counts) = self { counts } else { Vec::new() }
    }

    pub(super) fn tallies(self) -> impl Iterator<Item = Tally> {
        if let Self::Tallies(tallies) = self { tallies } else { Vec::new() }.into_iter()
    }
}

/// Which distinct solutions to pass over.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Selection {
    pub puzzle: Constraints,
    /// Going backward, the walk is on the mirror image of its board.
    pub direction: Direction,
    /// How many to pass at most.
    pub most: u64,
}

/// What one slice of listing has found.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub(super) passed: u64,
    /// The [position](super::walk::Walk::position) at which it stopped, if that was not the end.
    pub(super) rest: Option<Vec<u32>>,
}
