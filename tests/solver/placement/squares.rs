//! What the board shows on its squares: counts, attacks and conflicts.

use chessboard_lab::BigUint;
use chessboard_lab::board::{Square, Window};
use chessboard_lab::job::finish;
use chessboard_lab::placement::Piece;
use proptest::prelude::*;

use super::plain::{self, PIECES, clash, marked, open, puzzles};
use crate::common::{assert_too_large, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_square_counts_the_solutions_that_use_it(puzzle in puzzles()) {
        let counts = finish(puzzle.count_by_square()).unwrap();
        prop_assert_eq!(counts.used(), plain::usage(&plain::solutions(&puzzle)));
    }

    #[test]
    fn pins_rule_out_the_squares_they_clash_with(
        piece in prop::sample::select(PIECES.to_vec()),
        pinned in prop::collection::vec((1..=7i64, 1..=7i64), 0..6),
    ) {
        let puzzle = marked(piece, 7, &pinned, &[]);
        let is_attacked = |square| puzzle.pinned().iter().any(|&pin| clash(piece, pin, square));
        let window = Window::new(Square::new(-1, 0), 10, 9).unwrap();
        for (square, is_out) in window.squares().zip(puzzle.ruled_out(window)) {
            let is_empty = puzzle.board().contains(square) && !puzzle.pinned().contains(&square);
            prop_assert_eq!(is_out, is_empty && is_attacked(square));
        }
        let conflicts = puzzle.conflicts();
        prop_assert!(conflicts.iter().all(|&[one, other]| clash(piece, one, other)));
        for &pin in puzzle.pinned() {
            prop_assert_eq!(conflicts.as_flattened().contains(&pin), is_attacked(pin));
        }
    }
}

#[test]
fn squares_are_counted_up_to_64_rooks() {
    let counts = finish(open(Piece::Rook, 64).count_by_square());
    let counts = Vec::from_iter(counts.unwrap().used().iter().map(|(_, count)| count.clone()));
    assert_eq!(counts, vec![(1..64u32).product::<BigUint>(); 64 * 64]);
    assert_too_large(finish(open(Piece::Rook, 65).count_by_square()), "n is 65");
}

#[test]
fn the_squares_of_queens_that_meet_in_the_middle_agree_with_a_count_on_each() {
    let boards = [
        open(Piece::Queen, 13),
        open(Piece::Queen, 14),
        marked(Piece::Queen, 13, &[], &[(7, 7), (1, 2)]),
        marked(Piece::Queen, 14, &[], &[(3, 5), (3, 10)]),
        marked(Piece::Queen, 15, &[(8, 8)], &[(1, 2)]),
    ];
    for puzzle in boards {
        let counts = finish(puzzle.count_by_square()).unwrap();
        let side = puzzle.n() as u32;
        for square in Window::new(Square::new(1, 1), side, side).unwrap().squares().step_by(3) {
            let pinned = puzzle.clone().with_pinned([puzzle.pinned(), &[square]].concat()).unwrap();
            assert_eq!(
                Ok(counts.at(square).clone()),
                finish(pinned.count()),
                "{puzzle:?} {square}"
            );
        }
    }
}
