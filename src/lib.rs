//! Solvers for three classic chessboard problems: the squares that a queen [`reach`]es and a king
//! does not, a [`knight`]'s shortest paths, and the [`placement`] of pieces that do not attack
//! each other.
//!
//! Work that may take long is `async`, so that it can be interrupted; [`job::finish`] runs it to
//! its end. A question that makes no sense, or is past the [`limits`], gives an [`Error`].
//!
//! ```
//! use chessboard_lab::job::finish;
//! use chessboard_lab::placement::{Piece, Puzzle};
//!
//! let queens = Puzzle::new(Piece::Queen, 8)?;
//! assert_eq!(finish(queens.count())?, 92u32.into());
//! assert_eq!(finish(queens.solution(&1u32.into()))?, Some(vec![1, 5, 8, 6, 3, 7, 2, 4]));
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

#![warn(missing_docs)]

pub mod board;
mod error;
pub mod job;
pub mod knight;
pub mod limits;
pub mod placement;
pub mod reach;
pub mod search;

pub use error::{Error, Refusal, Result};
pub use num_bigint::{BigInt, BigUint};

/// Has the manual's example run as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/crate.md")]
struct Manual;
