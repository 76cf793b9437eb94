//! A knight's search on the board: which variable has the squares that it reaches, in which order it
//! reaches them, and the first that goes against the rules.

mod course;
mod lapse;
mod layout;
mod ranking;

pub use course::{Course, Visit};
pub(super) use lapse::first_lapse;
pub use layout::{Layout, Reading};
pub(super) use ranking::readings;

use super::LARGEST_SIDE;
use solver::board::{Offset, Square, Window};
use solver::knight::{KnightQuery, MOVES};
use trace::Limits;

/// Some programs put a border around their table.
const BORDER: usize = 4;

/// What a run had to do, and what its output claims.
#[derive(Clone)]
pub(super) struct Task {
    pub query: KnightQuery,
    /// Whether it asks for the distance to every square.
    pub is_matrix: bool,
    /// `None` if it has given no number of moves.
    pub given: Option<i64>,
    /// Whether the program fails on any case.
    pub is_suspect: bool,
}

impl Task {
    /// The board, or the part of the infinite one around the start. `None` if that is too large.
    pub fn window(&self) -> Option<Window> {
        let KnightQuery { rows, cols, from, to, .. } = self.query;
        let (corner, rows, cols) = match rows.zip(cols) {
            Some((rows, cols)) => (Square::new(1, 1), rows, cols),
            None if (to - from).king_moves() > LARGEST_SIDE / 4 => return None,
            None => (
                from + Offset::new(-LARGEST_SIDE / 2, -LARGEST_SIDE / 2),
                LARGEST_SIDE,
                LARGEST_SIDE,
            ),
        };
        Window::new(corner, rows as u32, cols as u32)
            .ok()
            .filter(|_| rows.max(cols) <= LARGEST_SIDE)
    }

    /// Enough for a table of the board, and for a queue that has each square a few times.
    fn limits(&self) -> Limits {
        let (rows, cols) = self.window().map_or((0, 0), |window| window.size());
        let side = rows.max(cols) as usize + BORDER;
        Limits { items: side * side, inner_items: side, depth: 4 }
    }
}

fn is_move(from: Square, to: Square) -> bool {
    MOVES.contains(&(to - from))
}
