//! What one cell of a row holds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// With its letter, if that names a piece.
    Piece(Option<char>),
    Empty,
    /// Empty, or forbidden in a grid that has other empty cells too.
    Star,
    Column(i32),
    /// A place in a list that has no column.
    Hole,
    /// As it was written: a row and a column, or a rank and a file.
    Square(i32, i32),
}

impl Cell {
    pub fn square(one: i64, other: i64) -> Self {
        Self::Square(clamped(one), clamped(other))
    }

    pub fn is_piece(&self) -> bool {
        matches!(self, Self::Piece(_))
    }

    /// Whether it is on a board of side `n`, or just off it.
    pub fn is_near(&self, n: usize) -> bool {
        let is_near = |place: i32| (-1..=n as i64 + 1).contains(&place.into());
        match *self {
            Self::Column(col) => is_near(col),
            Self::Square(row, col) => is_near(row) && is_near(col),
            _ => true,
        }
    }
}

pub(super) fn clamped(number: i64) -> i32 {
    number.clamp(-1_000_000_000, 1_000_000_000) as i32
}
