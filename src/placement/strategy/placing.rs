//! What a search for placements tells of its state.

use crate::board::Square;
use crate::placement::threats::Objection;
use strum::EnumDiscriminants;

/// What a step of any strategy did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumDiscriminants)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[strum_discriminants(name(Event), doc = "The kind of a [`PlacementEvent`], without its squares.")]
pub enum PlacementEvent {
    /// Nothing yet: the board is empty.
    #[default]
    Start,
    /// Began to test a square.
    Try(Square),
    /// Found the square unsafe.
    Reject(Square, Objection),
    /// Picked this row to fill next.
    Choose(i64),
    /// Put a piece down.
    Place(Square),
    /// Took back the piece on this square at once, since it left this row no open square.
    DeadEnd(Square, i64),
    /// Took back the piece on this square, since this row ran out of columns.
    Backtrack(Square, i64),
    /// Found every row filled, and no piece attacked.
    Solution,
    /// Ended, since this row ran out of columns with the board empty.
    Done(i64),
    /// Put a piece in every row at random. It counts such starts from 1.
    Scatter(u32),
    /// Picked the attacked piece on this square.
    Pick(Square),
    /// Moved it from one square to another, which may be the same.
    Move(Square, Square),
    /// Ended without a solution or a proof.
    GiveUp,
}

impl PlacementEvent {
    /// The square that it is about.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Try(square)
            | Self::Reject(square, _)
            | Self::Place(square)
            | Self::DeadEnd(square, _)
            | Self::Backtrack(square, _)
            | Self::Pick(square)
            | Self::Move(_, square) => Some(square),
            _ => None,
        }
    }
}

/// The open columns of each row, as bits from the lowest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct OpenSquares {
    /// As they were without the piece that the step is about, if there is one.
    pub before: Vec<u64>,
    /// As they are with it.
    pub after: Vec<u64>,
}

/// The part of its state that every strategy has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlacementState {
    pub(super) event: PlacementEvent,
    pub(super) pieces: Vec<Square>,
    pub(super) counters: Counters,
}

impl PlacementState {
    pub(super) fn place(&mut self, square: Square) -> PlacementEvent {
        self.pieces.push(square);
        self.counters.placed += 1;
        PlacementEvent::Place(square)
    }

    pub(super) fn count_solution(&mut self) -> PlacementEvent {
        self.counters.solutions += 1;
        PlacementEvent::Solution
    }
}

/// How a search for placements describes its state.
pub trait Placing {
    /// Where it stands.
    fn state(&self) -> &PlacementState;

    /// What the last step did.
    fn last_event(&self) -> PlacementEvent {
        self.state().event
    }

    /// The pieces on the board, in the order in which they were put down.
    fn pieces(&self) -> Vec<Square> {
        self.state().pieces.clone()
    }

    /// How often each event has happened, the last included.
    fn counters(&self) -> Counters {
        self.state().counters
    }

    /// The squares that it tries once the pieces of `path` stand, in order. Without a tree, none.
    fn branches(&self, _path: &[Square]) -> Vec<(Square, Outcome)> {
        Vec::new()
    }

    /// The squares that it holds open, if it keeps track of them.
    fn open_squares(&self) -> Option<OpenSquares> {
        None
    }
}

/// The timeline looks this many steps ahead: past the end of backtracking for 12 queens.
pub(crate) const HORIZON: u64 = 25_000_000;

/// How often each event has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Counters {
    /// Squares tested.
    pub tries: u64,
    /// Pieces put down.
    pub placed: u64,
    /// Returns to the row above.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// How trying a square ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// It is not safe.
    Rejected,
    /// It gets a piece, which leaves some row no open square.
    DeadEnd,
    /// It gets a piece, and the search goes deeper.
    Placed,
    /// It gets the last piece.
    Solution,
}
