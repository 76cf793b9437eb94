//! What is left open of a board, in whichever form suits its width.
//!
//! Masks have every row of the board. Lists leave out the pinned ones, so that their cost does not
//! depend on n. Here a row is counted among those that the form has.

use super::candidates::Candidates;
use super::constraints::Constraints;
use super::square_lists::SquareLists;
use super::threats::indexes;
use super::{Columns, Piece};
use crate::board::Square;
use crate::limits;
use std::ops::Range;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum OpenSquares {
    Masks(Candidates),
    Lists(SquareLists),
}

impl OpenSquares {
    /// `None` if too much is open.
    pub fn of(puzzle: &Constraints) -> Option<Self> {
        match puzzle.n {
            ..=limits::ORDERED => Some(Self::Masks(Candidates::of(puzzle))),
            _ => SquareLists::of(puzzle).map(Self::Lists),
        }
    }

    pub fn piece(&self) -> Piece {
        let (Self::Masks(Candidates { piece, .. }) | Self::Lists(SquareLists { piece, .. })) = self;
        *piece
    }

    /// How many rows it has, which is at least one.
    #[inline]
    pub fn height(&self) -> usize {
        match self {
            Self::Masks(masks) => masks.rows.len(),
            Self::Lists(lists) => lists.rows.len(),
        }
    }

    pub fn to_lists(&self) -> SquareLists {
        match self {
            Self::Masks(masks) => SquareLists::of_masks(masks),
            Self::Lists(lists) => lists.clone(),
        }
    }

    /// The first open column of `row` that is not left of `from`.
    #[inline]
    pub fn first_open(&self, row: usize, from: u32) -> Option<u32> {
        match self {
            Self::Masks(masks) => {
                let open = masks.rows[row].checked_shr(from).filter(|&open| open != 0)?;
                Some(from + open.trailing_zeros())
            }
            Self::Lists(lists) => {
                let columns = &lists.rows[row].columns;
                columns.get(columns.partition_point(|&col| col < from)).copied()
            }
        }
    }

    /// Closes the squares of `row` outside these `columns`.
    pub fn keep(&mut self, row: usize, columns: Range<u32>) {
        let from = |col| u64::MAX.checked_shl(col).unwrap_or(0);
        match self {
            Self::Masks(masks) => masks.rows[row] &= from(columns.start) & !from(columns.end),
            Self::Lists(lists) => lists.rows[row].columns.retain(|col| columns.contains(col)),
        }
    }

    /// Puts a piece on a square, and closes the squares that it attacks.
    #[inline]
    pub fn place(&mut self, row: usize, col: u32) {
        match self {
            Self::Masks(masks) => masks.place(row, col as usize),
            Self::Lists(lists) => lists.place(row, col),
        }
    }

    /// Becomes like another state of the same board, in its own memory.
    #[inline]
    pub fn copy(&mut self, other: &Self) {
        match (self, other) {
            (Self::Masks(own), Self::Masks(other)) => own.rows.copy_from_slice(&other.rows),
            (Self::Lists(own), Self::Lists(other)) => {
                for (own, other) in own.rows.iter_mut().zip(&other.rows) {
                    own.columns.clone_from(&other.columns);
                }
            }
            _ => unreachable!("a board keeps its form"),
        }
    }

    /// Whether some row has no square left.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        match self {
            Self::Masks(masks) => masks.is_stuck(),
            Self::Lists(lists) => lists.rows.iter().any(|row| row.columns.is_empty()),
        }
    }

    /// How many rows still have a choice.
    pub fn open_rows(&self) -> usize {
        match self {
            Self::Masks(masks) => masks.rows.iter().filter(|open| open.count_ones() > 1).count(),
            Self::Lists(lists) => lists.rows.iter().filter(|row| row.columns.len() > 1).count(),
        }
    }

    /// The same board seen in a mirror, which reverses the order of its solutions.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Masks(masks) => Self::Masks(masks.mirrored()),
            Self::Lists(mut lists) => {
                let last = lists.n as u32 - 1;
                for row in &mut lists.rows {
                    row.columns = row.columns.iter().rev().map(|col| last - col).collect();
                }
                Self::Lists(lists)
            }
        }
    }
}

/// The pins whose rows the [`OpenSquares`] of `puzzle` leave out, if it has a solution.
pub(super) fn pins_left_out(puzzle: &Constraints) -> &[Square] {
    match puzzle.n {
        ..=limits::ORDERED => &[],
        n => &puzzle.pinned[usize::from(puzzle.pinned.len() == n)..],
    }
}

/// Puts the `pins` that were left out among the first `columns` of the other rows.
#[inline]
pub(super) fn with_pins(columns: Columns, pins: &[Square]) -> Columns {
    if pins.is_empty() {
        return columns;
    }
    let mut whole = Vec::with_capacity(columns.len() + pins.len());
    let (mut columns, mut pins) = (columns.into_iter(), pins.iter().peekable());
    loop {
        let pin = pins.next_if(|pin| indexes(pin).0 == whole.len());
        let Some(col) = pin.map(|pin| pin.col as u32).or_else(|| columns.next()) else {
            return whole;
        };
        whole.push(col);
    }
}

/// Takes the rows of those `pins` out of a `solution`.
pub(super) fn without_pins(solution: &[u32], pins: &[Square]) -> Columns {
    let mut pins = pins.iter().peekable();
    let rows = solution.iter().enumerate();
    rows.filter(|&(row, _)| pins.next_if(|pin| indexes(pin).0 == row).is_none())
        .map(|(_, &col)| col)
        .collect()
}
