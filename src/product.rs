//! Multiplies two big numbers as on paper, a digit at a time.
//!
//! The library's own `*` brings two faster methods for numbers far longer than ours, which would
//! add kilobytes to the download. Its `*` by a `u32` does not.

use num_bigint::BigUint;

/// `first` times `second`.
pub(crate) fn product(first: &BigUint, second: &BigUint) -> BigUint {
    let append = |sum: BigUint, digit: u32| (sum << 32u32) + &(first.clone() * digit);
    second.iter_u32_digits().rev().fold(BigUint::ZERO, append)
}

/// `base` to the power `exponent`, by repeated squaring.
pub(crate) fn power(base: &BigUint, exponent: usize) -> BigUint {
    if exponent == 0 {
        return 1u32.into();
    }
    let root = power(base, exponent / 2);
    let square = product(&root, &root);
    if exponent.is_multiple_of(2) { square } else { product(&square, base) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_library() {
        let numbers = [0, 1, 10, 1 << 32, u128::MAX].map(BigUint::from);
        for first in &numbers {
            assert!(numbers.iter().all(|second| product(first, second) == first * second));
            assert!((0..20).all(|exponent| power(first, exponent) == first.pow(exponent as u32)));
        }
    }
}
