//! Counting solutions, with one method for each piece.
//!
//! The counters take a board as one bit mask per row: bit `c` of `rows[r]` is set if the piece of
//! row `r` may stand in column `c`, both counted from 0. A pin is a row with one bit.

pub mod bishops;
pub(super) mod dispatch;
mod prepared;
pub mod queens;
pub mod rooks;
mod share;
pub(super) mod stretch;
pub(super) mod vector;

#[doc(hidden)]
pub use prepared::PreparedCount;
pub use share::Share;
