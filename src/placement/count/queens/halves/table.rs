//! The vector kernel of the halves: tests one top half against hundreds of bottom halves at once.
//!
//! The bottoms' keys are transposed, which gives each diagonal the set of bottoms that leave it
//! free, one bit to a bottom. A top pairs up with the intersection of the sets of its diagonals.
//! The intersections are worked out beforehand for every value of each digit, a few bits of a key,
//! so a top costs only a handful of look-ups.

use super::cut::KeyLayout;
use crate::placement::count::vector::{BYTES, Vector};
use std::array::from_fn;

/// The vectors in a set of bottoms.
const WIDTH: usize = 4;
/// The most bottoms that a table holds.
pub const CAPACITY: usize = WIDTH * BYTES * 8;

/// About how many nanoseconds it takes to fill a table and look up `tops` in it.
pub fn nanoseconds(tops: usize) -> usize {
    3000 + 12 * tops
}

/// Some of the bottoms in a table. It takes exactly one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Set([Vector; WIDTH]);

impl Set {
    const EMPTY: Self = Self([Vector::ZERO; WIDTH]);

    fn and(&self, other: &Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }

    fn without(&self, other: &Self) -> Self {
        Self(from_fn(|index| self.0[index].without(other.0[index])))
    }

    /// Counting bits is slow, and these sets are nearly empty. So lay the four vectors over each
    /// other and count once, unless two of them have a bit in the same place.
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

/// For each value of one digit of a key, the bottoms that use none of those diagonals.
type DigitSets = [Set; 256];

/// Reads a key as digits of `bits` bits, the lowest first.
struct Digits {
    rest: u64,
    bits: usize,
}

impl Digits {
    /// Takes a digit off and looks it up.
    fn next<'a>(&mut self, sets: &'a DigitSets) -> &'a Set {
        let digit = self.rest as usize & ((1 << self.bits) - 1);
        self.rest >>= self.bits;
        &sets[digit % sets.len()]
    }
}

#[derive(Default)]
pub struct Table {
    digits: Vec<DigitSets>,
}

impl Table {
    /// The total weight of the pairs that are disjoint on the contested bits from `settled` up.
    /// There may be at most [`CAPACITY`] bottoms.
    #[inline(never)]
    pub fn count(&mut self, tops: &[u64], bottoms: &[u64], settled: u32, layout: KeyLayout) -> u64 {
        // Short digits make a table that is quick to fill, and few digits a quick look-up.
        let (digits, bits) = match layout.contested - settled {
            ..=24 => (4, 6),
            25..=28 => (4, 7),
            29..=32 => (4, 8),
            width => (width.div_ceil(8) as usize, 8),
        };
        self.fill(bottoms, settled, layout.contested, digits, bits);
        let [first, second, third, fourth, rest @ ..] = &self.digits[..digits] else { return 0 };
        let mut pairs = 0;
        for top in tops {
            let mut key = Digits { rest: top >> settled, bits };
            let mut partners = key.next(first).and(key.next(second));
            partners = partners.and(key.next(third)).and(key.next(fourth));
            for sets in rest {
                partners = partners.and(key.next(sets));
            }
            pairs += u64::from(partners.len() << (top & layout.doubling).count_ones());
        }
        pairs
    }

    fn fill(&mut self, bottoms: &[u64], settled: u32, contested: u32, digits: usize, bits: usize) {
        let (all, users) = transpose(bottoms, settled, contested - settled);
        if self.digits.len() < digits {
            self.digits.resize(digits, [Set::EMPTY; 256]);
        }
        for (sets, users) in self.digits[..digits].iter_mut().zip(users.chunks(bits)) {
            sets[0] = all;
            for (bit, users) in users.iter().enumerate() {
                // The values that have this bit as their highest are the smaller ones with it added.
                let free = all.without(users);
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
        let mut words = [[[0_u32; 4]; WIDTH]; 32];
        for (to, key) in words.as_flattened_mut().as_flattened_mut().iter_mut().zip(keys) {
            *to = (key >> (lowest + 32 * word)) as u32 & mask;
        }
        for (set, words) in square.iter_mut().zip(&words) {
            *set = Set(words.map(Vector::from_words));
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
                    swap_bits(upper, lower, size, low_bits);
                }
            }
        }
        size /= 2;
        mask ^= mask << size;
    }
}

/// Swaps the `low_bits` of `lower` with the bits of `upper` that are `distance` higher.
fn swap_bits(upper: &mut Vector, lower: &mut Vector, distance: u32, low_bits: Vector) {
    let differing = (upper.shift_down::<4>(distance) ^ *lower) & low_bits;
    *upper = *upper ^ differing.shift_up::<4>(distance);
    *lower = *lower ^ differing;
}
