//! Backtracking that always fills the row with the fewest open squares, on boards up to 64 wide.
//!
//! It meets dead ends far sooner than a search from the top. Queens must also fill every column, so a
//! column with no open square is a dead end, and one with a single open square is a forced move.
//!
//! A link holds only the seed of its solution, so the order of the moves must stay as it is.

use super::Piece;
use super::candidates::{Candidates, bits, take_lowest};
use super::count::Share;
use crate::job::{Pace, pause};
use fastrand::Rng;

/// Subtrees differ widely in size, so a share takes about this many.
const SUBTREES_PER_SHARE: u32 = 8;

/// For a piece in each column, the squares that its diagonals miss in each row from 64 above it on.
static OFF_DIAGONALS: [[u64; 128]; 64] = {
    let (mut table, mut index) = ([[0; 128]; 64], 0);
    while index < 64 * 128 {
        let (col, row) = (index / 128, index % 128);
        let distance = usize::abs_diff(row, 64) % 64;
        table[col][row] = !(1 << col << distance | 1 << col >> distance);
        index += 1;
    }
    table
};

/// How a search ended.
pub(super) enum Completion {
    /// A solution, with columns counted from 0.
    Found(Vec<usize>),
    Impossible,
    GaveUp,
}

impl Completion {
    pub async fn or(self, other: impl Future<Output = Self>) -> Self {
        if matches!(self, Self::GaveUp) { other.await } else { self }
    }
}

/// In which order a search tries a row's columns.
pub(super) enum ColumnOrder<'a> {
    /// It enters only the subtrees of this share.
    FromLeft(Share),
    Shuffled(&'a mut Rng),
}

/// A row that is not filled yet, and its open squares.
#[derive(Clone, Copy)]
struct OpenRow {
    row: usize,
    open: u64,
}

/// One depth of the search: the rows left to fill, of which it fills the last.
struct Choice {
    unfilled: Box<[OpenRow]>,
    untried: u64,
    col: usize,
    /// The product of the numbers of columns to try, here and above: about how wide the tree is.
    width: u32,
}

/// Searches for at most `placements` moves.
pub(super) async fn search(
    candidates: &Candidates,
    order: ColumnOrder<'_>,
    placements: u64,
    pace: &mut Pace,
) -> Completion {
    let (piece, n) = (candidates.piece, candidates.rows.len());
    let rows: Vec<_> = (0..n).map(|row| OpenRow { row, open: candidates.rows[row] }).collect();
    // The choices for all depths are made beforehand, so that the search allocates nothing.
    let choice = |depth| Choice { unfilled: rows[depth..].into(), untried: 0, col: 0, width: 1 };
    let mut choices: Box<[Choice]> = (0..n).map(choice).collect();
    let (share, mut shuffle) = match order {
        ColumnOrder::FromLeft(share) => (share, None),
        ColumnOrder::Shuffled(random) => (Share::WHOLE, Some(random)),
    };
    // Every share goes through the top of the tree, and the subtrees below are dealt out in turn.
    let top_width = if share == Share::WHOLE { 0 } else { SUBTREES_PER_SHARE * share.of() };
    let mut subtrees = 0;
    let usable = candidates.rows.iter().fold(0, |usable, open| usable | open);
    let mut is_stuck = candidates.is_stuck() || lacks_columns(piece, usable, n);
    let mut depth: usize = 0;
    if pace.is_due(50 * n) {
        pause().await;
    }

    for _ in 0..placements {
        let unfilled = &mut choices[depth].unfilled;
        choices[depth].untried = if is_stuck { 0 } else { move_tightest_last(piece, unfilled) };
        let width = depth.checked_sub(1).map_or(1, |above| choices[above].width);
        if width < top_width {
            let choice = &mut choices[depth];
            choice.width = width * choice.untried.count_ones();
            if choice.width >= top_width {
                for col in bits(choice.untried) {
                    choice.untried ^= u64::from(!share.owns(subtrees)) << col;
                    subtrees += 1;
                }
            }
        } else {
            choices[depth].width = width;
        }
        while choices[depth].untried == 0 {
            let Some(above) = depth.checked_sub(1) else { return Completion::Impossible };
            depth = above;
        }
        let choice = &mut choices[depth];
        let mut later = choice.untried;
        for _ in 0..shuffle.as_mut().map_or(0, |random| random.u32(..later.count_ones())) {
            take_lowest(&mut later);
        }
        choice.col = later.trailing_zeros() as usize;
        choice.untried &= !(1 << choice.col);

        let [choice, next, ..] = &mut choices[depth..] else {
            let mut columns = vec![0; n];
            for Choice { unfilled, col, .. } in &choices {
                columns[unfilled[unfilled.len() - 1].row] = *col;
            }
            return Completion::Found(columns);
        };
        is_stuck = !choice.place(piece, &mut next.unfilled);
        depth += 1;
        if pace.is_due(3 * n) {
            pause().await;
        }
    }
    Completion::GaveUp
}

impl Choice {
    /// Writes to `after` the other rows, less the squares that this choice's piece attacks. Says
    /// whether that leaves them enough columns.
    #[inline]
    fn place(&self, piece: Piece, after: &mut [OpenRow]) -> bool {
        let column = u64::from(piece.holds_column()) << self.col;
        let filled = self.unfilled[after.len()].row;
        let off_diagonals = &OFF_DIAGONALS[self.col][64 - filled..][..64];
        let mut usable = 0;
        for (after, &OpenRow { row, open }) in after.iter_mut().zip(&self.unfilled) {
            let open = open & !column & off_diagonals[row % 64];
            if open == 0 {
                return false;
            }
            *after = OpenRow { row, open };
            usable |= open;
        }
        !lacks_columns(piece, usable, after.len())
    }
}

#[inline]
fn lacks_columns(piece: Piece, usable: u64, rows: usize) -> bool {
    piece.holds_column() && (usable.count_ones() as usize) < rows
}

/// Moves the row to branch on to the end, and returns the columns to try there.
#[inline]
fn move_tightest_last(piece: Piece, rows: &mut [OpenRow]) -> u64 {
    // Most moves are forced, and need no closer look.
    let is_forced = |row: &OpenRow| row.open & row.open.wrapping_sub(1) == 0;
    let (best, columns) = match rows.iter().position(is_forced) {
        Some(forced) => (forced, rows[forced].open),
        None => tightest(piece, rows),
    };
    rows.swap(best, rows.len() - 1);
    columns
}

/// The place of a row and the columns to try there, if every row has a choice.
#[inline]
fn tightest(piece: Piece, rows: &[OpenRow]) -> (usize, u64) {
    let (mut open_once, mut open_twice) = (0u64, 0u64);
    for &OpenRow { open, .. } in rows {
        open_twice |= open_once & open;
        open_once |= open;
    }
    let forced = open_once & !open_twice;
    if piece.holds_column() && forced != 0 {
        let column = 1 << forced.trailing_zeros();
        return (rows.iter().position(|row| row.open & column != 0).unwrap_or(0), column);
    }
    let best = (0..rows.len()).min_by_key(|&place| rows[place].open.count_ones()).unwrap_or(0);
    (best, rows[best].open)
}
