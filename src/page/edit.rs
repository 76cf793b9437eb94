//! The changes that a user can make to a problem. Each view applies those that concern it.

use crate::board::Square;
use crate::notation::Labels;
use crate::placement::Piece;
use crate::position::{Image, Mode};
use crate::wire::Squares;
use num_bigint::BigInt;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    /// Under these labels, squares keep their names on the new board. So too for the next three.
    Rows(i64, Labels),
    Cols(i64, Labels),
    Infinite(bool, Labels),
    Size(i64, Labels),
    Piece(Piece),
    Move(Subject, Square),

    Add(List, Vec<Square>),
    Remove(List, Vec<Square>),
    /// Empties all the view's lists.
    Clear,

    Mode(Mode),
    Map(bool),
    AllPaths(bool),
    Waves(bool),
    Distinct(bool),
    Image(Image),

    Path(BigInt),
    Hop(u64),
    Step(u64),
    Solution(BigInt),
    Seed(u64),

    /// A learner's click.
    Try(Square),
    /// Takes back all those clicks.
    Restart,
    Claim(Option<BigInt>),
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

impl Squares {
    pub(super) fn remove_all(&mut self, unwanted: &[Square]) {
        let unwanted: FxHashSet<_> = unwanted.iter().collect();
        self.retain(|square| !unwanted.contains(square));
    }
}
