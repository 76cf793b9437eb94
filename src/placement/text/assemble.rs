//! Decides what the rows of a text mean, and builds boards from them.

use super::cells::Cell;
use super::lines::Item;
use super::{Assumptions, WrittenBoard};
use crate::board::Square;
use crate::placement::Piece;
use crate::refusal::{Refusal, Result};

/// What a first reading finds out about the whole text.
#[derive(Default)]
pub(super) struct Survey {
    pieces: Vec<Piece>,
    /// The line of the last row that was one cell of a grid.
    lone_cell: Option<u32>,
    /// The line and width of the first row of numbers.
    numbers: Option<(u32, usize)>,
    has_grids: bool,
    number_rows: usize,
    /// The line of the first 0, which makes every list count from 0.
    first_zero: Option<u32>,
    least: Option<u32>,
    greatest: u32,
}

impl Survey {
    pub fn note(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Heading(_) => {}
            Item::Fen(_, letters) => letters.into_iter().for_each(|piece| self.note_piece(piece)),
            Item::Row { line, cells } => {
                let is_number = |cell: &Cell| matches!(cell, Cell::Number(_));
                if cells.iter().all(is_number) {
                    self.numbers.get_or_insert((line, cells.len()));
                    self.number_rows += 1;
                } else if cells.iter().any(is_number) {
                    return Err(Refusal::NumbersAmongCells.on_line(line));
                } else {
                    self.has_grids = true;
                    // Such rows would pass for a series of 1 x 1 boards.
                    if cells.len() == 1 && self.lone_cell.replace(line) == Some(line - 1) {
                        return Err(Refusal::RowOfOneCell.on_line(line - 1));
                    }
                }
                cells.iter().for_each(|&cell| self.note_cell(line, cell));
            }
        }
        Ok(())
    }

    fn note_cell(&mut self, line: u32, cell: Cell) {
        match cell {
            Cell::Piece(piece) => self.note_piece(piece),
            Cell::Number(number) => {
                self.least = Some(self.least.map_or(number, |least| least.min(number)));
                self.greatest = self.greatest.max(number);
                if number == 0 {
                    self.first_zero.get_or_insert(line);
                }
            }
            Cell::Empty | Cell::Star => {}
        }
    }

    fn note_piece(&mut self, piece: Piece) {
        if !self.pieces.contains(&piece) {
            self.pieces.push(piece);
        }
    }

    /// The number of the first column if rows of numbers are lists; `None` if they are matrices.
    fn first_column(&self) -> Result<Option<u32>> {
        let Some((line, width)) = self.numbers else { return Ok(None) };
        if self.has_grids {
            return Err(Refusal::NumbersAmongGrids.on_line(line));
        }
        // A single row such as 1 1 1 1 is bishops in one column.
        let one_column = self.number_rows == 1 && self.least == Some(self.greatest);
        if self.greatest > 1 || width == 1 || one_column {
            return Ok(Some(u32::from(self.first_zero.is_none())));
        }
        match (width, self.number_rows) {
            (2, 1) => Ok(Some(0)),
            (2, _) => Err(Refusal::ListsOrMatrices.on_line(line)),
            _ => Ok(None),
        }
    }
}

pub(super) struct Assembler<'a> {
    visit: &'a mut dyn FnMut(WrittenBoard, Assumptions),
    assumptions: Assumptions,
    list_length: usize,
    first_zero: Option<u32>,
    /// The grid being read, with its stars as forbidden squares for now.
    grid: WrittenBoard,
    grid_rows: usize,
    grid_has_other_blanks: bool,
    boards: usize,
}

impl<'a> Assembler<'a> {
    pub fn new(
        survey: Survey,
        visit: &'a mut dyn FnMut(WrittenBoard, Assumptions),
    ) -> Result<Self> {
        let piece = survey.pieces.first().copied().filter(|_| survey.pieces.len() == 1);
        let list_length = survey.numbers.map_or(1, |(_, width)| width);
        Ok(Self {
            visit,
            assumptions: Assumptions { piece, first_column: survey.first_column()? },
            list_length,
            first_zero: survey.first_zero,
            grid: WrittenBoard::default(),
            grid_rows: 0,
            grid_has_other_blanks: false,
            boards: 0,
        })
    }

    pub fn take(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Heading(line) => self.expect_no_open_grid(Some(line)),
            Item::Fen(board, _) => {
                self.expect_no_open_grid(Some(board.line))?;
                self.emit(board);
                Ok(())
            }
            Item::Row { line, cells } => match self.assumptions.first_column {
                Some(first) => self.take_list(line, cells, first),
                None => self.take_grid_row(line, cells),
            }
            .map_err(|error| error.on_line(line)),
        }
    }

    pub fn finish(self) -> Result<Assumptions> {
        self.expect_no_open_grid(None)?;
        if self.boards == 0 {
            return Err(Refusal::NoBoard);
        }
        Ok(self.assumptions)
    }

    fn take_list(&mut self, line: u32, cells: &[Cell], first: u32) -> Result<()> {
        let n = self.list_length;
        if cells.len() != n {
            return Err(Refusal::ListLength { columns: cells.len(), n });
        }
        let last = n as u32 - 1 + first;
        let square = |(&cell, row)| match cell {
            Cell::Number(col) if col <= last => Ok(Square::new(row, i64::from(col + 1 - first))),
            Cell::Number(col) => Err(column_out_of_range(col, n, self.first_zero)),
            _ => unreachable!("the survey refuses lists mixed with grids"),
        };
        let pieces = cells.iter().zip(1..).map(square).collect::<Result<_>>()?;
        self.emit(WrittenBoard { line, n, pieces, forbidden: Vec::new() });
        Ok(())
    }

    fn take_grid_row(&mut self, line: u32, cells: &[Cell]) -> Result<()> {
        if self.grid_rows == 0 {
            self.grid.line = line;
            self.grid.n = cells.len();
        } else if cells.len() != self.grid.n {
            let WrittenBoard { line, n, .. } = self.grid;
            return Err(Refusal::RowLength { cells: cells.len(), line, n });
        }
        self.grid_rows += 1;
        for (&cell, col) in cells.iter().zip(1..) {
            let square = Square::new(self.grid_rows as i64, col);
            match cell {
                Cell::Piece(_) | Cell::Number(1..) => self.grid.pieces.push(square),
                Cell::Empty | Cell::Number(0) => self.grid_has_other_blanks = true,
                Cell::Star => self.grid.forbidden.push(square),
            }
        }
        if self.grid_rows == self.grid.n {
            let mut board = std::mem::take(&mut self.grid);
            if !std::mem::take(&mut self.grid_has_other_blanks) {
                board.forbidden = Vec::new();
            }
            self.grid_rows = 0;
            self.emit(board);
        }
        Ok(())
    }

    fn expect_no_open_grid(&self, interruption: Option<u32>) -> Result<()> {
        if self.grid_rows == 0 {
            return Ok(());
        }
        let (n, rows) = (self.grid.n, self.grid_rows);
        let refusal = match interruption {
            Some(line) => Refusal::BoardInterrupted { n, rows, line },
            None => Refusal::BoardUnfinished { n, rows },
        };
        Err(refusal.on_line(self.grid.line))
    }

    fn emit(&mut self, board: WrittenBoard) {
        self.boards += 1;
        (self.visit)(board, self.assumptions);
    }
}

fn column_out_of_range(column: u32, n: usize, first_zero: Option<u32>) -> Refusal {
    // The 0 may itself be the mistake, far from the line that is refused.
    match first_zero {
        Some(line) => Refusal::ColumnFromZero { column, n, last: n - 1, line },
        None => Refusal::ColumnFromOne { column, n },
    }
}
