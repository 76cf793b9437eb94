//! How much the command takes on.

/// Workers that the command starts.
pub const WORKERS: u32 = 1_024;
/// Parts into which the command cuts a count.
pub const COUNT_PARTS: u32 = 1_000_000;
/// Sides of the one board on which the command tests a knight's search.
pub const TESTED_KNIGHT_SIDE: i64 = 1_000;
