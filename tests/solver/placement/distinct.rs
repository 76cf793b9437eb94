//! Queens solutions up to rotation and reflection.

use chessboard_lab::job::finish;
use chessboard_lab::placement::Direction::{Backward, Forward};
use chessboard_lab::placement::Piece::{Queen, Rook};
use chessboard_lab::placement::{Columns, Direction, Distinct, Puzzle, images};
use proptest::prelude::*;

use super::plain::{self, marked, mostly_pinned, open, pieces, puzzles_of};
use crate::common::{assert_invalid, known_counts, seeded};

/// The eight symmetries, as every combination of a transposition and two flips.
fn plain_images(columns: &Columns) -> Vec<Columns> {
    let n = columns.len() as u32;
    let row_of = |col| columns.iter().position(|&other| other == col).unwrap() as u32 + 1;
    let mut all = vec![columns.clone(), (1..=n).map(row_of).collect()];
    all.extend(all.clone().into_iter().map(|image| image.into_iter().rev().collect()));
    all.extend(all.clone().iter().map(|image| image.iter().map(|col| n + 1 - col).collect()));
    all
}

fn step(puzzle: &Puzzle, way: Direction, after: Option<&[u32]>, skip: usize) -> Option<Columns> {
    let mut solutions = puzzle.solutions(way, after).unwrap();
    finish(Distinct::of(puzzle).unwrap().advance_past(&mut solutions, skip.into()))
}

fn assert_distinct_as_plainly(puzzle: &Puzzle) {
    let all = plain::solutions(puzzle);
    let is_first = |columns: &&Columns| {
        plain_images(columns)
            .iter()
            .all(|image| image >= *columns || all.binary_search(image).is_err())
    };
    let firsts: Vec<Columns> = all.iter().filter(is_first).cloned().collect();
    let distinct = Distinct::of(puzzle).unwrap();
    assert_eq!(finish(distinct.count(all.len().into())), Ok(firsts.len().into()));
    assert_eq!(finish(distinct.count_by_square()).unwrap().used(), plain::usage(&firsts));
    for skip in [0, 1, firsts.len() / 2, firsts.len()] {
        assert_eq!(step(puzzle, Forward, None, skip).as_ref(), firsts.get(skip));
        assert_eq!(step(puzzle, Backward, None, skip).as_ref(), firsts.iter().rev().nth(skip));
    }
    for here in all.iter().step_by(1 + all.len() / 100) {
        let (next, previous) =
            (firsts.iter().find(|&other| other > here), firsts.iter().rfind(|&other| other < here));
        assert_eq!(step(puzzle, Forward, Some(here), 0).as_ref(), next);
        assert_eq!(step(puzzle, Backward, Some(here), 0).as_ref(), previous);
    }
}

#[test]
fn open_boards_step_through_the_first_of_each_family() {
    (1..=10).for_each(|n| assert_distinct_as_plainly(&open(Queen, n)));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn marked_boards_keep_the_first_image_that_is_allowed(puzzle in puzzles_of(Queen, 4..=8)) {
        assert_distinct_as_plainly(&puzzle);
    }
}

#[test]
fn boards_that_meet_in_the_middle_keep_the_first_image_that_is_allowed() {
    // The edges' middles are a whole family of squares, so some families have no image left.
    let middles = [(1, 6), (6, 1), (11, 6), (6, 11), (2, 3)];
    assert_distinct_as_plainly(&marked(Queen, 11, &[], &middles));
    assert_distinct_as_plainly(&marked(Queen, 12, &[], &[(1, 1), (12, 12), (1, 12), (5, 6)]));
    assert_distinct_as_plainly(&marked(Queen, 13, &[(7, 7)], &[(1, 2)]));
    assert_distinct_as_plainly(&marked(Queen, 13, &[(2, 5)], &[]));
}

#[test]
fn large_boards_have_families_only_if_their_pins_do() {
    assert_distinct_as_plainly(&mostly_pinned(Queen, 80, 14, 80, 1));
    // The classic solution for n = 6k + 4 is the same after a half turn, and so are these pins.
    for n in [40, 70] {
        let classic: Columns =
            (1..=n / 2).map(|row| 2 * row).chain((1..=n / 2).map(|row| 2 * row - 1)).collect();
        let is_open = |row: i64| row.min(i64::from(n) + 1 - row) <= 5;
        let pins = pieces(&classic).into_iter().filter(|pin| !is_open(pin.row)).collect();
        let puzzle = open(Queen, n.into()).with_pinned(pins).unwrap();
        assert_distinct_as_plainly(&puzzle);
        let total = finish(puzzle.count()).unwrap();
        assert!(finish(Distinct::of(&puzzle).unwrap().count(total.clone())).unwrap() < total);
    }
}

#[test]
fn the_published_counts_hold() {
    for ((n, distinct), (_, total)) in
        known_counts("distinct").into_iter().zip(known_counts("queens"))
    {
        let queens = open(Queen, n as i64);
        assert_eq!(finish(Distinct::of(&queens).unwrap().count(total.into())), Ok(distinct.into()));
    }
}

#[test]
fn a_tall_board_ends_where_its_count_says() {
    let (queens, (_, count)) = (open(Queen, 13), known_counts("distinct")[12]);
    let last = step(&queens, Backward, None, 0);
    assert!(last.is_some());
    assert_eq!(step(&queens, Forward, None, count as usize - 1), last);
}

#[test]
fn the_last_of_16_queens_is_found_without_passing_millions() {
    let last = step(&open(Queen, 16), Backward, None, 0).unwrap();
    assert_eq!(plain_images(&last).iter().min(), Some(&last));
    assert_eq!(step(&open(Queen, 16), Forward, Some(&last), 0), None);
}

#[test]
fn images_turn_clockwise_and_then_mirror() {
    let turned = [[1, 3, 4, 2], [4, 1, 3, 2], [3, 1, 2, 4], [3, 2, 4, 1]];
    assert_eq!(images(&turned[0]).unwrap()[..4], turned);
    assert_eq!(images(&turned[0]).unwrap()[4..], turned.map(|image| image.map(|col| 5 - col)));
    assert_eq!([images(&[1, 1, 2]), images(&[0, 1]), images(&[1, 3])], [None, None, None]);
}

#[test]
fn only_queens_have_distinct_solutions() {
    assert_invalid(Distinct::of(&open(Rook, 4)).map(drop), "the piece is a rook");
}
