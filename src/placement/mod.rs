//! Non-attacking placements.

pub mod count;
