//! Counts the pairs of a top half and a bottom half whose keys are disjoint.
//!
//! Halves that both use a diagonal cannot pair up. So the bottoms are split by the busiest diagonal,
//! and those that use it meet only the tops that do not, which saves about a fifth of the pairs.
//! The next diagonal splits them again, and so on until they fit in a few [`Table`]s.

use super::cut::KeyLayout;
use super::table::{self, Table};
use crate::job::Pace;
use std::ops::Range;

/// Fewer bottoms are not split: the half-empty tables would cost more than the split saves.
const WORTH_SPLITTING: usize = 3 * table::CAPACITY;

/// A range of bottoms, and the first `tops` tops, which cannot clash on the lowest `settled` bits.
struct Task {
    tops: usize,
    bottoms: Range<usize>,
    settled: u32,
}

#[derive(Default)]
pub struct Sieve {
    table: Table,
    tasks: Vec<Task>,
}

impl Sieve {
    /// The total weight of the disjoint pairs. Reorders both lists.
    pub async fn count(
        &mut self,
        tops: &mut [u64],
        bottoms: &mut [u64],
        layout: KeyLayout,
        pace: &mut Pace,
    ) -> u64 {
        // Without weights the two lists are alike, and the shorter one needs fewer tables.
        let swap = layout.doubling == 0 && bottoms.len() > tops.len().max(table::CAPACITY);
        let (tops, bottoms) = if swap { (bottoms, tops) } else { (tops, bottoms) };
        let mut pairs = 0;
        self.tasks.push(Task { tops: tops.len(), bottoms: 0..bottoms.len(), settled: 0 });
        while let Some(task) = self.tasks.pop() {
            let Range { start, end } = task.bottoms;
            let (tops, bottoms) = (&mut tops[..task.tops], &mut bottoms[start..end]);
            let mut nanoseconds = 2 * (tops.len() + bottoms.len());
            if tops.is_empty() || bottoms.is_empty() {
                continue;
            } else if bottoms.len() > WORTH_SPLITTING && task.settled < layout.contested {
                let (bit, settled) = (1 << task.settled, task.settled + 1);
                let middle = start + partition(bottoms, bit);
                let clear_tops = partition(tops, bit);
                // The task on fewer tops must run first, since the other one reorders them all.
                self.tasks.push(Task { tops: tops.len(), bottoms: start..middle, settled });
                self.tasks.push(Task { tops: clear_tops, bottoms: middle..end, settled });
            } else {
                let taken = bottoms.len().min(table::CAPACITY);
                pairs += self.table.count(tops, &bottoms[..taken], task.settled, layout);
                self.tasks.push(Task { bottoms: start + taken..end, ..task });
                nanoseconds = table::nanoseconds(tops.len());
            }
            if pace.is_due(nanoseconds) {
                pace.report().await;
            }
        }
        pairs
    }
}

/// Moves the keys without `bit` to the front, with no branch on a key, and returns their number.
#[inline(never)]
fn partition(keys: &mut [u64], bit: u64) -> usize {
    let mut clear = 0;
    for index in 0..keys.len() {
        let key = keys[index];
        keys.swap(index, clear);
        clear += usize::from(key & bit == 0);
    }
    clear
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::finish;

    #[test]
    fn keys_of_every_width_agree_with_trying_each_pair() {
        let mut random = fastrand::Rng::with_seed(1);
        for contested in [0, 1, 24, 25, 28, 29, 32, 33, 40, 41, 62] {
            for (tops, bottoms) in [(40, 1), (40, 512), (40, 513), (300, 5000)] {
                let layout = KeyLayout { contested, doubling: 3 << contested };
                let mut keys = |len| -> Vec<u64> {
                    (0..len).map(|_| random.u64(..) & random.u64(..)).collect()
                };
                let (mut tops, mut bottoms) = (keys(tops), keys(bottoms));
                let weigh = |top: &u64| {
                    let disjoint = |bottom: &&u64| (top & *bottom).trailing_zeros() >= contested;
                    bottoms.iter().filter(disjoint).count() << (top & layout.doubling).count_ones()
                };
                let expected = tops.iter().map(weigh).sum::<usize>() as u64;
                let (mut sieve, mut pace) = (Sieve::default(), Pace::default());
                let pairs = finish(sieve.count(&mut tops, &mut bottoms, layout, &mut pace));
                assert_eq!(pairs, expected, "{contested} bits");
            }
        }
    }
}
