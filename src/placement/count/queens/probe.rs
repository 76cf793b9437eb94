//! Estimates the size of a search tree by Knuth's method: walk down at random, and take the product
//! of the numbers of choices met on the way. Its mean is the number of nodes at that depth.
//!
//! The walks are seeded, so every share of a count gets the same figures and makes the same plan.

use super::rows::{AttackMasks, Row, single_bits};

#[derive(Default)]
pub struct TreeSize {
    /// How many nodes the search visits.
    pub nodes: f64,
    /// How many ways there are to fill the rows that use all of the needed columns.
    pub completions: f64,
}

/// About how large the search of `rows` is, judging by so many `walks`.
pub fn probe(rows: &[Row], needed: u32, walks: u32) -> TreeSize {
    let mut random = fastrand::Rng::with_seed(0);
    let mut size = TreeSize::default();
    'walks: for _ in 0..walks {
        let mut attacks = AttackMasks::default();
        let mut width = 1.0 / f64::from(walks);
        for (depth, &row) in rows.iter().enumerate() {
            let free = attacks.free(row);
            let choice = random.u32(..free.count_ones().max(1));
            let Some(queen) = single_bits(free).nth(choice as usize) else {
                continue 'walks;
            };
            width *= f64::from(free.count_ones());
            size.nodes += width;
            attacks = attacks.after(queen, row, *rows.get(depth + 1).unwrap_or(&row));
        }
        if needed & !attacks.columns == 0 {
            size.completions += width;
        }
    }
    size
}
