//! The vector as WebAssembly SIMD instructions.

use super::BYTES;
use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor};

#[derive(Clone, Copy)]
pub struct Vector(v128);

impl Vector {
    pub const ZERO: Self = Self(u64x2(0, 0));

    #[allow(unsafe_code)]
    #[inline]
    pub fn from_bytes(bytes: [u8; BYTES]) -> Self {
        // SAFETY: both types are 16 bytes long, and any 16 bytes are a valid value of either.
        Self(unsafe { std::mem::transmute::<[u8; BYTES], v128>(bytes) })
    }

    #[allow(unsafe_code)]
    #[inline]
    pub fn to_bytes(self) -> [u8; BYTES] {
        // SAFETY: as in `from_bytes`.
        unsafe { std::mem::transmute::<v128, [u8; BYTES]>(self.0) }
    }

    #[allow(unsafe_code)]
    #[inline]
    pub fn from_words(words: [u32; 4]) -> Self {
        // SAFETY: as in `from_bytes`.
        Self(unsafe { std::mem::transmute::<[u32; 4], v128>(words) })
    }

    #[allow(unsafe_code)]
    #[inline]
    pub fn to_words(self) -> [u32; 4] {
        // SAFETY: as in `from_bytes`.
        unsafe { std::mem::transmute::<v128, [u32; 4]>(self.0) }
    }

    /// The wrapping sums of the words.
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self(u32x4_add(self.0, other.0))
    }

    /// Each word times `factor`, wrapping.
    #[inline]
    pub fn times(self, factor: u32) -> Self {
        Self(u32x4_mul(self.0, u32x4_splat(factor)))
    }

    /// Whether any bit is set.
    #[inline]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline]
    pub fn count_ones(self) -> u32 {
        u64x2_extract_lane::<0>(self.0).count_ones() + u64x2_extract_lane::<1>(self.0).count_ones()
    }

    /// `value` in every lane.
    #[inline]
    pub fn splat<const LANE: usize>(value: u32) -> Self {
        Self(if LANE == 2 { u16x8_splat(value as u16) } else { u32x4_splat(value) })
    }

    /// The bits that are not in `other`.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    /// The lowest set bit of each lane.
    #[inline]
    pub fn lowest_bit<const LANE: usize>(self) -> Self {
        self & Self(if LANE == 2 { i16x8_neg(self.0) } else { i32x4_neg(self.0) })
    }

    #[inline]
    pub fn shift_up<const LANE: usize>(self, by: u32) -> Self {
        Self(if LANE == 2 { u16x8_shl(self.0, by) } else { u32x4_shl(self.0, by) })
    }

    #[inline]
    pub fn shift_down<const LANE: usize>(self, by: u32) -> Self {
        Self(if LANE == 2 { u16x8_shr(self.0, by) } else { u32x4_shr(self.0, by) })
    }

    /// All ones in the lanes that are zero, and zero in the others.
    #[inline]
    pub fn is_zero<const LANE: usize>(self) -> Self {
        let zero = Self::ZERO.0;
        Self(if LANE == 2 { u16x8_eq(self.0, zero) } else { u32x4_eq(self.0, zero) })
    }

    /// The top bit of each lane, with that of the first lane lowest.
    #[inline]
    pub fn top_bits<const LANE: usize>(self) -> u8 {
        if LANE == 2 {
            // On x86, V8 compiles `u16x8_bitmask` to code that waits for the last swizzle.
            u8x16_bitmask(i8x16_narrow_i16x8(self.0, Self::ZERO.0)) as u8
        } else {
            u32x4_bitmask(self.0)
        }
    }

    /// The top bit of each byte.
    #[inline]
    pub fn top_bits_of_bytes(self) -> u16 {
        u8x16_bitmask(self.0)
    }

    /// Byte `i` of the result is byte `order[i]` of `self`. Every `order[i]` must be below 16.
    #[inline]
    pub fn swizzle(self, order: Self) -> Self {
        Self(u8x16_swizzle(self.0, order.0))
    }
}

impl BitAnd for Vector {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
}

impl BitOr for Vector {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
}

impl BitXor for Vector {
    type Output = Self;
    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}
