//! Solvers for three classic chessboard problems.

pub mod board;
mod error;
pub mod job;
pub mod knight;
pub mod limits;
pub mod placement;

pub use error::{Error, Result};
pub use num_bigint::BigUint;
