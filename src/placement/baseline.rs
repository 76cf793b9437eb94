//! Plain bitmask recursion, against which the fast methods are tested and timed.

use super::candidates::Candidates;
use super::count::{bishops, queens};
use super::{Columns, Piece, Puzzle};
use crate::refusal::{Refusal, Result};

impl Puzzle {
    /// Counts queens or bishops by plain recursion, without a pause.
    pub fn try_count_plainly(&self) -> Result<u64> {
        self.try_check_countable()?;
        match self.piece {
            Piece::Queen => Ok(queens::count_plainly(&Candidates::of(self).narrow_rows())),
            Piece::Bishop => Ok(bishops::count_plainly(&Candidates::of(self).rows)),
            Piece::Rook => Err(Refusal::PlainCountOfRooks),
        }
    }

    /// Walks past `skip` queens solutions by plain recursion, without a pause, and returns the next.
    pub fn try_walk_plainly(&self, skip: u64) -> Result<Option<Columns>> {
        self.try_check_ordered()?;
        if self.piece != Piece::Queen {
            return Err(Refusal::PlainWalkWithoutQueens { piece: self.piece });
        }
        let mut walk = PlainWalk { skip, columns: Vec::new() };
        Ok(walk.finds(&Candidates::of(self).rows, 0, 0, 0).then_some(walk.columns))
    }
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
