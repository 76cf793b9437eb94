//! A board with its obstacles.

use super::{Board, Square};
use crate::{Refusal, Result};

/// A board and the squares on it that are blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    board: Board,
    blocked: Vec<Square>,
}

impl Terrain {
    /// `board` with the `blocked` squares, which may come in any order and repeat.
    pub fn new(board: Board, blocked: Vec<Square>) -> Result<Self> {
        Ok(Self { board, blocked: board.check_all("blocked-square", blocked)? })
    }

    /// The board under the obstacles.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The blocked squares, in order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether a piece may stand on `square`.
    pub fn is_free(&self, square: Square) -> bool {
        self.board.contains(square) && self.blocked.binary_search(&square).is_err()
    }

    /// Refuses a square that is off the board or blocked. `role` says what it is, for the message.
    pub fn check(&self, role: &'static str, square: Square) -> Result<()> {
        self.board.check(role, square)?;
        if !self.is_free(square) {
            return Err(Refusal::Blocked { role, square }.into());
        }
        Ok(())
    }
}

impl From<Board> for Terrain {
    fn from(board: Board) -> Self {
        Self { board, blocked: Vec::new() }
    }
}
