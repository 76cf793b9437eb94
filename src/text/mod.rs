//! What a program has printed, taken apart without regard to what it means.
//!
//! A [`Source`] gives the text in chunks, [`lines`] joins those to lines, and [`scan`] splits each
//! line at its brackets and quotes. No step holds more than one line.

mod lines;
mod parts;
mod source;
pub(crate) mod words;

pub(crate) use lines::LineEnd;
pub(crate) use parts::{Parts, Stretch, scan};
pub(crate) use source::Source;
pub use source::Text;
