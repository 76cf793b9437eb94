//! The squares still open to some rows, as lists of columns, on a board of any width.

use super::Piece;
use super::candidates::{Candidates, bits};
use super::constraints::Constraints;
use super::cover::{Cover, CoverBuilder, Line};
use super::free_rooks::spare_columns;
use crate::limits;

/// A walk holds a copy of the lists for each row, so their squares times their rows are limited.
/// Only bishops come near it, since they leave every column open.
const MOST_COPIED_SQUARES: usize = 16_000_000;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct SquareLists {
    pub piece: Piece,
    pub n: usize,
    /// From the top down.
    pub rows: Vec<ListedRow>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct ListedRow {
    /// Its place on the board.
    pub index: usize,
    /// From left to right.
    pub columns: Vec<u32>,
}

impl SquareLists {
    /// The open squares of the rows that have no pin, or `None` if they are too many. If every row
    /// has a pin, or the pins leave no solution, it lists just the top row.
    pub fn of(puzzle: &Constraints) -> Option<Self> {
        let Constraints { piece, n, .. } = *puzzle;
        let top_row =
            |columns| Some(Self { piece, n, rows: vec![ListedRow { index: 0, columns }] });
        let Some(pinned) = puzzle.pinned_columns() else { return top_row(Vec::new()) };
        let most_squares = match puzzle.unpinned_rows() {
            0 => return top_row(Vec::from_iter(pinned[0].map(|col| col as u32))),
            height @ 1..=limits::ORDERED if piece != Piece::Queen => MOST_COPIED_SQUARES / height,
            height if height <= limits::ORDERED_SQUARES => limits::ORDERED_SQUARES,
            _ => return None,
        };
        let spare = if piece.holds_column() { spare_columns(&pinned) } else { (0..n).collect() };
        let (is_open, mut rows, mut squares) = (puzzle.openness(), Vec::new(), 0);
        for index in (0..n).filter(|&row| pinned[row].is_none()) {
            let open = spare.iter().filter(|&&col| is_open(index, col));
            let columns: Vec<u32> = open.map(|&col| col as u32).collect();
            squares += columns.len();
            if squares > most_squares {
                return None;
            }
            rows.push(ListedRow { index, columns });
        }
        Some(Self { piece, n, rows })
    }

    pub fn of_masks(masks: &Candidates) -> Self {
        let row = |(index, &open)| ListedRow {
            index,
            columns: bits(open).map(|col| col as u32).collect(),
        };
        Self {
            piece: masks.piece,
            n: masks.rows.len(),
            rows: masks.rows.iter().enumerate().map(row).collect(),
        }
    }

    /// Puts a piece in the listed row at `place`, and closes the squares that it attacks.
    pub fn place(&mut self, place: usize, col: u32) {
        let (piece, row) = (self.piece, self.rows[place].index);
        for ListedRow { index, columns } in &mut self.rows {
            let distance = index.abs_diff(row) as u32;
            if distance == 0 {
                columns.retain(|&other| other == col);
                continue;
            }
            let diagonals = [col.wrapping_sub(distance), col + distance];
            let diagonals = diagonals.into_iter().filter(|_| piece.holds_diagonals());
            for attacked in diagonals.chain(piece.holds_column().then_some(col)) {
                if let Ok(at) = columns.binary_search(&attacked) {
                    columns.remove(at);
                }
            }
        }
    }

    /// Leaves out the rows that have one square, with what their pieces attack. `None` if a row is
    /// left with none, or the rows with too few columns.
    pub fn without_forced_rows(mut self) -> Option<Self> {
        while let Some(place) = self.rows.iter().position(|row| row.columns.len() <= 1) {
            self.place(place, *self.rows[place].columns.first()?);
            self.rows.remove(place);
        }
        (!self.piece.holds_column() || self.columns().len() >= self.rows.len()).then_some(self)
    }

    /// The columns that have an open square, in order.
    pub fn columns(&self) -> Vec<u32> {
        let mut columns =
            Vec::from_iter(self.rows.iter().flat_map(|row| row.columns.iter().copied()));
        columns.sort_unstable();
        columns.dedup();
        columns
    }

    /// The row on the board and the column of each square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().flat_map(|row| row.columns.iter().map(|&col| (row.index, col as usize)))
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.columns.len()).sum()
    }

    /// The problem of filling these rows from their [`squares`](Self::squares).
    pub fn cover(&self) -> Cover {
        let columns = if self.piece.holds_column() { self.columns() } else { Vec::new() };
        let columns = columns.into_iter().map(|col| Line::Column(col as usize));
        let rows = self.rows.iter().map(|row| Line::Row(row.index));
        let mut cover = CoverBuilder::new(self.piece, self.n, rows.chain(columns));
        self.squares().for_each(|square| cover.add(square));
        cover.build()
    }

    /// For up to 64 rows of rooks, which do not mind the gaps between their columns: a mask of each.
    pub fn packed(&self) -> Vec<u64> {
        let columns = self.columns();
        let bit = |col| 1_u64 << columns.partition_point(|other| other < col);
        self.rows.iter().map(|row| row.columns.iter().map(bit).sum()).collect()
    }
}
