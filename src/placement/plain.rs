//! Plain bitmask recursion, against which the fast methods are tested and timed.

use super::candidates::Candidates;
use super::count::{bishops, queens};
use super::{Columns, Piece, Puzzle};
use crate::limits;

/// Counts by plain recursion, without a pause. `None` for rooks, and past the limits.
pub fn count(puzzle: &Puzzle) -> Option<u64> {
    let board = puzzle
        .check_countable()
        .ok()
        .filter(|_| puzzle.n <= limits::ORDERED)
        .map(|_| Candidates::of(puzzle))?;
    match puzzle.piece {
        Piece::Queen => Some(queens::count_plainly(&board.narrow_rows()?)),
        Piece::Bishop => Some(bishops::count_plainly(&board.rows)),
        Piece::Rook => None,
    }
}

/// Walks past `skip` solutions by plain recursion, without a pause, and returns the next.
///
/// # Panics
///
/// Unless the puzzle has queens, and at most 64 rows.
pub fn walk(puzzle: &Puzzle, skip: u64) -> Option<Columns> {
    assert!(puzzle.piece == Piece::Queen && puzzle.n <= limits::ORDERED);
    let mut walk = PlainWalk { skip, columns: Vec::new() };
    walk.finds(&Candidates::of(puzzle).rows, 0, 0, 0).then_some(walk.columns)
}

struct PlainWalk {
    skip: u64,
    /// The solution, written on the way back up.
    columns: Columns,
}

impl PlainWalk {
    /// Whether the wanted solution is among those that fill `rows`, given the attacks on the first.
    fn finds(&mut self, rows: &[u64], columns: u64, left: u64, right: u64) -> bool {
        let Some((open, below)) = rows.split_first() else {
            self.skip = self.skip.wrapping_sub(1);
            return self.skip == u64::MAX;
        };
        let mut free = open & !(columns | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            if self.finds(below, columns | queen, (left | queen) >> 1, (right | queen) << 1) {
                self.columns.insert(0, queen.trailing_zeros() + 1);
                return true;
            }
        }
        false
    }
}
