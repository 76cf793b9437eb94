//! A key stands for some queens. It has a bit for each diagonal that they hold, so the key of several
//! is the union of theirs, and those on other rows and columns are at peace if their keys are disjoint.

use std::array::from_fn;

/// The first two words hold the diagonals, which is all that a count needs. To tell the solutions
/// apart, two more hold the queens' *places*.
pub type Key<const WORDS: usize> = [u32; WORDS];

/// The one bit of the diagonals that stands for none. A half board has it unless its arm ties.
pub const UNTIED: u64 = 1 << 63;

/// Among the places, each row of a half has so many bits for its column.
pub const PLACE_BITS: usize = 5;
/// Among the places, this tells a bottom half from a top one.
pub const BOTTOM: u64 = 1 << 63;

#[inline(always)]
pub fn key<const WORDS: usize>(diagonals: u64, places: u64) -> Key<WORDS> {
    from_fn(|word| ([diagonals, places][word / 2] >> (word % 2 * 32)) as u32)
}

/// Two words of a key as one number.
#[inline(always)]
pub fn joined(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}
