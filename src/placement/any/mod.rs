//! Finds some solution quickly, on boards up to a million wide.

mod repair;

use super::candidates::Candidates;
use super::completion::{Order, Outcome, search};
use super::free_rooks::spare_columns;
use super::matching::match_rows;
use super::{Columns, Piece, Puzzle};
use crate::job::{Pace, pause};
use crate::limits;
use crate::refusal::{Refusal, Result};
use fastrand::Rng;

/// The first exact search gets this many moves, and each restart half as many again.
const FIRST_SEARCH: u64 = 500;
const RESTARTS: u32 = 21;

impl Puzzle {
    /// Some solution, the same for the same `seed`. `None` means that there is none: a search
    /// that gives up is refused as too large instead.
    ///
    /// ```
    /// use chessboard_lab::job::finish;
    /// use chessboard_lab::placement::{Piece, Puzzle};
    ///
    /// let queens = Puzzle::new(Piece::Queen, 1000)?;
    /// let columns = finish(queens.any_solution(7))?.expect("1,000 queens fit");
    /// assert!(queens.is_solution(&columns));
    /// # Ok::<(), chessboard_lab::Error>(())
    /// ```
    pub async fn try_any_solution(&self, seed: u64) -> Result<Option<Columns>> {
        let mut random = Rng::with_seed(seed);
        let Some(pinned) = self.pinned_columns() else { return Ok(None) };
        let outcome = if self.piece == Piece::Rook {
            let is_allowed = |row: usize, col| {
                pinned[row].map_or_else(|| !self.is_forbidden(row, col), |pin| pin == col)
            };
            let mut pace = Pace::default();
            let initial = shuffled(&pinned, &mut random, &mut pace).await;
            let matched = match_rows(&initial, is_allowed, &mut pace).await;
            matched.map_or(Outcome::Impossible, Outcome::Found)
        } else if self.n <= limits::ORDERED {
            search_with_restarts(&Candidates::of(self), &mut random).await
        } else if self.has_forbidden_row() {
            Outcome::Impossible
        } else {
            repair::repair(self, &pinned, &mut random).await.map_or(Outcome::GaveUp, Outcome::Found)
        };
        match outcome {
            Outcome::Found(columns) => {
                Ok(Some(columns.iter().map(|&col| col as u32 + 1).collect()))
            }
            Outcome::Impossible => Ok(None),
            Outcome::GaveUp => Err(Refusal::GaveUp { n: self.n, piece: self.piece }),
        }
    }

    fn has_forbidden_row(&self) -> bool {
        self.forbidden.chunk_by(|one, other| one.row == other.row).any(|row| row.len() == self.n)
    }
}

/// An unlucky early move can trap a search for hours, so short searches come first.
async fn search_with_restarts(board: &Candidates, random: &mut Rng) -> Outcome {
    let mut moves = FIRST_SEARCH;
    let mut pace = Pace::default();
    for _ in 0..RESTARTS {
        match search(board, Order::Shuffled(random), moves, &mut pace).await {
            Outcome::GaveUp => moves += moves / 2,
            settled => return settled,
        }
    }
    Outcome::GaveUp
}

/// A column for each row: its pin, or one of the unpinned columns at random.
async fn shuffled(pinned: &[Option<usize>], random: &mut Rng, pace: &mut Pace) -> Vec<usize> {
    let mut spare = spare_columns(pinned);
    let mut draw = || spare.swap_remove(below(spare.len(), random));
    let mut columns = Vec::with_capacity(pinned.len());
    for pin in pinned {
        columns.push(pin.unwrap_or_else(&mut draw));
        // On a large board, each draw misses the processor's cache.
        if pace.is_due(100) {
            pause().await;
        }
    }
    columns
}

/// Draws 32 bits whatever the width of `usize`, so that a seed means the same on every machine.
fn below(bound: usize, random: &mut Rng) -> usize {
    random.u32(..bound as u32) as usize
}
