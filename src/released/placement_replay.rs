//! The textbook backtracking search, one event at a time, forward and back.
//!
//! ```
//! use chessboard_lab::placement::replay::{Event, Replay};
//! use chessboard_lab::placement::{Piece, Puzzle};
//!
//! let mut replay = Replay::new(Puzzle::new(Piece::Queen, 8)?)?;
//! while replay.event() != Event::Solution {
//!     replay.forward();
//! }
//! assert_eq!(replay.counters().tries, 876);
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

pub use crate::placement::strategy::backtracking::{Counters, Event, Objection};

use crate::board::Square;
use crate::job::finish;
use crate::placement::strategy::backtracking::Backtracking;
use crate::placement::strategy::{self, Outcome, Placing};
use crate::placement::{Columns, Puzzle};
use crate::{Result, search};
use std::fmt;

/// The length of a search and where its solutions are.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Timeline {
    /// The last step looked at.
    pub length: u64,
    /// Whether the search ends there.
    pub complete: bool,
    /// The steps of the solutions, thinned out where they are too many.
    pub solutions: Vec<u64>,
}

/// A square that the search tries, given the pieces of the nodes above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Node {
    /// Its row, from 1. Its parent is the last node before it in the row above.
    pub row: u32,
    /// Its column, from 1.
    pub col: u32,
    /// How trying it ends: [`Event::Reject`], [`Event::Place`] or [`Event::Solution`].
    pub outcome: Event,
    /// Whether the search has got as far as this node.
    pub visited: bool,
    /// Whether it is the current node or one of its ancestors.
    pub current: bool,
}

/// Nodes in the order in which the search meets them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Tree {
    /// Whether it shows the search from start to end.
    pub whole: bool,
    /// The nodes.
    pub nodes: Vec<Node>,
}

/// A [`search::Replay`] of [`Backtracking`], with the methods of both.
#[derive(Clone)]
pub struct Replay(search::Replay<Backtracking>);

/// Two replays are equal at the same step, whichever checkpoints they have.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        self.0.search() == other.0.search()
    }
}

impl Eq for Replay {}

impl fmt::Debug for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Replay").field(&self.step()).field(self.0.search()).finish()
    }
}

macro_rules! from_the_search {
    ($($name:ident -> $answer:ty;)*) => {$(
        #[doc = concat!("See [`Backtracking::", stringify!($name), "`].")]
        pub fn $name(&self) -> $answer {
            self.0.search().$name()
        }
    )*};
}

impl Replay {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        Ok(Self(search::Replay::new(Backtracking::try_new(puzzle)?)))
    }

    /// Goes on to the next event; `false` at the end.
    pub fn forward(&mut self) -> bool {
        self.0.forward()
    }

    /// Goes back to the event before; `false` at the start.
    pub fn back(&mut self) -> bool {
        let Some(before) = self.step().checked_sub(1) else { return false };
        finish(self.seek(before));
        true
    }

    /// Goes to `step`, or to the end if that comes first.
    pub async fn seek(&mut self, step: u64) {
        self.0.seek(step).await;
    }

    /// Goes on to the next `event`, or to the end if there is none.
    pub async fn run_to(&mut self, event: Event) {
        self.0.run_until(|search| search.event() == event).await;
    }

    /// Runs a copy of the search from its start, noting the solutions.
    pub async fn timeline(&self) -> Timeline {
        let search::Timeline { length, is_complete, marks } = self.0.search().timeline().await;
        Timeline { length, complete: is_complete, solutions: marks }
    }

    /// How many events have happened.
    pub fn step(&self) -> u64 {
        self.0.step()
    }

    /// How often each event has happened, this one included.
    pub fn counters(&self) -> Counters {
        self.0.search().counters()
    }

    /// The search tree: all of it for a small search, and otherwise the part around this step.
    pub fn tree(&self) -> Tree {
        let tree = strategy::Tree::of(self.0.search());
        let released = |node: strategy::Node| Node {
            row: node.level,
            col: node.square.col as u32,
            outcome: match node.outcome {
                Outcome::Rejected => Event::Reject,
                Outcome::Placed | Outcome::DeadEnd => Event::Place,
                Outcome::Solution => Event::Solution,
            },
            visited: node.is_visited,
            current: node.is_current,
        };
        let whole = tree.whole.is_some();
        Tree { whole, nodes: tree.whole.unwrap_or(tree.nearby).into_iter().map(released).collect() }
    }

    from_the_search! {
        puzzle -> &Puzzle;
        event -> Event;
        columns -> Columns;
        square -> Option<Square>;
        objection -> Option<Objection>;
        dead_ends -> Vec<[Square; 2]>;
    }
}
