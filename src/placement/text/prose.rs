//! Tells what may be skipped from what may not: a line that looks like data never is.

use super::cells::{Cell, Split, has_blank_box};
use super::reading::{Form, Reading};
use super::remarks::without_grouping;
use crate::refusal::{Refusal, excerpt};
use crate::text::words::*;

/// Whether `text` only draws a line.
pub(super) fn is_rule(text: &str) -> bool {
    let draws = |symbol| "+-=_*#~.:`·–—".contains(symbol) || ('─'..='╿').contains(&symbol);
    symbols(text).all(draws) && symbols(text).nth(2).is_some()
}

/// Whether `text` ends in the names of `n` columns in order, such as `a b c d` or `0 1 2 3`.
pub(super) fn names_columns(text: &str, n: usize) -> bool {
    let place = |name: &str| match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(i64::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => read_number(name),
    };
    [Split::Words, Split::Symbols].into_iter().any(|split| {
        let mut places = Vec::new();
        split.all(text, |name| {
            places.push(place(name));
            places.len() < n + 4
        });
        let names = &places[places.len().saturating_sub(n)..];
        let counts_from =
            |first: i64| names.iter().zip(first..).all(|(name, at)| *name == Some(at));
        n > 1 && names.len() == n && places.len() < n + 4 && (counts_from(0) || counts_from(1))
    })
}

/// Whether `fragment` is the start of a line like `model`, which may have other numbers.
pub(super) fn begins_like(fragment: &str, model: &str) -> bool {
    fn outline(text: &str) -> Vec<char> {
        let mut outline: Vec<_> = symbols(text)
            .map(|symbol| if symbol.is_ascii_digit() { '0' } else { symbol })
            .collect();
        outline.dedup();
        outline
    }
    outline(model).starts_with(&outline(fragment))
}

/// Why `text`, which is not a row in `reading`, may not be skipped; `None` if it may.
pub(super) fn objection(text: &str, reading: &Reading) -> Option<Refusal> {
    let (n, body) = (reading.n?, without_label(text));
    let has_piece =
        |piece: &str| text.contains(piece) && symbols(text).any(|symbol| !piece.contains(symbol));
    let is_drawn = is_rule(text)
        && !reading.grid().and_then(|grid| grid.alphabet.own_piece()).is_some_and(has_piece);
    let may_have_header = reading.grid().is_some() || reading.has_index || has_word(text);
    let digits = without_grouping(body.trim());
    let is_count = digits.parse::<u64>().is_ok()
        && (digits.len() < n || digits != body.trim() || body != text);
    let is_time = words(body).count() <= 2
        && words(body).next().is_some_and(|word| {
            word.starts_with(|symbol: char| symbol.is_ascii_digit())
                && word.contains('.')
                && word.parse::<f64>().is_ok()
        });
    if is_drawn
        || is_count
        || is_time && body.len() < text.len()
        || may_have_header && names_columns(text, n)
    {
        return None;
    }
    let is_comment = text.trim_start().starts_with("# ") && !reading.is_cell("#");
    if is_comment || !(looks_like_data(text, reading) || looks_like_data(body, reading)) {
        return None;
    }
    let is_number = |word: &str| read_number(word).is_some();
    let is_cells = |word: &str| {
        reading.is_cell(word)
            || word.chars().all(|symbol| reading.is_cell(symbol.encode_utf8(&mut [0; 4])))
    };
    let is_strange = |word: &&str| {
        !is_number(word)
            && !is_cells(word)
            && !word.chars().all(|symbol| Cell::of(symbol).is_some())
    };
    Some(match (words(body).find(is_strange), words(body).filter(|word| is_number(word)).count()) {
        (Some(word), _) => Refusal::NotCells { text: excerpt(word) },
        _ if words(body).nth(crate::limits::ROW_CELLS).is_some() => Refusal::BoardTooLarge,
        _ if has_blank_box(body) => Refusal::EmptyField { text: excerpt(body.trim()) },
        (_, numbers) if numbers > 0 && numbers < words(body).count() => Refusal::NumbersAmongCells,
        _ => Refusal::OtherForm { text: excerpt(body.trim()) },
    })
}

fn looks_like_data(text: &str, reading: &Reading) -> bool {
    let n = reading.n.unwrap_or(0);
    let (count, mut numbers, mut columns, mut names, mut cells) = (words(text).count(), 0, 0, 0, 0);
    for word in words(text) {
        let number = read_number(word);
        numbers += usize::from(number.is_some());
        columns += usize::from(number.is_some_and(|number| number <= n.max(count) as i64 + 1));
        names += usize::from(read_square_name(word).is_some());
        cells += usize::from(reading.is_cell(word));
    }
    let is_size =
        text.split_once(['x', 'X', '×']).is_some_and(|(rows, cols)| rows.trim() == cols.trim());
    let starts_as_list = words(text).next().and_then(read_number).is_some();
    let is_terse = !has_word(text) && !is_size;
    let is_list = columns >= 3 && 2 * numbers > count
        || is_terse
            && (numbers >= 2 && numbers == count
                || count == n && n > 2 && (2 * columns >= n || starts_as_list))
        || n > 2 && count == n && columns + 1 == n;
    let files = || words(text).filter_map(read_square_name).map(|(file, _)| file);
    let is_names = names >= 3
        && 2 * names > count
        && files().zip(files().skip(1)).any(|(one, next)| one != next);

    let is_cell = |symbol: &char| reading.is_cell(symbol.encode_utf8(&mut [0; 4]));
    let is_usual = |symbol: &char| Cell::of(*symbol).is_some();
    let length = symbols(text).count();
    let has = |is_it: fn(Option<Cell>) -> bool| symbols(text).any(|symbol| is_it(Cell::of(symbol)));
    let has_both = has(|cell| matches!(cell, Some(Cell::Piece(_))))
        && has(|cell| matches!(cell, Some(Cell::Empty | Cell::Star)));
    let is_usual_row = has_both
        && 3 * symbols(text).filter(is_usual).count() >= 2 * length
        && (length > 2 || n == 2);
    let is_own_row = reading.grid().is_some()
        && (is_terse
            && 2 * length >= n
            && length > 2
            && 2 * symbols(text).filter(is_cell).count() > length
            || cells >= 3 && 2 * cells > count && cells + 2 >= n && count <= n + 2);
    is_list || is_names || is_own_row || is_terse && is_usual_row
}

impl Reading {
    fn is_cell(&self, word: &str) -> bool {
        matches!(&self.form, Form::Grid(grid) if grid.alphabet.cell(word).is_some())
    }
}
