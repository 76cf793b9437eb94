//! The open squares of up to 128 lines, with a lane of a vector for each line and a bit for each square.

use crate::placement::candidates::bits;
use crate::placement::count::vector::{BYTES, Vector};
use std::array::from_fn;

const LANE: usize = 2;
pub const LINES_IN_VECTOR: usize = BYTES / LANE;
pub const MOST_LINES: usize = 128;
pub const MOST_SQUARES: usize = 8 * LANE;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct LineSet([u64; 2]);

impl LineSet {
    pub const EMPTY: Self = Self([0; 2]);

    pub fn insert(&mut self, line: usize) {
        self.0[line / 64] |= 1 << (line % 64);
    }

    #[inline(always)]
    pub fn contains(self, line: usize) -> bool {
        (if line < 64 { self.0[0] } else { self.0[1] }) >> (line % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, lines) in self.0.into_iter().enumerate() {
            for line in bits(lines) {
                visit(64 * word + line);
            }
        }
    }
}

/// Some squares, in an even number of vectors.
#[derive(Clone, Copy)]
pub struct Lanes<const WIDTH: usize>([[u8; BYTES]; WIDTH]);

impl<const WIDTH: usize> Lanes<WIDTH> {
    /// The same bits in every lane.
    pub fn all(squares: u16) -> Self {
        Self([Vector::splat::<LANE>(squares.into()).to_bytes(); WIDTH])
    }

    #[inline(always)]
    fn of(vector: impl Fn(usize) -> Vector) -> Self {
        Self(from_fn(|at| vector(at).to_bytes()))
    }

    #[inline(always)]
    fn vector(&self, at: usize) -> Vector {
        Vector::from_bytes(self.0[at])
    }

    #[inline(always)]
    pub fn get(&self, line: usize) -> u16 {
        u16::from_le_bytes(self.0.as_flattened().as_chunks().0[lane_of(line)])
    }

    #[inline(always)]
    pub fn set(&mut self, line: usize, squares: u16) {
        self.0.as_flattened_mut().as_chunks_mut().0[lane_of(line)] = squares.to_le_bytes();
    }

    #[inline(always)]
    pub fn insert(&mut self, line: usize, bit: usize) {
        self.set(line, self.get(line) | 1 << bit);
    }

    #[inline(always)]
    pub fn union(parts: [&Self; 4]) -> Self {
        Self::of(|at| parts.iter().fold(Vector::ZERO, |all, part| all | part.vector(at)))
    }

    #[inline(always)]
    pub fn remove(&mut self, other: &Self) {
        for at in 0..WIDTH {
            self.0[at] = self.vector(at).without(other.vector(at)).to_bytes();
        }
    }

    /// All but the first square of each line.
    #[inline(always)]
    pub fn rest(&self) -> Self {
        Self::of(|at| self.vector(at) ^ self.vector(at).lowest_bit::<LANE>())
    }

    #[inline(always)]
    pub fn has_empty_line(&self) -> bool {
        let empty =
            (0..WIDTH).fold(Vector::ZERO, |empty, at| empty | self.vector(at).is_zero::<LANE>());
        empty.top_bits_of_bytes() != 0
    }

    /// Those `among` some lines that have no square.
    #[inline(always)]
    pub fn empty_lines(&self, among: LineSet) -> LineSet {
        let pair = |pair: usize| {
            let [even, odd] = [0, 1].map(|at| self.vector(2 * pair + at).is_zero::<LANE>());
            let both = even.shift_down::<LANE>(8) | odd.shift_up::<LANE>(8);
            u64::from(both.top_bits_of_bytes()) << (pair % 4 * 16)
        };
        let word = |word: usize| {
            (4 * word..(WIDTH / 2).min(4 * word + 4)).fold(0, |lines, at| lines | pair(at))
        };
        LineSet([word(0) & among.0[0], word(1) & among.0[1]])
    }

    /// Takes its lanes as numbers, and adds `weight` to those of the lines that `other` leaves empty.
    #[inline(always)]
    pub fn add_where_empty(&mut self, other: &Self, weight: u16) {
        let weight = Vector::splat::<LANE>(weight.into());
        *self = Self::of(|at| self.vector(at).plus(other.vector(at).is_zero::<LANE>() & weight));
    }

    /// Takes its lanes as numbers, and adds up those of the lines on which `one` and `other` meet.
    #[inline(always)]
    pub fn sum_where_meeting(&self, one: &Self, other: &Self) -> u32 {
        let term =
            |at| self.vector(at).without((one.vector(at) & other.vector(at)).is_zero::<LANE>());
        let sums = (0..WIDTH).fold(Vector::ZERO, |sums, at| sums.plus(term(at)));
        let sums: u32 = sums.to_words().into_iter().sum();
        (sums >> 16) + (sums & 0xffff)
    }
}

/// Lines are dealt in turn to a pair of vectors, which makes it quick to gather a bit from each.
#[inline(always)]
fn lane_of(line: usize) -> usize {
    line / 16 * 16 + line % 2 * 8 + line % 16 / 2
}
