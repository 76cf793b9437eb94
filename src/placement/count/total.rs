//! Hands each puzzle to the counter for its piece.

use super::{Share, bishops, queens, rooks};
use crate::job::{part, pause};
use crate::limits;
use crate::placement::candidates::{Candidates, bits};
use crate::placement::free_rooks::FreeRooks;
use crate::placement::{Piece, Puzzle};
use crate::refusal::{Refusal, Result};
use num_bigint::BigUint;

impl Puzzle {
    /// How many solutions there are.
    pub async fn try_count(&self) -> Result<BigUint> {
        self.try_count_share(Share::WHOLE).await
    }

    /// One share of the [`count`](Self::count).
    pub async fn try_count_share(&self, share: Share) -> Result<BigUint> {
        self.try_check_countable()?;
        if self.is_free_rooks() {
            let rooks = FreeRooks::of(self).filter(|_| share.owns(0));
            return Ok(rooks.map_or(BigUint::ZERO, |rooks| rooks.count()));
        }
        Ok(Candidates::of(self).count(share).await)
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
        let mut counts = vec![BigUint::ZERO; n * n];
        let span = 1.0 / counts.len() as f64;
        for row in 0..n {
            for col in bits(board.rows[row]) {
                let (index, pinned) = (row * n + col, board.placing(row, col));
                counts[index] = part(index as f64 * span, span, pinned.count(Share::WHOLE)).await;
                pause().await;
            }
        }
        Ok(counts)
    }
}

impl Candidates {
    /// Whether the board is of a size that its counter takes.
    pub fn suits_counter(&self) -> bool {
        match self.piece {
            Piece::Queen => self.rows.len() <= 32 && self.open_rows() <= limits::COUNTED_QUEENS,
            Piece::Bishop => self.open_rows() <= limits::COUNTED_BISHOPS,
            Piece::Rook => true,
        }
    }

    pub async fn count(&self, share: Share) -> BigUint {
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

    pub fn narrow_rows(&self) -> Vec<u32> {
        self.rows.iter().map(|&open| open as u32).collect()
    }
}
