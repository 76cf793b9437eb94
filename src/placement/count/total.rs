//! Hands each puzzle to the counter for its piece.

use super::{Share, bishops, queens, rooks};
use crate::job::{part, pause};
use crate::limits;
use crate::placement::candidates::{Candidates, bits};
use crate::placement::free_rooks::FreeRooks;
use crate::placement::subtask::{Subtask, Work};
use crate::placement::{Piece, Puzzle, pool};
use crate::refusal::{Refusal, Result};
use num_bigint::BigUint;

const SAMPLED_SQUARES: usize = 7;

impl Puzzle {
    /// How many solutions there are.
    pub async fn try_count(&self) -> Result<BigUint> {
        self.try_check_countable()?;
        if self.is_free_rooks() {
            return self.try_count_share(Share::WHOLE).await;
        }
        Ok(Candidates::of(self).count().await)
    }

    /// One share of the [`count`](Self::count).
    pub async fn try_count_share(&self, share: Share) -> Result<BigUint> {
        self.try_check_countable()?;
        if self.is_free_rooks() {
            let rooks = FreeRooks::of(self).filter(|_| share.owns(0));
            return Ok(rooks.map_or(BigUint::ZERO, |rooks| rooks.count()));
        }
        Ok(Candidates::of(self).count_share(share).await)
    }

    /// Roughly how many seconds the [`count`](Self::count) takes on one thread.
    pub fn try_count_seconds(&self) -> Result<f64> {
        self.try_check_countable()?;
        Ok(if self.is_free_rooks() { 0.0 } else { Candidates::of(self).count_seconds() })
    }

    /// For each square in reading order, how many solutions have a piece there.
    pub async fn try_count_by_square(&self) -> Result<Vec<BigUint>> {
        self.try_check_countable()?;
        let n = self.n;
        if n > limits::ORDERED {
            return Err(Refusal::TooLargeToCountSquares { n, limit: limits::ORDERED });
        }
        let board = Candidates::of(self);
        let squares: Vec<_> = board.open_squares().collect();
        let pinned = |index: usize| board.placing(squares[index].0, squares[index].1);
        let mut counts = vec![BigUint::ZERO; n * n];
        let place_of = |index: usize| squares[index].0 * n + squares[index].1;
        if let Some(subtasks) = pool::subtasks_for(board.count_by_square_seconds()) {
            let shares = subtasks.div_ceil(squares.len() as u32);
            let subtask = |index: usize| {
                let share = Share::nth(index / squares.len(), shares);
                Subtask(Work::Count(pinned(index % squares.len()), share))
            };
            let results = pool::deal(squares.len() * shares as usize, subtask).await;
            for (index, result) in results.into_iter().enumerate() {
                counts[place_of(index % squares.len())] += result.count().magnitude();
            }
            return Ok(counts);
        }
        let span = 1.0 / squares.len() as f64;
        for index in 0..squares.len() {
            let board = pinned(index);
            let count = board.count_share(Share::WHOLE);
            counts[place_of(index)] = part(index as f64 * span, span, count).await;
            pause().await;
        }
        Ok(counts)
    }

    /// Roughly how many seconds [`count_by_square`](Self::count_by_square) takes on one thread.
    pub(crate) fn count_by_square_seconds(&self) -> f64 {
        let is_countable = self.n <= limits::ORDERED && self.try_check_countable().is_ok();
        if is_countable { Candidates::of(self).count_by_square_seconds() } else { 0.0 }
    }
}

impl Candidates {
    /// Whether the board is of a size that its counter takes.
    pub fn suits_counter(&self) -> bool {
        match self.piece {
            _ if self.is_too_wide_to_count() => false,
            Piece::Queen => self.open_rows() <= limits::COUNTED_QUEENS,
            Piece::Bishop => self.open_rows() <= limits::COUNTED_BISHOPS,
            Piece::Rook => true,
        }
    }

    pub fn is_too_wide_to_count(&self) -> bool {
        self.piece == Piece::Queen && self.rows.len() > 32
    }

    /// Counts on all workers, if there is a pool and it pays.
    pub async fn count(&self) -> BigUint {
        // Rooks are shared out by their own counter, since the parts of its formula are no counts.
        let is_shared = self.piece != Piece::Rook && pool::workers() > 0;
        let Some(shares) = is_shared.then(|| pool::subtasks_for(self.count_seconds())).flatten()
        else {
            return self.count_share(Share::WHOLE).await;
        };
        let subtask = |index| Subtask(Work::Count(self.clone(), Share::nth(index, shares)));
        let results = pool::deal(shares as usize, subtask).await;
        results.into_iter().map(|result| result.count().into_parts().1).sum()
    }

    pub async fn count_share(&self, share: Share) -> BigUint {
        match self.piece {
            _ if self.is_stuck() => BigUint::ZERO,
            Piece::Queen => queens::count(&self.narrow_rows(), share).await.into(),
            Piece::Bishop => bishops::count(&self.rows, share).await.into(),
            Piece::Rook => rooks::count(&self.rows, share).await,
        }
    }

    pub fn count_seconds(&self) -> f64 {
        match self.piece {
            _ if self.is_stuck() => 0.0,
            Piece::Queen => queens::estimate_seconds(&self.narrow_rows()),
            Piece::Bishop => bishops::estimate_seconds(&self.rows),
            Piece::Rook => rooks::estimate_seconds(&self.rows),
        }
    }

    fn open_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().enumerate().flat_map(|(row, &open)| bits(open).map(move |col| (row, col)))
    }

    /// From the counts with a piece on a few of the squares.
    fn count_by_square_seconds(&self) -> f64 {
        let squares: Vec<_> = self.open_squares().collect();
        let sample = squares.iter().step_by(squares.len() / SAMPLED_SQUARES + 1);
        let seconds = sample.clone().map(|&(row, col)| self.placing(row, col).count_seconds());
        seconds.sum::<f64>() * squares.len() as f64 / sample.count().max(1) as f64
    }

    pub fn narrow_rows(&self) -> Vec<u32> {
        self.rows.iter().map(|&open| open as u32).collect()
    }
}
