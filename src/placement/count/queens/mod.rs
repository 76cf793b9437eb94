//! Counts queens.

mod plain;
mod probe;
mod rows;
mod stretch;
mod sweep;
mod vector;

use super::Share;
pub use plain::count_plainly;
use rows::open_rows;

/// Counts the share's part of the solutions on a board of 1 to 32 rows.
pub async fn count(rows: &[u32], share: Share) -> u64 {
    match open_rows(rows) {
        None => 0,
        Some(open) if open.is_empty() => u64::from(share.owns(0)),
        Some(open) => sweep::count(&open, share).await,
    }
}

/// Roughly how long [`count`] takes for the whole board, as WebAssembly on one thread.
pub fn estimate_seconds(rows: &[u32]) -> f64 {
    open_rows(rows).map_or(0.0, |open| sweep::seconds(&open, 1000))
}
