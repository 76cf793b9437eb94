//! The three pieces and the lines they attack along.

use super::{Offset, Square};
use strum::{IntoStaticStr, VariantArray};

/// A piece that can be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[strum(serialize_all = "kebab-case")]
pub enum Piece {
    /// Attacks along rows and columns.
    Rook,
    /// Attacks along diagonals.
    Bishop,
    /// Attacks along rows, columns and diagonals.
    Queen,
}

impl Piece {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it attacks along the ray of `direction`, a step to a neighbouring square.
    pub fn attacks_along(self, direction: Offset) -> bool {
        let diagonal = direction.down != 0 && direction.right != 0;
        if diagonal { self.holds_diagonals() } else { self.holds_column() }
    }

    /// Whether it attacks a square of another row, if nothing stands between.
    pub fn attacks(self, from: Square, to: Square) -> bool {
        let Offset { down, right } = to - from;
        let is_on_line = if right == 0 {
            self.holds_column()
        } else {
            self.holds_diagonals() && down.abs() == right.abs()
        };
        down != 0 && is_on_line
    }

    /// Whether it attacks along its column.
    pub fn holds_column(self) -> bool {
        self != Self::Bishop
    }

    /// Whether it attacks along its diagonals.
    pub fn holds_diagonals(self) -> bool {
        self != Self::Rook
    }

    /// The column and diagonals that it holds from a square, as indexes into a table of
    /// [`line_count`] entries. Pieces in different rows attack each other if they share one.
    #[inline]
    pub fn lines(self, n: usize, row: usize, col: usize) -> impl Iterator<Item = usize> {
        let all = [col, n + row + col, 4 * n + row - col];
        let first = usize::from(!self.holds_column());
        let end = if self.holds_diagonals() { 3 } else { 1 };
        (first..end).map(move |line| all[line])
    }
}

/// The size of a table with an entry for every column and diagonal of an n x n board.
pub fn line_count(n: usize) -> usize {
    5 * n
}
