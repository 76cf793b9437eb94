//! Finds out whether a part-filled board can be completed, in no particular order.
//!
//! Backtracking that always fills the row with the fewest open squares meets dead ends far sooner
//! than one that goes from the top. Queens must also fill every column, so a column with no open
//! square is a dead end, and one with a single open square is a forced move.

use super::Piece;
use super::candidates::{Candidates, bits};
use super::matching::match_rows;
use crate::job::{Metronome, pause};
use fastrand::Rng;

/// How a search ended.
pub(super) enum Outcome {
    /// A solution, with columns counted from 0.
    Found(Vec<usize>),
    Impossible,
    GaveUp,
}

/// Some solution among `candidates`, with columns counted from 0, however long it takes.
pub(super) async fn complete(candidates: &Candidates) -> Option<Vec<usize>> {
    if candidates.piece == Piece::Rook {
        let columns: Vec<usize> = (0..candidates.rows.len()).collect();
        return match_rows(&columns, &|row, col| candidates.rows[row] >> col & 1 == 1).await;
    }
    match search(candidates, None, u64::MAX).await {
        Outcome::Found(columns) => Some(columns),
        Outcome::Impossible | Outcome::GaveUp => None,
    }
}

/// A row being filled: the board before it, and the columns left to try.
struct Choice {
    before: Candidates,
    row: usize,
    untried: u64,
}

/// Searches for at most `placements` moves, trying columns from the left or as `shuffle` picks.
pub(super) async fn search(
    candidates: &Candidates,
    mut shuffle: Option<&mut Rng>,
    placements: u64,
) -> Outcome {
    let n = candidates.rows.len();
    let mut metronome = Metronome::default();
    // One entry for each depth, reused so that the search allocates nothing.
    let mut choices: Vec<Choice> =
        (0..n).map(|_| Choice { before: candidates.clone(), row: 0, untried: 0 }).collect();
    let mut board = candidates.clone();
    let mut unfilled = u64::MAX >> (64 - n);
    let mut depth = 0;

    for _ in 0..placements {
        if depth == n {
            return Outcome::Found(
                board.rows.iter().map(|open| open.trailing_zeros() as usize).collect(),
            );
        }
        let choice = &mut choices[depth];
        (choice.row, choice.untried) = tightest(&board, unfilled);
        std::mem::swap(&mut choice.before, &mut board);
        while choices[depth].untried == 0 {
            let Some(above) = depth.checked_sub(1) else { return Outcome::Impossible };
            depth = above;
            unfilled |= 1 << choices[depth].row;
        }

        let Choice { before, row, untried } = &mut choices[depth];
        let pick = shuffle.as_mut().map_or(0, |random| random.u32(..untried.count_ones()));
        let col = bits(*untried).nth(pick as usize).expect("the pick is among the set bits");
        *untried &= !(1 << col);
        board.rows.copy_from_slice(&before.rows);
        board.place(*row, col);
        unfilled &= !(1 << *row);
        depth += 1;
        if metronome.is_due(n) {
            pause().await;
        }
    }
    Outcome::GaveUp
}

/// The unfilled row to branch on and the columns to try there; no columns at a dead end.
fn tightest(board: &Candidates, unfilled: u64) -> (usize, u64) {
    let mut best = (0, 0, u32::MAX);
    let (mut open_once, mut open_twice) = (0u64, 0u64);
    for row in bits(unfilled) {
        let open = board.rows[row];
        open_twice |= open_once & open;
        open_once |= open;
        if open.count_ones() < best.2 {
            best = (row, open, open.count_ones());
        }
    }
    if board.piece.holds_column() {
        if open_once.count_ones() < unfilled.count_ones() {
            return (best.0, 0);
        }
        let forced = open_once & !open_twice;
        if best.2 > 1
            && let Some(row) = bits(unfilled).find(|&row| board.rows[row] & forced != 0)
        {
            return (row, 1 << (board.rows[row] & forced).trailing_zeros());
        }
    }
    (best.0, best.1)
}
