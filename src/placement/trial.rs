//! Runs one method whether or not it is the quickest, so that the benchmark can set its time beside
//! its estimate.

use super::candidates::Candidates;
use super::count::{bishops, queens, rooks};
use super::walk::SECONDS_PER_SOLUTION;
use super::{Direction, Distinct, Piece, Puzzle};
use crate::job::finish;
use crate::limits;
use crate::refusal::Result;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::pin::Pin;

/// One method, prepared for one board.
pub(crate) struct Trial {
    pub method: &'static str,
    /// The estimated time of `work`.
    pub seconds: f64,
    /// Whether an ordinary count of the board uses this method.
    pub is_chosen: bool,
    /// Counts the solutions.
    pub work: Pin<Box<dyn Future<Output = BigUint>>>,
}

impl Trial {
    pub fn new(
        method: &'static str,
        seconds: f64,
        is_chosen: bool,
        work: impl Future<Output = impl Into<BigUint>> + 'static,
    ) -> Self {
        Self { method, seconds, is_chosen, work: Box::pin(async { work.await.into() }) }
    }
}

impl Puzzle {
    /// A trial of each counting method that can take this board.
    pub(crate) fn counting_trials(&self) -> Vec<Trial> {
        let board = (self.n <= limits::ORDERED).then(|| Candidates::of(self));
        let Some(board) = board.filter(Candidates::suits_counter) else { return Vec::new() };
        match self.piece {
            Piece::Queen => queens::trials(&board.narrow_rows()),
            Piece::Bishop => bishops::trials(&board.rows),
            Piece::Rook => rooks::trials(&board.rows),
        }
    }

    /// Trials of walking past every queens solution, and of counting the distinct ones.
    pub(crate) fn listing_trials(&self) -> Result<Vec<Trial>> {
        let distinct_seconds = Distinct::try_of(self)?.count_seconds(self.try_count_seconds()?);
        let total = finish(self.try_count())?;
        let walking_seconds = SECONDS_PER_SOLUTION * total.to_f64().unwrap_or(f64::MAX);
        let mut solutions = self.try_solutions(Direction::Forward, None)?;
        let walk = async move {
            let mut seen = 0_u64;
            while solutions.advance().await.is_some() {
                seen += 1;
            }
            seen
        };
        let puzzle = self.clone();
        let distinct = async move {
            let distinct = Distinct::of(&puzzle).expect("the piece is a queen");
            distinct.count(total).await.expect("the board can be counted")
        };
        Ok(vec![
            Trial::new("queens in order", walking_seconds, false, walk),
            Trial::new("distinct queens", distinct_seconds, false, distinct),
        ])
    }
}
