//! Plain bitmask recursion, against which the fast methods are tested and timed.

use super::candidates::Candidates;
use super::count::{bishops, queens};
use super::{Columns, Piece, Puzzle};

/// Counts by plain recursion, without a pause. `None` for rooks, and past the limits.
pub fn count(puzzle: &Puzzle) -> Option<u64> {
    puzzle.check_countable().ok()?;
    match puzzle.piece {
        Piece::Queen => Some(queens::count_plainly(&Candidates::of(puzzle).narrow_rows())),
        Piece::Bishop => Some(bishops::count_plainly(&Candidates::of(puzzle).rows)),
        Piece::Rook => None,
    }
}

/// Walks past `skip` solutions by plain recursion, without a pause, and returns the next.
///
/// # Panics
///
/// Unless the puzzle has queens, and is small enough to search in order.
pub fn walk(puzzle: &Puzzle, skip: u64) -> Option<Columns> {
    assert!(puzzle.piece == Piece::Queen && puzzle.check_ordered().is_ok());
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
