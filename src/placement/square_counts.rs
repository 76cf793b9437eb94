//! How many solutions have a piece on each square.

use crate::board::Square;
use num_bigint::BigUint;
use num_traits::Zero;

/// A count for each square of a board. It holds only those that are not zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SquareCounts(Vec<(Square, BigUint)>);

impl SquareCounts {
    /// The count on one square.
    pub fn at(&self, square: Square) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        self.0.binary_search_by_key(&square, |entry| entry.0).map_or(&ZERO, |at| &self.0[at].1)
    }

    /// The squares that some solution uses, in reading order, with their counts.
    pub fn used(&self) -> &[(Square, BigUint)] {
        &self.0
    }
}

/// Adds up the counts that are given for the same square.
impl FromIterator<(Square, BigUint)> for SquareCounts {
    fn from_iter<I: IntoIterator<Item = (Square, BigUint)>>(counts: I) -> Self {
        let mut counts = Vec::from_iter(counts.into_iter().filter(|(_, count)| !count.is_zero()));
        counts.sort_unstable_by_key(|entry| entry.0);
        counts.dedup_by(|(square, count), (kept, sum)| {
            let is_same = square == kept;
            if is_same {
                *sum += &*count;
            }
            is_same
        });
        Self(counts)
    }
}
