//! Counts queens by meeting in the middle.
//!
//! Every solution gives some of the columns to the top half of the board and the others to the
//! bottom half. For each such *split*, list the ways to fill either half by itself, and count the
//! pairs that share no diagonal. No half is ever extended to a whole board, and pairs are tested
//! hundreds at a time, so the cost grows more slowly with n than backtracking's.
//!
//! In the order that the work is done:
//!
//! - `symmetry` says which of an empty board's solutions stand for the others.
//! - `cut` divides a board into quadrants and gives each square a key of diagonals.
//! - `plan` lines up the splits and finds those of a share.
//! - `quadrant` fills a quadrant, and `join` makes halves of two quadrants.
//! - `sieve` and `table` count the pairs of halves.
//!
//! Building halves from quadrants, the transposed tables, sorting halves by their busiest diagonals,
//! and the use of the middle lines for symmetry are ideas from Evgeny Kluev's N-Queens-Count-Sol.

mod cut;
mod join;
mod keys;
mod plan;
mod quadrant;
mod sieve;
mod symmetry;
mod table;

use crate::job::Pace;
use crate::placement::count::Share;
use cut::{Cut, Side};
use join::{Batch, HalfBoards};
pub use plan::Plan;
use plan::SplitRange;
use quadrant::Fillings;
use sieve::{Pairs, Sieve};
use symmetry::{Arm, Symmetry};

/// How much memory goes to keeping filled quadrants. Boards that would need more spend so long on
/// each split that filling them again costs little.
const CACHE_BYTES: usize = 48 << 20;

/// Half boards come in batches of about this many, which bounds the memory and the time between pauses.
const BATCH_KEYS: usize = 1 << 18;

/// Counts the share's part of the solutions.
pub async fn count(plan: &Plan, share: Share) -> u64 {
    count_in_batches(plan, share, BATCH_KEYS).await
}

async fn count_in_batches(plan: &Plan, share: Share, batch_keys: usize) -> u64 {
    let runs = plan.runs(share);
    let seconds: f64 = runs.iter().map(SplitRange::seconds).sum();
    let mut counter = SplitCounter { batch_keys, ..SplitCounter::default() };
    let mut solutions = 0;
    for runs in runs.chunk_by(|one, next| one.has_right_sets_of(next)) {
        solutions += counter.count_runs(runs, seconds).await;
    }
    solutions
}

/// The two quadrants of a side, filled for one split.
struct FilledSide {
    top: Fillings,
    bottom: Fillings,
}

impl FilledSide {
    fn bytes(&self) -> usize {
        self.top.bytes() + self.bottom.bytes()
    }
}

/// The buffers that serve one split after another.
#[derive(Default)]
struct SplitCounter {
    batch_keys: usize,
    tops: Batch,
    bottoms: Batch,
    sieve: Sieve,
    pace: Pace,
}

impl SplitCounter {
    /// Counts `runs` that have their right sets in common, in a share that takes so many `seconds`.
    async fn count_runs(&mut self, runs: &[SplitRange<'_>], seconds: f64) -> u64 {
        let mut rights: Vec<Option<FilledSide>> =
            runs[0].block.right_sets.iter().map(|_| None).collect();
        let mut cached_bytes = 0;
        let mut solutions = 0;
        for SplitRange { cut, block, splits } in runs {
            let left = self.fill(&cut.left, block.left_set).await;
            let arms = cut.top_and_bottom_arms(block.left_set);
            for split in splits.clone() {
                let right_set = block.right_sets[split];
                let right = match rights[split].take() {
                    Some(right) => {
                        cached_bytes -= right.bytes();
                        right
                    }
                    None => self.fill(&cut.right, right_set).await,
                };
                let step = block.seconds_each / seconds;
                let pairs = self.count_split(cut, [&left, &right], &arms, step).await;
                solutions += cut.weight(block.left_set, right_set) * pairs;
                if cached_bytes + right.bytes() <= CACHE_BYTES {
                    cached_bytes += right.bytes();
                    rights[split] = Some(right);
                }
            }
        }
        solutions
    }

    async fn fill(&mut self, side: &Side, top_set: u32) -> FilledSide {
        let bottom_set = top_set ^ side.top.all_columns();
        FilledSide {
            top: side.top.fill(top_set, &mut self.pace).await,
            bottom: side.bottom.fill(bottom_set, &mut self.pace).await,
        }
    }

    /// The solutions of a split that is the fraction `step` of the share. With full symmetry, those
    /// in which neither the top nor the bottom arm ties count twice.
    async fn count_split(
        &mut self,
        cut: &Cut,
        [left, right]: [&FilledSide; 2],
        [top_arm, bottom_arm]: &[Arm; 2],
        step: f64,
    ) -> u64 {
        let Self { batch_keys, tops, bottoms, sieve, pace } = self;
        let start = pace.done;
        let untied_weight = if cut.symmetry == Symmetry::Full { 2 } else { 1 };
        let kept = cut.contested.mask;
        let mut solutions = 0;
        let mut top_halves = HalfBoards::new(&left.top, &right.top, top_arm, kept, *batch_keys);
        let mut tops_done = 0.0;
        while top_halves.next_batch(tops, pace).await {
            let batch = top_halves.done() - tops_done;
            let mut bottom_halves =
                HalfBoards::new(&left.bottom, &right.bottom, bottom_arm, kept, *batch_keys);
            while bottom_halves.next_batch(bottoms, pace).await {
                let Pairs { untied, tied } = sieve.count(tops, bottoms, cut.contested, pace).await;
                solutions += untied_weight * untied + tied;
                pace.done = start + step * (tops_done + batch * bottom_halves.done());
            }
            tops_done += batch;
        }
        pace.done = start + step;
        solutions
    }
}

#[cfg(test)]
mod tests {
    //! Small boards are otherwise left to the sweep, so only here can they test this method.

    use super::super::count_plainly;
    use super::super::rows::{full_row, open_rows};
    use super::*;
    use crate::job::finish;

    fn plan(masks: &[u32]) -> Option<Plan> {
        Plan::new(masks.len(), &open_rows(masks)?)
    }

    fn count_in_shares(plan: &Plan, of: u32) -> u64 {
        let shares = || (0..of).map(|index| Share::new(index, of).unwrap());
        let total = shares().map(|share| finish(count(plan, share))).sum();
        // Only boards past 20 fill a batch of the usual size.
        assert_eq!(
            shares().map(|share| finish(count_in_batches(plan, share, 16))).sum::<u64>(),
            total
        );
        total
    }

    #[test]
    fn symmetry_counts_every_solution_once() {
        for n in [2, 4, 6, 7, 8, 9, 10, 11, 12] {
            let masks = vec![full_row(n); n];
            assert_eq!(
                count_in_shares(&plan(&masks).unwrap(), 3),
                count_plainly(&masks),
                "n = {n}"
            );
        }
    }

    #[test]
    fn empty_boards_from_12_to_25_have_a_plan() {
        assert!((12..=25).all(|n| plan(&vec![full_row(n); n]).is_some()));
    }

    #[test]
    fn restricted_boards_agree_with_the_plain_counter() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut planned = 0;
        for _ in 0..400 {
            let n = random.usize(4..=11);
            let mut masks = vec![full_row(n); n];
            let mirrored = random.bool();
            for _ in 0..random.usize(..2 * n) {
                let (row, column) = (random.usize(..n), random.usize(..n));
                masks[row] &= !(1 << column | u32::from(mirrored) << (n - 1 - column));
            }
            for _ in 0..random.usize(..3) {
                masks[random.usize(..n)] = 1 << random.usize(..n);
            }
            if let Some(plan) = plan(&masks) {
                planned += 1;
                let total = count_in_shares(&plan, random.u32(1..10));
                assert_eq!(total, count_plainly(&masks), "{masks:x?}");
            }
        }
        assert!(planned > 200);
    }
}
