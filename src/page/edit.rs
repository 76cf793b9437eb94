//! The changes that a user can make to a problem. Each view applies those that concern it.

use crate::board::Square;
use crate::placement::Piece;
use crate::refusal::Choice;
use crate::wire::Squares;
use num_bigint::BigInt;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Rows(i64),
    Cols(i64),
    Infinite(bool),
    Size(i64),
    Piece(Piece),
    Move(Subject, Square),

    Add(List, Vec<Square>),
    Remove(List, Vec<Square>),
    /// Empties all the view's lists.
    Clear,

    Mode(Mode),
    Map(bool),
    AllPaths(bool),
    Distinct(bool),

    Path(BigInt),
    Hop(u64),
    Step(u64),
    Solution(BigInt),
    Seed(u64),
    /// Goes to this solution among all, with nothing pinned, forbidden or left out as an image.
    UnrestrictedSolution(BigInt),
}

/// A square that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Queen,
    Start,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Blocked,
    Pinned,
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// The answer is on show.
    Answer,
    /// The search is replayed.
    Search,
    /// The user solves the problem.
    Hand,
}

impl Choice for Mode {
    const ALL: &[Self] = &[Self::Answer, Self::Search, Self::Hand];

    fn name(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Search => "search",
            Self::Hand => "hand",
        }
    }
}

impl Squares {
    pub(super) fn remove_all(&mut self, unwanted: &[Square]) {
        let unwanted: FxHashSet<_> = unwanted.iter().collect();
        self.retain(|square| !unwanted.contains(square));
    }

    pub(super) fn keep_within(&mut self, rows: i64, cols: i64) {
        self.retain(|&square| square == nearest(square, rows, cols));
    }
}

/// The nearest square on a board of `rows` x `cols`, whose sides have not been checked yet.
pub(super) fn nearest(square: Square, rows: i64, cols: i64) -> Square {
    Square::new(square.row.min(rows).max(1), square.col.min(cols).max(1))
}
