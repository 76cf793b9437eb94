//! Adds up the solutions that a census meets.
//!
//! A solution is not turned to count its images. It goes into a table that is kept for that set of
//! images, and the tables are turned at the end.

use super::Census;
use crate::board::Square;
use crate::placement::candidates::bits;
use crate::placement::constraints::Constraints;
use crate::placement::family::{first_image, fitting_images, moved, repeats};
use crate::placement::square_lists::SquareLists;
use crate::placement::threats::{indexes, square_at};
use num_bigint::BigUint;

/// A solution counts this many parts, which a family of any size from 1 to 8 can share evenly.
pub const WHOLE: u64 = 840;

pub struct Tally<'a> {
    census: Census,
    puzzle: &'a Constraints,
    /// Whether the solutions are those of the empty board, and need not keep to the marks.
    is_of_empty_board: bool,
    /// The rows and the columns of a table, which leaves out those that have no open square.
    rows: Vec<usize>,
    columns: Vec<u32>,
    /// The place of each of the board's columns among those.
    places: Vec<u32>,
    /// For each set of images, the parts in all, and on each square once there are any.
    tables: Vec<(u64, Vec<u64>)>,
    transposed: Vec<u32>,
}

impl<'a> Tally<'a> {
    pub fn new(
        census: Census,
        puzzle: &'a Constraints,
        board: &SquareLists,
        is_of_empty_board: bool,
    ) -> Self {
        let (columns, mut places) = (board.columns(), vec![0; puzzle.n]);
        (0..).zip(&columns).for_each(|(place, &col)| places[col as usize] = place);
        let rows = board.rows.iter().map(|row| row.index).collect();
        let tables = vec![(0, Vec::new()); 256];
        Self {
            census,
            puzzle,
            is_of_empty_board,
            rows,
            columns,
            places,
            tables,
            transposed: Vec::new(),
        }
    }

    /// Adds a `solution` that stands for `weight` of its family.
    #[inline(never)]
    pub fn add(&mut self, solution: &[u32], weight: u64) {
        let Census { is_distinct, is_by_square } = self.census;
        let needs_images = is_distinct || self.is_of_empty_board;
        let mut images = if needs_images { fitting_images(self.puzzle, solution) } else { 1 };
        if images == 0 {
            return;
        }
        // So many images are among the solutions that are met, or that those stand for.
        let met = if self.is_of_empty_board { 8 } else { images.count_ones() };
        let mut parts = weight * u64::from(WHOLE as u32 / met);
        if is_distinct {
            parts *= u64::from(repeats(solution));
            images = if is_by_square {
                1 << first_image(solution, images, &mut self.transposed)
            } else {
                1
            };
        }
        let (total, table) = &mut self.tables[usize::from(images)];
        *total += parts;
        if is_by_square {
            table.resize(self.rows.len() * self.columns.len(), 0);
            for (&row, counts) in self.rows.iter().zip(table.chunks_exact_mut(self.columns.len())) {
                counts[self.places[solution[row] as usize] as usize] += parts;
            }
        }
    }

    /// The parts on each square, in several terms. `pins` are those whose rows the board leaves out.
    pub fn counts(self, pins: &[Square]) -> Vec<(Square, BigUint)> {
        let mut counts = Vec::new();
        for (images, (total, table)) in (0..).zip(&self.tables).filter(|(_, table)| table.0 > 0) {
            if !self.census.is_by_square {
                counts.push((square_at(0, 0), BigUint::from(*total) * u64::count_ones(images)));
                continue;
            }
            let in_row = |&row| self.columns.iter().map(move |&col| (row, col as usize));
            let open =
                self.rows.iter().flat_map(in_row).zip(table).filter(|(_, parts)| **parts > 0);
            for (square, &parts) in open.chain(pins.iter().map(|pin| (indexes(pin), total))) {
                let squares = bits(images).map(|image| moved(square, image, self.puzzle.n - 1));
                counts.extend(squares.map(|(row, col)| (square_at(row, col), parts.into())));
            }
        }
        counts
    }
}
