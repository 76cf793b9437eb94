//! The vector kernel of the halves: tests one top half against hundreds of bottom halves at once.
//!
//! The bottoms' keys are transposed, which gives each diagonal the set of bottoms that leave it
//! free, one bit to a bottom. A top pairs up with the intersection of the sets of its diagonals.
//! The intersections are worked out beforehand for every value of each digit, a few bits of a key,
//! so a top costs only a handful of look-ups.

use super::super::vector::{BYTES, Vector};
use super::cut::KeyLayout;

/// The vectors in a set of bottoms.
const WIDTH: usize = 4;
/// The most bottoms that a table holds.
pub const CAPACITY: usize = WIDTH * BYTES * 8;

/// About how many nanoseconds it takes to fill a table and look up `tops` in it.
pub fn steps(tops: usize) -> usize {
    1500 + 6 * tops
}

/// Some of the bottoms in a table. It takes exactly one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Set([Vector; WIDTH]);

impl Set {
    const EMPTY: Self = Self([Vector::ZERO; WIDTH]);

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    /// Counting bits is slow, and these sets are nearly empty. So lay the four vectors over each
    /// other and count once, unless two of them have a bit in the same place.
    #[inline(always)]
    fn len(&self) -> u32 {
        let [a, b, c, d] = self.0;
        if (a & b | c & d | (a | b) & (c | d)).any() {
            return Self::len_apart(a, b, c, d);
        }
        ((a | b) | (c | d)).count_ones()
    }

    #[cold]
    fn len_apart(a: Vector, b: Vector, c: Vector, d: Vector) -> u32 {
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }
}

#[derive(Default)]
pub struct Table {
    /// For each digit of a key and each value of it, the bottoms that use none of those diagonals.
    sets: Vec<Set>,
}

impl Table {
    /// The total weight of the pairs that are disjoint on the contested bits from `settled` up.
    /// There may be at most [`CAPACITY`] bottoms.
    pub fn count(&mut self, tops: &[u64], bottoms: &[u64], settled: u32, layout: KeyLayout) -> u64 {
        // Short digits make a table that is quick to fill, and few digits a quick look-up.
        let count = match layout.contested - settled {
            ..=24 => Self::count_with::<4, 6>,
            25..=28 => Self::count_with::<4, 7>,
            29..=32 => Self::count_with::<4, 8>,
            33..=40 => Self::count_with::<5, 8>,
            _ => Self::count_with::<8, 8>,
        };
        count(self, tops, bottoms, settled, layout)
    }

    /// Reads a key as `DIGITS` digits of `BITS` bits each.
    fn count_with<const DIGITS: usize, const BITS: usize>(
        &mut self,
        tops: &[u64],
        bottoms: &[u64],
        settled: u32,
        layout: KeyLayout,
    ) -> u64 {
        self.fill(bottoms, settled, layout.contested, DIGITS, BITS);
        let sets = &self.sets[..DIGITS << BITS];
        let weigh = |&top: &u64| {
            let set = |digit: usize| {
                &sets[(digit << BITS) + (top >> settled >> (digit * BITS)) as usize % (1 << BITS)]
            };
            let partners = (1..DIGITS).fold(*set(0), |partners, digit| partners.and(set(digit)));
            u64::from(partners.len() << (top & layout.doubling).count_ones())
        };
        tops.iter().map(weigh).sum()
    }

    fn fill(&mut self, bottoms: &[u64], settled: u32, contested: u32, digits: usize, bits: usize) {
        let (all, users) = transpose(bottoms, settled, contested - settled);
        if self.sets.len() < digits << bits {
            self.sets.resize(digits << bits, Set::EMPTY);
        }
        for (sets, users) in self.sets.chunks_mut(1 << bits).zip(users.chunks(bits)).take(digits) {
            sets[0] = all;
            for (bit, users) in users.iter().enumerate() {
                // The values that have this bit as their highest are the smaller ones with it added.
                let free = Set(std::array::from_fn(|part| all.0[part].without(users.0[part])));
                let (without_bit, with_bit) = sets.split_at_mut(1 << bit);
                for (set, smaller) in with_bit.iter_mut().zip(without_bit) {
                    *set = smaller.and(&free);
                }
            }
        }
    }
}

/// The set of all `keys`, and for each of `bits` bits from `lowest` up, the set of those that have it.
fn transpose(keys: &[u64], lowest: u32, bits: u32) -> (Set, [Set; 64]) {
    let mut users = [Set::EMPTY; 64];
    let mut all = [[0_u8; BYTES]; WIDTH];
    // Key `i` goes to bit `i / 16` of lane `i % 16`, where a set is 16 lanes of 32 bits.
    let lanes = all.as_flattened_mut().chunks_exact_mut(4);
    for (lane, bytes) in lanes.enumerate() {
        let filled = (keys.len() + 4 * WIDTH - 1 - lane) / (4 * WIDTH);
        bytes.copy_from_slice(&(((1_u64 << filled) - 1) as u32).to_le_bytes());
    }
    for (word, square) in (0..bits.div_ceil(32)).zip(users.chunks_exact_mut(32)) {
        let mask = ((1_u64 << (bits - 32 * word).min(32)) - 1) as u32;
        let mut words = [0_u32; CAPACITY];
        for (to, key) in words.iter_mut().zip(keys) {
            *to = (key >> (lowest + 32 * word)) as u32 & mask;
        }
        for (set, words) in square.iter_mut().zip(words.chunks_exact(4 * WIDTH)) {
            for (part, words) in set.0.iter_mut().zip(words.chunks_exact(4)) {
                *part = Vector::from_words(words.try_into().unwrap());
            }
        }
        transpose_lanes(square.try_into().unwrap());
    }
    (Set(all.map(Vector::from_bytes)), users)
}

/// Transposes the square of 32 x 32 bits that each lane makes, by swapping ever smaller blocks.
fn transpose_lanes(square: &mut [Set; 32]) {
    let (mut size, mut mask) = (16, 0xffff_u32);
    while size > 0 {
        let low_bits = Vector::splat::<4>(mask);
        for block in square.chunks_exact_mut(2 * size as usize) {
            let (upper, lower) = block.split_at_mut(size as usize);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                    let differing = (upper.shift_down::<4>(size) ^ *lower) & low_bits;
                    *lower = *lower ^ differing;
                    *upper = *upper ^ differing.shift_up::<4>(size);
                }
            }
        }
        size /= 2;
        mask ^= mask << size;
    }
}
