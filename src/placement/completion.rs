//! Finds out whether a part-filled board can be completed, in no particular order.

use super::Piece;
use super::candidates::Candidates;
use super::count::Share;
use super::matching::match_rows;
use super::open_squares::OpenSquares;
use super::pool;
use super::square_lists::SquareLists;
use super::subtask::{Subtask, SubtaskResult, Work};
use super::tightest::{ColumnOrder, Completion, search};
use crate::job::{Pace, pause};

/// With a pool, a search that is not over after so many moves, or about 3 ms, is shared out.
const MOVES_ALONE: u64 = 25_000;
/// What such a search is taken to cost.
const HARD_SEARCH_SECONDS: f64 = 0.03;

/// Some solution of `board`, with columns counted from 0, however long it takes.
/// The caller lends its `pace`, so that many short searches add up to a pause.
pub(super) async fn complete(board: &OpenSquares, pace: &mut Pace) -> Option<Vec<u32>> {
    let columns = match board {
        OpenSquares::Masks(masks) => complete_masks(masks, pace).await?,
        OpenSquares::Lists(lists) => complete_lists(lists, pace).await?,
    };
    Some(columns.into_iter().map(|col| col as u32).collect())
}

async fn complete_lists(lists: &SquareLists, pace: &mut Pace) -> Option<Vec<usize>> {
    // Bishops have so many squares that the first of each row nearly always do.
    let mut filled = lists.clone();
    for row in 0..filled.rows.len() {
        let Some(&col) = filled.rows[row].columns.first() else { break };
        filled.place(row, col);
    }
    if pace.is_due(20 * lists.rows.len().pow(2) + 30 * lists.len()) {
        pause().await;
    }
    if filled.rows.iter().all(|row| row.columns.len() == 1) {
        return Some(filled.squares().map(|(_, col)| col).collect());
    }
    if lists.piece.holds_column() {
        let (rows, columns) = (Vec::from_iter(0..lists.rows.len()), lists.columns());
        let is_allowed = |row: usize, place: usize| {
            columns.get(place).is_some_and(|col| lists.rows[row].columns.binary_search(col).is_ok())
        };
        let places = match_rows(&rows, is_allowed, pace).await?;
        if lists.piece == Piece::Rook {
            return Some(places.into_iter().map(|place| columns[place] as usize).collect());
        }
    }
    let mut chosen = lists.cover().first(pace).await?;
    chosen.sort_unstable();
    let squares = Vec::from_iter(lists.squares());
    Some(chosen.into_iter().map(|square| squares[square as usize].1).collect())
}

async fn complete_masks(candidates: &Candidates, pace: &mut Pace) -> Option<Vec<usize>> {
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
