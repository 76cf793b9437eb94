//! Reads what a learner's program has printed, and finds what is wrong with it. It gives facts, and
//! has no words for them.
//!
//! [`text`] takes any output apart, and [`boards`] finds placements in it. [`listing`] examines
//! those, and [`answers`] the output for Knight and Reach. Each ends in a [`Verdict`], or in a
//! [`Refusal`] where the text may have been misread.

pub mod answers;
pub mod boards;
mod example;
mod goal;
mod labels;
pub mod limits;
pub mod listing;
mod refusal;
pub mod text;
pub mod verdict;

pub use example::ExampleBoard;
pub use goal::{Goal, ReachGoal};
pub use labels::Labels;
pub use refusal::{Refusal, Result};
pub use verdict::Verdict;
