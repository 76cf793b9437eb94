//! The vector as a plain integer, worked on a lane at a time. `simd128.rs` describes the methods.

use super::BYTES;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub struct Vector(u128);

impl Vector {
    pub const ZERO: Self = Self(0);

    pub fn from_bytes(bytes: [u8; BYTES]) -> Self {
        Self(u128::from_le_bytes(bytes))
    }

    pub fn to_bytes(self) -> [u8; BYTES] {
        self.0.to_le_bytes()
    }

    pub fn from_words(words: [u32; 4]) -> Self {
        Self(words.into_iter().rev().fold(0, |lanes, word| lanes << 32 | u128::from(word)))
    }

    pub fn to_words(self) -> [u32; 4] {
        from_fn(|index| self.lane::<4>(index))
    }

    pub fn plus(self, other: Self) -> Self {
        Self::from_words(from_fn(|index| {
            self.lane::<4>(index).wrapping_add(other.lane::<4>(index))
        }))
    }

    pub fn times(self, factor: u32) -> Self {
        self.map::<4>(|word| word.wrapping_mul(factor))
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn count_ones(self) -> u32 {
        self.0.count_ones()
    }

    pub fn splat<const LANE: usize>(value: u32) -> Self {
        Self::ZERO.map::<LANE>(|_| value)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn lowest_bit<const LANE: usize>(self) -> Self {
        self.map::<LANE>(|lane| lane & lane.wrapping_neg())
    }

    pub fn shift_up<const LANE: usize>(self, by: u32) -> Self {
        self.map::<LANE>(|lane| lane << by)
    }

    pub fn shift_down<const LANE: usize>(self, by: u32) -> Self {
        self.map::<LANE>(|lane| lane >> by)
    }

    pub fn is_zero<const LANE: usize>(self) -> Self {
        self.map::<LANE>(|lane| if lane == 0 { u32::MAX } else { 0 })
    }

    pub fn top_bits<const LANE: usize>(self) -> u8 {
        (0..BYTES / LANE).map(|i| ((self.lane::<LANE>(i) >> (8 * LANE - 1)) as u8) << i).sum()
    }

    pub fn top_bits_of_bytes(self) -> u16 {
        self.to_bytes().into_iter().rev().fold(0, |bits, byte| bits << 1 | u16::from(byte >> 7))
    }

    pub fn swizzle(self, order: Self) -> Self {
        let bytes = self.to_bytes();
        Self::from_bytes(order.to_bytes().map(|from| bytes[usize::from(from)]))
    }

    fn lane<const LANE: usize>(self, index: usize) -> u32 {
        (self.0 >> (8 * LANE * index)) as u32 & u32::MAX >> (32 - 8 * LANE)
    }

    fn map<const LANE: usize>(self, change: impl Fn(u32) -> u32) -> Self {
        Self((0..BYTES / LANE).fold(0, |lanes, index| {
            let changed = change(self.lane::<LANE>(index)) & u32::MAX >> (32 - 8 * LANE);
            lanes | u128::from(changed) << (8 * LANE * index)
        }))
    }
}

impl BitAnd for Vector {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Vector {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Vector {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
