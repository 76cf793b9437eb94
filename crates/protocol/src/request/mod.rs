//! The one set of requests, and their answers. The module, its workers, the page and the command all
//! use it. `calls` lists them.

mod cache;
mod calls;
mod declare;
mod effort;
mod exercises;
mod gallery;
mod knight_replay;
mod listings;
mod placement_replay;
mod placements;
mod reach;
mod runs;
mod touching;

pub use cache::Caches;
pub(crate) use cache::Loan;
pub use calls::*;
pub use effort::{Finish, PiecesPlaced, SquaresExpanded, Until};
pub use exercises::{KnightTurn, MOST_SEEDS, PlacementTurn, Turns};
pub use knight_replay::{KnightFrame, RegionFrame};
pub use listings::{Entries, ListingPart, ParsedBoards, listing_header};
pub use placement_replay::{PlacementFrame, StepGoal};
pub use placements::{Estimate, PinReport, Placement, Shortcuts};
pub use reach::{Rays, ReachCounts};
pub use runs::{AnyRun, KnightRun, Moment, PlacementRun, SquareValues};
