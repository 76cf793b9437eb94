//! Which puzzles are too large for which question. Past a size that is always taken, that depends on
//! what the marks leave open.

use super::Piece;
use super::constraints::Constraints;
use super::count::dispatch;
use super::open_squares::OpenSquares;
use super::square_lists::SquareLists;
use crate::{Refusal, Result, limits};

/// The size up to which any such puzzle is searched in order.
pub(super) fn ordered_size(puzzle: &Constraints) -> usize {
    if puzzle.is_free_rooks() { limits::FREE_ROOKS } else { limits::ORDERED }
}

pub(super) fn check_ordered(puzzle: &Constraints) -> Result<()> {
    let Constraints { n, piece, .. } = *puzzle;
    let (rows, limit) = (puzzle.unpinned_rows(), ordered_size(puzzle));
    let is_taken = match puzzle.is_free_rooks() {
        true => rows <= limit,
        false => {
            n <= limit
                || !puzzle.is_unmarked()
                    && rows <= limits::ORDERED_SQUARES
                    && SquareLists::of(puzzle).is_some()
        }
    };
    let hindered = puzzle.is_hindered();
    match is_taken {
        true => Ok(()),
        false if puzzle.is_unmarked() => {
            Err(Refusal::TooLargeToOrder { n, piece, hindered, limit }.into())
        }
        false => Err(Refusal::TooOpenToOrder { n, rows, piece, hindered, limit }.into()),
    }
}

/// What is open of a puzzle that can be counted, or `None` for free rooks, which have a formula.
pub(super) fn countable(puzzle: &Constraints) -> Result<Option<OpenSquares>> {
    let Constraints { n, piece, .. } = *puzzle;
    let (rows, hindered) = (puzzle.unpinned_rows(), puzzle.is_hindered());
    let limit = match piece {
        Piece::Queen => limits::COUNTED_QUEENS,
        Piece::Bishop => limits::COUNTED_BISHOPS,
        Piece::Rook if hindered => limits::COUNTED_ROOKS,
        Piece::Rook => limits::FREE_ROOKS,
    };
    if puzzle.is_unmarked() && n > limit {
        return Err(Refusal::TooLargeToCount { n, piece, hindered, limit }.into());
    }
    let too_open = || Refusal::TooOpenToCount { n, rows, piece, hindered, limit }.into();
    if puzzle.is_free_rooks() {
        return if rows <= limit || puzzle.pinned_columns().is_none() {
            Ok(None)
        } else {
            Err(too_open())
        };
    }
    let is_quick = |board: &_| dispatch::count_seconds(board) <= limits::COUNTED_SECONDS.into();
    OpenSquares::of(puzzle)
        .filter(|board| n <= limit || is_quick(board))
        .map(Some)
        .ok_or_else(too_open)
}

/// What is open of a puzzle whose squares can be counted.
pub(super) fn countable_by_square(puzzle: &Constraints) -> Result<OpenSquares> {
    let too_large =
        || Refusal::TooLargeToCountSquares { n: puzzle.n, limit: limits::ORDERED }.into();
    countable(puzzle)?.or_else(|| OpenSquares::of(puzzle)).ok_or_else(too_large)
}
