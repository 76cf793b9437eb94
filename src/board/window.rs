//! The part of a board that is in view.

use super::{Board, Offset, Square};
use crate::{Refusal, Result, limits};

/// A rectangle of squares. Maps cover one window, in reading order, so that their cost does not
/// depend on the size of the board. A window may hang over the board's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Window {
    corner: Square,
    rows: u32,
    cols: u32,
}

impl Window {
    /// The `rows` x `cols` squares whose top left one is `corner`.
    pub fn new(corner: Square, rows: u32, cols: u32) -> Result<Self> {
        Board::INFINITE.check("window-corner", corner)?;
        let limit = limits::WINDOW_SQUARES;
        if u64::from(rows) * u64::from(cols) > limit {
            return Err(Refusal::WindowTooLarge { rows, cols, limit }.into());
        }
        Ok(Self { corner, rows, cols })
    }

    /// The top left square.
    pub fn corner(self) -> Square {
        self.corner
    }

    /// Rows and columns.
    pub fn size(self) -> (u32, u32) {
        (self.rows, self.cols)
    }

    /// How many squares it has.
    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Its squares in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..i64::from(self.rows)).flat_map(move |down| {
            (0..i64::from(self.cols)).map(move |right| self.corner + Offset::new(down, right))
        })
    }

    /// The square that comes at `index` in [`squares`](Self::squares).
    pub fn square_at(self, index: usize) -> Square {
        let cols = self.cols as usize;
        self.corner + Offset::new((index / cols) as i64, (index % cols) as i64)
    }

    /// Where `square` comes in [`squares`](Self::squares), if it is inside.
    pub fn index_of(self, square: Square) -> Option<usize> {
        let Offset { down, right } = square - self.corner;
        let inside =
            (0..i64::from(self.rows)).contains(&down) && (0..i64::from(self.cols)).contains(&right);
        inside.then(|| down as usize * self.cols as usize + right as usize)
    }
}
