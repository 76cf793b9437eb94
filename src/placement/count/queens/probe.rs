//! Estimates the size of a search tree by Knuth's method: walk down at random, and take the product
//! of the numbers of choices met on the way. Its mean is the number of nodes at that depth.
//!
//! The walks are seeded, so every share of a count gets the same figures and makes the same plan.

use super::rows::{Attacks, Row, bits};

/// About how many nodes the search of `rows` visits.
pub fn nodes(rows: &[Row], walks: u32) -> f64 {
    survey(rows, 0, walks).nodes
}

/// About how many ways there are to fill `rows` that use all of the `needed` columns.
pub fn completions(rows: &[Row], needed: u32, walks: u32) -> f64 {
    survey(rows, needed, walks).completions
}

#[derive(Default)]
struct Survey {
    nodes: f64,
    completions: f64,
}

fn survey(rows: &[Row], needed: u32, walks: u32) -> Survey {
    let mut random = fastrand::Rng::with_seed(0);
    let mut survey = Survey::default();
    'walks: for _ in 0..walks {
        let mut attacks = Attacks::default();
        let mut width = 1.0 / f64::from(walks);
        for (depth, &row) in rows.iter().enumerate() {
            let free = attacks.free(row);
            let choice = random.u32(..free.count_ones().max(1));
            let Some(queen) = bits(free).nth(choice as usize) else {
                continue 'walks;
            };
            width *= f64::from(free.count_ones());
            survey.nodes += width;
            attacks = attacks.after(queen, row, *rows.get(depth + 1).unwrap_or(&row));
        }
        if needed & !attacks.columns == 0 {
            survey.completions += width;
        }
    }
    survey
}
