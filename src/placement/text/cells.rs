//! The words of a row, and the cells that they stand for.

use crate::notation::try_read_integer;
use crate::placement::Piece;
use crate::refusal::{Refusal, Result, excerpt};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Piece(Piece),
    Empty,
    /// Empty, or forbidden in a grid that has other empty cells too.
    Star,
    /// A column in a list, or a cell of a 0/1 matrix.
    Number(u32),
}

impl Cell {
    /// English initials and those of the classic listing, in which N is a bishop.
    pub fn of(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            'Q' | 'D' | '♛' | '♕' => Self::Piece(Piece::Queen),
            'R' | 'T' | '♜' | '♖' => Self::Piece(Piece::Rook),
            'B' | 'N' | '♝' | '♗' => Self::Piece(Piece::Bishop),
            '.' | '-' | '_' | '·' | '–' | '−' => Self::Empty,
            '*' => Self::Star,
            _ => return None,
        })
    }
}

pub(super) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|')
}

pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| is_space(symbol) || is_delimiter(symbol)).filter(|word| !word.is_empty())
}

/// Appends the cells of `text`, which has no brackets or quotes. A `whole_row` of nothing but 0
/// and 1 is a row of a matrix even without spaces.
pub(super) fn read_cells(text: &str, whole_row: bool, cells: &mut Vec<Cell>) -> Result<()> {
    let framed = text.trim_matches(is_space);
    let has_blank_box = framed.split('|').any(|field| !field.is_empty() && field.trim().is_empty());
    let text = text.trim_matches(|symbol| is_space(symbol) || is_delimiter(symbol));
    if whole_row && is_bits(text) {
        cells.extend(text.bytes().map(|digit| Cell::Number(u32::from(digit - b'0'))));
        return Ok(());
    }
    // Skipping a gap would shift the rest of the row, and could make it another valid board.
    let has_gap = !text.is_empty() && text.split([',', ';']).any(|field| field.trim().is_empty());
    if has_gap || has_blank_box {
        return Err(Refusal::EmptyField { text: excerpt(framed) });
    }
    for word in words(text) {
        if let Some(number) = read_number(word) {
            cells.push(Cell::Number(number));
            continue;
        }
        for symbol in word.chars() {
            cells.push(Cell::of(symbol).ok_or_else(|| Refusal::NotCells { text: excerpt(word) })?);
        }
    }
    Ok(())
}

/// Spreadsheets and NumPy also write 3 as `3.0`, `3.` or `3.000e+00`.
pub(super) fn read_number(word: &str) -> Option<u32> {
    if word.starts_with(|symbol: char| symbol.is_ascii_digit()) && word.contains(['e', 'E']) {
        return try_read_integer("", word, Language::En).ok()?.try_into().ok();
    }
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

pub(super) fn is_bits(text: &str) -> bool {
    text.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}
