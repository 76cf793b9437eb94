//! The checker's findings in words, so that the page, the module and a class's table say the same.

pub mod answers;
pub mod class;
pub mod listing;
mod notes;
pub mod positions;
mod summary;
mod table;

pub use summary::{Culprit, Example, Review};
pub use table::MarkSheet;
