//! Draws columns at random.

use crate::job::{Pace, pause};
use crate::placement::free_rooks::spare_columns;
use fastrand::Rng;

/// A column for each row: its pin, or one of the unpinned columns at random.
pub(super) async fn shuffled(
    pinned: &[Option<usize>],
    random: &mut Rng,
    pace: &mut Pace,
) -> Vec<usize> {
    let mut spare = spare_columns(pinned);
    let mut draw = || spare.swap_remove(below(spare.len(), random));
    let mut columns = Vec::with_capacity(pinned.len());
    for pin in pinned {
        columns.push(pin.unwrap_or_else(&mut draw));
        // On a large board, each draw misses the processor's cache.
        if pace.is_due(100) {
            pause().await;
        }
    }
    columns
}

/// Draws 32 bits whatever the width of `usize`, so that a seed means the same on every machine.
#[inline]
pub(super) fn below(bound: usize, random: &mut Rng) -> usize {
    random.u32(..bound as u32) as usize
}
