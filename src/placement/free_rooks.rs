//! Rooks with nothing forbidden: their solutions are the permutations of the unpinned columns.
//!
//! Written in the factorial number system, a permutation's index spells it out: each digit says
//! which of the remaining columns the next row takes.

use super::Columns;
use super::constraints::Constraints;
use super::count::rooks::factorial;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

pub(super) struct FreeRooks {
    pinned: Vec<Option<usize>>,
    spare_columns: Vec<usize>,
}

impl FreeRooks {
    /// `None` if the pins leave no solution.
    pub fn of(puzzle: &Constraints) -> Option<Self> {
        let pinned = puzzle.pinned_columns()?;
        Some(Self { spare_columns: spare_columns(&pinned), pinned })
    }

    pub fn count(&self) -> BigUint {
        factorial(self.spare_columns.len())
    }

    /// The solution that has `index` others before it.
    pub fn solution(&self, mut index: BigUint) -> Option<Columns> {
        let mut digits = Vec::new();
        for base in 1..=self.spare_columns.len() as u32 {
            digits.push((&index % base).to_usize()?);
            index /= base;
        }
        let mut spare = self.spare_columns.clone();
        let mut next_column = || digits.pop().map(|digit| spare.remove(digit));
        let columns = self.pinned.iter().map(|pin| Some(pin.or_else(&mut next_column)? as u32 + 1));
        columns.collect::<Option<Columns>>().filter(|_| index.is_zero())
    }

    /// How many solutions come before `solution`.
    pub fn index_of(&self, solution: &[u32]) -> BigUint {
        let chosen: Vec<u32> = solution
            .iter()
            .zip(&self.pinned)
            .filter(|(_, pin)| pin.is_none())
            .map(|(&col, _)| col)
            .collect();
        (0..chosen.len()).fold(BigUint::ZERO, |index, row| {
            let rest = &chosen[row..];
            index * rest.len() as u32 + rest.iter().filter(|&&col| col < rest[0]).count() as u32
        })
    }
}

/// The columns that no row is pinned to, in order.
pub(super) fn spare_columns(pinned: &[Option<usize>]) -> Vec<usize> {
    let mut taken = vec![false; pinned.len()];
    pinned.iter().flatten().for_each(|&col| taken[col] = true);
    (0..pinned.len()).filter(|&col| !taken[col]).collect()
}
