//! The three pieces and the lines they attack along.

use crate::board::{Offset, Square};
use crate::reach::DIRECTIONS;
use crate::refusal::Choice;
use crate::wire::{apply, readable};

/// A piece that can be placed.
#[apply(readable!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// Attacks along rows and columns.
    Rook,
    /// Attacks along diagonals.
    Bishop,
    /// Attacks along rows, columns and diagonals.
    Queen,
}

impl Choice for Piece {
    const ALL: &[Self] = &[Self::Rook, Self::Bishop, Self::Queen];

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Piece {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Queen => "queen",
        }
    }

    /// Whether it attacks along the ray of `direction`, one of [`DIRECTIONS`].
    pub fn attacks_along(self, direction: Offset) -> bool {
        debug_assert!(DIRECTIONS.contains(&direction));
        let diagonal = direction.down != 0 && direction.right != 0;
        if diagonal { self.holds_diagonals() } else { self.holds_column() }
    }

    /// Whether it attacks a square of another row, if nothing stands between.
    pub(crate) fn attacks(self, from: Square, to: Square) -> bool {
        let Offset { down, right } = to - from;
        let is_on_line = if right == 0 {
            self.holds_column()
        } else {
            self.holds_diagonals() && down.abs() == right.abs()
        };
        down != 0 && is_on_line
    }

    pub(crate) fn holds_column(self) -> bool {
        self != Self::Bishop
    }

    pub(crate) fn holds_diagonals(self) -> bool {
        self != Self::Rook
    }

    /// The column and diagonals that it holds from a square, as indexes into a table of
    /// [`line_count`] entries. Pieces in different rows attack each other if they share one.
    #[inline]
    pub(super) fn lines(self, n: usize, row: usize, col: usize) -> impl Iterator<Item = usize> {
        let all = [col, n + row + col, 4 * n + row - col];
        let first = usize::from(!self.holds_column());
        let end = if self.holds_diagonals() { 3 } else { 1 };
        (first..end).map(move |line| all[line])
    }
}

/// The size of a table with an entry for every column and diagonal of an n x n board.
pub(super) fn line_count(n: usize) -> usize {
    5 * n
}
