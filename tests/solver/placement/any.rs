//! Some solution, on boards of every size.

use std::collections::HashSet;

use chessboard_lab::board::Square;
use chessboard_lab::job::{Job, Status, finish};
use chessboard_lab::placement::Piece::{Bishop, Queen, Rook};
use chessboard_lab::placement::{Columns, Puzzle};
use proptest::prelude::*;

use super::plain::{self, PIECES, marked, open, pieces, puzzles, tall_puzzles};
use crate::common::seeded;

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
fn a_forbidden_column_leaves_no_solution_at_any_size() {
    for n in [65, 1000, 100_000] {
        let column: Vec<_> = (1..=n).map(|row| (row, n / 2)).collect();
        assert_eq!(finish(marked(Queen, n, &[], &column).any_solution(0)), Ok(None));
    }
}

#[test]
fn a_row_that_is_left_only_a_pins_diagonal_leaves_no_solution() {
    for (piece, n) in [(Bishop, 70), (Queen, 70), (Bishop, 5000), (Queen, 5000)] {
        let second_row: Vec<_> = (1..=n).filter(|&col| col != 2).map(|col| (2, col)).collect();
        assert_eq!(finish(marked(piece, n, &[(1, 1)], &second_row).any_solution(0)), Ok(None));
    }
}

#[test]
fn twenty_rows_do_not_fit_in_nineteen_columns() {
    let beyond = |row: i64| (20..=120).map(move |col| (6 * row, col));
    let forbidden: Vec<_> = (1..=20).flat_map(beyond).collect();
    assert_eq!(finish(marked(Queen, 120, &[], &forbidden).any_solution(0)), Ok(None));
}

#[test]
fn the_last_open_row_of_a_large_board_decides() {
    for n in [65, 300, 20_000] {
        let mut pins = pieces(&checked_solution(&open(Queen, n), 3));
        let last = pins.remove(n as usize / 3);
        let puzzle = open(Queen, n).with_pinned(pins).unwrap();
        checked_solution(&puzzle, 0);
        assert_eq!(finish(puzzle.with_forbidden(vec![last]).unwrap().any_solution(0)), Ok(None));
    }
}

#[test]
fn a_few_nearly_forbidden_rows_of_a_large_board_are_filled() {
    let n = 30_000;
    let others = |row| (1..=n).filter(move |&col| col != 7 * row).map(move |col| (row, col));
    let forbidden: Vec<_> = [5, 900, 4000].into_iter().flat_map(others).collect();
    for piece in [Queen, Bishop] {
        checked_solution(&marked(piece, n, &[], &forbidden), 0);
    }
}

/// Past 64 rows the seeded search proves nothing, so these are the exact search's verdicts.
#[test]
fn crowded_boards_agree_with_plain_backtracking() {
    let mut random = fastrand::Rng::with_seed(2026);
    let mut solvable = 0;
    for piece in [Queen, Bishop].repeat(6) {
        let n = random.i64(65..200);
        let mut pins = pieces(&checked_solution(&open(piece, n), random.u64(..)));
        random.shuffle(&mut pins);
        let lifted = pins.split_off(pins.len() - random.usize(8..20));
        let pinned = open(piece, n).with_pinned(pins).unwrap();
        let is_kept = |square: &Square| pinned.objection(pinned.pinned(), *square).is_none();
        let row = |row| (1..=n).map(move |col| Square::new(row, col));
        let open_squares = lifted.iter().flat_map(|pin| row(pin.row)).filter(is_kept);
        let rate = random.u8(..if piece == Queen { 12 } else { 100 });
        let forbidden = open_squares.filter(|_| random.u8(..100) < rate).collect();
        let puzzle = pinned.clone().with_forbidden(forbidden).unwrap();

        let rows: Vec<_> = lifted.iter().map(|pin| pin.row).collect();
        if can_fill(&puzzle, &rows, &mut puzzle.pinned().to_vec()) {
            solvable += 1;
            checked_solution(&puzzle, 0);
        } else {
            assert_eq!(finish(puzzle.any_solution(0)), Ok(None));
        }
    }
    assert!((2..=10).contains(&solvable), "{solvable}");
}

fn can_fill(puzzle: &Puzzle, rows: &[i64], pieces: &mut Vec<Square>) -> bool {
    let Some((&row, rest)) = rows.split_first() else { return true };
    (1..=puzzle.n() as i64).map(|col| Square::new(row, col)).any(|square| {
        puzzle.objection(pieces, square).is_none() && {
            pieces.push(square);
            let is_filled = can_fill(puzzle, rest, pieces);
            pieces.pop();
            is_filled
        }
    })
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

/// About `per_row` squares of each row are left open.
fn crowded(n: i64, per_row: i64, seed: u64) -> Puzzle {
    let mut state = seed as i64;
    let mut is_forbidden = || {
        state = state * 48_271 % 2_147_483_647;
        state % n >= per_row
    };
    let squares = (1..=n).flat_map(|row| (1..=n).map(move |col| (row, col)));
    marked(Queen, n, &[], &Vec::from_iter(squares.filter(|_| is_forbidden())))
}

/// A link holds only the seed. On the last board the seeded search gives up, and the exact one decides.
#[test]
fn a_seed_gives_the_solution_that_it_gave_in_the_release() {
    let released = [
        (44, 8, 1, 817_961),
        (44, 8, 3, 494_721),
        (52, 8, 2, 928_348),
        (52, 8, 5, 356_036),
        (70, 10, 1, 927_891),
    ];
    for (n, per_row, seed, checksum) in released {
        let columns = checked_solution(&crowded(n, per_row, seed), seed);
        assert_eq!(
            columns.iter().fold(0, |sum, col| (sum * 31 + col) % 1_000_003),
            checksum,
            "{n}"
        );
    }
}

#[test]
fn a_search_that_may_give_up_tells_how_much_of_its_time_it_has_used() {
    let puzzle = crowded(200, 11, 1);
    let mut job = Job::new(puzzle.any_solution(0));
    let mut pauses = 0..600;
    let Status::Running(Some(used)) = job.run(|| pauses.next().is_some()) else {
        panic!("no progress")
    };
    assert!((0.005..0.011).contains(&used), "{used}");
}
