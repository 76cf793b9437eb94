//! Builds boards from rows of cells, as a reading says that they end.

use super::Written;
use super::cells::Cell;
use super::reading::{Ending, Form, Reading};
use crate::board::Square;
use crate::limits;
use crate::placement::Piece;
use crate::refusal::{Refusal, Result};

pub(super) struct Assembler<'a> {
    reading: &'a Reading,
    visit: &'a mut dyn FnMut(&Written),
    board: Written,
    /// The cells of the open board. The rows of a grid go on the board at once, and are not kept.
    cells: Vec<Cell>,
    /// The line and the width of each row of the open grid.
    rows: Vec<(u32, usize)>,
    has_other_blanks: bool,
    /// Set once the text is known to break off here.
    pub is_at_end: bool,
    pub boards: u32,
    /// The pieces that the letters so far have named.
    pub letters: Vec<Piece>,
}

impl<'a> Assembler<'a> {
    pub fn new(reading: &'a Reading, visit: &'a mut dyn FnMut(&Written)) -> Self {
        Self {
            reading,
            visit,
            board: Written::default(),
            cells: Vec::new(),
            rows: Vec::new(),
            has_other_blanks: false,
            is_at_end: false,
            boards: 0,
            letters: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.rows.is_empty() || !self.cells.is_empty()
    }

    /// The width of the open grid's first row.
    pub fn open_width(&self) -> Option<usize> {
        self.rows.first().map(|row| row.1)
    }

    /// The width of the open grid's last row.
    pub fn last_width(&self) -> Option<usize> {
        self.rows.last().map(|row| row.1)
    }

    /// Takes back a lone number that has turned out to begin no board.
    pub fn take_lone_number(&mut self) -> Option<(u32, i64)> {
        let [Cell::Column(number)] = self.cells[..] else { return None };
        self.cells.clear();
        Some((self.board.line, number.into()))
    }

    pub fn take_row(&mut self, line: u32, cells: &[Cell]) -> Result<()> {
        if !self.is_open() {
            self.board.line = line;
        }
        match self.reading.ending {
            Ending::Square { .. } => {
                self.rows.push((line, cells.len()));
                self.put_row(self.rows.len(), cells);
                if self.rows.len() >= self.grid_side() {
                    self.close(None);
                }
            }
            Ending::Count => {
                let n = self.reading.n.unwrap_or(1);
                let wanted = if self.reading.grid().is_some() { n * n } else { n };
                for &cell in cells {
                    self.cells.push(cell);
                    if self.cells.len() == wanted {
                        self.close(None);
                        self.board.line = line;
                    }
                }
            }
            ending => {
                self.cells.extend(cells);
                if ending == Ending::Row {
                    self.close(None);
                }
            }
        }
        if self.cells.len().max(self.board.pieces.len() + self.board.forbidden.len())
            > 4 * limits::ROW_CELLS
        {
            return Err(Refusal::BoardTooLarge.on_line(self.board.line));
        }
        Ok(())
    }

    /// The width of the first row, unless the second shows that the first is ragged.
    fn grid_side(&self) -> usize {
        match (&self.rows[..], self.reading.n) {
            ([_, (_, second), ..], Some(n)) if *second == n => n,
            (rows, _) => rows[0].1,
        }
    }

    fn put_row(&mut self, row: usize, cells: &[Cell]) {
        for (&cell, col) in cells.iter().zip(1..) {
            match cell {
                Cell::Piece(letter) => {
                    self.board.pieces.push(Square::new(row as i64, col));
                    letter.into_iter().for_each(|piece| self.note_letter(piece));
                }
                Cell::Star => self.board.forbidden.push(Square::new(row as i64, col)),
                _ => self.has_other_blanks = true,
            }
        }
    }

    pub fn note_letter(&mut self, piece: Piece) {
        if !self.letters.contains(&piece) {
            self.letters.push(piece);
        }
    }

    /// Ends the open board, if there is one, because of what stands on line `before`.
    pub fn close(&mut self, before: Option<u32>) {
        if !self.is_open() {
            return;
        }
        let cells = std::mem::take(&mut self.cells);
        let is_short = match self.reading.form {
            Form::Grid(_) if cells.is_empty() => self.finish_grid(before),
            Form::Grid(_) => self.fold_grid(&cells),
            _ => self.finish_list(&cells),
        };
        if !std::mem::take(&mut self.has_other_blanks) {
            self.board.forbidden.clear();
        }
        self.board.is_cut = is_short && self.is_at_end;
        self.cells = cells;
        self.cells.clear();
        self.rows.clear();
        self.boards += 1;
        (self.visit)(&self.board);
        self.board.pieces.clear();
        self.board.forbidden.clear();
        self.board.misshape = None;
    }

    /// Each of these says whether the board lacks nothing but its end.
    fn finish_grid(&mut self, before: Option<u32>) -> bool {
        let (rows, line) = (self.rows.len(), self.board.line);
        let is_stump = self.is_at_end && rows == 1;
        let n = self.grid_side().max(self.reading.n.filter(|_| is_stump).unwrap_or(0));
        self.board.n = n;
        let ragged = self.rows.iter().position(|row| row.1 != n);
        self.board.misshape = match (ragged.map(|index| self.rows[index]), before) {
            (Some((at, cells)), _) => Some(Refusal::RowLength { cells, line, n }.on_line(at)),
            (None, _) if rows == n => None,
            (None, Some(at)) => Some(Refusal::BoardInterrupted { n, rows, line: at }.on_line(line)),
            (None, None) => Some(Refusal::BoardUnfinished { n, rows }.on_line(line)),
        };
        ragged.map_or(rows < n, |index| index + 1 == rows && self.rows[index].1 < n)
    }

    fn fold_grid(&mut self, cells: &[Cell]) -> bool {
        let n = self.reading.n.unwrap_or(cells.len().isqrt());
        self.board.n = n;
        cells.chunks(n).zip(1..).for_each(|(cells, row)| self.put_row(row, cells));
        if cells.len() != n * n {
            self.board.misshape =
                Some(Refusal::CellCount { cells: cells.len(), n }.on_line(self.board.line));
        }
        cells.len() < n * n
    }

    fn finish_list(&mut self, cells: &[Cell]) -> bool {
        let n = self.reading.n.unwrap_or(cells.len());
        let first = self.reading.first_column();
        let shift = 1 - first.unwrap_or(1);
        let square = |(&cell, row)| match cell {
            Cell::Column(col) => {
                Some(Square::new(row, i64::from(col) + shift)).filter(|square| square.col > 0)
            }
            Cell::Square(rank, file) if first.is_none() => {
                Some(Square::new(n as i64 + 1 - i64::from(rank), file.into()))
            }
            Cell::Square(row, col) => {
                Some(Square::new(i64::from(row) + shift, i64::from(col) + shift))
            }
            _ => None,
        };
        self.board.n = n;
        self.board.pieces.extend(cells.iter().zip(1..).filter_map(square));
        self.board.pieces.sort_unstable();
        if cells.len() != n && matches!(self.reading.form, Form::Lists { .. }) {
            self.board.misshape =
                Some(Refusal::ListLength { columns: cells.len(), n }.on_line(self.board.line));
        }
        cells.len() < n
    }

    /// Hands on a board that needed no assembling.
    pub fn take_board(&mut self, board: &Written) {
        self.close(Some(board.line));
        self.boards += 1;
        (self.visit)(board);
    }
}
