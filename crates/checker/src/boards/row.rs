//! Tells whether a run of cells is a row of a board. Cells alone do not make one: a total, a date, a
//! header and a rule have cells too.

use super::cell::Cell;
use super::reading::{Form, Layout, Reading, Split};
use super::splitting;
use crate::text::words::{
    has_word, is_gap, is_hole, is_label_mark, is_number, is_rule, is_space, letter_runs, numerals,
    place_in, read_number, wording_from, words,
};
use crate::text::{LineEnd, Parts, Stretch};
use itertools::Itertools;

/// A run of cells, with what stands around it and what has come before it.
pub(super) struct CellRun<'a> {
    pub cells: &'a [Cell],
    pub before: &'a str,
    pub after: &'a str,
    /// Whether it is all that a pair of brackets or quotes holds.
    pub is_enclosed: bool,
    pub parts: &'a Parts,
    /// Whether its line has words that the lines with rows usually lack.
    pub has_other_words: bool,
    /// Whether a board has been begun.
    pub is_open: bool,
    /// Whether its own line has given a row already.
    pub follows_row: bool,
    /// Whether the text breaks off after it, and has had rows before.
    pub is_at_end: bool,
}

/// Fills `cells` with the longest run in `text`, less any index, and gives what stands around it.
pub(super) fn find_run<'a>(
    reading: &Reading,
    text: &'a str,
    cells: &mut Vec<Cell>,
) -> Option<[&'a str; 2]> {
    let body = if reading.has_index && reading.is_grid() { without_index(text)? } else { text };
    let [mut before, after] = splitting::longest_run(reading, body, cells)?;
    if reading.has_index && !reading.is_grid() {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let rest = &text[place_in(text, before).end..];
        let index = &rest[rest.find(is_digit)?..];
        before = &text[..text.len() - index.trim_start_matches(is_digit).len()];
        cells.remove(0);
    }
    (!cells.is_empty()).then_some([before, after])
}

pub(super) fn is_row(reading: &Reading, run: &CellRun) -> bool {
    if reading.is_grid() { is_row_of_grid(reading, run) } else { is_list(reading, run) }
}

fn is_row_of_grid(reading: &Reading, run: &CellRun) -> bool {
    let (n, width, line) = (reading.n, run.cells.len(), run.parts.line());
    let has_piece = run.cells.iter().any(Cell::is_piece);
    let is_label = |text: &str| {
        text.ends_with(is_label_mark)
            || words(text).count() < 2 && !has_word(text) && !is_rule(text)
    };
    let is_alone = run.after.is_empty() && is_label(run.before) && !run.has_other_words;
    // The number of a board or a total can be zeros and ones, like a row.
    let is_bare_number = !run.is_open && line.trim_matches(is_gap).parse::<u64>().is_ok();
    let is_more_cells =
        |text: &str| !has_word(text) && words(text).filter(|word| is_number(word)).count() > 1;
    match reading.layout {
        _ if is_more_cells(run.before) || is_more_cells(run.after) => false,
        _ if !has_piece && run.has_other_words && !run.is_enclosed => {
            width == n && run.is_open && run.before.is_empty()
        }
        Layout::Abreast if width % n == 0 => true,
        _ if width == n => {
            n > 2 && (has_piece || !is_rule(run.before) && !is_rule(run.after))
                || is_alone
                || run.is_enclosed
        }
        Layout::Flow if width % n == 0 => true,
        Layout::Flow => is_alone && !is_bare_number && (has_piece || !is_rule(line) || run.is_open),
        _ if is_bare_number || !(is_alone || run.is_enclosed && width > 2) => false,
        _ if has_piece || run.is_at_end => run.before.is_empty() || width > 2 || run.is_at_end,
        _ => run.is_open && width.abs_diff(n) < 2 && run.before.is_empty(),
    }
}

fn is_list(reading: &Reading, run: &CellRun) -> bool {
    let (n, cells, width, line) = (reading.n, run.cells, run.cells.len(), run.parts.line());
    if cells.iter().all(|&cell| cell == Cell::Hole) {
        let is_spelled_out = words(line).all(|word| word.len() > 1 && is_hole(word));
        return width > 1 && (run.is_enclosed || is_spelled_out);
    }
    // A comment or a header.
    if run.before == "#" && !reading.has_index {
        return false;
    }
    if run.has_other_words {
        return is_list_among_words(reading, run);
    }
    let near = cells.iter().filter(|cell| cell.is_near(n)).count();
    let is_run_together = reading.split == Split::Symbols;
    let is_last = run.after.is_empty();
    match reading.layout {
        _ if width == n && n > 1 => !is_run_together || 2 * near > n || run.before.is_empty(),
        Layout::Flow if reading.form == Form::Names => true,
        Layout::Flow if is_run_together => {
            near == width && (width + 1 >= n || run.is_at_end && run.follows_row)
        }
        Layout::Flow => near == width && is_last && (width > 1 || numerals(line).nth(1).is_none()),
        _ if width == 1 && run.is_enclosed => {
            let is_no_label = run.parts.stretches.len() == 1 || run.follows_row;
            n == 1 || is_no_label && run.parts.end != LineEnd::Text
        }
        _ if n == 1 => {
            width == 1 && near == 1 && is_last && !run.before.ends_with(char::is_alphabetic)
        }
        // A shorter number is a total.
        _ if is_run_together => near == width && width + 1 >= n && width > 2,
        _ if width == 1 => {
            near == 1 && run.is_at_end && (reading.form == Form::Names || !run.before.is_empty())
        }
        _ => 2 * near > width && (is_last || near == width && reading.wording.is_some()),
    }
}

/// A prompt or a total may share its line with a list, but a few numbers in a title are none.
fn is_list_among_words(reading: &Reading, run: &CellRun) -> bool {
    let (n, cells, width, line) = (reading.n, run.cells, run.cells.len(), run.parts.line());
    let is_whole = width == n || reading.flows() && width.is_multiple_of(n);
    let is_header = !line.contains([':', '=', '[', '(']) && names_columns(line, width);
    let first = reading.first() as i32;
    let has_each_digit =
        || (first..first + n as i32).all(|column| cells.contains(&Cell::Column(column)));
    is_whole
        && (n > 2 || run.is_enclosed)
        && cells.iter().all(|cell| cell.is_near(n))
        && !is_header
        && (reading.split != Split::Symbols || has_each_digit())
}

/// Drops the number or name that a row of a grid starts with.
fn without_index(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|symbol| is_space(symbol) || symbol == '|');
    let length = match text.bytes().take_while(u8::is_ascii_digit).count() {
        0 => text.starts_with(|symbol: char| symbol.is_ascii_alphabetic()).then_some(1)?,
        digits => digits,
    };
    let rest = &text[length..];
    Some(rest.strip_prefix([',', ';', '\t']).unwrap_or(rest))
}

/// Whether `text` ends in the names of `n` columns in order, such as `a b c d` or `0 1 2 3`.
pub(super) fn names_columns(text: &str, n: usize) -> bool {
    let place = |name: &str| match name.as_bytes() {
        [letter @ (b'a'..=b'z' | b'A'..=b'Z')] => Some((letter.to_ascii_lowercase() - b'a').into()),
        _ => read_number(name),
    };
    let ends_in_order = |names: &mut dyn Iterator<Item = &str>| {
        let places: Vec<_> = names.take(n + 4).map(place).collect();
        let last = &places[places.len().saturating_sub(n)..];
        let counts_from = |first: i64| last.iter().zip(first..).all(|(name, at)| *name == Some(at));
        n > 1 && last.len() == n && places.len() < n + 4 && (counts_from(0) || counts_from(1))
    };
    ends_in_order(&mut words(text)) || ends_in_order(&mut text.matches(|symbol| !is_gap(symbol)))
}

/// The pairs of numbers in some stretches of a line, and the text that is left over as their label.
pub(super) fn pairs_in(parts: &Parts, stretches: &[Stretch], cells: &mut Vec<Cell>) -> String {
    let texts = || stretches.iter().map(|stretch| (parts.text_of(stretch), stretch.is_enclosed));
    let is_pair = |&(text, is_enclosed): &(&str, bool)| {
        is_enclosed && numerals(text).count() == 2 && !text.contains(['x', '×'])
    };
    let has_brackets = texts().any(|text| is_pair(&text));
    let data = texts().filter(|text| !has_brackets || is_pair(text));
    let numbers = data.flat_map(|text| numerals(text.0)).collect_vec();
    // An odd one out is the number of the board or of the piece.
    let (index, numbers) = numbers.split_at(numbers.len() % 2);
    cells.clear();
    cells.extend(numbers.chunks_exact(2).map(|pair| Cell::square(pair[0], pair[1])));
    match has_brackets {
        true => texts().filter(|text| !is_pair(text)).map(|text| text.0).join(" "),
        false => index.first().filter(|_| cells.len() > 1).map_or(String::new(), i64::to_string),
    }
}

/// The wording of a line, less any letters that are cells.
pub(super) fn wording_of(reading: &Reading, line: &str) -> Option<u64> {
    // Most lines of a long listing have no word, and bytes show that soonest.
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let shortest = if reading.is_grid() || reading.form == Form::Names { 2 } else { 1 };
    line.as_bytes().windows(shortest).find(|bytes| bytes.iter().all(is_letter))?;
    let is_cell = |word: &str| splitting::cell(reading, word).is_some();
    let is_word = |run: &&str| {
        let is_row = || reading.is_grid() && run.matches(|_| true).all(is_cell);
        run.len() >= shortest && !is_cell(run) && !is_hole(run) && !is_row()
    };
    wording_from(letter_runs(line).filter(is_word))
}
