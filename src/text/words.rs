//! Words, numbers and labels, as programs and spreadsheets print them.

use crate::notation::try_read_integer;
use crate::words::Language;
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// Spaces include what is invisible: byte order marks, an end of file, and the choice of an emoji.
#[inline]
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\u{fe0e}' | '\u{fe0f}')
}

#[inline]
pub fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|' | '│' | '┃' | '║')
}

#[inline]
pub fn is_gap(symbol: char) -> bool {
    is_space(symbol) || is_delimiter(symbol)
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&symbol| !is_gap(symbol))
}

/// Spreadsheets and NumPy also write 3 as `3.0`, `3.` or `3.000e+00`.
#[inline]
pub fn read_number(word: &str) -> Option<i64> {
    match word.as_bytes() {
        // Nearly every cell of a long listing is one digit.
        [digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
        _ => word.parse().ok().or_else(|| read_decimal(word)),
    }
}

fn read_decimal(word: &str) -> Option<i64> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    if word.trim_start_matches('-').starts_with(is_digit)
        && word.contains(['e', 'E'])
        && word.len() < 64
    {
        return try_read_integer("", word, Language::En).ok();
    }
    let (whole, fraction) = word.split_once('.')?;
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// Whether `word` is how some language prints the lack of a value.
pub fn is_hole(word: &str) -> bool {
    const HOLES: [&str; 14] = [
        "none",
        "null",
        "nil",
        "nan",
        "na",
        "n/a",
        "#n/a",
        "undefined",
        "nothing",
        "inf",
        "∞",
        "?",
        "_",
        "-",
    ];
    HOLES.iter().any(|hole| hole.eq_ignore_ascii_case(word))
}

pub fn is_bits(text: &str) -> bool {
    text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// Whether `text` has a word of some language, which the letters on a board do not make.
pub fn has_word(text: &str) -> bool {
    letter_runs(text).any(|run| {
        let mut letters = run.chars().map(|letter| letter.to_ascii_lowercase());
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        !run.is_ascii() || letters.any(|letter| ![first, second].contains(&Some(letter)))
    })
}

pub fn letter_runs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|run| !run.is_empty())
}

/// The same for all the lines that one statement of a program prints; `None` without letters.
pub fn wording(text: &str) -> Option<u64> {
    let mut hasher = FxHasher::default();
    let hashed = letter_runs(text).take(2).map(|run| run.hash(&mut hasher)).count();
    (hashed > 0).then(|| hasher.finish())
}

/// Every run of digits with its sign, and the text before and after it.
pub fn numerals(text: &str) -> impl Iterator<Item = (&str, i64, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].bytes().position(|byte| byte.is_ascii_digit())?;
        end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, number) = (&text[..start], text[start..end].parse().unwrap_or(i64::MAX));
        let is_negative = before.strip_suffix(['-', '−']).is_some_and(|rest| {
            !rest.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '-')
        });
        Some((before, if is_negative { -number } else { number }, &text[end..]))
    })
}

/// Splits off a label that ends in `:`, `=` or an arrow, or the `1.` of a numbered list.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    // Most lines of a long listing have no label, and bytes show that sooner than characters.
    text.bytes().find(|byte| matches!(byte, b':' | b'=' | b'>' | b'.' | b'#' | 0x80..))?;
    let is_mark = |&(_, mark): &(usize, &str)| mark != ">" || !text.contains('<');
    if let Some((at, mark)) = text.rmatch_indices([':', '=', '>', '→']).next().filter(is_mark) {
        return Some((&text[..at], &text[at + mark.len()..]));
    }
    let text = text.trim_start_matches(is_space);
    let (label, rest) = text.split_once(is_space)?;
    // NumPy writes the row 1 0 0 as "1. 0. 0."
    let number =
        label.strip_suffix('.').filter(|_| !rest.contains('.')).or(label.strip_prefix('#'))?;
    number.parse::<u32>().is_ok().then_some((label, rest))
}

pub fn without_label(text: &str) -> &str {
    split_label(text).map_or(text, |(_, body)| body)
}

/// The file and the rank of a name such as `e4` or `Qe4`, both counted from 1.
pub fn read_square_name(word: &str) -> Option<(i64, i64)> {
    let (letters, digits) = word.split_at(word.find(|symbol: char| symbol.is_ascii_digit())?);
    let mut letters = letters.chars().rev();
    let file = letters.next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
    let is_piece = |symbol: char| "QRBNDT".contains(symbol) || ('♔'..='♟').contains(&symbol);
    let rank = digits.parse::<u16>().ok()?;
    (letters.next().is_none_or(is_piece) && letters.next().is_none())
        .then(|| (i64::from(file as u8 - b'a') + 1, rank.into()))
}
