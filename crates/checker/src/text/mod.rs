//! What a program has printed, taken apart without regard to the problem that it solves.
//!
//! A [`Source`] gives the text in chunks, [`lines`] joins those to lines, and [`scan`] splits each
//! line at its brackets and quotes. No step holds more than one line. Of the lines that hold no
//! data, [`claims`] finds those that state an answer, and the rest are [`Skipped`].

pub mod claims;
mod excerpt;
mod foreign;
mod lines;
mod parts;
mod skipped;
mod source;
mod vocabulary;
mod width;
pub mod words;

pub use excerpt::{clipped, excerpt};
pub use foreign::{link_in, refuse_foreign};
pub use lines::LineEnd;
pub use parts::{Parts, Stretch, scan};
pub use skipped::Skipped;
pub use source::{CHUNK, Source};
pub use vocabulary::Topic;
pub use width::narrowed;
