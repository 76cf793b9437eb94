//! Queens solutions up to rotation and reflection.

use chessboard_lab::job::finish;
use chessboard_lab::placement::Direction::{Backward, Forward};
use chessboard_lab::placement::Piece::{Queen, Rook};
use chessboard_lab::placement::{Columns, Direction, Distinct, Puzzle, images};
use proptest::prelude::*;

use super::plain::{self, open, puzzles_of};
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
        plain_images(columns).iter().all(|image| image >= *columns || !all.contains(image))
    };
    let firsts: Vec<Columns> = all.iter().filter(is_first).cloned().collect();
    let distinct = Distinct::of(puzzle).unwrap();
    assert_eq!(finish(distinct.count(all.len().into())), Ok(firsts.len().into()));
    let n = puzzle.n();
    let uses =
        |at: usize| firsts.iter().filter(|first| first[at / n] as usize == at % n + 1).count();
    let by_square = (0..n * n).map(|at| uses(at).into()).collect();
    assert_eq!(finish(distinct.count_by_square(&firsts.len().into())), Ok(by_square));
    for skip in [0, 1, firsts.len() / 2, firsts.len()] {
        assert_eq!(step(puzzle, Forward, None, skip).as_ref(), firsts.get(skip));
        assert_eq!(step(puzzle, Backward, None, skip).as_ref(), firsts.iter().rev().nth(skip));
    }
    for here in &all {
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
