//! Which squares of a terrain are free, by a hash table. A walk asks that several times a move, for
//! which the terrain's own binary search is too slow.

use rustc_hash::FxHashSet;

use crate::board::{Board, Square, Terrain};

pub struct FreeSquares {
    board: Board,
    blocked: FxHashSet<Square>,
}

impl FreeSquares {
    pub fn of(terrain: &Terrain) -> Self {
        Self { board: terrain.board(), blocked: terrain.blocked().iter().copied().collect() }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn contains(&self, square: Square) -> bool {
        self.board.contains(square) && !self.blocked.contains(&square)
    }
}
