//! Which squares a board has.

use super::Square;
use crate::{Refusal, Result, limits};

/// A rectangle of squares, or the whole plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: Option<(i64, i64)>,
}

impl Board {
    /// The board on which any two integers are a square.
    pub const INFINITE: Self = Self { size: None };

    /// The board from `[1, 1]` to `[rows, cols]`.
    pub fn bounded(rows: i64, cols: i64) -> Result<Self> {
        for (name, side) in [("rows", rows), ("cols", cols)] {
            if side < 1 {
                return Err(Refusal::BelowOne { name, value: side }.into());
            }
            if side > limits::COORDINATE {
                return Err(Refusal::SideTooLong { name, value: side }.into());
            }
        }
        Ok(Self { size: Some((rows, cols)) })
    }

    /// A bounded board if both sides are given, and the infinite one if neither is.
    pub fn from_sides(rows: Option<i64>, cols: Option<i64>) -> Result<Self> {
        match (rows, cols) {
            (Some(rows), Some(cols)) => Self::bounded(rows, cols),
            (None, None) => Ok(Self::INFINITE),
            _ => Err(Refusal::OneSideOnly.into()),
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
    pub fn check(self, role: &'static str, square: Square) -> Result<()> {
        let farthest = square.row.unsigned_abs().max(square.col.unsigned_abs());
        match self.size {
            Some((rows, cols)) if !self.contains(square) => {
                Err(Refusal::OffBoard { role, square, rows, cols }.into())
            }
            None if farthest > limits::COORDINATE as u64 => {
                Err(Refusal::TooFarOut { role, square }.into())
            }
            _ => Ok(()),
        }
    }

    /// Checks a list of marked squares, and returns it in order without repeats.
    pub(crate) fn check_all(
        self,
        role: &'static str,
        mut squares: Vec<Square>,
    ) -> Result<Vec<Square>> {
        squares.iter().try_for_each(|&square| self.check(role, square))?;
        squares.sort_unstable();
        squares.dedup();
        if squares.len() > limits::MARKED_SQUARES {
            let (count, limit) = (squares.len(), limits::MARKED_SQUARES);
            return Err(Refusal::TooManySquares { role, count, limit }.into());
        }
        Ok(squares)
    }
}
