//! A question about a knight, as it was asked.

use super::Route;
use crate::Result;
use crate::board::{Board, Square, Terrain};

/// A board, the two ends and the blocked squares, none of them checked yet. Without `rows` and
/// `cols` the board is infinite.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct KnightQuery {
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub from: Square,
    pub to: Square,
    pub blocked: Vec<Square>,
}

impl KnightQuery {
    /// The board with its obstacles.
    pub fn terrain(&self) -> Result<Terrain> {
        Terrain::new(Board::from_sides(self.rows, self.cols)?, self.blocked.clone())
    }

    /// Its solver.
    pub fn route(&self) -> Result<Route> {
        Route::new(self.terrain()?, self.from, self.to)
    }

    /// Whether some square is not free: the board has an edge or an obstacle.
    pub fn is_hindered(&self) -> bool {
        self.rows.is_some() || !self.blocked.is_empty()
    }
}
