//! Solvers for three classic chessboard problems: the squares that a queen [`reach`]es and a king
//! does not, a [`knight`]'s shortest paths, and the [`placement`] of pieces that do not attack
//! each other.
//!
//! Work that may take long is `async`, so that it can be interrupted; [`job::finish`] runs it to
//! its end.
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
//!
//! A call that can be refused has two forms. The plain one gives an [`Error`] with an English
//! sentence. Its `try_` twin gives the facts, as a [`Refusal`] that [`words`] puts into any language.

pub mod board;
pub mod job;
pub mod knight;
pub mod limits;
pub mod notation;
pub mod placement;
pub mod reach;
mod refusal;
mod released;
pub mod search;
mod text;
#[cfg(any(feature = "bindings", feature = "page", feature = "command"))]
mod wasm;
pub mod words;

// These serve the page, the module and the command, and are public for their tests.
// They may change at any time.
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod position;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod request;
#[doc(hidden)]
pub mod wire;

pub use num_bigint::{BigInt, BigUint};
pub use refusal::Refusal;
pub use released::error::{Error, Result};
pub use released::link;
