//! The bishop counter against published counts and plain backtracking.

use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::count::bishops::{count, count_plainly, estimate_seconds};
use fastrand::Rng;
use proptest::prelude::*;

fn free_board(n: usize) -> Vec<u64> {
    vec![u64::MAX >> (64 - n); n]
}

fn total(rows: &[u64]) -> u128 {
    finish(count(rows, Share::WHOLE))
}

fn total_of_shares(rows: &[u64], of: u32) -> u128 {
    (0..of).map(|index| finish(count(rows, Share::new(index, of).unwrap()))).sum()
}

/// A board on which each square is forbidden with a chance of `percent`.
fn random_board(n: usize, percent: u32, rng: &mut Rng) -> Vec<u64> {
    let mut row = |_| (0..n).filter(|_| rng.u32(..100) >= percent).map(|column| 1 << column).sum();
    (0..n).map(&mut row).collect()
}

/// Pins the first `pinned` rows to random squares that do not attack each other, where it can.
fn pin_top(rows: &mut [u64], pinned: usize, rng: &mut Rng) {
    let (mut leftward, mut rightward) = (0_u64, 0_u64);
    for row in &mut rows[..pinned] {
        let safe = *row & !(leftward | rightward);
        let squares: Vec<u64> = (0..64).map(|c| 1 << c).filter(|bit| safe & bit != 0).collect();
        *row = rng.choice(squares).unwrap_or(1);
        (leftward, rightward) = ((leftward | *row) >> 1, (rightward | *row) << 1);
    }
}

#[test]
fn matches_the_published_counts() {
    for (n, known) in crate::common::known_counts("bishops") {
        assert_eq!(total(&free_board(n)), known, "n = {n}");
        if n <= 9 {
            assert_eq!(u128::from(count_plainly(&free_board(n))), known, "n = {n}");
        }
        if n <= 14 {
            assert_eq!(total_of_shares(&free_board(n), 3), known, "n = {n}");
        }
    }
}

#[test]
fn boards_without_a_choice() {
    assert_eq!(total_of_shares(&[], 2), 1);
    assert_eq!(total_of_shares(&[1 << 63; 64], 2), 1);
    assert_eq!(total(&[0b001, 0b111, 0b100]), 0, "the pins attack each other");
    assert_eq!(total(&[0b111, 0, 0b111]), 0, "a row is all forbidden");
}

#[test]
fn pins_along_any_row_add_up() {
    let board = free_board(13);
    for row in [0, 5, 6, 12] {
        let pinned = |column: u32| {
            let mut rows = board.clone();
            rows[row] = 1 << column;
            total(&rows)
        };
        assert_eq!((0..13).map(pinned).sum::<u128>(), total(&board), "row {row}");
    }
}

/// These tallies need 64-bit lanes by their bound, but not once another row is pinned.
#[test]
fn many_open_rows_below_a_column_of_pins() {
    let mut rows = free_board(64);
    rows[..51].fill(1);
    let pinned = |column: u32| {
        let mut rows = rows.clone();
        rows[63] = 1 << column;
        total(&rows)
    };
    assert_eq!(total_of_shares(&rows, 2), (0..64).map(pinned).sum::<u128>());
}

#[test]
fn long_counts_pause_with_rising_progress() {
    let mut wide = free_board(64);
    pin_top(&mut wide, 44, &mut Rng::with_seed(1));
    for rows in [free_board(20), wide] {
        assert!(estimate_seconds(&rows) > 0.5);
        let mut job = Job::new(count(&rows, Share::WHOLE));
        for _ in 0..20 {
            let Status::Running(Some(done)) = job.run(|| false) else { panic!("no progress") };
            assert!((0.0..0.5).contains(&done));
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(150))]

    #[test]
    fn agrees_with_plain_counting(n in 1..=12_usize, pins in 0..3, of in 1..40_u32, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let least_forbidden = 12 * n.saturating_sub(9) as u32;
        let mut rows = random_board(n, rng.u32(least_forbidden..50), &mut rng);
        for _ in 0..pins {
            rows[rng.usize(..n)] = 1 << rng.usize(..n);
        }
        let expected = u128::from(count_plainly(&rows));
        prop_assert_eq!(total(&rows), expected);
        prop_assert_eq!(total_of_shares(&rows, of), expected);
    }

    #[test]
    fn agrees_on_mirrored_boards(n in 8..=10_usize, of in 1..5_u32, seed: u64) {
        let mut rows = random_board(n, 45, &mut Rng::with_seed(seed));
        rows.iter_mut().for_each(|row| *row |= row.reverse_bits() >> (64 - n));
        prop_assert_eq!(total_of_shares(&rows, of), u128::from(count_plainly(&rows)));
    }

    #[test]
    fn agrees_on_wide_boards(n in 21..=64_usize, open in 0..=5_usize, of in 1..5_u32, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut rows = random_board(n, rng.u32(..30), &mut rng);
        pin_top(&mut rows, n - open, &mut rng);
        prop_assert_eq!(total_of_shares(&rows, of), u128::from(count_plainly(&rows)));
    }

    /// Pins down the first column leave few diagonals, so that half boards are joined here too.
    #[test]
    fn agrees_below_a_column_of_pins(n in 21..=64_usize, open in 8..=10_usize, seed: u64) {
        let mut rows = random_board(n, 25, &mut Rng::with_seed(seed));
        rows[..n - open].fill(1);
        prop_assert_eq!(total(&rows), u128::from(count_plainly(&rows)));
    }

    /// Too large for plain counting, but turning the board over changes every table.
    #[test]
    fn turning_the_board_over_keeps_the_count(n in 12..=14_usize, seed: u64) {
        let mut rows = random_board(n, 30, &mut Rng::with_seed(seed));
        let upright = total(&rows);
        rows.reverse();
        prop_assert_eq!(total(&rows), upright);
    }
}
