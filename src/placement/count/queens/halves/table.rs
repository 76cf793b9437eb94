//! The vector kernel of the halves: tests one top half against hundreds of bottom halves at once.
//!
//! The bottoms' keys are transposed, which gives each diagonal the set of bottoms that leave it
//! free, one bit to a bottom. A top pairs up with the intersection of the sets of its diagonals.
//! The intersections are worked out beforehand for every value of each digit, a few bits of a key,
//! so a top costs only a handful of look-ups.

use crate::placement::count::vector::{BYTES, Vector};
use std::array::from_fn;

const VECTOR_BITS: usize = 8 * BYTES;
const MOST_VECTORS: usize = 4;
/// The most bottoms that a table holds.
pub const CAPACITY: usize = MOST_VECTORS * VECTOR_BITS;

/// Where a key keeps the diagonals that both halves can use: in the low bits of each of its first
/// bytes, since a whole byte is the quickest digit to read.
#[derive(Clone, Copy)]
pub struct Digits {
    diagonals: usize,
    pub mask: u64,
    /// Short digits make a table that is quick to fill and stays in the processor's first cache.
    bits: usize,
}

impl Digits {
    /// The digits for so many `diagonals`, if a key has room for them.
    pub fn holding(diagonals: usize) -> Option<Self> {
        let bits = match diagonals {
            ..=30 => 6,
            31..=56 => 7,
            57..=64 => 8,
            _ => return None,
        };
        let mask = (0..diagonals).map(|index| 1 << (index / bits * 8 + index % bits)).sum();
        Some(Self { diagonals, mask, bits })
    }

    /// Each bit of a key by itself, those of the digits first.
    pub fn places(self) -> Vec<u64> {
        let mut places: Vec<u64> = (0..64).map(|place| 1 << place).collect();
        places.sort_by_key(|bit| self.mask & bit == 0);
        places
    }
}

/// About how many nanoseconds it takes to fill a table and look up `tops` in it.
pub fn nanoseconds(tops: usize) -> usize {
    2000 + 6 * tops
}

/// Some of the bottoms in a table, in `WIDTH` vectors.
type Set<const WIDTH: usize> = [Vector; WIDTH];

fn and<const WIDTH: usize>(one: &Set<WIDTH>, other: &Set<WIDTH>) -> Set<WIDTH> {
    from_fn(|index| one[index] & other[index])
}

/// Counting bits is slow, and these sets are nearly empty. So lay the vectors over each other and
/// count once, unless two of them have a bit in the same place.
#[inline(always)]
fn len<const WIDTH: usize>(set: Set<WIDTH>) -> u32 {
    let mut once = set[0];
    let mut twice = Vector::ZERO;
    for &vector in &set[1..] {
        twice = twice | once & vector;
        once = once | vector;
    }
    if WIDTH > 1 && twice.any() {
        return set.iter().map(|vector| vector.count_ones()).sum();
    }
    once.count_ones()
}

/// For each value of one digit, the bottoms that use none of those diagonals.
type DigitSets<const WIDTH: usize> = [Set<WIDTH>; 256];

#[derive(Default)]
pub struct KeyTable {
    /// Read as the `DigitSets` of each digit.
    vectors: Vec<Vector>,
    /// The vectors in a set: no more than the bottoms need.
    width: usize,
    digits: usize,
}

impl KeyTable {
    /// Takes from 1 to [`CAPACITY`] bottoms in place of those that it had.
    pub fn fill(&mut self, bottoms: &[u64], digits: Digits) {
        self.width = bottoms.len().div_ceil(VECTOR_BITS);
        self.digits = match digits.diagonals.div_ceil(digits.bits) {
            ..=5 => 5,
            6 => 6,
            _ => 8,
        };
        self.vectors.resize(self.digits * 256 * MOST_VECTORS, Vector::ZERO);
        match self.width {
            1 => fill(self.sets::<1>(), bottoms, digits.bits),
            2 => fill(self.sets::<2>(), bottoms, digits.bits),
            3 => fill(self.sets::<3>(), bottoms, digits.bits),
            _ => fill(self.sets::<4>(), bottoms, digits.bits),
        }
    }

    /// How many pairs of one of `tops` and one of the bottoms are disjoint.
    pub fn count(&mut self, tops: &[u64]) -> u64 {
        match self.width {
            1 => count(self.sets::<1>(), tops),
            2 => count(self.sets::<2>(), tops),
            3 => count(self.sets::<3>(), tops),
            _ => count(self.sets::<4>(), tops),
        }
    }

    fn sets<const WIDTH: usize>(&mut self) -> &mut [DigitSets<WIDTH>] {
        &mut self.vectors.as_chunks_mut().0.as_chunks_mut().0[..self.digits]
    }
}

/// Each number of digits has a loop of its own, in which the look-ups are unrolled.
fn count<const WIDTH: usize>(digits: &[DigitSets<WIDTH>], tops: &[u64]) -> u64 {
    match digits.len() {
        5 => look_up::<WIDTH, 5>(&digits.as_chunks().0[0], tops),
        6 => look_up::<WIDTH, 6>(&digits.as_chunks().0[0], tops),
        _ => look_up::<WIDTH, 8>(&digits.as_chunks().0[0], tops),
    }
}

#[inline(never)]
fn look_up<const WIDTH: usize, const DIGITS: usize>(
    digits: &[DigitSets<WIDTH>; DIGITS],
    tops: &[u64],
) -> u64 {
    let mut pairs = 0;
    for top in tops.iter().map(|top| top.to_le_bytes()) {
        let set = |digit: usize| &digits[digit][usize::from(top[digit])];
        pairs += len((1..DIGITS).fold(*set(0), |partners, digit| and(&partners, set(digit))));
    }
    pairs.into()
}

#[inline(never)]
fn fill<const WIDTH: usize>(digits: &mut [DigitSets<WIDTH>], bottoms: &[u64], bits: usize) {
    let all = first::<WIDTH>(bottoms.len());
    for (word, digits) in (0..).zip(digits.chunks_mut(4)) {
        let users = transpose::<WIDTH>(bottoms, 32 * word);
        for (sets, users) in digits.iter_mut().zip(users.as_chunks::<8>().0) {
            sets[0] = all;
            for (bit, users) in users[..bits].iter().enumerate() {
                // The values that have this bit as their highest are the smaller ones with it added.
                let free = from_fn(|index| all[index].without(users[index]));
                let (without_bit, with_bit) = sets.split_at_mut(1 << bit);
                for (set, smaller) in with_bit.iter_mut().zip(without_bit) {
                    *set = and(smaller, &free);
                }
            }
        }
    }
}

/// The set of the first `keys` bottoms. A set is lanes of 32 bits, and the keys are dealt to the
/// lanes in turn.
fn first<const WIDTH: usize>(keys: usize) -> Set<WIDTH> {
    let lanes = 4 * WIDTH;
    let lane = |index: usize| ((1_u64 << ((keys + lanes - 1 - index) / lanes)) - 1) as u32;
    from_fn(|vector| Vector::from_words(from_fn(|word| lane(4 * vector + word))))
}

/// For each of 32 bits from the `lowest` up, the set of the `keys` that have it.
fn transpose<const WIDTH: usize>(keys: &[u64], lowest: u32) -> [Set<WIDTH>; 32] {
    let mut words = [[[0_u32; 4]; WIDTH]; 32];
    for (word, key) in words.as_flattened_mut().as_flattened_mut().iter_mut().zip(keys) {
        *word = (key >> lowest) as u32;
    }
    let mut square = words.map(|words| words.map(Vector::from_words));
    swap_blocks::<WIDTH, 16>(&mut square, 0x0000_ffff);
    swap_blocks::<WIDTH, 8>(&mut square, 0x00ff_00ff);
    swap_blocks::<WIDTH, 4>(&mut square, 0x0f0f_0f0f);
    swap_blocks::<WIDTH, 2>(&mut square, 0x3333_3333);
    swap_blocks::<WIDTH, 1>(&mut square, 0x5555_5555);
    square
}

/// One step in transposing the square of 32 x 32 bits that each lane makes: in every block of twice
/// `SIZE` a side, two corners change places.
fn swap_blocks<const WIDTH: usize, const SIZE: usize>(
    square: &mut [Set<WIDTH>; 32],
    low_bits: u32,
) {
    let low_bits = Vector::splat::<4>(low_bits);
    for block in square.chunks_exact_mut(2 * SIZE) {
        let (upper, lower) = block.split_at_mut(SIZE);
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
            let differing = (upper.shift_down::<4>(SIZE as u32) ^ *lower) & low_bits;
            *upper = *upper ^ differing.shift_up::<4>(SIZE as u32);
            *lower = *lower ^ differing;
        }
    }
}
