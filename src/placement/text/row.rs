//! Tells whether a stretch of a line is a row of a board. Cells alone do not make one: a total, a
//! date, a header and a rule have cells too.

use super::cells::Cell;
use super::prose::{is_rule, names_columns};
use super::reading::{Form, Grid, Reading};
use super::remarks::without_grouping;
use crate::text::words::*;
use crate::text::{LineEnd, Parts};

/// Only so short a line is looked through for words, or a long one would be for each of its rows.
const MOST_AMONG_WORDS: usize = 4;

/// A stretch whose `cells` have been read.
pub(super) struct Candidate<'a, 'text> {
    pub label: &'text str,
    body: &'a str,
    cells: &'a [Cell],
    reading: &'a Reading,
    parts: &'a Parts,
    is_enclosed: bool,
    /// Whether words stand before it, or beside it on its line.
    is_labelled: bool,
}

/// What has come before a stretch.
pub(super) struct Setting {
    pub boards: u32,
    pub is_open: bool,
    /// The width of the open grid's first row.
    pub open_width: Option<usize>,
    /// Whether its own line has given a row already.
    pub follows_row: bool,
    /// Whether the text breaks off after it.
    pub is_at_end: bool,
}

pub(super) enum Kind {
    Row,
    /// An empty row or a rule, as the reading has it.
    RowOrRule,
    Other,
}

impl<'a, 'text: 'a> Candidate<'a, 'text> {
    /// Fills `cells`. `None` if `text` is not cells, even behind a label.
    pub fn read(
        text: &'text str,
        is_enclosed: bool,
        parts: &'a Parts,
        reading: &'a Reading,
        cells: &'a mut Vec<Cell>,
    ) -> Option<Self> {
        let is_grid = reading.grid().is_some();
        let mut reads =
            |(_, body): &(&str, &str)| reading.form.read_cells(body, cells) && !cells.is_empty();
        let (label, body) = if reading.has_index {
            split_index(without_label(text), is_grid).filter(&mut reads)?
        } else {
            // In a grid, a colon or an arrow may be a cell.
            let whole = Some(("", text)).filter(|_| is_grid);
            let after_words = || {
                split_words(text).map(|(label, rest)| split_label(rest).unwrap_or((label, rest)))
            };
            whole
                .filter(&mut reads)
                .or_else(|| Some(split_label(text).unwrap_or(("", text))).filter(&mut reads))
                .or_else(|| after_words().filter(&mut reads))?
        };
        let is_among_words = (2..=MOST_AMONG_WORDS).contains(&parts.stretches.len())
            && parts.texts().any(|text| has_word(text) && !words(text).any(is_hole));
        let is_labelled = !label.is_empty() && !reading.has_index || is_among_words;
        Some(Self { label, body, cells, reading, parts, is_enclosed, is_labelled })
    }

    pub fn kind(&self, setting: &Setting) -> Kind {
        let is_row = match self.reading.grid() {
            Some(grid) if self.is_blank() => {
                return self.kind_of_blank(grid, setting);
            }
            Some(_) => self.is_row_of_grid(setting),
            None => self.is_list(setting),
        };
        if is_row { Kind::Row } else { Kind::Other }
    }

    fn fits(&self) -> bool {
        self.reading.n.is_none_or(|n| n == self.cells.len()) || self.reading.flows()
    }

    fn is_blank(&self) -> bool {
        let has_piece = self.cells.iter().any(|cell| matches!(cell, Cell::Piece(_)));
        !has_piece && (is_rule(self.body) || symbols(self.body).next().is_none())
    }

    fn kind_of_blank(&self, grid: &Grid, setting: &Setting) -> Kind {
        let is_in_use =
            symbols(self.body).all(|symbol| symbol == '*' || grid.blanks.contains(symbol));
        // Dots are a row inside a board, and three of them elsewhere are an ellipsis.
        let is_dotted = self.body.contains(['.', '·']) && (setting.is_open || self.cells.len() > 3);
        let is_begun = setting.is_at_end && (setting.is_open || self.reading.has_index);
        let is_near = setting.open_width.is_some_and(|width| width.abs_diff(self.cells.len()) < 2);
        match is_in_use {
            // Such as "Press any key . . ."
            _ if self.is_labelled
                && !setting.is_open
                && self.reading.n != Some(self.cells.len()) =>
            {
                Kind::Other
            }
            _ if self.fits() && self.is_enclosed => Kind::Row,
            true if is_dotted && setting.is_open => Kind::Row,
            true if self.fits() || is_dotted => Kind::RowOrRule,
            true if is_begun || is_near => Kind::Row,
            _ => Kind::Other,
        }
    }

    fn is_row_of_grid(&self, setting: &Setting) -> bool {
        let (width, is_open) = (self.cells.len(), setting.is_open);
        if self.is_labelled {
            return self.fits() && width > 1 || is_open && (width > 2 || setting.is_at_end);
        }
        // The number of a board or a total can be zeros and ones, like a row.
        let is_number = self.body.trim_matches(is_gap).parse::<u64>().is_ok();
        let is_measured = width > 1 || self.reading.n.is_some();
        let is_alone = width == 1 && self.reading.flows();
        !is_number || is_open || self.fits() && is_measured && !is_alone
    }

    fn is_list(&self, setting: &Setting) -> bool {
        let (reading, line, width) = (self.reading, self.parts.line(), self.cells.len());
        if self.cells.iter().all(|&cell| cell == Cell::Hole) {
            return self.is_enclosed || width > 1 && self.body.contains(char::is_alphabetic);
        }
        let is_near = |cell: &&Cell| match **cell {
            Cell::Column(col) => col <= reading.n.unwrap_or(width) as i32 + 1,
            cell => matches!(cell, Cell::Square(..)),
        };
        let columns = self.cells.iter().filter(is_near).count();
        if self.is_labelled {
            return self.is_labelled_list(columns);
        }
        match reading.n {
            Some(n) if n == width => true,
            n if matches!(reading.form, Form::Lists { is_run_together: true, .. }) => {
                self.is_enclosed || columns == width && n.is_none_or(|n| width + 1 >= n)
            }
            _ if reading.flows() => columns > 0,
            n if reading.has_index => {
                setting.boards > 0 || !names_columns(line, n.unwrap_or(width + 1))
            }
            _ if width == 1 => {
                self.is_enclosed
                    && (self.parts.stretches.len() == 1 && self.parts.end != LineEnd::Text
                        || setting.follows_row)
            }
            // A total such as 14,200.
            _ => without_grouping(self.body.trim()).parse::<u64>().is_err(),
        }
    }

    /// `columns` of its numbers are on the board, or just off it.
    fn is_labelled_list(&self, columns: usize) -> bool {
        let (reading, line, width) = (self.reading, self.parts.line(), self.cells.len());
        let is_usual = reading.wording.is_some() && wording(line) == reading.wording;
        let is_header = !is_usual
            && has_word(line)
            && !line.contains([':', '=', '[', '('])
            && names_columns(self.body, width);
        match reading.n {
            _ if is_header => false,
            _ if reading.flows() => is_usual || columns > 2 || !has_word(line),
            Some(1) => {
                width == 1
                    && (self.is_enclosed
                        || self.label.starts_with(char::is_numeric) && !has_word(line))
            }
            Some(n) if n == width => is_usual || 2 * columns >= n,
            _ => {
                columns > 2
                    || columns > 1 && !has_word(line)
                    || is_usual && columns > 0 && (width > 1 || self.is_enclosed)
            }
        }
    }
}

/// Splits off the number or name of a row. A grid may repeat it at the row's end.
fn split_index(text: &str, is_grid: bool) -> Option<(&str, &str)> {
    let text = match is_grid {
        true => text.trim_start_matches(is_space),
        false => split_words(text).map_or(text, |(_, rest)| rest).trim_start_matches(is_gap),
    };
    let length = match text.bytes().take_while(u8::is_ascii_digit).count() {
        0 if text.starts_with("-1") => 2,
        0 => text.starts_with(|symbol: char| symbol.is_ascii_alphabetic()).then_some(1)?,
        digits => digits,
    };
    let (index, rest) = text.split_at(length);
    if !is_grid {
        let rest = rest.trim_start_matches(|symbol| !is_gap(symbol));
        return Some((index, rest.strip_prefix(" - ").unwrap_or(rest)));
    }
    let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    let may_be_a_cell =
        is_bits(index) && words(rest).all(is_bits) || Cell::of_word(index).is_some();
    Some((index, rest.trim_end().strip_suffix(index).filter(|_| !may_be_a_cell).unwrap_or(rest)))
}

/// Splits off words in front of numbers or cells, such as `Solution` or `第1种`.
fn split_words(text: &str) -> Option<(&str, &str)> {
    const MOST_WORDS: usize = 12;
    let text = text.trim_start_matches(is_space);
    let ends = text.split_inclusive(is_gap).take(MOST_WORDS).scan(0, |end, word| {
        *end += word.len();
        Some((*end, word.trim_end_matches(is_gap)))
    });
    let is_worded = |(_, word): &(usize, &str)| has_word(word) && !is_hole(word);
    let (end, _) = ends.filter(is_worded).last()?;
    text.starts_with(char::is_alphabetic).then(|| text.split_at(end))
}
