//! Which pieces attack which squares and each other, on boards of any size.

use super::piece::line_count;
use super::puzzle::{indexes, square_at};
use super::strategy::Objection;
use super::{Piece, Puzzle};
use crate::board::{Square, Window};

/// Pairs of `pieces` that attack each other or share a row; each piece is paired with the nearest
/// one before it on each of its lines. The pieces must be in order, on an n x n board.
pub(crate) fn conflicts(piece: Piece, n: usize, pieces: &[Square]) -> Vec<[Square; 2]> {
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

impl Puzzle {
    /// Pairs of pins that attack each other or share a row.
    pub fn conflicts(&self) -> Vec<[Square; 2]> {
        if self.pinned.is_empty() {
            Vec::new()
        } else {
            conflicts(self.piece, self.n, &self.pinned)
        }
    }

    /// For each of the board's [`lines`](Piece::lines), whether a pin holds it.
    pub(super) fn held_lines(&self) -> Vec<bool> {
        let mut lines = vec![false; line_count(self.n)];
        for (row, col) in self.pinned.iter().map(indexes) {
            self.piece.lines(self.n, row, col).for_each(|line| lines[line] = true);
        }
        lines
    }

    /// For each square of `window`, whether a pin attacks it or has taken its row.
    pub fn ruled_out(&self, window: Window) -> Vec<bool> {
        let mut rows = vec![false; self.n];
        self.pinned.iter().map(indexes).for_each(|(row, _)| rows[row] = true);
        let lines = self.held_lines();
        let is_held = |(row, col): (usize, usize)| {
            rows[row] || self.piece.lines(self.n, row, col).any(|line| lines[line])
        };
        let is_open =
            |square| self.board().contains(square) && self.pinned.binary_search(&square).is_err();
        window.squares().map(|square| is_open(square) && is_held(indexes(&square))).collect()
    }

    /// Why `square` may not join the `pieces`, which stand in other rows. This is the plain test: it
    /// looks at each piece in turn, and then at the pins further down.
    pub fn objection(&self, pieces: &[Square], square: Square) -> Option<Objection> {
        if self.forbidden.binary_search(&square).is_ok() {
            return Some(Objection::Forbidden);
        }
        if let Some(&pin) = self.pinned.iter().find(|pin| pin.row == square.row && **pin != square)
        {
            return Some(Objection::PinnedElsewhere(pin));
        }
        let pins_below = self.pinned.iter().filter(|pin| pin.row > square.row);
        let attacks = |other: &&Square| self.piece.attacks(**other, square);
        pieces.iter().chain(pins_below).find(attacks).copied().map(Objection::Attacked)
    }

    /// Whether `columns` is one of the solutions.
    pub fn is_solution(&self, columns: &[u32]) -> bool {
        if columns.len() != self.n || columns.iter().any(|&col| col < 1 || col as usize > self.n) {
            return false;
        }
        let holds = |square: &Square| i64::from(columns[indexes(square).0]) == square.col;
        self.pinned.iter().all(holds)
            && !self.forbidden.iter().any(holds)
            && conflicts(self.piece, self.n, &Vec::from_iter(squares_of(columns))).is_empty()
    }
}

/// The squares of a list of columns.
pub(crate) fn squares_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    columns.iter().enumerate().map(|(row, &col)| square_at(row, col as usize - 1))
}
