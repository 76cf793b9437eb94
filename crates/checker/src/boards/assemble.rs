//! Builds boards from rows of cells.

use super::Written;
use super::cell::Cell;
use super::reading::{Form, Layout, Reading};
use crate::{Refusal, Result, limits};
use solver::board::{Offset, Square};

/// A board has at most one rule under it, and the next one over it.
pub(super) const MOST_RULES: usize = 2;

pub(super) struct Assembler<'a> {
    reading: &'a Reading,
    visit: &'a mut dyn FnMut(&Written),
    board: Written,
    /// The last board that was handed on.
    pub latest: Written,
    /// The cells of the open board. The rows of a grid go on the board at once, and are not kept.
    cells: Vec<Cell>,
    /// The line and the width of each row of the open grid.
    rows: Vec<(u32, usize)>,
    has_other_blanks: bool,
    /// Set once the text is known to break off here.
    pub is_at_end: bool,
    pub boards: u32,
    /// The letters that the pieces have had so far, in upper case.
    pub letters: Vec<char>,
}

impl<'a> Assembler<'a> {
    pub fn new(reading: &'a Reading, visit: &'a mut dyn FnMut(&Written)) -> Self {
        Self {
            reading,
            visit,
            board: Written::default(),
            latest: Written::default(),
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

    /// Whether the open grid may be nothing but rules.
    pub fn has_only_blank_rows(&self) -> bool {
        self.board.pieces.is_empty() && (1..=MOST_RULES).contains(&self.rows.len())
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
        if self.reading.flows() {
            let wanted = self.reading.cells();
            let is_aligned = self.cells.is_empty() && cells.len().is_multiple_of(wanted);
            self.board.is_straddled |= self.cells.len() + cells.len() > wanted && !is_aligned;
            for &cell in cells {
                self.cells.push(cell);
                if self.cells.len() == wanted {
                    self.close(None);
                    self.board.line = line;
                }
            }
        } else if self.reading.is_grid() {
            self.rows.push((line, cells.len()));
            self.put_row(self.rows.len(), cells);
            if self.rows.len() >= self.grid_side() {
                self.close(None);
            }
        } else {
            self.cells.extend(cells);
            self.close(None);
        }
        let squares = self.board.pieces.len() + self.board.forbidden.len();
        if self.cells.len().max(squares) > 4 * limits::ROW_CELLS {
            return Err(Refusal::BoardTooLarge.on_line(self.board.line));
        }
        Ok(())
    }

    /// The width of the first row, unless the second shows that the first is ragged.
    fn grid_side(&self) -> usize {
        match self.rows[..] {
            [_, (_, second), ..] if second == self.reading.n => second,
            _ if self.reading.layout == Layout::Abreast => self.reading.n,
            _ => self.rows[0].1,
        }
    }

    fn put_row(&mut self, row: usize, cells: &[Cell]) {
        for (&cell, col) in cells.iter().zip(1..) {
            match cell {
                Cell::Piece(letter) => {
                    self.board.pieces.push(Square::new(row as i64, col));
                    letter.into_iter().for_each(|letter| self.note_letter(letter));
                }
                Cell::Star => self.board.forbidden.push(Square::new(row as i64, col)),
                _ => self.has_other_blanks = true,
            }
        }
    }

    pub fn note_letter(&mut self, letter: char) {
        if !self.letters.contains(&letter.to_ascii_uppercase()) {
            self.letters.push(letter.to_ascii_uppercase());
        }
    }

    /// Ends the open board, if there is one, because of what stands on line `before`.
    pub fn close(&mut self, before: Option<u32>) {
        if !self.is_open() {
            return;
        }
        let cells = std::mem::take(&mut self.cells);
        self.board.cells = cells.len() + self.rows.iter().map(|row| row.1).sum::<usize>();
        let is_short = match self.reading.form {
            Form::Grid(_) if cells.is_empty() => self.finish_grid(before),
            Form::Grid(_) => self.fold_grid(&cells),
            _ => self.finish_list(&cells),
        };
        if !std::mem::take(&mut self.has_other_blanks) {
            self.board.forbidden.clear();
        }
        self.board.is_cut = is_short && self.is_at_end;
        let is_rule = is_short && !self.board.is_cut && self.has_only_blank_rows();
        let width = self.rows.first().map_or(0, |row| row.1);
        self.cells = cells;
        self.cells.clear();
        self.rows.clear();
        if self.reading.layout == Layout::Abreast && width > self.board.n {
            self.hand_on_abreast(width / self.board.n);
        } else if !is_rule {
            self.hand_on();
        }
        self.board.pieces.clear();
        self.board.forbidden.clear();
        self.board.misshape = None;
        self.board.is_straddled = false;
    }

    fn hand_on(&mut self) {
        self.boards += 1;
        (self.visit)(&self.board);
        std::mem::swap(&mut self.board, &mut self.latest);
    }

    fn hand_on_abreast(&mut self, count: usize) {
        let mut pieces = vec![Vec::new(); count];
        let n = self.board.n as i64;
        for square in std::mem::take(&mut self.board.pieces) {
            let index = ((square.col - 1) / n).min(count as i64 - 1);
            pieces[index as usize].push(square + Offset::new(0, -index * n));
        }
        let cells = self.board.cells / count;
        let model = Written { forbidden: Vec::new(), cells, ..self.board.clone() };
        for pieces in pieces {
            self.board = Written { pieces, ..model.clone() };
            self.hand_on();
        }
    }

    /// Says whether the board lacks nothing but its end, as do `fold_grid` and `finish_list`.
    fn finish_grid(&mut self, before: Option<u32>) -> bool {
        let (rows, line) = (self.rows.len(), self.board.line);
        let is_stump = self.is_at_end && rows == 1;
        let n = self.grid_side().max(if is_stump { self.reading.n } else { 0 });
        let is_abreast = self.reading.layout == Layout::Abreast;
        let width = if is_abreast { self.rows[0].1.next_multiple_of(n) } else { n };
        self.board.n = n;
        let ragged = self.rows.iter().position(|row| row.1 != width);
        self.board.misshape = match (ragged.map(|index| self.rows[index]), before) {
            (Some((at, cells)), _) => {
                Some(Refusal::RowLength { cells, line, n: width }.on_line(at))
            }
            (None, _) if rows == n => None,
            (None, Some(at)) => Some(Refusal::BoardInterrupted { n, rows, line: at }.on_line(line)),
            (None, None) => Some(Refusal::BoardUnfinished { n, rows }.on_line(line)),
        };
        ragged.map_or(rows < n, |index| index + 1 == rows && self.rows[index].1 < width)
    }

    fn fold_grid(&mut self, cells: &[Cell]) -> bool {
        let n = self.reading.n;
        self.board.n = n;
        cells.chunks(n).zip(1..).for_each(|(cells, row)| self.put_row(row, cells));
        let is_short = cells.len() < self.reading.cells();
        self.board.misshape =
            is_short.then(|| Refusal::CellCount { cells: cells.len(), n }.on_line(self.board.line));
        is_short
    }

    fn finish_list(&mut self, cells: &[Cell]) -> bool {
        let (n, shift) = (self.reading.n, 1 - self.reading.first());
        let is_named = self.reading.form == Form::Names;
        let square = |(&cell, row)| match cell {
            Cell::Column(col) => Some(Square::new(row, col as i64 + shift)).filter(|at| at.col > 0),
            Cell::Square(rank, file) if is_named => {
                Some(Square::new(n as i64 + 1 - rank as i64, file.into()))
            }
            Cell::Square(row, col) => Some(Square::new(row as i64 + shift, col as i64 + shift)),
            _ => None,
        };
        self.board.n = n;
        self.board.pieces.extend(cells.iter().zip(1..).filter_map(square));
        self.board.pieces.sort_unstable();
        if cells.len() != n && self.reading.form == Form::Lists {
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
