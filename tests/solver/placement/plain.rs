//! The rules written out plainly, and random puzzles to hold the solver to them.

use chessboard_lab::BigUint;
use chessboard_lab::board::Square;
use chessboard_lab::job::finish;
use chessboard_lab::placement::{Columns, Piece, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;
use std::collections::BTreeMap;

use crate::common::{integer, squares};

pub const PIECES: [Piece; 3] = [Piece::Rook, Piece::Bishop, Piece::Queen];

pub fn open(piece: Piece, n: i64) -> Puzzle {
    Puzzle::new(piece, n).unwrap()
}

pub fn marked(piece: Piece, n: i64, pinned: &[(i64, i64)], forbidden: &[(i64, i64)]) -> Puzzle {
    open(piece, n).with_pinned(squares(pinned)).unwrap().with_forbidden(squares(forbidden)).unwrap()
}

/// The puzzle of one of the reference values.
pub fn known_puzzle(case: &Value) -> Puzzle {
    open(
        PIECES.into_iter().find(|piece| case["piece"] == piece.name()).unwrap(),
        integer(&case["n"]),
    )
}

pub fn pieces(columns: &[u32]) -> Vec<Square> {
    columns.iter().zip(1..).map(|(&col, row)| Square::new(row, col.into())).collect()
}

/// Whether pieces on two different squares attack each other or share a row.
pub fn clash(piece: Piece, one: Square, other: Square) -> bool {
    let (down, across) = ((one.row - other.row).abs(), (one.col - other.col).abs());
    let in_column = piece != Piece::Bishop && across == 0;
    let on_diagonal = piece != Piece::Rook && down == across;
    one != other && (down == 0 || in_column || on_diagonal)
}

/// Whether the row below `above` may have its piece in `col`.
pub fn is_safe(puzzle: &Puzzle, above: &[u32], col: u32) -> bool {
    let square = Square::new(above.len() as i64 + 1, col.into());
    let mut others = pieces(above).into_iter().chain(puzzle.pinned().iter().copied());
    !puzzle.forbidden().contains(&square)
        && !others.any(|other| clash(puzzle.piece(), other, square))
}

pub fn is_solution(puzzle: &Puzzle, columns: &[u32]) -> bool {
    let fits = |(row, &col): (usize, &u32)| {
        (1..=puzzle.n() as u32).contains(&col) && is_safe(puzzle, &columns[..row], col)
    };
    columns.len() == puzzle.n() && columns.iter().enumerate().all(fits)
}

/// Every solution, in order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Columns> {
    let (n, piece, pins) = (puzzle.n() as i64, puzzle.piece(), puzzle.pinned());
    let is_open = |square: &Square| {
        puzzle.forbidden().binary_search(square).is_err()
            && !pins.iter().any(|&pin| clash(piece, pin, *square))
    };
    if !pins.iter().all(is_open) {
        return Vec::new();
    }
    let mut boards = vec![Vec::<Square>::new()];
    for row in (1..=n).filter(|&row| pins.iter().all(|pin| pin.row != row)) {
        let open: Vec<_> = (1..=n).map(|col| Square::new(row, col)).filter(is_open).collect();
        let extend = |above: &Vec<Square>| {
            let safe = open
                .iter()
                .filter(|&&square| !above.iter().any(|&other| clash(piece, other, square)));
            safe.map(|&square| [above.as_slice(), &[square]].concat()).collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    let columns = |board: Vec<Square>| {
        let mut columns = vec![0; puzzle.n()];
        board
            .iter()
            .chain(pins)
            .for_each(|square| columns[square.row as usize - 1] = square.col as u32);
        columns
    };
    boards.into_iter().map(columns).collect()
}

/// How many of the `solutions` use each square that any of them uses.
pub fn usage(solutions: &[Columns]) -> Vec<(Square, BigUint)> {
    let mut counts = BTreeMap::<Square, u32>::new();
    for square in solutions.iter().flat_map(|columns| pieces(columns)) {
        *counts.entry(square).or_default() += 1;
    }
    counts.into_iter().map(|(square, count)| (square, count.into())).collect()
}

/// A seeded solution with all but `open_rows` of its pieces pinned. In those rows, all but about
/// `kept` of the other squares are forbidden.
pub fn mostly_pinned(piece: Piece, n: i64, open_rows: usize, kept: i64, seed: u64) -> Puzzle {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut pins = pieces(&finish(open(piece, n).any_solution(seed)).unwrap().unwrap());
    random.shuffle(&mut pins);
    let lifted = pins.split_off(pins.len() - open_rows);
    let in_row = |own: &Square| {
        (1..=n)
            .filter(|&col| col != own.col)
            .map(|col| Square::new(own.row, col))
            .collect::<Vec<_>>()
    };
    let forbidden = lifted.iter().flat_map(in_row).filter(|_| random.i64(0..n) >= kept).collect();
    open(piece, n).with_pinned(pins).unwrap().with_forbidden(forbidden).unwrap()
}

/// Queens on a board of side `n` that is too wide for masks, whose count takes a few tenths of a second.
pub fn slow_wide_queens(n: i64) -> Puzzle {
    let mut puzzles =
        (0..).map(|seed| mostly_pinned(Piece::Queen, n, 20 + seed as usize % 6, n, seed));
    puzzles
        .find(|puzzle| puzzle.count_seconds().is_ok_and(|seconds| (0.12..0.2).contains(&seconds)))
        .unwrap()
}

/// Puzzles of `piece` with a few pins, which may clash, and a few forbidden squares.
pub fn puzzles_of(piece: Piece, sizes: std::ops::RangeInclusive<i64>) -> BoxedStrategy<Puzzle> {
    let on_board = move |n: i64| {
        let marks =
            |most: usize| prop_oneof![1 => Just(Vec::new()), 2 => vec((1..=n, 1..=n), 0..=most)];
        (marks(2), marks(2 * n as usize))
            .prop_map(move |(pinned, forbidden)| marked(piece, n, &pinned, &forbidden))
    };
    sizes.prop_flat_map(on_board).boxed()
}

/// Puzzles of all three pieces that are quick to enumerate.
pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        puzzles_of(Piece::Rook, 1..=6),
        puzzles_of(Piece::Bishop, 1..=6),
        puzzles_of(Piece::Queen, 1..=9)
    ]
}

/// Boards tall enough for the solver to look ahead, with few enough squares open to enumerate.
pub fn tall_puzzles() -> impl Strategy<Value = Puzzle> {
    (prop::sample::select(PIECES.to_vec()), 12..=14i64, any::<u64>()).prop_map(
        |(piece, n, seed)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let open_per_row = if piece == Piece::Queen { 7 } else { 4 };
            let all = (1..=n).flat_map(|row| (1..=n).map(move |col| (row, col)));
            let forbidden: Vec<_> = all.filter(|_| random.i64(0..n) >= open_per_row).collect();
            marked(piece, n, &[], &forbidden)
        },
    )
}
