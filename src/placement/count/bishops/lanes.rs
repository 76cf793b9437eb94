//! Sixteen counts side by side, added and multiplied as four vectors.

use crate::placement::count::vector::Vector;
use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul};

pub const LANES: usize = 16;

/// Fills one cache line exactly. The arithmetic wraps, so the callers must rule out overflow.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes([[u32; 4]; 4]);

impl Lanes {
    pub const ZERO: Self = Self([[0; 4]; 4]);

    #[inline]
    pub fn counts(&mut self) -> &mut [u32] {
        self.0.as_flattened_mut()
    }

    #[inline]
    fn vector(&self, index: usize) -> Vector {
        Vector::from_words(self.0[index])
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(from_fn(|index| self.vector(index).plus(other.vector(index)).to_words()))
    }
}

impl AddAssign for Lanes {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u32> for Lanes {
    type Output = Self;

    #[inline]
    fn mul(self, factor: u32) -> Self {
        Self(from_fn(|index| self.vector(index).times(factor).to_words()))
    }
}
