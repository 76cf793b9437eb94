//! Estimates the size of a search tree by Knuth's method: walk down at random, and take the product
//! of the numbers of choices met on the way. Its mean is the number of nodes at that depth.

use super::rows::{Attacks, Row, bits};

/// About how many ways there are to fill the first row, the first two, and so on.
///
/// The walks are seeded, so that every share of a count gets the same figures and makes the same plan.
pub fn level_sizes(rows: &[Row], walks: u32) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut sizes = vec![0.0; rows.len()];
    for _ in 0..walks {
        let mut attacks = Attacks::default();
        let mut nodes = 1.0 / f64::from(walks);
        for (depth, &row) in rows.iter().enumerate() {
            let free = attacks.free(row);
            if free == 0 {
                break;
            }
            nodes *= f64::from(free.count_ones());
            sizes[depth] += nodes;
            let queen = bits(free).nth(random.u32(..free.count_ones()) as usize).unwrap_or(0);
            attacks = attacks.after(queen, row, *rows.get(depth + 1).unwrap_or(&row));
        }
    }
    sizes
}
