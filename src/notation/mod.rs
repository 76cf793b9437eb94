//! Numbers and squares as people type and read them.

mod labels;
mod number;
mod squares;
mod width;

pub use crate::released::english::{read_big_integer, read_integer};
pub use labels::{Labels, Notation};
pub use number::{try_read_big_integer, try_read_integer};
pub(crate) use width::narrowed;
