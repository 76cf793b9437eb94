//! The rook counter against classic formulas and plain counting.

use std::collections::BTreeMap;

use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::count::rooks::{count, estimate_seconds, factorial};
use fastrand::Rng;
use num_bigint::BigUint;
use proptest::prelude::*;

fn board(n: usize, mut allowed: impl FnMut(usize, usize) -> bool) -> Vec<u64> {
    (0..n).map(|row| (0..n).filter(|&c| allowed(row, c)).map(|c| 1 << c).sum()).collect()
}

fn total(rows: &[u64]) -> BigUint {
    finish(count(rows, Share::WHOLE))
}

/// Fills the rows in turn, keeping the number of ways to take each set of columns.
fn count_plainly(rows: &[u64]) -> BigUint {
    let mut ways = BTreeMap::from([(0_u64, 1_u128)]);
    for row in rows {
        for (taken, number) in std::mem::take(&mut ways) {
            for rook in (0..rows.len()).map(|c| 1 << c).filter(|rook| row & !taken & rook != 0) {
                *ways.entry(taken | rook).or_default() += number;
            }
        }
    }
    ways.values().sum::<u128>().into()
}

#[test]
fn free_boards_give_factorials() {
    assert_eq!(factorial(20), 2_432_902_008_176_640_000_u64.into());
    for n in 0..=64 {
        assert_eq!(total(&board(n, |_, _| true)), factorial(n), "n = {n}");
    }
}

#[test]
fn a_forbidden_diagonal_gives_derangements() {
    let mut expected = BigUint::from(1_u32);
    for n in 1..=64 {
        expected = if n % 2 == 0 { expected * n + 1_u32 } else { expected * n - 1_u32 };
        assert_eq!(total(&board(n, |row, column| row != column)), expected, "n = {n}");
    }
}

#[test]
fn a_forbidden_rectangle_counts_either_way_round() {
    for (height, width) in [(1, 63), (3, 50), (50, 3), (12, 40), (40, 12)] {
        let rows = board(64, |row, column| row >= height || column >= width);
        let top = factorial(64 - width) / factorial(64 - width - height);
        assert_eq!(total(&rows), top * factorial(64 - height), "{height} x {width}");
    }
}

/// 24 rows are the most that Glynn's formula sums in 128 bits, and 25 the fewest past that.
#[test]
fn dense_boards_do_not_overflow() {
    for n in [24, 25] {
        // A staircase: every row but the last has three squares that the rows above leave.
        let rows = board(n, |row, column| column <= row + 2);
        assert_eq!(total(&rows), BigUint::from(3_u32).pow(n as u32 - 2) * 2_u32, "n = {n}");
    }
}

#[test]
fn a_hopeless_count_can_be_interrupted() {
    let mut rng = Rng::with_seed(1);
    let rows = board(64, |_, _| rng.bool());
    assert!(estimate_seconds(&rows) > 1e9);
    let mut job = Job::new(count(&rows, Share::WHOLE));
    assert!(matches!(job.run(|| false), Status::Running(Some(_))));
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn agrees_with_plain_counting(n in 1..=12_usize, pins in 0..3, of in 1..4_u32, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let percent = rng.u32(..8).pow(2);
        let mut rows = board(n, |_, _| rng.u32(..100) >= percent);
        for _ in 0..pins {
            rows[rng.usize(..n)] = 1 << rng.usize(..n);
        }
        let shares = (0..of).map(|index| finish(count(&rows, Share::new(index, of).unwrap())));
        prop_assert_eq!(shares.sum::<BigUint>(), count_plainly(&rows));
    }

    #[test]
    fn agrees_on_wide_boards(n in 25..=64_usize, open in 0..=9_usize, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let percent = rng.u32(..40);
        let mut rows = board(n, |_, _| rng.u32(..100) >= percent);
        let mut columns: Vec<_> = (0..n).collect();
        rng.shuffle(&mut columns);
        rows[..n - open].iter_mut().zip(columns).for_each(|(row, column)| *row = 1 << column);
        prop_assert_eq!(total(&rows), count_plainly(&rows));
    }

    /// Every solution either uses a square or avoids it.
    #[test]
    fn sparse_wide_boards_split_on_a_square(n in 25..=64_usize, forbidden in 0..30, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut rows = board(n, |_, _| true);
        for _ in 0..forbidden {
            rows[rng.usize(..n)] &= !(1 << rng.usize(..n));
        }
        let (mut using, mut avoiding) = (rows.clone(), rows.clone());
        let (row, square) = (rng.usize(..n), 1 << rng.usize(..n));
        using[row] &= square;
        avoiding[row] &= !square;
        prop_assert_eq!(total(&using) + total(&avoiding), total(&rows));
    }
}
