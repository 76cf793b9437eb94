//! A square, and the step from one square to another.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A square. Squares are ordered as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Grows downwards, from 1 on a bounded board.
    pub row: i64,
    /// Grows to the right, from 1 on a bounded board.
    pub col: i64,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "[{}, {}]", self.row, self.col)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.col).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Square {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <(i64, i64)>::deserialize(deserializer).map(|(row, col)| Self::new(row, col))
    }
}

/// The step from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    /// Rows down; negative for up.
    pub down: i64,
    /// Columns to the right; negative for left.
    pub right: i64,
}

impl Offset {
    /// The step of `down` rows and `right` columns.
    pub const fn new(down: i64, right: i64) -> Self {
        Self { down, right }
    }

    /// How many moves a king takes to go so far.
    pub fn king_moves(self) -> i64 {
        self.down.abs().max(self.right.abs())
    }
}

impl Add<Offset> for Square {
    type Output = Self;
    fn add(self, step: Offset) -> Self {
        Self::new(self.row + step.down, self.col + step.right)
    }
}

impl Sub for Square {
    type Output = Offset;
    fn sub(self, origin: Self) -> Offset {
        Offset::new(self.row - origin.row, self.col - origin.col)
    }
}

impl Mul<i64> for Offset {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self::new(self.down * times, self.right * times)
    }
}
