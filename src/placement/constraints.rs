//! What a placement must keep to.

use super::Piece;
use super::threats::{Objection, conflicts, indexes, square_at, squares_of};
use crate::board::{Board, Square, Window, line_count};

/// The piece, the board and its marked squares. The solvers take this part of a
/// [`Puzzle`](super::Puzzle), so that it depends on them and they do not depend on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Constraints {
    pub(super) piece: Piece,
    pub(super) n: usize,
    pub(super) pinned: Vec<Square>,
    pub(super) forbidden: Vec<Square>,
}

impl Constraints {
    /// The piece to place.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The number of rows, of columns and of pieces.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The n x n board.
    pub fn board(&self) -> Board {
        Board::bounded(self.n as i64, self.n as i64).expect("n has been checked")
    }

    /// The pinned squares, in order.
    pub fn pinned(&self) -> &[Square] {
        &self.pinned
    }

    /// The forbidden squares, in order.
    pub fn forbidden(&self) -> &[Square] {
        &self.forbidden
    }

    /// How many rows have no pin.
    pub fn unpinned_rows(&self) -> usize {
        self.n - self.pinned.chunk_by(|pin, next| pin.row == next.row).count()
    }

    /// Whether forbidden squares lower the limits, as they do for rooks alone.
    pub(super) fn is_hindered(&self) -> bool {
        self.piece == Piece::Rook && !self.is_free_rooks()
    }

    /// Whether the solutions are simply the permutations of the unpinned columns.
    pub(super) fn is_free_rooks(&self) -> bool {
        self.piece == Piece::Rook && self.forbidden.is_empty()
    }

    pub(super) fn is_unmarked(&self) -> bool {
        self.pinned.is_empty() && self.forbidden.is_empty()
    }

    #[inline]
    pub(super) fn is_forbidden(&self, row: usize, col: usize) -> bool {
        self.forbidden.binary_search(&square_at(row, col)).is_ok()
    }

    /// The pinned column of each row; `None` if the pins cannot all be kept.
    pub(super) fn pinned_columns(&self) -> Option<Vec<Option<usize>>> {
        let mut columns = vec![None; self.n];
        for (row, col) in self.pinned.iter().map(indexes) {
            columns[row] = Some(col);
        }
        let on_forbidden = self.pinned.iter().any(|pin| self.forbidden.binary_search(pin).is_ok());
        (!on_forbidden && self.conflicts().is_empty()).then_some(columns)
    }

    /// Pairs of pins that attack each other or share a row.
    pub fn conflicts(&self) -> Vec<[Square; 2]> {
        if self.pinned.is_empty() {
            Vec::new()
        } else {
            conflicts(self.piece, self.n, &self.pinned)
        }
    }

    /// For each of the board's [`lines`](Piece::lines), whether a pin holds it.
    fn held_lines(&self) -> Vec<bool> {
        let mut lines = vec![false; line_count(self.n)];
        for (row, col) in self.pinned.iter().map(indexes) {
            self.piece.lines(self.n, row, col).for_each(|line| lines[line] = true);
        }
        lines
    }

    /// Tells whether a square of a row without a pin is neither forbidden nor attacked by a pin.
    pub(super) fn openness(&self) -> impl Fn(usize, usize) -> bool {
        let is_held = self.held_lines();
        move |row, col| {
            !self.piece.lines(self.n, row, col).any(|line| is_held[line])
                && !self.is_forbidden(row, col)
        }
    }

    /// For each square of `window`, whether a pin attacks it or has taken its row.
    pub fn ruled_out(&self, window: Window) -> Vec<bool> {
        let mut rows = vec![false; self.n];
        self.pinned.iter().map(indexes).for_each(|(row, _)| rows[row] = true);
        let (lines, board) = (self.held_lines(), self.board());
        let is_held = |(row, col): (usize, usize)| {
            rows[row] || self.piece.lines(self.n, row, col).any(|line| lines[line])
        };
        let is_open =
            |square| board.contains(square) && self.pinned.binary_search(&square).is_err();
        window.squares().map(|square| is_open(square) && is_held(indexes(&square))).collect()
    }

    /// Why `square` may not join the `pieces`, which stand in other rows. This is the plain test: it
    /// looks at each piece in turn, and then at the pins further down.
    pub fn objection(&self, pieces: &[Square], square: Square) -> Option<Objection> {
        let pins_below = self.pinned.iter().filter(|pin| pin.row > square.row);
        let attacks = |other: &&Square| self.piece.attacks(**other, square);
        let attack = || pieces.iter().chain(pins_below).find(attacks).copied();
        self.objection_of_marks(square).or_else(|| attack().map(Objection::Attacked))
    }

    /// Why `square` may not hold a piece, whatever stands in the other rows.
    #[inline]
    pub(super) fn objection_of_marks(&self, square: Square) -> Option<Objection> {
        if self.forbidden.binary_search(&square).is_ok() {
            return Some(Objection::Forbidden);
        }
        // Every test of a square comes here, and most boards have no pins.
        if self.pinned.is_empty() {
            return None;
        }
        let from_its_row = &self.pinned[self.pinned.partition_point(|pin| pin.row < square.row)..];
        let mut in_its_row = from_its_row.iter().take_while(|pin| pin.row == square.row);
        in_its_row.find(|&&pin| pin != square).copied().map(Objection::PinnedElsewhere)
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
