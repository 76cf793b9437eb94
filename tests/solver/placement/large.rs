//! Boards of any size, of which the marks leave little open.

use chessboard_lab::BigUint;
use chessboard_lab::board::Square;
use chessboard_lab::job::finish;
use chessboard_lab::placement::Direction::{Backward, Forward};
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::Puzzle;
use chessboard_lab::placement::count::Share;
use chessboard_lab::placement::strategy::PlacementStrategy;

use super::plain::{self, PIECES, marked, mostly_pinned, open};
use crate::common::assert_too_large;

/// Returns the number of solutions.
fn assert_as_plainly(puzzle: &Puzzle) -> usize {
    let all = plain::solutions(puzzle);
    let about = format!("{:?} {} with {} pins", puzzle.piece(), puzzle.n(), puzzle.pinned().len());
    assert_eq!(finish(puzzle.count()), Ok(all.len().into()), "{about}");
    let shares =
        (0..3).map(|index| finish(puzzle.count_share(Share::new(index, 3).unwrap())).unwrap());
    assert_eq!(shares.sum::<BigUint>(), all.len().into(), "{about}");
    assert_eq!(finish(puzzle.count_by_square()).unwrap().used(), plain::usage(&all), "{about}");
    let last = all.len().saturating_sub(1);
    for index in [0, 1, all.len() / 3, last, all.len()] {
        let number = BigUint::from(index + 1);
        assert_eq!(finish(puzzle.solution(&number)).unwrap().as_ref(), all.get(index), "{about}");
        let Some(columns) = all.get(index) else { continue };
        assert_eq!(finish(puzzle.number_of(columns)), Ok(Some(number)), "{about}");
        let step = |way| finish(puzzle.solutions(way, Some(columns)).unwrap().advance());
        assert_eq!(step(Forward).as_ref(), all.get(index + 1), "{about}");
        assert_eq!(step(Backward).as_ref(), all[..index].last(), "{about}");
    }
    let mut backward = puzzle.solutions(Backward, None).unwrap();
    for expected in all.iter().rev().take(50) {
        assert_eq!(finish(backward.advance()).as_ref(), Some(expected), "{about}");
    }
    all.len()
}

#[test]
fn mostly_pinned_queens_agree_with_the_plain_solver() {
    let boards = [
        (28, 13),
        (32, 14),
        (33, 14),
        (50, 16),
        (64, 17),
        (65, 17),
        (200, 20),
        (1000, 10),
        (1000, 22),
    ];
    let mut solutions = 0;
    for (seed, (n, open_rows)) in (0..).zip(boards) {
        solutions += assert_as_plainly(&mostly_pinned(Queen, n, open_rows, n, seed));
        solutions += assert_as_plainly(&mostly_pinned(Queen, n, open_rows + 2, 3 * n / 4, seed));
    }
    assert!(solutions > 1000, "{solutions}");
}

#[test]
fn mostly_pinned_bishops_agree_with_the_plain_solver() {
    let boards = [
        (21, 5, 21),
        (40, 4, 40),
        (64, 3, 64),
        (65, 3, 65),
        (100, 7, 16),
        (600, 2, 600),
        (1000, 1, 1000),
        (90, 16, 3),
    ];
    for (seed, (n, open_rows, kept)) in (0..).zip(boards) {
        assert!(assert_as_plainly(&mostly_pinned(Bishop, n, open_rows, kept, seed)) > 1);
    }
}

#[test]
fn mostly_pinned_rooks_agree_with_the_plain_solver() {
    let boards =
        [(25, 7, 20), (64, 8, 40), (65, 8, 40), (1001, 6, 1001), (1500, 7, 1000), (80, 16, 12)];
    for (seed, (n, open_rows, kept)) in (0..).zip(boards) {
        assert!(assert_as_plainly(&mostly_pinned(Rook, n, open_rows, kept, seed)) > 1);
    }
}

#[test]
fn many_rows_with_few_squares_need_no_pins() {
    for piece in PIECES {
        // Most rows keep only the solution's square, and some rooks may also change places.
        let columns = finish(open(piece, 100).any_solution(3)).unwrap().unwrap();
        let mut random = fastrand::Rng::with_seed(5);
        let is_partner =
            |row: i64, col: i64| row <= 16 && i64::from(columns[(row as usize - 1) ^ 1]) == col;
        let mut is_kept = |row: i64, col: i64| {
            i64::from(columns[row as usize - 1]) == col
                || is_partner(row, col)
                || random.u32(..2000) == 0
        };
        let squares = (1..=100).flat_map(|row| (1..=100).map(move |col| (row, col)));
        let forbidden: Vec<_> = squares.filter(|&(row, col)| !is_kept(row, col)).collect();
        assert!(assert_as_plainly(&marked(piece, 100, &[], &forbidden)) >= 1);
    }
}

#[test]
fn a_board_that_is_all_pins_or_whose_pins_clash_has_one_solution_or_none() {
    for piece in PIECES {
        let whole = mostly_pinned(piece, 70, 0, 0, 1);
        assert_eq!(assert_as_plainly(&whole), 1);
        let first = whole.pinned()[0];
        assert_eq!(assert_as_plainly(&whole.clone().with_forbidden(vec![first]).unwrap()), 0);
        let beside = Square::new(1, first.col % 70 + 1);
        let clashing = whole.clone().with_pinned([&whole.pinned()[..60], &[beside]].concat());
        assert_eq!(assert_as_plainly(&clashing.unwrap()), 0);
        let open_but_clashing = marked(piece, 2000, &[(1, 1), (1, 2)], &[]);
        assert_eq!(finish(open_but_clashing.count()), Ok(BigUint::ZERO));
        assert_eq!(finish(open_but_clashing.count_by_square()).unwrap().used(), []);
    }
}

#[test]
fn the_largest_board_that_can_be_pinned_is_counted() {
    let rooks = mostly_pinned(Rook, 100_005, 5, i64::MAX, 1);
    assert_eq!(finish(rooks.count()), Ok(120_u32.into()));
    for piece in PIECES {
        let puzzle = mostly_pinned(piece, 100_003, 3, i64::MAX, 1);
        let count = finish(puzzle.count()).unwrap();
        let last = finish(puzzle.solutions(Backward, None).unwrap().advance()).unwrap();
        assert!(puzzle.is_solution(&last));
        assert_eq!(finish(puzzle.number_of(&last)), Ok(Some(count.clone())));
        let number = count / 3_u32 + 1_u32;
        let found = finish(puzzle.solution(&number)).unwrap().unwrap();
        assert_eq!(finish(puzzle.number_of(&found)), Ok(Some(number)));
    }
}

#[test]
fn what_leaves_too_much_open_is_refused_by_its_rows() {
    let queens = mostly_pinned(Queen, 1000, 200, 1000, 1);
    assert_too_large(finish(queens.count()), "n is 1,000, and 200 rows have no pin");
    assert_too_large(queens.check_ordered(), "too much to search in order. Past n = 64");
    assert_too_large(finish(mostly_pinned(Queen, 28, 27, 28, 1).count()), "27 rows have no pin");
    assert_too_large(
        finish(mostly_pinned(Bishop, 1000, 20, 1000, 1).count()),
        "20 rows have no pin",
    );
    assert_too_large(
        finish(mostly_pinned(Rook, 2000, 1001, 2000, 1).count()),
        "1,001 rows have no pin",
    );
    assert_too_large(
        mostly_pinned(Bishop, 100_000, 60, 100_000, 1).check_ordered(),
        "60 rows have no pin",
    );
    // The search on show goes through every row.
    let few = mostly_pinned(Queen, 100, 5, 100, 1);
    assert_too_large(PlacementStrategy::Backtracking.check(&few), "only up to n = 64");
}
