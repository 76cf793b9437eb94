//! The fast queens counters against published counts and the textbook recursion.

use crate::common::{known_counts, seeded};
use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::count::queens::{count, count_plainly, estimate_seconds};
use proptest::prelude::*;
use std::ops::RangeInclusive;

fn empty_board(n: usize) -> Vec<u32> {
    vec![u32::MAX >> (32 - n); n]
}

fn count_whole(rows: &[u32]) -> u64 {
    finish(count(rows, Share::WHOLE))
}

fn count_shares(rows: &[u32], of: u32) -> Vec<u64> {
    (0..of).map(|index| finish(count(rows, Share::new(index, of).unwrap()))).collect()
}

/// Boards with a few pins, which may attack each other, and any number of forbidden squares.
fn boards(sides: RangeInclusive<usize>) -> impl Strategy<Value = Vec<u32>> {
    sides.prop_flat_map(|n| {
        let squares = |most| prop::collection::vec((0..n, 0..n), 0..=most);
        (squares(2), squares(3 * n)).prop_map(move |(pinned, forbidden)| {
            let mut rows = empty_board(n);
            forbidden.into_iter().for_each(|(row, column)| rows[row] &= !(1 << column));
            pinned.into_iter().for_each(|(row, column)| rows[row] = 1 << column);
            rows
        })
    })
}

/// A solution, unless n is 2 or 3 more than a multiple of 6.
fn staircase(n: usize) -> Vec<u32> {
    (1..n).step_by(2).chain((0..n).step_by(2)).map(|column| 1 << column).collect()
}

#[test]
fn empty_boards_have_the_published_counts() {
    for (n, known) in known_counts("queens").into_iter().take(16) {
        assert_eq!(u128::from(count_whole(&empty_board(n))), known, "n = {n}");
    }
}

#[test]
fn the_plain_counter_has_the_published_counts() {
    for (n, known) in known_counts("queens").into_iter().take(11) {
        assert_eq!(u128::from(count_plainly(&empty_board(n))), known, "n = {n}");
    }
}

#[test]
fn a_fully_pinned_board_is_counted_by_one_share() {
    assert_eq!(count_shares(&staircase(30), 3).iter().sum::<u64>(), 1);
}

#[test]
fn pins_that_attack_each_other_leave_nothing() {
    let mut rows = empty_board(27);
    (rows[3], rows[20]) = (1 << 2, 1 << 19);
    assert_eq!(count_whole(&rows), 0);
    assert_eq!(estimate_seconds(&rows), 0.0);
}

#[test]
fn shares_of_large_empty_boards_add_up() {
    let known = known_counts("queens");
    for (n, of) in [(14, 1000), (15, 7)] {
        let total: u64 = count_shares(&empty_board(n), of).iter().sum();
        assert_eq!(u128::from(total), known[n - 1].1, "n = {n}");
    }
}

#[test]
fn a_forbidden_and_a_pinned_square_add_up_to_the_empty_board() {
    let known = known_counts("queens");
    for (n, row, column) in [(14, 0, 0), (15, 7, 7), (15, 11, 2)] {
        let (mut forbidden, mut pinned) = (empty_board(n), empty_board(n));
        forbidden[row] ^= 1 << column;
        pinned[row] = 1 << column;
        let total = count_whole(&forbidden) + count_whole(&pinned);
        assert_eq!(u128::from(total), known[n - 1].1, "n = {n}");
    }
}

#[test]
fn progress_rises_steadily_to_the_end() {
    let mut pinned = empty_board(15);
    pinned[0] = 1 << 6;
    for rows in [empty_board(15), pinned] {
        let mut job = Job::new(count(&rows, Share::WHOLE));
        let mut last = 0.0;
        while let Status::Running(done) = job.run(|| false) {
            let done = done.unwrap();
            assert!(done <= 1.0 && done - last < 0.5, "from {last} to {done}");
            last = done;
        }
        assert!(last > 0.5);
    }
}

#[test]
fn estimates_grow_with_the_board() {
    let estimates: Vec<f64> = (8..=27).map(|n| estimate_seconds(&empty_board(n))).collect();
    assert!(estimates.iter().all(|&seconds| seconds > 0.0), "{estimates:?}");
    // An even board has more symmetry to use, and may be quicker than the odd one before it.
    assert!(estimates.windows(3).all(|sizes| sizes[0] < sizes[2]), "{estimates:?}");
}

#[test]
fn the_largest_boards_pause() {
    for n in [26, 27, 32] {
        let rows = empty_board(n);
        let mut job = Job::new(count(&rows, Share::new(765_432, 1_000_000).unwrap()));
        for _ in 0..3 {
            assert!(matches!(job.run(|| false), Status::Running(_)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_boards_agree_with_the_plain_counter(rows in boards(1..=11), of in 1..20_u32) {
        prop_assert_eq!(count_shares(&rows, of).iter().sum::<u64>(), count_plainly(&rows));
    }

    #[test]
    fn wide_boards_agree_with_the_plain_counter(
        n in prop::sample::select(vec![16, 17, 18, 23, 28, 31]),
        reopened in prop::collection::vec(0..32_usize, 2..14),
        of in 1..4_u32,
    ) {
        let mut rows = staircase(n);
        reopened.iter().for_each(|row| rows[row % n] = u32::MAX >> (32 - n));
        // Spares the plain counter the squares that a pin further down attacks.
        let mut pruned = rows.clone();
        for (pin, &queen) in rows.iter().enumerate().filter(|(_, mask)| mask.is_power_of_two()) {
            for (row, mask) in pruned.iter_mut().enumerate().take(pin) {
                *mask &= !(queen | queen << (pin - row) | queen >> (pin - row));
            }
        }
        let expected = count_plainly(&pruned);
        prop_assert!(expected > 0);
        prop_assert_eq!(count_shares(&rows, of).iter().sum::<u64>(), expected);
    }
}
