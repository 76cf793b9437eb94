//! Makes a puzzle: pins that leave exactly one solution.
//!
//! It pins a whole solution, and lifts the pins in a random order wherever the solution stays the only
//! one. A hard puzzle has no pin that could be spared. An easier one gets some of them back.

use super::{Puzzle, squares_of};
use crate::board::Square;
use crate::{Error, Refusal, Result};
use fastrand::Rng;
use num_traits::One;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// Fewer queens have no solution to speak of, and more are no puzzle for a person.
pub const PUZZLE_SIZES: RangeInclusive<i64> = 4..=16;

/// How much of a puzzle is left to the solver of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Half as many empty rows as a hard one.
    Easy,
    /// Three quarters as many.
    #[default]
    Medium,
    /// Every given piece is needed.
    Hard,
}

/// Why a board of another size, or with another piece, can be no puzzle.
pub fn no_such_puzzle() -> Error {
    Refusal::NoSuchPuzzle { least: *PUZZLE_SIZES.start(), most: *PUZZLE_SIZES.end() }.into()
}

/// Pins, in order, that leave this puzzle exactly one solution. A `seed` always gives the same.
pub async fn givens(puzzle: &Puzzle, level: Level, seed: u64) -> Result<Vec<Square>> {
    if !PUZZLE_SIZES.contains(&(puzzle.n as i64)) {
        return Err(no_such_puzzle());
    }
    let solution = puzzle.any_solution(seed).await?.ok_or_else(no_such_puzzle)?;
    let mut givens: Vec<_> = squares_of(&solution).collect();
    let mut random = Rng::with_seed(seed);
    let mut order = givens.clone();
    order.sort_by_cached_key(|_| random.u32(..));

    let mut lifted = Vec::new();
    for pin in order {
        let fewer: Vec<_> = givens.iter().copied().filter(|&other| other != pin).collect();
        if puzzle.clone().with_pinned(fewer.clone())?.count().await?.is_one() {
            givens = fewer;
            lifted.push(pin);
        }
    }
    let empty_rows = match level {
        Level::Easy => lifted.len() / 2,
        Level::Medium => lifted.len() * 3 / 4,
        Level::Hard => lifted.len(),
    };
    givens.extend(&lifted[empty_rows..]);
    givens.sort_unstable();
    Ok(givens)
}
