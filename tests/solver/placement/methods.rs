//! Each method of counting by itself, whether or not it would be chosen.

use std::collections::BTreeSet;

use chessboard_lab::BigUint;
use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece::{Bishop, Queen};
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::trial::counting_trials;
use proptest::prelude::*;

use super::plain::{self, marked, mostly_pinned, puzzles, tall_puzzles};
use crate::common::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_method_agrees_with_the_plain_solver(puzzle in prop_oneof![9 => puzzles(), 1 => tall_puzzles()]) {
        let expected = BigUint::from(plain::solutions(&puzzle).len());
        for trial in counting_trials(&puzzle) {
            prop_assert_eq!(finish(trial.work), expected.clone(), "{}", trial.method);
        }
    }
}

#[test]
fn the_methods_agree_where_the_plain_solver_is_too_slow() {
    let boards = [
        (Bishop, 20, 9, 20, "bishops clusters"),
        (Bishop, 60, 7, 60, "bishops clusters"),
        (Queen, 26, 16, 26, "exact covers"),
        (Queen, 24, 24, 9, "exact covers"),
    ];
    for (seed, (piece, n, open_rows, kept, wanted)) in (0..).zip(boards) {
        let trials = counting_trials(&mostly_pinned(piece, n, open_rows, kept, seed));
        let quick: Vec<_> = trials.into_iter().filter(|trial| trial.seconds < 0.5).collect();
        assert!(
            quick.len() > 1 && quick.iter().any(|trial| trial.method == wanted),
            "{piece:?} {n}"
        );
        let counts = BTreeSet::from_iter(quick.into_iter().map(|trial| finish(trial.work)));
        assert_eq!(counts.len(), 1, "{piece:?} {n}");
    }
}

#[test]
fn the_shares_of_a_long_search_for_covers_add_up() {
    let puzzle = plain::slow_wide_queens(50);
    let total = finish(puzzle.count()).unwrap();
    assert!(total > 1000_u32.into());
    let shares =
        (0..7).map(|index| finish(puzzle.count_share(Share::new(index, 7).unwrap())).unwrap());
    assert_eq!(shares.sum::<BigUint>(), total);
}

#[test]
fn a_few_forbidden_squares_are_taken_off_the_total() {
    let squares = [(3, 5), (9, 8), (3, 6), (1, 1), (14, 14)];
    for count in 1..=squares.len() {
        let puzzle = marked(Queen, 14, &[], &squares[..count]);
        // A share is always counted on the board as it is.
        assert_eq!(finish(puzzle.count()), finish(puzzle.count_share(Share::WHOLE)));
    }
    let puzzle = marked(Queen, 14, &[], &squares[..2]);
    assert_eq!(
        finish(puzzle.count()).ok(),
        chessboard_lab::placement::plain::count(&puzzle).map(Into::into)
    );
}
