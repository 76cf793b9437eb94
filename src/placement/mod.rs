//! Placing n rooks, bishops or queens on an n x n board, one in each row, none attacking another.
//!
//! A solution is the list of its columns, row by row, counted from 1. Solutions are numbered from 1
//! in lexicographic order. A [`Puzzle`] takes every question, and passes it on:
//!
//! - [`count`] counts the solutions. To see how queens are counted, start at [`count::queens`].
//! - `census` and `by_square` count those on each square.
//! - `order` finds them by number, by a `walk` that skips subtrees which have no `completion`.
//! - `any` finds some solution, on boards far too large for those.
//! - `open_squares` is what the marks leave of a board, and `bounds` says how much that may be.
//! - `pool` shares long work among workers, in `subtask`s.
//!
//! [`strategy`] has the textbook searches, a step at a time.
//!
//! Inside this module, rows and columns held as `usize` count from 0.

mod any;
mod bounds;
mod by_square;
mod candidates;
mod census;
mod completion;
mod constraints;
pub mod count;
mod cover;
mod distinct;
mod enumeration;
mod family;
mod few_forbidden;
mod free_rooks;
mod givens;
pub mod listing;
mod matching;
mod mistake;
mod open_squares;
mod order;
pub mod plain;
#[doc(hidden)]
pub mod pool;
mod puzzle;
mod query;
mod square_counts;
mod square_lists;
pub mod strategy;
#[doc(hidden)]
pub mod subtask;
mod symmetry;
mod threats;
mod tightest;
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
pub use square_counts::SquareCounts;
pub use symmetry::{Direction, images};
pub use threats::{Objection, conflicts, indexes, squares_of};

/// A solution: the column of each row's piece, counted from 1.
pub type Columns = Vec<u32>;
