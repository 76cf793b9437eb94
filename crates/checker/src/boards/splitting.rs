//! Finds the row in a stretch of text: its longest run of cells.

use super::cell::{Cell, clamped};
use super::reading::{Form, Reading, Split};
use crate::limits;
use crate::text::words::{
    has_word, is_gap, is_hole, is_label_mark, is_number, is_space, letter_runs, place_in,
    read_number, read_square_name, without_numbering,
};
use itertools::Itertools;
use std::ops::Range;

/// Hands on slices of `text`: its words or its boxes.
pub(super) fn each<'a>(split: Split, text: &'a str, mut take: impl FnMut(&'a str)) {
    match split {
        Split::Words | Split::Symbols => fields(text, take),
        Split::Joints => fields(text, |word| match read_number(word) {
            None if !word.is_empty() => {
                words_between(word, |symbol| "-–>→".contains(symbol)).for_each(&mut take)
            }
            _ => take(word),
        }),
        Split::Boxes(wall) if !text.contains(wall) => {}
        Split::Boxes(wall @ (',' | ';' | '\t')) => {
            text.split(wall).for_each(|cell| take(cell.trim_matches(is_space)))
        }
        Split::Boxes(wall @ (']' | ')')) => {
            let is_padding = |symbol| is_gap(symbol) || "'\"".contains(symbol);
            for cell in text.split(wall) {
                let (label, inside) = cell.split_at(cell.rfind(['[', '(']).unwrap_or(cell.len()));
                words_between(label, |symbol| is_padding(symbol) || "[(".contains(symbol))
                    .for_each(&mut take);
                if let Some(inside) = inside.get(1..) {
                    take(inside.trim_matches(is_padding));
                }
            }
        }
        Split::Boxes(wall) => {
            let text = text.trim_matches(is_space);
            let text = text.strip_prefix(wall).unwrap_or(text);
            let text = text.strip_suffix(wall).unwrap_or(text);
            text.split(wall).for_each(|cell| take(cell.trim_matches(is_space)));
        }
    }
}

fn words_between(text: &str, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The words of `text`, and an empty one for each field between two that is left empty. Skipping
/// such a gap would shift the rest of the row, and could make it another valid board.
fn fields<'a>(text: &'a str, mut take: impl FnMut(&'a str)) {
    let text = text.trim_matches(is_gap);
    if has_decimal_commas(text) {
        return words_between(text, |symbol| symbol != ',' && is_gap(symbol)).for_each(take);
    }
    let (mut start, mut walls) = (0, 0);
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_gap(symbol)) {
        if start < at {
            walls = 0;
            take(&text[start..at]);
        }
        start = at + symbol.len_utf8();
        walls += u32::from(matches!(symbol, ',' | ';'));
        if walls > 1 && matches!(symbol, ',' | ';') {
            take(&text[at..at]);
        }
    }
    if !text.is_empty() {
        take(&text[start..]);
    }
}

/// Whether `text` is like `2,00;4,00`. In `1,0 2,3` the commas set numbers apart.
fn has_decimal_commas(text: &str) -> bool {
    let numbers = || words_between(text, |symbol| symbol != ',' && is_gap(symbol));
    text.as_bytes().windows(2).any(|pair| pair == b",0")
        && numbers().nth(1).is_some()
        && (text.contains(",00") && text.contains(';') || numbers().all(is_number))
}

/// The runs of cells in one text, and the longest so far.
struct Runs<'a> {
    reading: &'a Reading,
    text: &'a str,
    cells: &'a mut Vec<Cell>,
    /// The present run's first cell, and its place in the text.
    first: usize,
    place: Range<usize>,
    /// The longest run's cells and its place.
    longest: (Range<usize>, Range<usize>),
}

#[inline]
pub(super) fn cell(reading: &Reading, word: &str) -> Option<Cell> {
    let is_boxed = matches!(reading.split, Split::Boxes(_));
    let may_be_hole = || reading.split == Split::Words && (word.is_empty() || is_hole(word));
    match &reading.form {
        Form::Grid(_) if word.is_empty() && is_boxed => Some(Cell::Empty),
        Form::Grid(alphabet) => alphabet.cell(word),
        Form::Lists => match read_number(word) {
            Some(number) => Some(Cell::Column(clamped(number))),
            None => may_be_hole().then_some(Cell::Hole),
        },
        Form::Names => read_square_name(word).map(|(file, rank)| Cell::square(rank, file)),
        _ => None,
    }
}

/// Fills `cells` with the longest run of them, and gives what stands before and after it.
pub(super) fn longest_run<'a>(
    reading: &Reading,
    text: &'a str,
    cells: &mut Vec<Cell>,
) -> Option<[&'a str; 2]> {
    cells.clear();
    let mut runs = Runs { reading, text, cells, first: 0, place: 0..0, longest: (0..0, 0..0) };
    each(reading.split, without_numbering(text), |word| runs.take(word));
    runs.end();
    let (run, place) = runs.longest;
    cells.truncate(run.end);
    cells.drain(..run.start);
    let around = [&text[..place.start], &text[place.end..]];
    let is_row = (1..=limits::ROW_CELLS).contains(&cells.len());
    is_row.then(|| around.map(|text| text.trim_matches(is_gap)))
}

impl Runs<'_> {
    /// A row may run on from a prompt or into a total with no space between, so words are cut off.
    fn take(&mut self, word: &str) {
        if self.cells.len() > 2 * limits::ROW_CELLS || self.extend(word) {
            return;
        }
        let is_sentence = |run: &&str| has_word(run) && !is_hole(run);
        let breaks = letter_runs(word).filter(is_sentence).chain(word.matches(is_label_mark));
        let breaks = breaks.map(|part| place_in(word, part)).sorted_by_key(|place| place.start);
        let mut start = 0;
        for Range { start: stop, end } in breaks {
            _ = start < stop && self.extend(&word[start..stop]);
            self.end();
            start = end;
        }
        if start == 0 || start < word.len() && !self.extend(&word[start..]) {
            self.end();
        }
    }

    /// Adds the cells of `word` to the present run, if it is nothing but cells.
    #[inline]
    fn extend(&mut self, word: &str) -> bool {
        let before = self.cells.len();
        let mut push =
            |word: &str| cell(self.reading, word).map(|cell| self.cells.push(cell)).is_some();
        let is_cells = match self.reading.split {
            Split::Symbols if word.len() > 1 => {
                word.matches(|_| true).take(limits::ROW_CELLS + 1).all(push)
            }
            // A lone digit is not run together with any.
            Split::Symbols if self.reading.form == Form::Lists => false,
            _ => push(word),
        };
        if !is_cells {
            self.cells.truncate(before);
            return false;
        }
        let place = place_in(self.text, word);
        self.place = if before == self.first { place } else { self.place.start..place.end };
        true
    }

    fn end(&mut self) {
        let run = self.first..self.cells.len();
        if !run.is_empty() && run.len() >= self.longest.0.len() {
            self.longest = (run, self.place.clone());
        } else {
            self.cells.truncate(self.first);
        }
        self.first = self.cells.len();
    }
}
