//! A placement problem and its limits.

use super::Piece;
use crate::board::{Board, Square};
use crate::limits;
use crate::refusal::{Refusal, Result};

/// Which piece to place on which board, around which pinned and forbidden squares.
///
/// ```
/// use chessboard_lab::board::Square;
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::{Piece, Puzzle};
///
/// let cornered = Puzzle::new(Piece::Queen, 8)?.with_pinned(vec![Square::new(1, 1)])?;
/// assert_eq!(finish(cornered.count())?, 4u32.into());
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) piece: Piece,
    pub(super) n: usize,
    pub(super) pinned: Vec<Square>,
    pub(super) forbidden: Vec<Square>,
    board: Board,
}

impl Puzzle {
    /// `n` pieces on an empty `n` x `n` board.
    pub fn try_new(piece: Piece, n: i64) -> Result<Self> {
        if n < 1 {
            return Err(Refusal::BelowOne { name: "n".into(), value: n });
        }
        if n > limits::ANY_PLACEMENT as i64 {
            return Err(Refusal::SizeTooLarge { n, limit: limits::ANY_PLACEMENT });
        }
        let board = Board::try_bounded(n, n)?;
        Ok(Self { piece, n: n as usize, pinned: Vec::new(), forbidden: Vec::new(), board })
    }

    /// Sets the squares that must hold a piece. Pins may attack each other: that leaves no solution.
    pub fn try_with_pinned(self, squares: Vec<Square>) -> Result<Self> {
        Ok(Self { pinned: self.board.check_all("pinned-square", squares)?, ..self })
    }

    /// Sets the squares that may not hold a piece. They do not stop attacks.
    pub fn try_with_forbidden(self, squares: Vec<Square>) -> Result<Self> {
        Ok(Self { forbidden: self.board.check_all("forbidden-square", squares)?, ..self })
    }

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
        self.board
    }

    /// The pinned squares, in order.
    pub fn pinned(&self) -> &[Square] {
        &self.pinned
    }

    /// The forbidden squares, in order.
    pub fn forbidden(&self) -> &[Square] {
        &self.forbidden
    }

    /// Refuses a board too large to list in order, or to replay.
    pub fn try_check_ordered(&self) -> Result<()> {
        let limit = if self.is_free_rooks() { limits::FREE_ROOKS } else { limits::ORDERED };
        if self.n > limit {
            let Self { n, piece, .. } = *self;
            return Err(Refusal::TooLargeToOrder { n, piece, hindered: self.is_hindered(), limit });
        }
        Ok(())
    }

    /// Refuses a board too large to count.
    pub fn try_check_countable(&self) -> Result<()> {
        let limit = match self.piece {
            Piece::Queen => limits::COUNTED_QUEENS,
            Piece::Bishop => limits::COUNTED_BISHOPS,
            Piece::Rook if self.is_free_rooks() => limits::FREE_ROOKS,
            Piece::Rook => limits::COUNTED_ROOKS,
        };
        if self.n > limit {
            let Self { n, piece, .. } = *self;
            return Err(Refusal::TooLargeToCount { n, piece, hindered: self.is_hindered(), limit });
        }
        Ok(())
    }

    /// Whether forbidden squares lower the limits, as they do for rooks alone.
    fn is_hindered(&self) -> bool {
        self.piece == Piece::Rook && !self.is_free_rooks()
    }

    /// Whether the solutions are simply the permutations of the unpinned columns.
    pub(super) fn is_free_rooks(&self) -> bool {
        self.piece == Piece::Rook && self.forbidden.is_empty()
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
}

/// The row and column of a square, counted from 0.
pub(super) fn indexes(square: &Square) -> (usize, usize) {
    (square.row as usize - 1, square.col as usize - 1)
}

/// The square in a row and column counted from 0.
pub(super) fn square_at(row: usize, col: usize) -> Square {
    Square::new(row as i64 + 1, col as i64 + 1)
}
