//! Tells what may be skipped from what may not: a line that looks like a board never is, unless it
//! only shows the board beside it once more.

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::fen::{is_fen, other_piece};
use super::reading::{Form, Reading, Split};
use super::row::names_columns;
use super::{Written, splitting};
use crate::text::words::{
    has_number, has_word, is_gap, is_hole, is_number, is_rule, numerals, read_number,
    read_square_name, symbols, without_label, words,
};
use crate::text::{Topic, claims, excerpt};
use crate::{Refusal, limits};
use itertools::Itertools;
use solver::board::Square;

/// Why `text`, which is not a row in `reading`, may not be skipped; `None` if it may.
pub(super) fn objection(text: &str, reading: &Reading) -> Option<Refusal> {
    let (n, body) = (reading.n, without_label(text));
    let may_have_header = reading.is_grid() || reading.has_index || has_word(text);
    let is_comment = text.trim_start().starts_with("# ") && cell("#", reading).is_none();
    let is_header = || may_have_header && names_columns(text, n);
    if !looks_like_data(text, body, reading) || is_comment || is_header() {
        return None;
    }
    if let Some(refusal) = words(body).filter(|word| is_fen(word)).find_map(other_piece) {
        return Some(refusal);
    }
    let is_known = |word: &str| cell(word, reading).or(Alphabet::Letters.cell(word)).is_some();
    let is_strange =
        |word: &&str| !is_number(word) && !is_known(word) && !word.matches(|_| true).all(is_known);
    let mut has_empty_field = false;
    splitting::each(Split::Words, body, |word| has_empty_field |= word.is_empty());
    let count = words(body).count();
    let numbers = words(body).filter(|word| is_number(word)).count();
    let length = if reading.is_grid() { body.len() } else { count };
    Some(match words(body).find(is_strange) {
        _ if length > limits::ROW_CELLS => Refusal::BoardTooLarge,
        Some(word) => Refusal::NotCells { text: excerpt(word) },
        _ if has_empty_field => Refusal::EmptyField { text: excerpt(body.trim()) },
        _ if reading.form == Form::Prose => Refusal::NotUnderstood,
        _ if numbers > 0 && numbers < count => Refusal::NumbersAmongCells,
        _ => Refusal::OtherForm { text: excerpt(body.trim()) },
    })
}

/// What `word` stands for, if the text is read as grids.
fn cell(word: &str, reading: &Reading) -> Option<Cell> {
    reading.alphabet()?.cell(word)
}

fn looks_like_data(text: &str, body: &str, reading: &Reading) -> bool {
    let (n, has_boards) = (reading.n, reading.form != Form::Prose);
    let is_terse = words(text).all(|word| is_hole(word) || !has_word(word));
    let (mut count, mut columns, mut names, mut cells) = (0, 0, 0, 0);
    for word in words(body) {
        let is_column = read_number(word).is_some_and(|number| number <= n as i64 + 1);
        count += 1;
        columns += usize::from(is_column || word.len() > 1 && is_hole(word));
        names += usize::from(read_square_name(word).is_some());
        cells += usize::from(cell(word, reading).is_some());
    }
    // With no boards to go by, the side is only a guess.
    let least = if has_boards { n.max(3) } else { 4 };
    let is_list = 2 * columns > count
        && columns > 2
        && (columns + 1 >= least || is_terse || is_about_boards(text));
    let is_bare_list = n > 2 && count == n && columns > 1
        || has_boards && columns == count && count > 1 && (!reading.is_grid() || count == n);
    let digits = body.trim_matches(is_gap);
    let is_run_together = digits.len() == n
        && (body == text || is_about_boards(text))
        && n > 3
        && has_boards
        && digits.bytes().all(|digit| (b'0'..=b'0' + n.min(9) as u8).contains(&digit));
    let mut files = words(body).filter_map(read_square_name).map(|(file, _)| file);
    let is_names = names >= 3 && 2 * names > count && !files.all_equal();
    let is_fen = text.contains('/') && words(body).any(|word| word.len() > 6 && is_fen(word));
    let is_spaced_row = cells >= 3
        && 2 * cells > count
        && cells + 2 >= n
        && count <= n + 2
        && words(body).filter_map(|word| cell(word, reading)).any(|cell| cell.is_piece());
    if is_list || is_terse && is_bare_list || is_run_together || is_names || is_fen {
        return true;
    }
    is_spaced_row || looks_like_row_of_symbols(body, count, reading)
}

/// `body` has `count` words.
fn looks_like_row_of_symbols(body: &str, count: usize, reading: &Reading) -> bool {
    let each_symbol = || body.matches(|symbol| !is_gap(symbol));
    let (n, length) = (reading.n, each_symbol().count());
    let digits = body.trim_matches(is_gap).trim_end_matches('.').replace([',', '.'], "");
    let is_count = digits.parse::<u64>().is_ok()
        || count == 2 && words(body).next().is_some_and(|time| time.parse::<f64>().is_ok());
    if length < n.clamp(2, 3) || 2 * length < n.min(6) || has_word(body) || is_count {
        return false;
    }
    let is_row_in = |alphabet: &Alphabet| {
        let cells = || each_symbol().filter_map(|symbol| alphabet.cell(symbol));
        3 * cells().count() >= 2 * length
            && cells().any(|cell| cell.is_piece())
            && cells().any(|cell| matches!(cell, Cell::Empty | Cell::Star))
    };
    let may_be_own = reading.split == Split::Symbols && length + 2 >= n && length <= 2 * n;
    is_row_in(&Alphabet::Letters) && !is_rule(body) && !(has_number(body) && count < 4)
        || may_be_own && reading.alphabet().is_some_and(is_row_in)
}

fn is_about_boards(text: &str) -> bool {
    claims::read(0, text, Topic::Solutions).is_on_topic
}

/// Whether `text` gives the pieces of `board` as a list, as pairs or by name, whichever way its
/// rows and columns run.
pub(super) fn describes(text: &str, board: &Written) -> bool {
    let (n, body) = (board.n, without_label(text));
    let numbers: Vec<_> = numerals(text).collect();
    let last = |count: usize| &numbers[numbers.len().saturating_sub(count)..];
    let digits = symbols(body).filter_map(|digit| digit.to_digit(10)).map(i64::from);
    let names = words(body).filter_map(read_square_name);
    let readings: [Vec<(i64, i64)>; 4] = [
        (0..).zip(last(n).iter().copied()).collect(),
        (0..).zip(digits).collect(),
        last(2 * n).iter().copied().tuples().collect(),
        names.collect(),
    ];
    let from_corner = |squares: &[(i64, i64)]| {
        let least = |place: fn(&(i64, i64)) -> i64| squares.iter().map(place).min().unwrap_or(0);
        let (top, left) = (least(|square| square.0), least(|square| square.1));
        let moved = |&(row, col): &(i64, i64)| (row.saturating_sub(top), col.saturating_sub(left));
        squares.iter().map(moved).sorted_unstable().collect_vec()
    };
    let turns: [fn(&Square) -> _; 4] = [
        |square| (square.row, square.col),
        |square| (square.col, square.row),
        |square| (-square.row, square.col),
        |square| (square.col, -square.row),
    ];
    let drawn = turns.map(|turn| from_corner(&board.pieces.iter().map(turn).collect_vec()));
    !board.pieces.is_empty() && readings.iter().any(|squares| drawn.contains(&from_corner(squares)))
}
