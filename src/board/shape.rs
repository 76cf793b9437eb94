//! Which squares a board has.

use super::Square;
use crate::limits;
use crate::refusal::{Refusal, Result};

/// A rectangle of squares, or the whole plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: Option<(i64, i64)>,
}

impl Board {
    /// The board on which any two integers are a square.
    pub const INFINITE: Self = Self { size: None };

    /// The board from `[1, 1]` to `[rows, cols]`.
    pub fn try_bounded(rows: i64, cols: i64) -> Result<Self> {
        for (name, side) in [("rows", rows), ("cols", cols)] {
            if side < 1 {
                return Err(Refusal::BelowOne { name: name.into(), value: side });
            }
            if side > limits::COORDINATE {
                return Err(Refusal::SideTooLong { name: name.into(), value: side });
            }
        }
        Ok(Self { size: Some((rows, cols)) })
    }

    /// A bounded board if both sides are given, and the infinite one if neither is.
    pub fn try_from_sides(rows: Option<i64>, cols: Option<i64>) -> Result<Self> {
        match (rows, cols) {
            (Some(rows), Some(cols)) => Self::try_bounded(rows, cols),
            (None, None) => Ok(Self::INFINITE),
            _ => Err(Refusal::OneSideOnly),
        }
    }

    /// Rows and columns, or `None` for the infinite board.
    pub fn size(self) -> Option<(i64, i64)> {
        self.size
    }

    /// Whether `square` is on the board.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.size.is_none_or(|(rows, cols)| {
            (1..=rows).contains(&square.row) && (1..=cols).contains(&square.col)
        })
    }

    /// Refuses a square that a question may not name. `role` says what it is, for the message.
    pub fn try_check(self, role: &str, square: Square) -> Result<()> {
        let farthest = square.row.unsigned_abs().max(square.col.unsigned_abs());
        match self.size {
            Some((rows, cols)) if !self.contains(square) => {
                Err(Refusal::OffBoard { role: role.into(), square, rows, cols })
            }
            None if farthest > limits::COORDINATE as u64 => {
                Err(Refusal::TooFarOut { role: role.into(), square })
            }
            _ => Ok(()),
        }
    }

    /// Checks a list of marked squares, and returns it in order without repeats.
    pub(crate) fn check_all(self, role: &str, mut squares: Vec<Square>) -> Result<Vec<Square>> {
        squares.iter().try_for_each(|&square| self.try_check(role, square))?;
        squares.sort_unstable();
        squares.dedup();
        if squares.len() > limits::MARKED_SQUARES {
            let (count, limit) = (squares.len(), limits::MARKED_SQUARES);
            return Err(Refusal::TooManySquares { role: role.into(), count, limit });
        }
        Ok(squares)
    }
}
