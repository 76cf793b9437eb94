//! Counts rooks by Glynn's formula for the permanent, in 2^(n - 1) steps whatever is forbidden.
//!
//! Give each row but the last a sign, add up every column with those signs, and multiply the column
//! sums and the signs. The mean of that over all choices of signs is the permanent: a term that
//! uses some row twice misses another, and cancels when that row's sign flips. In Gray code order
//! one sign changes at a time, so the sums are updated rather than redone.

use super::open_board::OpenBoard;
use crate::job::{Pace, report};
use crate::placement::candidates::bits;
use crate::placement::count::Share;
use num_bigint::{BigInt, BigUint};

/// Up to this size a term is the product of two 64-bit halves, as 24^12 < 2^63. Only a few terms come
/// near 24^24 < 2^111, so any sum of them fits 128 bits.
pub const SMALL: usize = 24;

/// The time of [`count`] on a board of `size` rows.
pub fn seconds(size: usize) -> f64 {
    1e-9 * step_nanoseconds(size) as f64 * (1_u128 << size) as f64 / 2.0
}

/// The time of one step on a board of `size` rows, fitted by the benchmark's `costs` section.
fn step_nanoseconds(size: usize) -> usize {
    if size <= SMALL { 16 } else { 40 }
}

/// The permanent of `board`.
pub async fn count(board: &OpenBoard) -> BigUint {
    mean(board, terms(board, Share::WHOLE).await)
}

/// The permanent, given the sum of all [`terms`].
pub fn mean(board: &OpenBoard, terms: BigInt) -> BigUint {
    terms.into_parts().1 >> board.size().saturating_sub(1)
}

/// The sum of a share of the terms, which may be negative.
pub async fn terms(board: &OpenBoard, share: Share) -> BigInt {
    let Some(signed_rows) = board.size().checked_sub(1) else {
        return u32::from(share.owns(0)).into();
    };
    let bound = |index: u32| ((u128::from(index) << signed_rows) / u128::from(share.of())) as u64;
    let (first, end) = (bound(share.index()), bound(share.index() + 1));
    let negative_rows = first ^ first >> 1;
    // Padding to whole vectors keeps a sum of 1, which leaves the products alone.
    let mut sums = vec![1_i8; board.size().next_multiple_of(32)];
    sums[..board.size()].fill(0);
    // What flipping each row's sign next adds to the sums.
    let mut flips = vec![[0_i8; 64]; board.size()];
    for (index, (row, flip)) in board.rows.iter().zip(&mut flips).enumerate() {
        let sign = if negative_rows >> index & 1 == 1 { -1 } else { 1 };
        for (place, column) in bits(board.columns).enumerate() {
            let allowed = sign * (row >> column & 1) as i8;
            sums[place] += allowed;
            flip[place] = -2 * allowed;
        }
    }

    let mut total = Total::default();
    let mut pace = Pace::default();
    for step in first + 1..=end {
        let odd_signs = step.is_multiple_of(2);
        if board.size() <= SMALL {
            total.add_small(&sums, odd_signs);
        } else {
            total.add_large(&sums[..board.size()], odd_signs);
        }
        for (sum, change) in sums.iter_mut().zip(&mut flips[step.trailing_zeros() as usize]) {
            *sum += *change;
            *change = -*change;
        }
        if pace.is_due(step_nanoseconds(board.size())) {
            report((step - first) as f64 / (end - first) as f64).await;
        }
    }
    BigInt::from(total.positive) - BigInt::from(total.negative) + total.small
}

/// A sum of signed products. A board uses either `small` or the other two.
#[derive(Default)]
struct Total {
    small: i128,
    positive: BigUint,
    negative: BigUint,
}

impl Total {
    #[inline]
    fn add_small(&mut self, factors: &[i8], negate: bool) {
        let left = product(&factors[..SMALL / 2]);
        let right = product(&factors[SMALL / 2..SMALL]);
        self.small += i128::from(if negate { -left } else { left }) * i128::from(right);
    }

    #[inline]
    fn add_large(&mut self, factors: &[i8], mut negate: bool) {
        if factors.contains(&0) {
            return;
        }
        let mut term = BigUint::from(1_u32);
        // Five factors of at most 64 fit 32 bits.
        for part in factors.chunks(5).map(product) {
            negate ^= part < 0;
            term *= part.unsigned_abs() as u32;
        }
        *(if negate { &mut self.negative } else { &mut self.positive }) += &term;
    }
}

#[inline]
fn product(factors: &[i8]) -> i64 {
    factors.iter().map(|&factor| i64::from(factor)).product()
}
