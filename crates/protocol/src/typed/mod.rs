//! Numbers and squares as people type them.

mod number;
mod squares;

pub use number::{read_big_integer, read_integer};
pub use squares::{read_square, read_squares};
