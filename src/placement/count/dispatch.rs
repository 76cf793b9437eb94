//! Hands each board to the counter for its piece.

use super::{Share, bishops, queens, rooks};
use crate::board::Piece;
use crate::job::{part, pause};
use crate::placement::candidates::Candidates;
use crate::placement::pool;
use crate::placement::subtask::{Subtask, Work};
use num_bigint::BigUint;

const SAMPLED_SQUARES: usize = 7;

/// Counts on all workers, if there is a pool and it pays.
pub async fn count(board: &Candidates) -> BigUint {
    // Rooks are shared out by their own counter, since the parts of its formula are no counts.
    let is_shared = board.piece != Piece::Rook && pool::workers() > 0;
    let Some(shares) = is_shared.then(|| pool::subtasks_for(count_seconds(board))).flatten() else {
        return count_share(board, Share::WHOLE).await;
    };
    let subtask = |index| Subtask(Work::Count(board.clone(), Share::nth(index, shares)));
    let results = pool::deal(shares as usize, subtask).await;
    results.into_iter().map(|result| result.count().into_parts().1).sum()
}

pub async fn count_share(board: &Candidates, share: Share) -> BigUint {
    match board.piece {
        _ if board.is_stuck() => BigUint::ZERO,
        Piece::Queen => queens::count(&board.narrow_rows(), share).await.into(),
        Piece::Bishop => bishops::count(&board.rows, share).await.into(),
        Piece::Rook => rooks::count(&board.rows, share).await,
    }
}

pub fn count_seconds(board: &Candidates) -> f64 {
    match board.piece {
        _ if board.is_stuck() => 0.0,
        Piece::Queen => queens::estimate_seconds(&board.narrow_rows()),
        Piece::Bishop => bishops::estimate_seconds(&board.rows),
        Piece::Rook => rooks::estimate_seconds(&board.rows),
    }
}

/// For each square in reading order, the count with a piece there.
pub async fn count_by_square(board: &Candidates) -> Vec<BigUint> {
    let (n, squares) = (board.rows.len(), Vec::from_iter(board.open_squares()));
    let mut counts = vec![BigUint::ZERO; n * n];
    if let Some(subtasks) = pool::subtasks_for(count_by_square_seconds(board)) {
        let shares = subtasks.div_ceil(squares.len() as u32);
        let subtask = |index: usize| {
            let (row, col) = squares[index % squares.len()];
            Subtask(Work::Count(board.placing(row, col), Share::nth(index / squares.len(), shares)))
        };
        let results = pool::deal(squares.len() * shares as usize, subtask).await;
        for (result, (row, col)) in results.into_iter().zip(squares.iter().cycle()) {
            counts[row * n + col] += result.count().magnitude();
        }
        return counts;
    }
    let span = 1.0 / squares.len() as f64;
    for (index, (row, col)) in squares.into_iter().enumerate() {
        let pinned = board.placing(row, col);
        let count = count_share(&pinned, Share::WHOLE);
        counts[row * n + col] = part(index as f64 * span, span, count).await;
        pause().await;
    }
    counts
}

/// From the counts with a piece on a few of the squares.
pub fn count_by_square_seconds(board: &Candidates) -> f64 {
    let squares: Vec<_> = board.open_squares().collect();
    let sample = squares.iter().step_by(squares.len() / SAMPLED_SQUARES + 1);
    let seconds = sample.clone().map(|&(row, col)| count_seconds(&board.placing(row, col)));
    seconds.sum::<f64>() * squares.len() as f64 / sample.count().max(1) as f64
}
