//! Searches that can be watched a step at a time.
//!
//! A [`Search`] only steps forward and describes its state. A [`Replay`] gives any search stepping
//! back, seeking and a timeline.
//!
//! ```
//! use chessboard_lab::board::Square;
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::strategy::backtracking::Backtracking;
//! use chessboard_lab::placement::strategy::{PlacementEvent, Placing};
//! use chessboard_lab::placement::{Piece, Puzzle};
//! use chessboard_lab::search::Replay;
//!
//! let mut replay = Replay::new(Backtracking::new(Puzzle::new(Piece::Queen, 8)?)?);
//! finish(replay.run_until(|search| search.last_event() == PlacementEvent::Solution));
//! assert_eq!(replay.search().counters().tries, 876);
//! finish(replay.seek(2));
//! assert_eq!(replay.search().pieces(), [Square::new(1, 1)]);
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod effort;
mod one_of;
mod replay;
mod steps;

pub use effort::{Ending, Measured, run};
pub(crate) use one_of::one_of_searches;
pub use replay::{Replay, Timeline};
pub use steps::Search;
