//! Reads the board field of a FEN, such as `1Q2/3Q/Q3/2Q1`, at any size.

use super::WrittenBoard;
use super::cells::Cell;
use crate::board::Square;
use crate::placement::Piece;
use crate::refusal::{Refusal, Result, excerpt};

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

/// The board, and the piece that each letter stands for.
pub(super) fn read_fen(field: &str, line: u32) -> Result<(WrittenBoard, Vec<Piece>)> {
    let n = field.split('/').count();
    let mut board = WrittenBoard { line, n, ..WrittenBoard::default() };
    let mut letters = Vec::new();
    for (rank, row) in field.split('/').zip(1..) {
        let (mut width, mut gap) = (0i64, 0i64);
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit.into());
            } else if let Some(Cell::Piece(piece)) = Cell::of(symbol) {
                width = width.saturating_add(std::mem::take(&mut gap)).saturating_add(1);
                board.pieces.push(Square::new(row, width));
                letters.push(piece);
            } else {
                return Err(Refusal::FenLetter { text: symbol.into() });
            }
        }
        let width = width.saturating_add(gap);
        if width != n as i64 {
            return Err(Refusal::FenRank { n, text: excerpt(rank), width });
        }
    }
    Ok((board, letters))
}
