//! Reads typed squares: `3,5`, `(3, 5)`, `[3;5]`, `3 5` or `e4`, alone or in lists.

use super::read_integer;
use crate::refusal::{Kind, invalid};
use crate::words::Words;
use crate::{Refusal, Result};
use checker::text::{excerpt, narrowed};
use solver::board::Square;

/// Reads one square.
pub fn read_square(words: Words, text: &str) -> Result<Square> {
    let narrow = narrowed(text);
    if let Some([row, col]) = grouped_pair(words, narrow.trim_matches(is_separator)) {
        return read_pair(words, row, col);
    }
    match read_line(words, &narrow)?.as_slice() {
        &[square] => Ok(square),
        _ => Err(invalid!("refused-not-one-square", text = excerpt(text.trim()))),
    }
}

/// Reads a list with any number of squares on each line, under an optional header.
pub fn read_squares(words: Words, text: &str) -> Result<Vec<Square>> {
    let text = narrowed(text).replace("\r\n", "\n").replace('\r', "\n");
    // Indented JSON breaks its lines inside a square, so there only brackets set squares apart.
    let is_json = text.trim_start().starts_with('[');
    let mut squares = Vec::new();
    let mut line = 1;
    for entry in text.split_inclusive(if is_json { ']' } else { '\n' }) {
        let before_end = entry.trim_end().matches('\n').count() as u32;
        if !squares.is_empty() || entry.contains(|symbol: char| symbol.is_ascii_digit()) {
            for group in entry.split(['(', ')', '[', ']']) {
                let found = read_group(words, group);
                squares.extend(found.map_err(|error| error.on_line(line + before_end))?);
            }
        }
        line += entry.matches('\n').count() as u32;
    }
    if squares.is_empty() {
        return Err(invalid!("refused-no-square", text = excerpt(text.trim())));
    }
    Ok(squares)
}

/// The two halves of a text such as `1,000, 2,000`, whose numbers have their thousands marked.
fn grouped_pair(words: Words, text: &str) -> Option<[&str; 2]> {
    let (row, col) = text.split_once(';').or(text.split_once(", "))?;
    let halves = [row.trim(), col.trim()];
    let is_number = |half: &&str| read_integer("coordinate", half, words.language()).is_ok();
    let is_grouped = halves.iter().any(|half| half.contains(is_separator));
    (is_grouped && halves.iter().all(is_number)).then_some(halves)
}

/// In a list, `1,200, 2,500` can be one square or two, while `1,000, 2,000` can only be one.
fn read_group(words: Words, group: &str) -> Result<Vec<Square>> {
    let pairs = group.trim_matches(is_separator).split(';').map(|pair| {
        grouped_pair(words, pair).map(|[row, col]| match read_line(words, pair) {
            Ok(_) => Err(invalid!("refused-thousands-or-squares", text = excerpt(pair.trim()))),
            Err(_) => read_pair(words, row, col),
        })
    });
    let grouped: Option<Vec<_>> = pairs.collect();
    grouped.map_or_else(|| read_line(words, group), |squares| squares.into_iter().collect())
}

fn read_pair(words: Words, row: &str, col: &str) -> Result<Square> {
    let coordinate = |word: &str| match read_integer("coordinate", word, words.language()) {
        Ok(number) => Ok(number.saturating_add(words.notation().shift())),
        Err(Refusal { kind: Kind::InvalidInput, .. }) => {
            Err(invalid!("refused-not-a-square", text = excerpt(word)))
        }
        Err(too_large) => Err(too_large),
    };
    on_board(words, Square::new(coordinate(row)?, coordinate(col)?), &format!("{row}, {col}"))
}

fn read_line(words: Words, line: &str) -> Result<Vec<Square>> {
    let malformed = |text: &str| invalid!("refused-not-a-square", text = excerpt(text.trim()));
    let mut tokens = line.split(is_separator).filter(|word| !word.is_empty());
    if tokens.clone().zip(tokens.clone().skip(1)).any(|(one, next)| is_thousands(one, next)) {
        return Err(invalid!("refused-thousands-or-squares", text = excerpt(line.trim())));
    }
    let mut squares = Vec::new();
    while let Some(word) = tokens.next() {
        if word.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
            let (file, rank) = split_chess_name(word).ok_or_else(|| malformed(word))?;
            let (rows, _) = words.notation().board.size().ok_or_else(|| {
                invalid!("refused-chess-name-without-edges", text = excerpt(word))
            })?;
            squares.push(on_board(words, Square::new(rows + 1 - rank, file), word)?);
        } else {
            let second = tokens.next().ok_or_else(|| malformed(line))?;
            squares.push(read_pair(words, word, second)?);
        }
    }
    Ok(squares)
}

/// Refuses a square off the board in the user's own terms.
fn on_board(words: Words, square: Square, typed: &str) -> Result<Square> {
    match words.notation().board.size() {
        Some((rows, cols)) if !words.notation().board.contains(square) => Err(invalid!(
            "refused-typed-off-board",
            text = excerpt(typed),
            first = words.notation().square_name(Square::new(1, 1)),
            last = words.notation().square_name(Square::new(rows, cols))
        )),
        _ => Ok(words.notation().board.check("square", square).map(|()| square)?),
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;()[]{}\"\u{feff}".contains(symbol)
}

/// Whether two tokens look like one number: nobody writes the coordinate after 1 as 000.
fn is_thousands(word: &str, next: &str) -> bool {
    let leading = word.trim_start_matches(['-', '−', '–', '+']);
    let is_digits = [leading, next].iter().all(|part| part.parse::<u16>().is_ok());
    let leads = leading.len() <= 3 && !leading.starts_with('0');
    is_digits && leads && next.len() == 3 && next.starts_with('0')
}

/// The file and the rank of a name such as `e4`, both counted from 1.
fn split_chess_name(word: &str) -> Option<(i64, i64)> {
    let (letters, digits) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let file = letters.bytes().try_fold(0i64, |file, letter| {
        file.checked_mul(26)?.checked_add(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    Some((file, digits.parse().ok().filter(|&rank| rank >= 0)?))
}
