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
//! - `cut` divides a board into quadrants and gives each square a `key` of diagonals.
//! - `plan` lines up the splits and finds those of a share.
//! - `quadrant` makes the `fillings` of a quadrant, and `join` makes a `list` of halves from two.
//! - `sieve` and `table` find the pairs of halves.
//!
//! Building halves from quadrants, the transposed tables, sorting halves by their busiest diagonals,
//! and the use of the middle lines for symmetry are ideas from Evgeny Kluev's N-Queens-Count-Sol.

mod cut;
mod fillings;
mod join;
mod key;
mod list;
mod plan;
mod quadrant;
mod sieve;
mod splits;
mod symmetry;
mod table;
mod transpose;

use super::rows::Solution;
use crate::placement::count::Share;
use key::joined;
pub use plan::Plan;
use sieve::Meeting;
use splits::SplitSearch;

/// Half boards come in batches of about this many, which bounds the memory and the time between pauses.
const BATCH_KEYS: usize = 1 << 18;

/// Counts the share's part of the solutions.
pub async fn count(plan: &Plan, share: Share) -> u64 {
    count_in_batches(plan, share, BATCH_KEYS).await
}

async fn count_in_batches(plan: &Plan, share: Share, batch_keys: usize) -> u64 {
    let mut twice = 0;
    SplitSearch::<2>::new(batch_keys)
        .run(plan, share, &mut |_, weight, Meeting { table, keys, .. }| {
            twice += weight * table.count(keys.diagonals());
        })
        .await;
    twice / 2
}

/// Calls `found` with solutions of the share, each with the number of solutions that it stands for.
pub async fn visit(plan: &Plan, share: Share, mut found: impl FnMut(&Solution, u64)) {
    SplitSearch::<4>::new(BATCH_KEYS)
        .run(plan, share, &mut |cut, weight, Meeting { table, keys, tabled, start }| {
            table.list(keys.diagonals(), |key, partner| {
                let halves = [keys.get(key), tabled.get(start + partner)];
                let is_untied = (halves[0][1] & halves[1][1]) >> 31;
                let solution = cut.solution(halves.map(|half| joined(half[2], half[3])));
                found(&solution, (weight << is_untied) / 2);
            });
        })
        .await;
}

#[cfg(test)]
mod tests {
    //! Small boards are otherwise left to the sweep, so only here can they test this method.

    use super::super::count_plainly;
    use super::super::rows::{OpenRows, full_row};
    use super::*;
    use crate::job::finish;

    fn plan(masks: &[u32]) -> Option<Plan> {
        Plan::new(&OpenRows::of(masks)?, true)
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
