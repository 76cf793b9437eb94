//! Placing n rooks, bishops or queens on an n x n board, one in each row, none attacking another.
//!
//! A solution is the list of its columns, row by row, counted from 1. Solutions are numbered from 1
//! in lexicographic order. A [`Puzzle`] takes every question, and passes it on:
//!
//! - [`count`] counts the solutions. To see how queens are counted, start at [`count::queens`].
//! - `order` finds them by number, by a `walk` that skips subtrees which have no `completion`.
//! - `any` finds some solution, on boards far too large for those.
//! - `pool` shares long work among workers, in `subtask`s.
//!
//! [`strategy`] has the textbook searches, a step at a time.
//!
//! Inside this module, rows and columns held as `usize` count from 0.

mod any;
mod candidates;
mod completion;
mod constraints;
pub mod count;
mod distinct;
mod enumeration;
mod free_rooks;
mod givens;
pub mod listing;
mod matching;
mod mistake;
mod order;
pub mod plain;
#[doc(hidden)]
pub mod pool;
mod puzzle;
mod query;
pub mod strategy;
#[doc(hidden)]
pub mod subtask;
mod symmetry;
mod threats;
#[doc(hidden)]
pub mod trial;
mod walk;
#[doc(hidden)]
pub mod worker;

pub use crate::board::Piece;
pub use constraints::Constraints;
pub use distinct::Distinct;
pub use givens::{Level, PUZZLE_SIZES, givens, no_such_puzzle};
pub use mistake::{Mistake, Mistakes};
pub use order::Solutions;
pub use puzzle::Puzzle;
pub use query::PlacementQuery;
pub use symmetry::{Direction, images};
pub use threats::{Objection, conflicts, indexes, squares_of};

/// A solution: the column of each row's piece, counted from 1.
pub type Columns = Vec<u32>;
