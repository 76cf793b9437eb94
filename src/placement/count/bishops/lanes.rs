//! Sixteen counts side by side, which the compiler adds and multiplies as vectors.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul};

pub const LANES: usize = 16;

/// Fills one cache line exactly. The callers rule out overflow: the arithmetic is written as
/// wrapping only so that a debug build's checks do not keep it off the vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [u32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);
}

impl Add for Lanes {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }
}

impl AddAssign for Lanes {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u32> for Lanes {
    type Output = Self;

    fn mul(self, factor: u32) -> Self {
        Self(self.0.map(|count| count.wrapping_mul(factor)))
    }
}
