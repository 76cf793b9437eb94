//! Reads boards from text, as programs print them.
//!
//! A `reading` is a form (lists of columns, pairs, names of squares or grids) with a few choices.
//! The start of a text suggests some `candidates`, and the `ranking` puts first the one in
//! which it is shortest to describe. The `reader` then goes through the whole text in that one way.
//! A line holds a `row`, or is one of the `remarks`, or else meets an `objection` and is refused.

mod alphabet;
mod assemble;
mod candidates;
mod cell;
mod fen;
mod header;
mod objection;
mod ranking;
mod reader;
mod reading;
mod remarks;
mod row;
mod splitting;
mod strict;
mod written;

pub use alphabet::{Alphabet, piece_named};
pub use candidates::USUAL_SIDE;
pub use ranking::{Attempt, Head, PIECES};
pub use reader::{Contents, read};
pub use reading::{Form, Reading, Split};
pub use strict::visit_sound_boards;
pub use written::Written;
