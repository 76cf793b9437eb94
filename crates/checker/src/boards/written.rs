//! A board as a program printed it, however wrong.

use crate::Refusal;
use solver::board::{Piece, Square, line_count};
use solver::placement::indexes;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    /// The line on which it starts.
    pub line: u32,
    pub n: usize,
    /// How many cells were written for it.
    pub cells: usize,
    /// In order. Some may be off the board.
    pub pieces: Vec<Square>,
    pub forbidden: Vec<Square>,
    /// How it has too many or too few rows or cells.
    pub misshape: Option<Refusal>,
    /// Whether the text ends in the middle of it.
    pub is_cut: bool,
    /// Whether a row runs on from its middle into the next board.
    pub is_straddled: bool,
    /// Whether it is a FEN with an N, which there is a knight.
    pub has_knights: bool,
}

impl Written {
    pub fn holds(&self, square: Square) -> bool {
        [square.row, square.col].iter().all(|at| (1..=self.n as i64).contains(at))
    }

    pub fn first_off_board(&self) -> Option<Square> {
        self.pieces.iter().copied().find(|&square| !self.holds(square))
    }

    pub fn first_empty_row(&self) -> Option<i64> {
        let mut next = 1;
        self.pieces.iter().for_each(|square| next += i64::from(square.row == next));
        (next <= self.n as i64).then_some(next)
    }

    pub fn has_one_piece_a_row(&self) -> bool {
        self.pieces.len() == self.n
            && self.first_empty_row().is_none()
            && self.first_off_board().is_none()
    }

    /// Whether it is whole, and has no more pieces than rows, each on it or just off it.
    pub fn is_shaped(&self) -> bool {
        let is_near = |square: &Square| {
            [square.row, square.col].iter().all(|at| (0..=self.n as i64 + 1).contains(at))
        };
        self.misshape.is_none()
            && 4 * self.cells >= 3 * self.n
            && self.pieces.len() <= self.n
            && self.pieces.iter().all(is_near)
    }

    /// The first two pieces that attack each other. All must be on the board, in rows of their own.
    /// `holders` is only room to work in.
    pub fn first_attack(&self, piece: Piece, holders: &mut Vec<u32>) -> Option<[Square; 2]> {
        holders.clear();
        holders.resize(line_count(self.n), 0);
        for (square, number) in self.pieces.iter().zip(1..) {
            let (row, col) = indexes(square);
            for line in piece.lines(self.n, row, col) {
                if let holder @ 1.. = std::mem::replace(&mut holders[line], number) {
                    return Some([self.pieces[holder as usize - 1], *square]);
                }
            }
        }
        None
    }
}
