//! Finds some solution quickly, on boards up to a million wide.
//!
//! A seeded search finds one at once on most boards, but is lost on a crowded one, and can seldom
//! tell that there is none. There, `exact` settles the question.

mod cover;
mod exact;
mod repair;

use super::candidates::Candidates;
use super::completion::{Order, Outcome, search};
use super::free_rooks::spare_columns;
use super::matching::match_rows;
use super::{Columns, Piece, Puzzle};
use crate::job::{Pace, at_most, pause, quietly};
use crate::limits;
use crate::refusal::{Refusal, Result};
use fastrand::Rng;
use std::pin::pin;

/// The first seeded search gets this many moves, and each restart half as many again.
const FIRST_SEARCH: u64 = 500;
const RESTARTS: u32 = 21;
/// The seeded and the exact search take turns of so many pauses.
const SEEDED_TURN: u32 = 10;
const EXACT_TURN: u32 = 100;
/// The exact search gives up after about a minute.
const EXACT_PAUSES: u32 = if cfg!(test) { 50 } else { 60 * Pace::PAUSES_PER_SECOND };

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
        } else if self.pinned.is_empty() && self.forbidden.is_empty() {
            self.search_by_seed(&pinned, random).await
        } else {
            let exact = at_most(EXACT_PAUSES, exact::settle(self, &pinned, random.clone()));
            let exact = async { quietly(exact).await.unwrap_or(Outcome::GaveUp) };
            take_turns(self.search_by_seed(&pinned, random), exact).await
        };
        match outcome {
            Outcome::Found(columns) => {
                Ok(Some(columns.iter().map(|&col| col as u32 + 1).collect()))
            }
            Outcome::Impossible => Ok(None),
            Outcome::GaveUp => Err(Refusal::GaveUp { n: self.n, piece: self.piece }),
        }
    }

    async fn search_by_seed(&self, pinned: &[Option<usize>], mut random: Rng) -> Outcome {
        if self.n <= limits::ORDERED {
            return search_with_restarts(&Candidates::of(self), &mut random).await;
        }
        repair::repair(self, pinned, &mut random).await.map_or(Outcome::GaveUp, Outcome::Found)
    }
}

/// Runs both searches until one settles the board. A link holds only the seed of its solution, so
/// the seeded search's solution is the answer whenever it finds one.
async fn take_turns(
    seeded: impl Future<Output = Outcome>,
    exact: impl Future<Output = Outcome>,
) -> Outcome {
    let (mut seeded, mut exact) = (pin!(seeded), pin!(exact));
    loop {
        if let Some(outcome) = at_most(SEEDED_TURN, seeded.as_mut()).await {
            return outcome.or(exact).await;
        }
        match at_most(EXACT_TURN, exact.as_mut()).await {
            Some(Outcome::Impossible) => return Outcome::Impossible,
            Some(outcome) => return seeded.await.or(async { outcome }).await,
            None => {}
        }
    }
}

impl Outcome {
    async fn or(self, other: impl Future<Output = Self>) -> Self {
        if matches!(self, Self::GaveUp) { other.await } else { self }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Window;
    use crate::job::finish;

    #[test]
    fn a_board_too_hard_for_both_searches_is_refused() {
        let mut random = Rng::with_seed(1);
        let board = Window::new(crate::board::Square::new(1, 1), 200, 200).unwrap();
        let forbidden = board.squares().filter(|_| random.u32(..200) >= 11).collect();
        let puzzle = Puzzle::new(Piece::Queen, 200).unwrap().with_forbidden(forbidden).unwrap();
        let refusal = Refusal::GaveUp { n: 200, piece: Piece::Queen };
        assert_eq!(finish(puzzle.try_any_solution(0)), Err(refusal));
    }
}
