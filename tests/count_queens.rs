//! The fast queens counters against published counts and the textbook recursion.

mod common;

use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::count::queens::{count, count_plainly, estimate_seconds};
use common::{known_counts, seeded};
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

/// A solution for any n that is even and not 2 more than a multiple of 6, or 1 more than such an n.
fn staircase(n: usize) -> Vec<u32> {
    (1..n).step_by(2).chain((0..n).step_by(2)).map(|column| 1 << column).collect()
}

#[test]
fn empty_boards_have_the_published_counts() {
    for (n, known) in known_counts("queens").into_iter().take(13) {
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
        let pinned = rows.clone();
        reopened.iter().for_each(|row| rows[row % n] = u32::MAX >> (32 - n));
        // Spares the plain counter the squares that a pin further down attacks.
        let mut pruned = rows.clone();
        for (pin, &queen) in pinned.iter().enumerate().filter(|&(row, &queen)| rows[row] == queen) {
            for (row, mask) in pruned.iter_mut().enumerate().take(pin) {
                *mask &= !(queen | queen << (pin - row) | queen >> (pin - row));
            }
        }
        let expected = count_plainly(&pruned);
        prop_assert!(expected > 0);
        prop_assert_eq!(count_shares(&rows, of).iter().sum::<u64>(), expected);
    }
}
