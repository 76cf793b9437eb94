//! Counts the pairs of a top half and a bottom half whose keys are disjoint.
//!
//! Halves that both use a diagonal cannot pair up. So the bottoms are split by the diagonal on which
//! most pairs clash, and those that use it meet only the tops that do not, which saves about a third
//! of the pairs. Another diagonal splits each part again, and so on until it fits in a [`KeyTable`].

use super::join::Batch;
use super::table::{self, Digits, KeyTable};
use crate::job::Pace;
use std::ops::Range;

/// So many keys of a list tell which diagonals it uses most.
const SAMPLE: usize = 63;

/// A range of bottoms, and the first `tops` tops.
struct Task {
    tops: usize,
    bottoms: Range<usize>,
}

/// Disjoint pairs, by whether either half is one of its batch's tied ones.
#[derive(Debug, Default, PartialEq)]
pub struct Pairs {
    pub untied: u64,
    pub tied: u64,
}

#[derive(Default)]
pub struct Sieve {
    table: KeyTable,
    tasks: Vec<Task>,
}

impl Sieve {
    /// Counts the disjoint pairs, and reorders both batches. The keys have no bits outside `digits`.
    pub async fn count(
        &mut self,
        tops: &mut Batch,
        bottoms: &mut Batch,
        digits: Digits,
        pace: &mut Pace,
    ) -> Pairs {
        // The two batches are alike, and the shorter one needs fewer tables.
        let is_swapped = bottoms.lower.len() > tops.lower.len();
        let (tops, bottoms) = if is_swapped { (bottoms, tops) } else { (tops, bottoms) };
        let (tied_tops, tops) = (tops.tied.keys(), tops.lower.keys());
        let mut pairs = Pairs::default();
        // The tied halves are too few to be worth splitting.
        for bottoms in bottoms.tied.keys().chunks(table::CAPACITY) {
            self.table.fill(bottoms, digits);
            pairs.tied += self.table.count(tops) + self.table.count(tied_tops);
            pace.spend(table::nanoseconds(tops.len() + tied_tops.len())).await;
        }

        let bottoms = bottoms.lower.keys();
        self.tasks.push(Task { tops: tops.len(), bottoms: 0..bottoms.len() });
        while let Some(task) = self.tasks.pop() {
            let Range { start, end } = task.bottoms;
            let (tops, bottoms) = (&mut tops[..task.tops], &mut bottoms[start..end]);
            if bottoms.is_empty() || tops.len() + tied_tops.len() == 0 {
                continue;
            }
            let is_long = bottoms.len() > table::CAPACITY && !tops.is_empty();
            let nanoseconds;
            if let Some(bit) = is_long.then(|| most_clashing(tops, bottoms)).flatten() {
                let middle = start + partition(bottoms, bit);
                let clear_tops = partition(tops, bit);
                // The task on fewer tops must run first, since the other one reorders them all.
                self.tasks.push(Task { tops: tops.len(), bottoms: start..middle });
                self.tasks.push(Task { tops: clear_tops, bottoms: middle..end });
                nanoseconds = 1000 + 2 * (tops.len() + bottoms.len());
            } else {
                let taken = bottoms.len().min(table::CAPACITY);
                self.table.fill(&bottoms[..taken], digits);
                pairs.untied += self.table.count(tops);
                pairs.tied += self.table.count(tied_tops);
                self.tasks.push(Task { bottoms: start + taken..end, ..task });
                nanoseconds = table::nanoseconds(tops.len() + tied_tops.len());
            }
            if pace.is_due(nanoseconds) {
                pace.report().await;
            }
        }
        pairs
    }
}

/// The bit that the most pairs have in common, by a sample. `None` if it finds none.
#[inline(never)]
fn most_clashing(tops: &[u64], bottoms: &[u64]) -> Option<u64> {
    let (in_tops, in_bottoms) = (tally(tops), tally(bottoms));
    let clashes =
        |bit: usize| u32::from(in_tops[bit % 8][bit / 8]) * u32::from(in_bottoms[bit % 8][bit / 8]);
    let busiest = (0..64).max_by_key(|&bit| clashes(bit))?;
    (clashes(busiest) > 0).then_some(1 << busiest)
}

/// How many keys of an evenly spaced sample have each bit: by its place in a byte, then by the byte.
fn tally(keys: &[u64]) -> [[u8; 8]; 8] {
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
    let mut sums = [0; 8];
    for key in keys.iter().step_by(keys.len().div_ceil(SAMPLE)) {
        for (place, sum) in sums.iter_mut().enumerate() {
            *sum += key >> place & LOW_BITS;
        }
    }
    sums.map(u64::to_le_bytes)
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
        for contested in [0, 1, 24, 30, 31, 35, 36, 42, 43, 50, 57, 64] {
            let digits = Digits::holding(contested).unwrap();
            for sizes in
                [[40, 0, 1, 0], [0, 9, 600, 513], [600, 3, 512, 130], [3000, 40, 2000, 300]]
            {
                let lists = sizes.map(|len| -> Vec<u64> {
                    (0..len).map(|_| random.u64(..) & random.u64(..) & digits.mask).collect()
                });
                let pairs = |tops: usize, bottoms: usize| {
                    let partners =
                        |top| lists[bottoms].iter().filter(|&key| key & top == 0).count();
                    lists[tops].iter().map(partners).sum::<usize>() as u64
                };
                let expected =
                    Pairs { untied: pairs(0, 2), tied: pairs(0, 3) + pairs(1, 2) + pairs(1, 3) };
                let [mut tops, mut bottoms] = [0, 2].map(|first| {
                    let mut batch = Batch::default();
                    batch.lower.add_unions(&[0], &lists[first], u64::MAX);
                    batch.tied.add_unions(&[0], &lists[first + 1], u64::MAX);
                    batch
                });
                let (mut sieve, mut pace) = (Sieve::default(), Pace::default());
                let pairs = finish(sieve.count(&mut tops, &mut bottoms, digits, &mut pace));
                assert_eq!(pairs, expected, "{contested} bits");
            }
        }
    }
}
