//! What a request is about: a board and the squares that matter on it.

use crate::board::{Board, Square, Terrain};
use crate::placement::{Piece, Puzzle};
use crate::refusal::Result;
use crate::wire::{Squares, apply, wire};

#[apply(wire!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReachQuery {
    pub rows: i64,
    pub cols: i64,
    pub at: Square,
    pub blocked: Squares,
}

impl ReachQuery {
    pub fn terrain(&self) -> Result<Terrain> {
        Terrain::try_new(Board::try_bounded(self.rows, self.cols)?, self.blocked.to_vec())
    }
}

/// Without `rows` and `cols` the board is infinite.
#[apply(wire!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnightQuery {
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub from: Square,
    pub to: Square,
    pub blocked: Squares,
}

impl KnightQuery {
    pub fn terrain(&self) -> Result<Terrain> {
        Terrain::try_new(Board::try_from_sides(self.rows, self.cols)?, self.blocked.to_vec())
    }

    /// Whether some square is not free: the board has an edge or an obstacle.
    pub fn is_hindered(&self) -> bool {
        self.rows.is_some() || !self.blocked.is_empty()
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementQuery {
    pub piece: Piece,
    pub n: i64,
    pub pinned: Squares,
    pub forbidden: Squares,
}

impl Default for PlacementQuery {
    fn default() -> Self {
        Self::open(Piece::Queen, 1)
    }
}

impl PlacementQuery {
    /// The empty board.
    pub fn open(piece: Piece, n: i64) -> Self {
        Self { piece, n, pinned: Squares::default(), forbidden: Squares::default() }
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::try_new(self.piece, self.n)?
            .try_with_pinned(self.pinned.to_vec())?
            .try_with_forbidden(self.forbidden.to_vec())
    }

    /// How many squares are pinned or forbidden.
    pub fn marked(&self) -> usize {
        self.pinned.len() + self.forbidden.len()
    }
}
