//! The searches for placements that can be watched, one to a file. Start with [`backtracking`].
//!
//! ```
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::strategy::{PlacementSearch, PlacementStrategy};
//! use chessboard_lab::placement::{Piece, Puzzle};
//! use chessboard_lab::search::{Measured, run};
//!
//! let queens = Puzzle::new(Piece::Queen, 8)?;
//! let mut search = PlacementSearch::new(queens, PlacementStrategy::Forward, 0)?;
//! finish(run(&mut search, |search| search.ending().is_some()));
//! assert_eq!(search.work(), 88);
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

pub mod backtracking;
pub mod faulty;
mod fewest;
mod forward;
mod placing;
mod repair;
mod tree;

pub use placing::{Counters, OpenSquares, Outcome, PlacementEvent, PlacementState, Placing};
pub use repair::Attacks;
pub use tree::{Node, Tree, around};

use super::Puzzle;
use super::bounds;
use crate::search::{Ending, Measured, Replay, Timeline, one_of_searches};
use crate::{Refusal, Result, limits};
use backtracking::Backtracking;
use faulty::Faulty;
use forward::ForwardChecking;
use placing::HORIZON;
use repair::Repair;
use strum::{IntoStaticStr, VariantArray};

/// A way to search for placements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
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

impl PlacementStrategy {
    /// Refuses a board that is too large for it.
    pub fn check(self, puzzle: &Puzzle) -> Result<()> {
        let limit = match self {
            Self::Backtracking if puzzle.is_unmarked() => return puzzle.check_ordered(),
            Self::Backtracking => bounds::ordered_size(puzzle),
            Self::Forward | Self::Fewest => limits::ORDERED,
            Self::Repair => limits::REPAIRED,
        };
        if puzzle.n > limit {
            let strategy = self.into();
            return Err(Refusal::TooLargeForStrategy { n: puzzle.n, strategy, limit }.into());
        }
        Ok(())
    }
}

one_of_searches! {
    /// A search by any [`PlacementStrategy`], or one with mistakes in it.
    PlacementSearch, PlacementCheckpoint, Placing: Backtracking, ForwardChecking, Repair, Faulty
}

impl PlacementSearch {
    /// The search before its first step. Only repair uses the `seed`.
    pub fn new(puzzle: Puzzle, strategy: PlacementStrategy, seed: u64) -> Result<Self> {
        strategy.check(&puzzle)?;
        let forward = |rule| Self::ForwardChecking(ForwardChecking::new(&puzzle, rule));
        Ok(match strategy {
            PlacementStrategy::Backtracking => Self::Backtracking(Backtracking::new(puzzle)?),
            PlacementStrategy::Forward => forward(None),
            PlacementStrategy::Fewest => forward(Some(fewest::next_row)),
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
