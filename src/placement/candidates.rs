//! The squares still open to each row, as bit masks, on boards up to 64 wide.

use super::Piece;
use super::constraints::Constraints;
use super::threats::indexes;

/// Bit `c` of `rows[r]` is set while the piece of row `r` may stand in column `c`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Candidates {
    pub piece: Piece,
    pub rows: Vec<u64>,
}

impl Candidates {
    /// What the pins and forbidden squares of `puzzle` leave open. Its n must be at most 64.
    pub fn of(puzzle: &Constraints) -> Self {
        let every_column = u64::MAX >> (64 - puzzle.n);
        let mut candidates = Self { piece: puzzle.piece, rows: vec![every_column; puzzle.n] };
        for (row, col) in puzzle.forbidden.iter().map(indexes) {
            candidates.rows[row] &= !(1 << col);
        }
        for (row, col) in puzzle.pinned.iter().map(indexes) {
            candidates.place(row, col);
        }
        candidates
    }

    /// Puts a piece on a square, and closes the squares that it attacks.
    #[inline]
    pub fn place(&mut self, row: usize, col: usize) {
        let square = 1u64 << col;
        let column = if self.piece.holds_column() { square } else { 0 };
        let diagonal = if self.piece.holds_diagonals() { square } else { 0 };
        let own_row = self.rows[row] & square;
        for (other, open) in self.rows.iter_mut().enumerate() {
            let distance = other.abs_diff(row);
            *open &= !(column | diagonal << distance | diagonal >> distance);
        }
        self.rows[row] = own_row;
    }

    /// A copy with one more piece placed.
    pub fn placing(&self, row: usize, col: usize) -> Self {
        let mut next = self.clone();
        next.place(row, col);
        next
    }

    /// Closes the squares on the edges that are fewer than `distance` steps from a corner.
    pub fn close_corners(&mut self, distance: usize) {
        let last = self.rows.len() - 1;
        let middle = u64::MAX << distance & u64::MAX >> (63 - last + distance);
        for step in 0..distance {
            self.rows[step] &= !(1 | 1 << last);
            self.rows[last - step] &= !(1 | 1 << last);
        }
        self.rows[0] &= middle;
        self.rows[last] &= middle;
    }

    /// The same board seen in a mirror, which reverses the order of its solutions.
    pub fn mirrored(mut self) -> Self {
        let spare_bits = 64 - self.rows.len();
        self.rows.iter_mut().for_each(|open| *open = open.reverse_bits() >> spare_bits);
        self
    }

    /// Whether some row has no square left.
    pub fn is_stuck(&self) -> bool {
        self.rows.contains(&0)
    }

    /// The masks in 32 bits, if the board is no wider.
    pub fn narrow_rows(&self) -> Option<Vec<u32>> {
        (self.rows.len() <= 32).then(|| self.rows.iter().map(|&open| open as u32).collect())
    }
}

/// The positions of the set bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || take_lowest(&mut mask))
}

/// Clears the lowest set bit and returns its position.
#[inline]
pub(super) fn take_lowest(mask: &mut u64) -> Option<usize> {
    let lowest = if *mask == 0 { None } else { Some(mask.trailing_zeros() as usize) };
    *mask &= mask.wrapping_sub(1);
    lowest
}
