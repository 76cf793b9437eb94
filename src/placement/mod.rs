//! Placing n rooks, bishops or queens on an n x n board, one in each row, none attacking another.
//!
//! A solution is the list of its columns, row by row, counted from 1. Solutions are numbered from 1
//! in lexicographic order. Start from [`Puzzle`]; [`strategy`] has the plain textbook searches.
//!
//! Inside this module, rows and columns held as `usize` count from 0.

mod any;
mod baseline;
mod candidates;
mod completion;
pub mod count;
mod distinct;
mod free_rooks;
mod givens;
pub mod listing;
mod matching;
mod mistake;
mod order;
mod piece;
#[doc(hidden)]
pub mod pool;
mod puzzle;
pub mod strategy;
#[doc(hidden)]
pub mod subtask;
mod survey;
pub mod text;
mod threats;
#[cfg(feature = "bindings")]
pub(crate) mod trial;
mod walk;

pub use crate::released::check::{Finding, Verdict, check_listing};
pub use crate::released::placement_replay as replay;
pub use distinct::{Distinct, images};
pub use givens::Level;
pub(crate) use givens::{PUZZLE_SIZES, no_such_puzzle};
pub use mistake::{Mistake, Mistakes};
pub use order::{Direction, Solutions};
pub use piece::Piece;
pub use puzzle::Puzzle;
pub(crate) use threats::{conflicts, squares_of};

/// A solution: the column of each row's piece, counted from 1.
pub type Columns = Vec<u32>;
