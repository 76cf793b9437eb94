//! Numbers and squares as people type and read them.

mod labels;
mod number;
mod squares;

pub use labels::{Labels, Notation};
pub use number::{read_big_integer, read_integer};
