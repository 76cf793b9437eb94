//! Finds out whether a part-filled board can be completed, in no particular order.
//!
//! Backtracking that always fills the row with the fewest open squares meets dead ends far sooner
//! than one that goes from the top. Queens must also fill every column, so a column with no open
//! square is a dead end, and one with a single open square is a forced move.

use super::Piece;
use super::candidates::{Candidates, bits, take_lowest};
use super::count::Share;
use super::matching::match_rows;
use super::pool;
use super::subtask::{Subtask, SubtaskResult, Work};
use crate::job::{Pace, pause};
use fastrand::Rng;

/// With a pool, a search that is not over after so many moves, or about 3 ms, is shared out.
const MOVES_ALONE: u64 = 25_000;
/// What such a search is taken to cost.
const HARD_SEARCH_SECONDS: f64 = 0.03;
/// Subtrees differ widely in size, so a share takes about this many.
const SUBTREES_PER_SHARE: u32 = 8;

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

/// Some solution among `candidates`, with columns counted from 0, however long it takes.
/// The caller lends its `pace`, so that many short searches add up to a pause.
pub(super) async fn complete(candidates: &Candidates, pace: &mut Pace) -> Option<Vec<usize>> {
    if candidates.piece == Piece::Rook {
        let columns: Vec<usize> = (0..candidates.rows.len()).collect();
        let is_allowed = |row: usize, col: usize| candidates.rows[row] >> col & 1 == 1;
        return match_rows(&columns, is_allowed, pace).await;
    }
    let mut moves = if pool::workers() > 1 { MOVES_ALONE } else { u64::MAX };
    loop {
        match search(candidates, ColumnOrder::FromLeft(Share::WHOLE), moves, pace).await {
            Completion::Found(columns) => return Some(columns),
            Completion::Impossible => return None,
            Completion::GaveUp if pool::subtasks_for(HARD_SEARCH_SECONDS).is_some() => break,
            // Until a few searches have been hard, it does not pay to start the workers.
            Completion::GaveUp => moves *= 2,
        }
    }
    let shares = pool::workers() * pool::SUBTASKS_PER_WORKER;
    let subtask = |index| Subtask(Work::Complete(candidates.clone(), Share::nth(index, shares)));
    pool::deal(shares as usize, subtask).await.into_iter().find_map(|result| match result {
        SubtaskResult::Completion(columns) => Some(columns),
        _ => None,
    })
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
    let mut depth: usize = 0;
    if pace.is_due(50 * n) {
        pause().await;
    }

    for _ in 0..placements {
        choices[depth].untried = move_tightest_last(piece, &mut choices[depth].unfilled);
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
        choice.place(piece, &mut next.unfilled);
        depth += 1;
        if pace.is_due(3 * n) {
            pause().await;
        }
    }
    Completion::GaveUp
}

impl Choice {
    /// Writes to `after` the other rows, less the squares that this choice's piece attacks.
    #[inline]
    fn place(&self, piece: Piece, after: &mut [OpenRow]) {
        let column = u64::from(piece.holds_column()) << self.col;
        let diagonal = u64::from(piece.holds_diagonals()) << self.col;
        let filled = self.unfilled[after.len()].row;
        for (after, &OpenRow { row, open }) in after.iter_mut().zip(&self.unfilled) {
            let distance = row.abs_diff(filled);
            let attacked = column | diagonal << distance | diagonal >> distance;
            *after = OpenRow { row, open: open & !attacked };
        }
    }
}

/// Moves the row to branch on to the end, and returns the columns to try there; none at a dead end.
#[inline]
fn move_tightest_last(piece: Piece, rows: &mut [OpenRow]) -> u64 {
    let (mut best, mut fewest) = (0, u32::MAX);
    let (mut open_once, mut open_twice) = (0u64, 0u64);
    for (place, &OpenRow { open, .. }) in rows.iter().enumerate() {
        open_twice |= open_once & open;
        open_once |= open;
        if open.count_ones() < fewest {
            best = place;
            fewest = open.count_ones();
        }
    }
    let mut columns = rows[best].open;
    if piece.holds_column() {
        if (open_once.count_ones() as usize) < rows.len() {
            return 0;
        }
        let forced = open_once & !open_twice;
        if fewest > 1 && forced != 0 {
            columns = 1 << forced.trailing_zeros();
            best = rows.iter().position(|row| row.open & columns != 0).unwrap_or(best);
        }
    }
    rows.swap(best, rows.len() - 1);
    columns
}
