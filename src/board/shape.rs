//! Which squares a board has.

use super::Square;
use crate::error::{Result, grouped, invalid, too_large};
use crate::limits;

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
                return Err(invalid!("{name} is {side}, but must be at least 1."));
            }
            if side > limits::COORDINATE {
                return Err(too_large!("{name} is {}, but can be at most 10^18.", grouped(side)));
            }
        }
        Ok(Self { size: Some((rows, cols)) })
    }

    /// A bounded board if both sides are given, and the infinite one if neither is.
    pub fn from_sides(rows: Option<i64>, cols: Option<i64>) -> Result<Self> {
        match (rows, cols) {
            (Some(rows), Some(cols)) => Self::bounded(rows, cols),
            (None, None) => Ok(Self::INFINITE),
            _ => Err(invalid!(
                "Only one of rows and cols is given. Give both, or neither for the infinite board."
            )),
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
    pub fn check(self, role: &str, square: Square) -> Result<()> {
        let farthest = square.row.unsigned_abs().max(square.col.unsigned_abs());
        match self.size {
            Some((rows, cols)) if !self.contains(square) => Err(invalid!(
                "The {role} {square} is off the board: rows run from 1 to {rows} and columns from 1 to {cols}."
            )),
            None if farthest > limits::COORDINATE as u64 => Err(too_large!(
                "The {role} {square} is too far out: coordinates run from -10^18 to 10^18."
            )),
            _ => Ok(()),
        }
    }

    /// Checks a list of marked squares, and returns it in order without repeats.
    pub(crate) fn check_all(self, role: &str, mut squares: Vec<Square>) -> Result<Vec<Square>> {
        squares.iter().try_for_each(|&square| self.check(role, square))?;
        squares.sort_unstable();
        squares.dedup();
        if squares.len() > limits::MARKED_SQUARES {
            let (given, limit) = (grouped(squares.len()), grouped(limits::MARKED_SQUARES));
            return Err(too_large!("There are {given} {role}s, but at most {limit} are allowed."));
        }
        Ok(squares)
    }
}
