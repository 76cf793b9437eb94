//! The rows that still have a choice once the pins are placed, and their squares of each colour.

use crate::placement::candidates::bits;

/// Some squares of one row of the board.
#[derive(Clone, Copy)]
pub struct BishopRow {
    /// Counted from 0 at the top.
    pub index: u32,
    /// One bit for each column.
    pub squares: u64,
}

impl BishopRow {
    pub fn size(self) -> u32 {
        self.squares.count_ones()
    }

    /// The two diagonals through each square. Falling ones are numbered from 0 and rising ones
    /// from 128, so all are below [`DIAGONALS`].
    pub fn diagonals(self) -> impl Iterator<Item = [usize; 2]> {
        let row = self.index as usize;
        bits(self.squares).map(move |column| [63 + column - row, 128 + column + row])
    }
}

/// A bound on the numbers that [`BishopRow::diagonals`] gives.
pub const DIAGONALS: usize = 256;

/// The rows with two or more squares that no pin attacks, or `None` if some row has none. A row
/// that the pins leave with one square is a pin too.
pub fn open_rows(board: &[u64]) -> Option<Vec<BishopRow>> {
    let mut rows: Vec<_> =
        (0..).zip(board).map(|(index, &squares)| BishopRow { index, squares }).collect();
    let (mut falling, mut rising) = (0_u128, 0_u128);
    loop {
        let before = rows.len();
        rows.retain_mut(|row| {
            row.squares &= !((falling >> (63 - row.index)) | (rising >> row.index)) as u64;
            let pinned = row.squares.is_power_of_two();
            if pinned {
                falling |= u128::from(row.squares) << (63 - row.index);
                rising |= u128::from(row.squares) << row.index;
            }
            !pinned
        });
        if rows.len() == before {
            return rows.iter().all(|row| row.squares != 0).then_some(rows);
        }
    }
}

/// The same rows twice: with only their light squares, and with only their dark ones.
pub fn split_by_colour(rows: &[BishopRow]) -> [Vec<BishopRow>; 2] {
    const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
    [0, 1].map(|colour| {
        let keep = |row: &BishopRow| row.squares & EVEN_COLUMNS.rotate_left(row.index + colour);
        rows.iter().map(|row| BishopRow { squares: keep(row), ..*row }).collect()
    })
}
