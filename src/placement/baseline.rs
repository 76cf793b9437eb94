//! Plain bitmask recursion, against which the fast methods are tested and timed.

use super::candidates::{Candidates, bits};
use super::count::{bishops, queens};
use super::{Columns, Piece, Puzzle};
use crate::error::{Result, invalid};

impl Puzzle {
    /// Counts queens or bishops by plain recursion, without a pause.
    pub fn count_plainly(&self) -> Result<u64> {
        self.check_countable()?;
        match self.piece {
            Piece::Queen => Ok(queens::count_plainly(&Candidates::of(self).narrow_rows())),
            Piece::Bishop => Ok(bishops::count_plainly(&Candidates::of(self).rows)),
            Piece::Rook => Err(invalid!("The plain counter is for queens and bishops, not rooks.")),
        }
    }

    /// Walks past `skip` queens solutions by plain recursion, without a pause, and returns the next.
    pub fn walk_plainly(&self, mut skip: u64) -> Result<Option<Columns>> {
        self.check_ordered()?;
        if self.piece != Piece::Queen {
            return Err(invalid!("The plain walk is for queens, not {}s.", self.piece.name()));
        }
        Ok(walk(&Candidates::of(self).rows, 0, 0, 0, &mut skip))
    }
}

fn walk(rows: &[u64], columns: u64, left: u64, right: u64, skip: &mut u64) -> Option<Columns> {
    let Some((open, below)) = rows.split_first() else {
        let is_wanted = *skip == 0;
        *skip = skip.wrapping_sub(1);
        return is_wanted.then(Vec::new);
    };
    for col in bits(open & !(columns | left | right)) {
        let queen = 1 << col;
        if let Some(mut rest) =
            walk(below, columns | queen, (left | queen) >> 1, (right | queen) << 1, skip)
        {
            rest.insert(0, col as u32 + 1);
            return Some(rest);
        }
    }
    None
}
