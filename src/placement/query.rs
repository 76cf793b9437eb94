//! A question about placements, as it was asked.

use super::Puzzle;
use crate::Result;
use crate::board::{Piece, Square};

/// The parts of a [`Puzzle`], none of them checked yet.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct PlacementQuery {
    pub piece: Piece,
    pub n: i64,
    pub pinned: Vec<Square>,
    pub forbidden: Vec<Square>,
}

impl PlacementQuery {
    /// The empty board.
    pub fn open(piece: Piece, n: i64) -> Self {
        Self { piece, n, pinned: Vec::new(), forbidden: Vec::new() }
    }

    /// Checks it.
    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::new(self.piece, self.n)?
            .with_pinned(self.pinned.clone())?
            .with_forbidden(self.forbidden.clone())
    }

    /// How many squares are pinned or forbidden.
    pub fn marked(&self) -> usize {
        self.pinned.len() + self.forbidden.len()
    }
}

impl Default for PlacementQuery {
    fn default() -> Self {
        Self::open(Piece::Queen, 8)
    }
}

impl From<&Puzzle> for PlacementQuery {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            piece: puzzle.piece(),
            n: puzzle.n() as i64,
            pinned: puzzle.pinned().into(),
            forbidden: puzzle.forbidden().into(),
        }
    }
}
