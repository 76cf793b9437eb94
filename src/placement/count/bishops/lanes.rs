//! Sixteen counts side by side, added and multiplied as four vectors.

use crate::placement::count::vector::Vector;
use std::ops::{Add, AddAssign, Mul};

pub const LANES: usize = 16;

/// Fills one cache line exactly. The arithmetic wraps, so the callers must rule out overflow.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes([[u32; 4]; 4]);

impl Lanes {
    pub const ZERO: Self = Self([[0; 4]; 4]);

    #[inline(always)]
    pub fn counts(&mut self) -> &mut [u32] {
        self.0.as_flattened_mut()
    }

    #[inline(always)]
    fn to_vectors(self) -> [Vector; 4] {
        let [a, b, c, d] = self.0;
        [Vector::from_words(a), Vector::from_words(b), Vector::from_words(c), Vector::from_words(d)]
    }

    #[inline(always)]
    fn from_vectors([a, b, c, d]: [Vector; 4]) -> Self {
        Self([a.to_words(), b.to_words(), c.to_words(), d.to_words()])
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.to_vectors(), other.to_vectors());
        Self::from_vectors([a.plus(e), b.plus(f), c.plus(g), d.plus(h)])
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: u32) -> Self {
        let [a, b, c, d] = self.to_vectors();
        Self::from_vectors([a.times(factor), b.times(factor), c.times(factor), d.times(factor)])
    }
}
