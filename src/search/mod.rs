//! Searches that can be watched a step at a time.
//!
//! A [`Search`] only steps forward and describes its state. A [`Replay`] gives any search stepping
//! back, seeking and a timeline.
//!
//! ```
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::backtracking::{Backtracking, Event};
//! use chessboard_lab::placement::{Piece, Puzzle};
//! use chessboard_lab::search::Replay;
//!
//! let mut replay = Replay::new(Backtracking::try_new(Puzzle::try_new(Piece::Queen, 8)?)?);
//! finish(replay.run_until(|search| search.event() == Event::Solution));
//! assert_eq!(replay.search().counters().tries, 876);
//! finish(replay.seek(2));
//! assert_eq!(replay.search().columns(), [1]);
//! # Ok::<(), chessboard_lab::Refusal>(())
//! ```

mod replay;

pub use replay::{Replay, Timeline};

/// An algorithm, stopped between two of its steps. It must take the same steps every time.
pub trait Search {
    /// All that it takes to come back to a step. A replay keeps about a thousand.
    type Checkpoint: Clone;

    /// About how long a step takes, so that a long run pauses often enough.
    const STEP_NANOSECONDS: usize;

    /// Takes the next step. It is never called once the search [is over](Self::is_over).
    fn forward(&mut self);

    /// Whether the last step ended the search.
    fn is_over(&self) -> bool;

    /// Whether it has no memory left for steps that it has not taken before.
    fn is_full(&self) -> bool {
        false
    }

    /// Notes the present step.
    fn checkpoint(&self) -> Self::Checkpoint;

    /// Returns to a step that was noted, earlier or later.
    fn restore(&mut self, checkpoint: &Self::Checkpoint);
}
