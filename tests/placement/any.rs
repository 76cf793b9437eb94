//! Some solution, on boards of every size.

use std::collections::HashSet;

use chessboard_lab::job::{Job, finish};
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::{Columns, Puzzle};
use proptest::prelude::*;

use crate::common::{assert_too_large, seeded};
use crate::plain::{self, PIECES, marked, open, pieces, puzzles, tall_puzzles};

/// Finds a solution and checks it, in time that suits a million pieces.
fn checked_solution(puzzle: &Puzzle, seed: u64) -> Columns {
    let columns = finish(puzzle.any_solution(seed)).unwrap().expect("the puzzle has a solution");
    let (n, squares) = (puzzle.n(), pieces(&columns));
    assert!(squares.len() == n && squares.iter().all(|&square| puzzle.board().contains(square)));
    let slopes: &[i64] = match puzzle.piece() {
        Rook => &[0],
        Bishop => &[-1, 1],
        Queen => &[-1, 0, 1],
    };
    for slope in slopes {
        let lines: HashSet<i64> =
            squares.iter().map(|square| square.col + slope * square.row).collect();
        assert_eq!(lines.len(), n);
    }
    assert!(puzzle.pinned().iter().all(|pin| squares.binary_search(pin).is_ok()));
    assert!(puzzle.forbidden().iter().all(|square| squares.binary_search(square).is_err()));
    columns
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn none_is_claimed_only_if_there_is_none(
        puzzle in prop_oneof![9 => puzzles(), 1 => tall_puzzles()],
        seed in any::<u64>(),
    ) {
        let all = plain::solutions(&puzzle);
        let found = finish(puzzle.any_solution(seed)).unwrap();
        prop_assert!(found.map_or(all.is_empty(), |columns| all.contains(&columns)));
    }

    #[test]
    fn a_partly_erased_solution_is_completed(
        piece in prop::sample::select(PIECES.to_vec()),
        n in 40..=130i64,
        kept_percent in 0..=100u32,
        seed in 0..1000u64,
    ) {
        let planted = pieces(&checked_solution(&open(piece, n), seed + 1000));
        let mut random = fastrand::Rng::with_seed(seed);
        let scattered: Vec<_> = (0..5 * n).map(|_| (random.i64(1..=n), random.i64(1..=n))).collect();
        let forbidden = crate::common::squares(&scattered).into_iter().filter(|square| !planted.contains(square));
        let pinned = planted.iter().copied().filter(|_| random.u32(..100) < kept_percent);
        let puzzle = open(piece, n).with_pinned(pinned.collect()).unwrap();
        checked_solution(&puzzle.with_forbidden(forbidden.collect()).unwrap(), seed);
    }
}

#[test]
fn every_open_board_from_4_up_is_solved() {
    for piece in PIECES {
        (4..=200).for_each(|n| _ = checked_solution(&open(piece, n), 0));
    }
}

#[test]
fn a_million_pieces_keep_to_pins_and_forbidden_squares() {
    let forbidden: Vec<_> = (1..=1000).map(|at| (2, at)).collect();
    for piece in PIECES {
        checked_solution(&marked(piece, 1_000_000, &[(1, 1), (1_000_000, 17)], &forbidden), 1);
    }
}

#[test]
fn the_seed_decides_the_solution() {
    for puzzle in PIECES.into_iter().flat_map(|piece| [open(piece, 20), open(piece, 100)]) {
        assert_eq!(checked_solution(&puzzle, 5), checked_solution(&puzzle, 5));
        assert_ne!(checked_solution(&puzzle, 5), checked_solution(&puzzle, 6));
    }
}

#[test]
fn plainly_hopeless_large_boards_have_none() {
    let whole_row: Vec<_> = (1..=100).map(|col| (7, col)).collect();
    let whole_column: Vec<_> = (1..=100).map(|row| (row, 7)).collect();
    for piece in PIECES {
        assert_eq!(finish(marked(piece, 100, &[(3, 1), (3, 9)], &[]).any_solution(0)), Ok(None));
        assert_eq!(finish(marked(piece, 100, &[(3, 1)], &[(3, 1)]).any_solution(0)), Ok(None));
        assert_eq!(finish(marked(piece, 100, &[], &whole_row).any_solution(0)), Ok(None));
    }
    assert_eq!(finish(marked(Rook, 100, &[], &whole_column).any_solution(0)), Ok(None));
}

#[test]
fn a_search_that_gives_up_says_so() {
    // Only the pin's diagonal is left to the second row, which local search cannot prove.
    let second_row: Vec<_> = (1..=70).filter(|&col| col != 2).map(|col| (2, col)).collect();
    assert_too_large(finish(marked(Bishop, 70, &[(1, 1)], &second_row).any_solution(0)), "gave up");
}

#[test]
fn a_large_search_pauses_as_it_goes() {
    for puzzle in PIECES.map(|piece| open(piece, 100_000)) {
        let mut pauses = 0;
        Job::new(puzzle.any_solution(0)).run(|| {
            pauses += 1;
            true
        });
        assert!(pauses >= 10, "{pauses}");
    }
}
