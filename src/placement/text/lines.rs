//! Splits a text into headings, rows of cells and FEN boards.
//!
//! A row is a line, the inside of a pair of brackets, or a quoted string of several cells. That
//! covers plain text, CSV, and arrays as JSON or Python print them, on one line or many.

use super::WrittenBoard;
use super::cells::{Cell, is_bits, is_space, read_cells, words};
use super::fen::{is_fen, read_fen};
use super::headings::{
    after_numbering, is_bare_title, is_board_text, is_mostly_numbers, is_prose, is_row_beside,
    resembles_list, rule_symbol,
};
use crate::job::{Pace, report};
use crate::placement::Piece;
use crate::refusal::{Refusal, Result};

pub(super) enum Item<'a> {
    /// Words, such as a title or `solutia 3`, on this line.
    Heading(u32),
    Row {
        line: u32,
        cells: &'a [Cell],
    },
    Fen(WrittenBoard, Vec<Piece>),
}

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];

pub(super) async fn scan(text: &str, visit: &mut dyn FnMut(Item) -> Result<()>) -> Result<()> {
    let mut scanner =
        Scanner { visit, row: Vec::new(), row_line: 0, line: 0, depth: 0, has_rows: false };
    let mut pace = Pace::default();
    let mut unread = text.len();
    let mut previous = "";
    let mut lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    while let Some(line) = lines.next() {
        scanner.line += 1;
        unread -= line.len();
        let line = line.trim_matches(is_space);
        let mut rest = line;
        if scanner.take_grid_row(line) {
            previous = line;
            rest = "";
            scanner.end_row()?;
        } else if !line.is_empty() {
            let next = || {
                let mut later = lines.clone().map(|line| line.trim_matches(is_space));
                later.find(|line| !line.is_empty()).unwrap_or("")
            };
            rest = scanner.take_label(std::mem::replace(&mut previous, line), line, &next)?;
        }
        if pace.is_due(16 * (8 + line.len() - rest.len())) {
            report(1.0 - unread as f64 / text.len() as f64).await;
        }
        if rest.is_empty() && scanner.depth == 0 {
            continue;
        }
        let cells_before = scanner.row.len();
        let whole_line = rest.len();
        loop {
            let after = scanner.take_stretch(rest, rest.len() == whole_line)?;
            if pace.is_due(32 * (8 + rest.len() - after.len())) {
                report(1.0 - (unread + after.len()) as f64 / text.len() as f64).await;
            }
            rest = after;
            if rest.is_empty() {
                break;
            }
        }
        // In indented or wrapped JSON a row goes on to the closing bracket.
        let is_wrapped = line.ends_with(',') || scanner.row.len() <= cells_before + 1;
        if scanner.depth == 0 || !is_wrapped {
            scanner.end_row()?;
        }
    }
    if scanner.depth > 0 {
        return Err(Refusal::OpenBracket.on_line(scanner.line));
    }
    Ok(())
}

struct Scanner<'a> {
    visit: &'a mut dyn FnMut(Item) -> Result<()>,
    row: Vec<Cell>,
    row_line: u32,
    line: u32,
    depth: u32,
    has_rows: bool,
}

impl Scanner<'_> {
    /// A short cut for most lines of a long listing: pieces and empty cells, and nothing else.
    fn take_grid_row(&mut self, line: &str) -> bool {
        if !self.has_rows || self.depth > 0 || !self.row.is_empty() {
            return false;
        }
        let (mut has_piece, mut has_empty) = (false, false);
        for &symbol in line.as_bytes() {
            match Cell::of(symbol.into()).filter(|_| symbol.is_ascii()) {
                Some(cell) => {
                    let is_piece = matches!(cell, Cell::Piece(_));
                    has_piece |= is_piece;
                    has_empty |= !is_piece;
                    self.row.push(cell);
                }
                None if symbol == b' ' => {}
                None => {
                    self.row.clear();
                    return false;
                }
            }
        }
        self.row_line = self.line;
        if !(has_piece && has_empty) {
            self.row.clear();
        }
        has_piece && has_empty
    }

    /// Deals with a FEN, a heading, or a label in front of a board. Returns what is left to read.
    /// `previous` and `next` are the nearest lines that are not empty.
    fn take_label<'a>(
        &mut self,
        previous: &str,
        line: &'a str,
        next: &dyn Fn() -> &'a str,
    ) -> Result<&'a str> {
        let labelled = line.find([':', '=']).map(|at| line[at + 1..].trim_start());
        for text in [Some(line), labelled].into_iter().flatten() {
            let word = words(text).next().unwrap_or("").trim_matches(QUOTES);
            if is_fen(word) {
                let (board, letters) =
                    read_fen(word, self.line).map_err(|error| error.on_line(self.line))?;
                self.has_rows = true;
                (self.visit)(Item::Fen(board, letters))?;
                return Ok("");
            }
        }
        let is_rule = rule_symbol(line).is_some_and(|symbol| {
            !is_row_beside(line, symbol, previous) && !is_row_beside(line, symbol, next())
        });
        let may_be_title = !self.has_rows && self.depth == 0 && !next().is_empty();
        if is_rule || may_be_title && !is_prose(line) && is_bare_title(line, next()) {
            (self.visit)(Item::Heading(self.line))?;
            return Ok("");
        }
        if !is_prose(line) {
            return Ok(after_numbering(line).unwrap_or(line));
        }
        let board =
            labelled.or(line.find('[').map(|at| &line[at..])).filter(|rest| is_board_text(rest));
        let is_title = || {
            previous.is_empty()
                && line.starts_with(char::is_alphabetic)
                && !resembles_list(line, next())
        };
        if board.is_none() && is_mostly_numbers(line) && !is_title() {
            // A list with a stray word in it: reading it as cells names the word.
            return Ok(line);
        }
        (self.visit)(Item::Heading(self.line))?;
        Ok(board.unwrap_or(""))
    }

    /// Reads up to the next bracket or quote, and that too. Returns the rest of the line.
    fn take_stretch<'a>(&mut self, text: &'a str, starts_line: bool) -> Result<&'a str> {
        let is_mark = |symbol| {
            OPENING.contains(&symbol) || CLOSING.contains(&symbol) || QUOTES.contains(&symbol)
        };
        let (plain, rest) = text.split_at(text.find(is_mark).unwrap_or(text.len()));
        self.take_cells(plain, starts_line && rest.is_empty() && self.depth == 0)?;
        let Some(mark) = rest.chars().next() else { return Ok("") };
        let rest = &rest[1..];
        if QUOTES.contains(&mark) {
            let unclosed = || Refusal::OpenQuote.on_line(self.line);
            let (inside, rest) = rest.split_once(mark).ok_or_else(unclosed)?;
            self.take_quoted(inside, rest)?;
            return Ok(rest);
        }
        self.end_row()?;
        self.depth =
            if OPENING.contains(&mark) { self.depth + 1 } else { self.depth.saturating_sub(1) };
        Ok(rest)
    }

    /// A quoted string is one cell, as in CSV, or a whole row, as in JSON.
    fn take_quoted(&mut self, inside: &str, rest_of_line: &str) -> Result<()> {
        if inside.trim().is_empty()
            && !self.row.is_empty()
            && rest_of_line.contains(char::is_alphanumeric)
        {
            return Err(Refusal::EmptyQuotedField.on_line(self.line));
        }
        let in_csv = self.depth == 0 && !(self.row.is_empty() && rest_of_line.is_empty());
        let is_column = inside.parse::<u32>().is_ok() && (in_csv || !is_bits(inside));
        if is_column || inside.chars().nth(1).is_none() {
            return self.take_cells(inside, false);
        }
        self.end_row()?;
        self.take_cells(inside, true)?;
        self.end_row()
    }

    fn take_cells(&mut self, text: &str, whole_row: bool) -> Result<()> {
        if self.row.is_empty() {
            self.row_line = self.line;
        }
        read_cells(text, whole_row, &mut self.row).map_err(|error| error.on_line(self.line))
    }

    fn end_row(&mut self) -> Result<()> {
        if !self.row.is_empty() {
            (self.visit)(Item::Row { line: self.row_line, cells: &self.row })?;
            self.row.clear();
            self.has_rows = true;
        }
        Ok(())
    }
}
