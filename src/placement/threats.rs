//! Which pieces attack which squares and each other, on boards of any size.

use crate::board::{Piece, Square, line_count};

/// Pairs of `pieces` that attack each other or share a row; each piece is paired with the nearest
/// one before it on each of its lines. The pieces must be in order, on an n x n board.
pub fn conflicts(piece: Piece, n: usize, pieces: &[Square]) -> Vec<[Square; 2]> {
    let mut latest: Vec<Option<u32>> = vec![None; line_count(n)];
    let mut pairs = Vec::new();
    for (index, &square) in pieces.iter().enumerate() {
        let (row, col) = indexes(&square);
        let in_row = pieces[..index].last().copied().filter(|other| other.row == square.row);
        let on_lines =
            piece.lines(n, row, col).filter_map(|line| latest[line].replace(index as u32));
        let others = in_row.into_iter().chain(on_lines.map(|other| pieces[other as usize]));
        pairs.extend(others.map(|other| [other, square]));
    }
    pairs
}

/// The squares of a list of columns.
pub fn squares_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    columns.iter().enumerate().map(|(row, &col)| square_at(row, col as usize - 1))
}

/// The row and column of a square, counted from 0.
pub fn indexes(square: &Square) -> (usize, usize) {
    (square.row as usize - 1, square.col as usize - 1)
}

/// The square in a row and column counted from 0.
pub(super) fn square_at(row: usize, col: usize) -> Square {
    Square::new(row as i64 + 1, col as i64 + 1)
}

/// Why a square is not safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Objection {
    /// It is forbidden.
    Forbidden,
    /// Its row has a pin on this other square.
    PinnedElsewhere(Square),
    /// The piece on this square attacks it: the topmost one placed, or else a pin further down.
    Attacked(Square),
}
