//! The vector kernel of the halves: tests one half board against hundreds of others at once.
//!
//! The table's keys are transposed, which gives each diagonal the set of those that leave it free,
//! one bit to a key. Another key pairs up with the intersection of the sets of its diagonals. The
//! intersections are worked out beforehand for every value of each digit, a few bits of a key, so it
//! costs only a handful of look-ups.

use super::key::joined;
use super::list::Diagonals;
use super::transpose::{Set, and, first, transpose};
use crate::placement::candidates::bits;
use crate::placement::count::vector::{BYTES, Vector};
use std::array::from_fn;
use std::hint::black_box;

const VECTOR_BITS: usize = 8 * BYTES;
const MOST_VECTORS: usize = 4;
/// The most keys that a table holds.
pub const CAPACITY: usize = MOST_VECTORS * VECTOR_BITS;
pub const MOST_DIGITS: usize = 7;

/// Where a key keeps the diagonals that both halves can use: in the low bits of each of its first
/// bytes, since a whole byte is the quickest digit to read.
#[derive(Clone, Copy)]
pub struct Digits {
    count: usize,
    pub mask: u64,
}

impl Digits {
    /// The digits for so many `diagonals`, if a key has room for them. With up to 7 bits to a digit,
    /// a table is quick to fill and stays in the processor's first cache.
    pub fn holding(diagonals: usize) -> Option<Self> {
        let count = diagonals.div_ceil(7).max(5);
        let bit = |index| 1_u64 << (index % count * 8 + index / count);
        (count <= MOST_DIGITS).then(|| Self { count, mask: (0..diagonals).map(bit).sum() })
    }

    /// Each bit that can stand for a diagonal, those of the digits first.
    pub fn places(self) -> Vec<u64> {
        let mut places: Vec<u64> = (0..63).map(|place| 1 << place).collect();
        places.sort_by_key(|bit| self.mask & bit == 0);
        places
    }
}

/// For each value of one digit, the keys that use none of those diagonals.
type DigitSets<const WIDTH: usize> = [Set<WIDTH>; 256];

#[derive(Default)]
pub struct KeyTable {
    /// Read as the `DigitSets` of each digit.
    vectors: Vec<Vector>,
    /// The set of the keys whose arm ties.
    tied: Vec<Vector>,
    digits: usize,
}

/// Calls a method with the table's width as a constant.
macro_rules! by_width {
    ($width:expr, $table:ident.$method:ident($($argument:expr),*)) => {
        match $width {
            1 => $table.$method::<1>($($argument),*),
            2 => $table.$method::<2>($($argument),*),
            3 => $table.$method::<3>($($argument),*),
            _ => $table.$method::<4>($($argument),*),
        }
    };
}

impl KeyTable {
    /// Takes from 1 to [`CAPACITY`] keys in place of those that it had. A set has no more vectors
    /// than they need.
    pub fn fill(&mut self, keys: Diagonals, digits: Digits) {
        self.digits = digits.count;
        self.vectors.resize(self.digits * 256 * MOST_VECTORS, Vector::ZERO);
        by_width!(keys[0].len().div_ceil(VECTOR_BITS), self.fill_sets(keys, digits.mask));
    }

    /// How many pairs of one of `keys` and one in the table are disjoint. Those in which neither arm
    /// ties count twice.
    pub fn count(&self, keys: Diagonals) -> u64 {
        by_width!(self.tied.len(), self.count_in_sets(keys))
    }

    /// Calls `found` with the places of each such pair: among `keys`, and in the table.
    pub fn list(&self, keys: Diagonals, mut found: impl FnMut(usize, usize)) {
        by_width!(self.tied.len(), self.list_in_sets(keys, &mut found));
    }

    fn sets<const WIDTH: usize>(&self) -> &[DigitSets<WIDTH>] {
        &self.vectors.as_chunks().0.as_chunks().0[..self.digits]
    }

    #[inline(never)]
    fn fill_sets<const WIDTH: usize>(&mut self, keys: Diagonals, mask: u64) {
        let all = first::<WIDTH>(keys[0].len());
        let users = keys.map(transpose::<WIDTH>);
        let without = |users: &Set<WIDTH>| from_fn(|index| all[index].without(users[index]));
        self.tied.clear();
        self.tied.extend::<Set<WIDTH>>(without(&users[1][31]));

        let digits: &mut [DigitSets<WIDTH>] = self.vectors.as_chunks_mut().0.as_chunks_mut().0;
        let bytes = users.as_flattened().as_chunks::<8>().0.iter().zip(mask.to_le_bytes());
        for (sets, (users, mask)) in digits[..self.digits].iter_mut().zip(bytes) {
            sets[0] = all;
            for (bit, users) in users[..mask.count_ones() as usize].iter().enumerate() {
                // The values that have this bit as their highest are the smaller ones with it added.
                let free = without(users);
                let (without_bit, with_bit) = sets.split_at_mut(1 << bit);
                for (set, smaller) in with_bit.iter_mut().zip(without_bit) {
                    *set = and(smaller, &free);
                }
            }
        }
    }

    /// Each number of digits has a loop of its own, in which the look-ups are unrolled.
    fn count_in_sets<const WIDTH: usize>(&self, keys: Diagonals) -> u64 {
        let (digits, tied) = (self.sets::<WIDTH>(), &self.tied.as_chunks().0[0]);
        match digits.len() {
            5 => count::<WIDTH, 5>(&digits.as_chunks().0[0], tied, keys),
            6 => count::<WIDTH, 6>(&digits.as_chunks().0[0], tied, keys),
            _ => count::<WIDTH, 7>(&digits.as_chunks().0[0], tied, keys),
        }
    }

    #[inline(never)]
    fn list_in_sets<const WIDTH: usize>(
        &self,
        keys: Diagonals,
        found: &mut dyn FnMut(usize, usize),
    ) {
        let digits = self.sets::<WIDTH>();
        for (place, (&low, &high)) in keys[0].iter().zip(keys[1]).enumerate() {
            let partners = partners(digits, [low, high]);
            if !union(&partners).any() {
                continue;
            }
            let lanes = partners.map(Vector::to_words);
            let used =
                partners.iter().rev().map(|vector| vector.is_zero::<4>().top_bits::<4>() ^ 0xf);
            for lane in bits(used.fold(0, |all, used| all << 4 | u64::from(used))) {
                let turns = bits(lanes.as_flattened()[lane].into());
                turns.for_each(|turn| found(place, turn * 4 * WIDTH + lane));
            }
        }
    }
}

#[inline(always)]
fn partners<const WIDTH: usize>(digits: &[DigitSets<WIDTH>], key: [u32; 2]) -> Set<WIDTH> {
    let key = joined(key[0], key[1]);
    let set = |digit: usize| &digits[digit][usize::from((key >> (8 * digit)) as u8)];
    (1..digits.len()).fold(*set(0), |partners, digit| and(&partners, set(digit)))
}

#[inline(always)]
fn union<const WIDTH: usize>(set: &Set<WIDTH>) -> Vector {
    set[1..].iter().fold(set[0], |all, &vector| all | vector)
}

#[inline(never)]
fn count<const WIDTH: usize, const DIGITS: usize>(
    digits: &[DigitSets<WIDTH>; DIGITS],
    tied: &Set<WIDTH>,
    keys: Diagonals,
) -> u64 {
    let len = |set: Set<WIDTH>| set.iter().map(|vector| vector.count_ones()).sum::<u32>();
    let near_tied = black_box(union(tied));
    let mut pairs = 0;
    for (&low, &high) in keys[0].iter().zip(keys[1]) {
        let (partners, is_untied) = (partners(digits, [low, high]), high >> 31);
        // Counting bits is slow, and these sets are nearly empty. So lay the vectors over each other
        // and count once, unless two of them have a bit in the same place or a partner may be tied.
        let (mut once, mut twice) = (partners[0], Vector::ZERO);
        for &vector in &partners[1..] {
            twice = twice | once & vector;
            once = once | vector;
        }
        pairs += u64::from(match (twice | once & near_tied).any() {
            true => (len(partners) << is_untied) - is_untied * len(and(&partners, tied)),
            false => once.count_ones() << is_untied,
        });
    }
    pairs
}
