//! Counts the pairs of an upper and a lower placement that share no diagonal.
//!
//! For every set of the diagonals that cross the cut, a table says how many lower placements take
//! only diagonals of that set. An upper state then costs one look-up, at the diagonals it leaves
//! free. Each entry has a lane for each of 16 sets of lower rows, so the work runs on vectors.

use std::iter::zip;

use super::lanes::{LANES, Lanes};
use super::sweep::State;
use crate::job::Pace;

/// The table is built and read in blocks of at most this many entries, while they are in the cache.
const MAX_BLOCK: usize = 1 << 12;
/// About how long it takes to build one entry.
const ENTRY_NANOSECONDS: usize = 16;

/// How many pairs one list of upper states forms in each lane.
pub type LanePairs = [u64; LANES];

/// Room for a table, used for one batch after another.
pub struct StateCounts {
    entries: Vec<Lanes>,
    size: usize,
    /// Whether the pairs may pass 32 bits. If not, they are added up on narrower, faster lanes.
    large: bool,
}

impl StateCounts {
    pub fn new(crossing_diagonals: u32, large: bool) -> Self {
        let size = 1 << crossing_diagonals;
        Self { entries: Vec::with_capacity(size), size, large }
    }

    /// Adds to `pairs`, for each list of `upper` states, how many pairs it forms with each of
    /// the [`LANES`] lists of `lower` states. All lists must be in increasing order.
    pub async fn join(
        &mut self,
        upper: &[Vec<State>],
        lower: &[Vec<State>],
        pairs: &mut [LanePairs],
        pace: &mut Pace,
    ) {
        let mut block_size = self.size;
        while block_size > MAX_BLOCK {
            block_size /= 4;
        }
        let starts = (0..self.size).step_by(block_size);

        // Sum over subsets of the low diagonals, which vary within a block.
        self.entries.clear();
        let mut unread: Vec<_> = lower.iter().map(Vec::as_slice).collect();
        for start in starts.clone() {
            self.entries.resize(start + block_size, Lanes::ZERO);
            let block = &mut self.entries[start..];
            for (lane, states) in (0..LANES).zip(&mut unread) {
                *states = enter(states, start, block, lane);
            }
            sum_over_subsets(block);
            pace.spend(ENTRY_NANOSECONDS * block_size).await;
        }

        // Sum over the high diagonals depth first, so that each block is read as soon as it is
        // complete. The more a state takes the less it leaves free, so the blocks go backwards.
        unread = upper.iter().map(Vec::as_slice).collect();
        for start in starts {
            let end = self.size - start;
            let mut span = self.size;
            while span > block_size {
                if end.is_multiple_of(span) {
                    sum_over_top_two_bits(&mut self.entries[end - span..end]);
                    pace.spend(ENTRY_NANOSECONDS * span / 4).await;
                }
                span /= 4;
            }
            let block = &self.entries[end - block_size..end];
            for (states, pairs) in unread.iter_mut().zip(&mut *pairs) {
                if self.large {
                    let add = |entry, ways| add_widening(pairs, entry, ways);
                    *states = look_up(states, start, block, add);
                } else {
                    add_widening(pairs, sum_narrowly(states, start, block), 1);
                }
            }
            pace.spend(2 * ENTRY_NANOSECONDS * block_size).await;
        }
    }
}

/// Writes the leading `states` that fall in the `block` at `start`, and returns the others.
fn enter<'a>(
    mut states: &'a [State],
    start: usize,
    block: &mut [Lanes],
    lane: usize,
) -> &'a [State] {
    while let Some((state, rest)) = states.split_first()
        && let Some(entry) = block.get_mut(state.taken() as usize - start)
    {
        entry.counts()[lane] += state.ways();
        states = rest;
    }
    states
}

/// Gives `add` the entry and the ways of each of the leading `states` that `block` serves, and
/// returns the other states.
fn look_up<'a>(
    mut states: &'a [State],
    start: usize,
    block: &[Lanes],
    mut add: impl FnMut(Lanes, u32),
) -> &'a [State] {
    let last = start + block.len() - 1;
    while let Some((state, rest)) = states.split_first()
        && let Some(entry) = block.get(last.wrapping_sub(state.taken() as usize))
    {
        add(*entry, state.ways());
        states = rest;
    }
    states
}

/// Adds up the look-ups in 32 bits, and moves `states` past them.
#[inline(never)] // Merged with the widening that follows, the loop loses its vectors.
fn sum_narrowly(states: &mut &[State], start: usize, block: &[Lanes]) -> Lanes {
    let mut sums = Lanes::ZERO;
    *states = look_up(states, start, block, |entry, ways| sums += entry * ways);
    sums
}

#[inline]
fn add_widening(pairs: &mut LanePairs, mut counts: Lanes, times: u32) {
    for (sum, &mut count) in zip(pairs, counts.counts()) {
        *sum += u64::from(count) * u64::from(times);
    }
}

/// Replaces each entry by the sum of those whose index has only bits of its own.
#[inline]
fn sum_over_subsets(entries: &mut [Lanes]) {
    let mut span = entries.len();
    while span >= 4 {
        entries.chunks_exact_mut(span).for_each(sum_over_top_two_bits);
        span /= 4;
    }
    if span == 2 {
        for [without, with] in entries.as_chunks_mut().0 {
            *with += *without;
        }
    }
}

/// One step of a sum over subsets. Taking two bits at a time halves the passes over memory.
#[inline]
fn sum_over_top_two_bits(entries: &mut [Lanes]) {
    let quarter = entries.len() / 4;
    let (low, high) = entries.split_at_mut(2 * quarter);
    let (neither, first) = low.split_at_mut(quarter);
    let (second, both) = high.split_at_mut(quarter);
    for index in 0..quarter {
        first[index] += neither[index];
        both[index] += second[index] + first[index];
        second[index] += neither[index];
    }
}
