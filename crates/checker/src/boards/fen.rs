//! Reads the board field of a FEN, such as `1Q2/3Q/Q3/2Q1`, at any size.

use super::Written;
use super::alphabet::piece_named;
use crate::text::excerpt;
use crate::{Refusal, Result};
use solver::board::Square;

/// Whether `word` is meant as a board field, and not as a date or the like.
pub(super) fn is_fen(word: &str) -> bool {
    let fits =
        |symbol: char| symbol.is_ascii_digit() || "/qrbtndkp".contains(symbol.to_ascii_lowercase());
    if !word.contains('/') || !word.chars().all(fits) {
        return false;
    }
    let side = word.split('/').count().to_string();
    word.contains(char::is_alphabetic) || word.split('/').all(|rank| rank == side)
}

/// Why `field` shows no placement, if it has a king or a pawn.
pub(super) fn other_piece(field: &str) -> Option<Refusal> {
    let is_other = |&symbol: &char| symbol.is_alphabetic() && piece_named(symbol).is_none();
    field.chars().find(is_other).map(|symbol| Refusal::FenLetter { text: symbol.into() })
}

pub(super) fn read_fen(field: &str, line: u32) -> Result<Written> {
    if let Some(refusal) = other_piece(field) {
        return Err(refusal.on_line(line));
    }
    let n = field.split('/').count();
    let has_knights = field.contains(['N', 'n']);
    let mut board = Written { line, n, cells: n, has_knights, ..Written::default() };
    for (rank, row) in field.split('/').zip(1..) {
        let (mut width, mut gap) = (0i64, 0i64);
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit.into());
            } else {
                width = width.saturating_add(std::mem::take(&mut gap)).saturating_add(1);
                board.pieces.push(Square::new(row, width));
            }
        }
        let width = width.saturating_add(gap);
        if width != n as i64 && board.misshape.is_none() {
            board.misshape = Some(Refusal::FenRank { n, text: excerpt(rank), width }.on_line(line));
        }
    }
    Ok(board)
}
