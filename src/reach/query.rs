//! A question about reach, as it was asked.

use super::rays::{Reach, reach};
use crate::Result;
use crate::board::{Board, Square, Terrain};

/// A board, the piece's square and the blocked ones, none of them checked yet.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct ReachQuery {
    pub rows: i64,
    pub cols: i64,
    pub at: Square,
    pub blocked: Vec<Square>,
}

impl ReachQuery {
    /// The board with its obstacles.
    pub fn terrain(&self) -> Result<Terrain> {
        Terrain::new(Board::bounded(self.rows, self.cols)?, self.blocked.clone())
    }

    /// The answer.
    pub fn reach(&self) -> Result<Reach> {
        reach(&self.terrain()?, self.at)
    }
}
