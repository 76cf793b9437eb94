//! The searches for placements that can be watched, one to a file. Start with [`backtracking`].
//!
//! ```
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::strategy::{PlacementSearch, PlacementStrategy};
//! use chessboard_lab::placement::{Piece, Puzzle};
//! use chessboard_lab::search::{Measured, run};
//!
//! let queens = Puzzle::try_new(Piece::Queen, 8)?;
//! let mut search = PlacementSearch::try_new(queens, PlacementStrategy::Forward, 0)?;
//! finish(run(&mut search, |search| search.ending().is_some()));
//! assert_eq!(search.work(), 88);
//! # Ok::<(), chessboard_lab::Refusal>(())
//! ```

pub mod backtracking;
pub mod faulty;
mod fewest;
mod forward;
mod repair;
mod tree;

pub use backtracking::{Counters, Objection};
pub use repair::Attacks;
pub(crate) use tree::around;
pub use tree::{Node, Outcome, Tree};

use super::Puzzle;
use crate::board::Square;
use crate::limits;
use crate::refusal::{Choice, Refusal, Result};
use crate::search::{Ending, Measured, Replay, Timeline, one_of_searches};
use crate::wire::{apply, wire};
use backtracking::Backtracking;
use faulty::Faulty;
use forward::ForwardChecking;
use repair::Repair;

/// The timeline looks this many steps ahead: past the end of backtracking for 12 queens.
pub(crate) const HORIZON: u64 = 25_000_000;

/// A way to search for placements.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlacementStrategy {
    /// Rows from the top, columns from the left, each tested against the rows above.
    #[default]
    Backtracking,
    /// The same order, over the squares that no piece has closed.
    Forward,
    /// Forward checking that fills the row with the fewest open squares first.
    Fewest,
    /// Min-conflicts, from a seeded start. It finds one solution and can prove nothing.
    Repair,
}

impl Choice for PlacementStrategy {
    const ALL: &[Self] = &[Self::Backtracking, Self::Forward, Self::Fewest, Self::Repair];

    fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::Forward => "forward",
            Self::Fewest => "fewest",
            Self::Repair => "repair",
        }
    }
}

impl PlacementStrategy {
    /// Refuses a board that is too large for it.
    pub fn try_check(self, puzzle: &Puzzle) -> Result<()> {
        let limit = match self {
            Self::Backtracking => return puzzle.try_check_ordered(),
            Self::Forward | Self::Fewest => limits::ORDERED,
            Self::Repair => limits::REPAIRED,
        };
        if puzzle.n > limit {
            let strategy = self.name().into();
            return Err(Refusal::TooLargeForStrategy { n: puzzle.n, strategy, limit });
        }
        Ok(())
    }
}

/// What a step of any strategy did.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacementEvent {
    /// Nothing yet: the board is empty.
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
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenSquares {
    /// As they were without the piece that the step is about, if there is one.
    pub before: Vec<u64>,
    /// As they are with it.
    pub after: Vec<u64>,
}

/// How a search for placements describes its state.
pub trait Placing {
    /// What the last step did.
    fn last_event(&self) -> PlacementEvent;

    /// The pieces on the board, in the order in which they were put down.
    fn pieces(&self) -> Vec<Square>;

    /// How often each event has happened, the last included.
    fn counters(&self) -> Counters;

    /// The squares that it tries once the pieces of `path` stand, in order. Without a tree, none.
    fn branches(&self, _path: &[Square]) -> Vec<(Square, Outcome)> {
        Vec::new()
    }

    /// The squares that it holds open, if it keeps track of them.
    fn open_squares(&self) -> Option<OpenSquares> {
        None
    }
}

one_of_searches! {
    /// A search by any [`PlacementStrategy`], or one with mistakes in it.
    PlacementSearch, PlacementCheckpoint, Placing: Backtracking, ForwardChecking, Repair, Faulty
}

impl PlacementSearch {
    /// The search before its first step. Only repair uses the `seed`.
    pub fn try_new(puzzle: Puzzle, strategy: PlacementStrategy, seed: u64) -> Result<Self> {
        strategy.try_check(&puzzle)?;
        Ok(match strategy {
            PlacementStrategy::Backtracking => Self::Backtracking(Backtracking::try_new(puzzle)?),
            PlacementStrategy::Forward => {
                Self::ForwardChecking(ForwardChecking::new(&puzzle, None))
            }
            PlacementStrategy::Fewest => {
                Self::ForwardChecking(ForwardChecking::new(&puzzle, Some(fewest::next_row)))
            }
            PlacementStrategy::Repair => Self::Repair(Repair::new(puzzle, seed)),
        })
    }

    /// The length of the search from here, up to 25 million steps, with its solutions marked.
    pub async fn timeline(self) -> Timeline {
        let is_solution = |search: &Self| search.last_event() == PlacementEvent::Solution;
        Replay::new(self).timeline(HORIZON, is_solution).await
    }
}

impl Measured for PlacementSearch {
    fn work(&self) -> u64 {
        self.counters().placed
    }

    fn ending(&self) -> Option<Ending> {
        match self.last_event() {
            _ if self.counters().solutions > 0 => Some(Ending::Found),
            PlacementEvent::Done(_) => Some(Ending::Exhausted),
            PlacementEvent::GiveUp => Some(Ending::GaveUp),
            _ => None,
        }
    }
}
