//! Counts a few bishops that have very many squares, by inclusion and exclusion over their attacks.
//!
//! Let Z(R, H) be the number of ways to fill the rows R while keeping off the diagonals H. To drop a
//! diagonal from H, count without regard to it, and then correct for each set J of its squares:
//!
//! ```text
//! Z(R, H + d) = the sum over J of (-1)^|J| |J|! Z(R less J's rows, H + J's other diagonals)
//! ```
//!
//! So a bishop in the first row grows into *clusters* of bishops that attack each other, until no
//! diagonal is left to drop. What remains then depends only on the set of rows. The time grows with
//! the number of clusters, which is only linear in the squares of a row.

use crate::job::Pace;
use crate::placement::square_lists::SquareLists;
use num_bigint::{BigInt, BigUint};
use rustc_hash::FxHashMap;

const MOST_ROWS: usize = 14;
// The time for each cluster and for each product of two counts, fitted by the benchmark's `costs` section.
const CLUSTER_SECONDS: f64 = 26e-9;
const PRODUCT_SECONDS: f64 = 40e-9;
const SQUARE_SECONDS: f64 = 100e-9;

pub struct Clusters {
    /// The two diagonals of each square of each row.
    rows: Vec<Vec<[u32; 2]>>,
    /// For each diagonal, the row of each of its squares as a bit, and that square's other diagonal.
    squares_on: Vec<Vec<(u16, u32)>>,
}

/// A term of the sum, in which `diagonal` is being dropped.
#[derive(Clone, Copy)]
struct Cluster {
    diagonal: u32,
    /// So many of its squares have been looked at, and so many of those taken.
    passed: u8,
    taken: u8,
    /// The other diagonals to keep off are the first `held` of these.
    held: u8,
    diagonals: [u32; MOST_ROWS],
    /// The rows that are still to be filled.
    rows: u16,
    factor: i64,
}

impl Clusters {
    /// `None` for too many rows.
    pub(in crate::placement) fn new(board: &SquareLists) -> Option<Self> {
        if board.rows.len() > MOST_ROWS {
            return None;
        }
        let (mut numbers, mut clusters) =
            (FxHashMap::default(), Self { rows: Vec::new(), squares_on: Vec::new() });
        for (place, row) in board.rows.iter().enumerate() {
            let mut squares = Vec::with_capacity(row.columns.len());
            for col in row.columns.iter().map(|&col| col as usize) {
                let [one, other] =
                    [row.index + col, 3 * board.n + row.index - col].map(|diagonal| {
                        let next = numbers.len() as u32;
                        *numbers.entry(diagonal).or_insert(next)
                    });
                clusters.squares_on.resize(numbers.len(), Vec::new());
                clusters.squares_on[one as usize].push((1 << place, other));
                clusters.squares_on[other as usize].push((1 << place, one));
                squares.push([one, other]);
            }
            clusters.rows.push(squares);
        }
        Some(clusters)
    }

    /// Roughly how long [`count`](Self::count) takes.
    pub fn seconds(&self) -> f64 {
        let squares: usize = self.rows.iter().map(Vec::len).sum();
        let products = 3_f64.powi(self.rows.len() as i32) / 2.0;
        CLUSTER_SECONDS * self.clusters_by_row().sum::<f64>()
            + PRODUCT_SECONDS * products
            + SQUARE_SECONDS * squares as f64
    }

    /// About how many clusters grow from each row. With j more bishops, a cluster has one of
    /// 2 (j + 2)^(j - 1) shapes, if every square that it needs is open.
    fn clusters_by_row(&self) -> impl Iterator<Item = f64> {
        let sizes = self.squares_on.iter().map(|squares| squares.len() as f64);
        let (squares, pairs) =
            (sizes.clone().sum::<f64>(), sizes.map(|size| size * (size - 1.0)).sum::<f64>());
        let chance = pairs / (squares * (self.rows.len() as f64 - 1.0)).max(1.0);
        (0..self.rows.len() as i32).rev().zip(&self.rows).map(move |(below, row)| {
            let (mut sets, mut clusters) = (1.0, 0.0);
            for more in 0..=below {
                clusters += sets * 2.0 * f64::from(more + 2).powi(more - 1) * chance.powi(more);
                sets *= f64::from(below - more) / f64::from(more + 1);
            }
            row.len() as f64 * clusters
        })
    }

    pub async fn count(&self) -> BigUint {
        let all = (1_usize << self.rows.len()) - 1;
        let mut counts = vec![BigInt::ZERO; all + 1];
        counts[0] = 1.into();
        let (work, mut pace) = (Vec::from_iter(self.clusters_by_row()), Pace::default());
        for first in (0..self.rows.len()).rev() {
            let below = all & !((2 << first) - 1);
            let factors = self
                .grow(first, below as u16, work[first] / work.iter().sum::<f64>(), &mut pace)
                .await;
            // Of the sets with the top row, only the whole is wanted.
            for rest in subsets(below).take(if first == 0 { 1 } else { usize::MAX }) {
                let terms = subsets(rest).map(|used| &counts[rest ^ used] * factors[below ^ used]);
                counts[rest | 1 << first] = terms.sum();
                pace.spend(60 << rest.count_ones()).await;
            }
        }
        counts.swap_remove(all).into_parts().1
    }

    /// For each set of the rows `below` that a cluster from the row `first` may leave, the sum of
    /// their factors. That is the fraction `span` of the work.
    async fn grow(&self, first: usize, below: u16, span: f64, pace: &mut Pace) -> Vec<i128> {
        let (mut factors, mut stack) = (vec![0; usize::from(below) + 1], Vec::new());
        for &[diagonal, other] in &self.rows[first] {
            let diagonals = [other; MOST_ROWS];
            stack.push(Cluster {
                diagonal,
                passed: 0,
                taken: 0,
                held: 1,
                diagonals,
                rows: below,
                factor: 1,
            });
            while !stack.is_empty() {
                let steps = self.grow_some(&mut stack, &mut factors);
                pace.spend(30 * steps).await;
            }
            pace.done += span / self.rows[first].len() as f64;
        }
        factors
    }

    /// Works on the `stack` for a while, and returns how many clusters that has finished.
    #[inline(never)]
    fn grow_some(&self, stack: &mut Vec<Cluster>, factors: &mut [i128]) -> usize {
        let mut finished = 0;
        while finished < 10_000
            && let Some(mut cluster) = stack.pop()
        {
            loop {
                let Cluster { diagonal, passed, taken, held, rows, factor, .. } = cluster;
                let squares = (1..).zip(&self.squares_on[diagonal as usize]).skip(passed.into());
                for (passed, &(row, other)) in squares.filter(|(_, (row, _))| rows & row != 0) {
                    if !cluster.diagonals[..held.into()].contains(&other) {
                        let (taken, rows) = (taken + 1, rows ^ row);
                        let factor = -factor * i64::from(taken);
                        let mut larger =
                            Cluster { passed, taken, held: held + 1, rows, factor, ..cluster };
                        larger.diagonals[usize::from(held)] = other;
                        stack.push(larger);
                    }
                }
                let Some(held) = held.checked_sub(1).filter(|_| rows != 0) else { break };
                let diagonal = cluster.diagonals[usize::from(held)];
                cluster = Cluster { diagonal, passed: 0, taken: 0, held, ..cluster };
            }
            factors[usize::from(cluster.rows)] += i128::from(cluster.factor);
            finished += 1;
        }
        finished
    }
}

/// All subsets of `set`, from the whole down to the empty one.
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
