//! Finds some solution quickly, on boards up to a million wide.
//!
//! A seeded search finds one at once on most boards, but is lost on a crowded one, and can seldom
//! tell that there is none. There, `exact` settles the question.

mod draw;
mod exact;
mod repair;

use super::candidates::Candidates;
use super::constraints::Constraints;
use super::matching::match_rows;
use super::tightest::{ColumnOrder, Completion, search};
use super::{Columns, Piece};
use crate::job::{Pace, allowing, at_most, quietly};
use crate::{Refusal, Result, limits};
use draw::shuffled;
use fastrand::Rng;
use std::pin::pin;

/// The first seeded search gets this many moves, and each restart half as many again.
const FIRST_SEARCH: u64 = 500;
const RESTARTS: u32 = 21;
/// The seeded and the exact search take turns of so many pauses.
const SEEDED_TURN: u32 = 10;
const EXACT_TURN: u32 = 100;
/// The exact search gives up after about a minute.
pub const EXACT_PAUSES: u32 = 60 * Pace::PAUSES_PER_SECOND;

/// Some solution, or a refusal if the exact search is still unsettled after `exact_pauses`.
/// On a marked board, its progress is the share of those that it has used.
pub async fn find(puzzle: &Constraints, seed: u64, exact_pauses: u32) -> Result<Option<Columns>> {
    let mut random = Rng::with_seed(seed);
    let Some(pinned) = puzzle.pinned_columns() else { return Ok(None) };
    let outcome = if puzzle.piece == Piece::Rook {
        let is_allowed = |row: usize, col| {
            pinned[row].map_or_else(|| !puzzle.is_forbidden(row, col), |pin| pin == col)
        };
        let mut pace = Pace::default();
        let initial = shuffled(&pinned, &mut random, &mut pace).await;
        let matched = match_rows(&initial, is_allowed, &mut pace).await;
        matched.map_or(Completion::Impossible, Completion::Found)
    } else if puzzle.is_unmarked() {
        search_by_seed(puzzle, &pinned, random).await
    } else {
        let exact = allowing(exact_pauses, exact::settle(puzzle, &pinned, random.clone()));
        let exact = async { exact.await.unwrap_or(Completion::GaveUp) };
        take_turns(quietly(search_by_seed(puzzle, &pinned, random)), exact).await
    };
    match outcome {
        Completion::Found(columns) => Ok(Some(columns.iter().map(|&col| col as u32 + 1).collect())),
        Completion::Impossible => Ok(None),
        Completion::GaveUp => Err(Refusal::GaveUp { n: puzzle.n, piece: puzzle.piece }.into()),
    }
}

async fn search_by_seed(
    puzzle: &Constraints,
    pinned: &[Option<usize>],
    mut random: Rng,
) -> Completion {
    if puzzle.n <= limits::ORDERED {
        return search_with_restarts(&Candidates::of(puzzle), &mut random).await;
    }
    repair::repair(puzzle, pinned, &mut random).await.map_or(Completion::GaveUp, Completion::Found)
}

/// Runs both searches until one settles the board. A link holds only the seed of its solution, so
/// the seeded search's solution is the answer whenever it finds one.
async fn take_turns(
    seeded: impl Future<Output = Completion>,
    exact: impl Future<Output = Completion>,
) -> Completion {
    let (mut seeded, mut exact) = (pin!(seeded), pin!(exact));
    loop {
        if let Some(outcome) = at_most(SEEDED_TURN, seeded.as_mut()).await {
            return outcome.or(exact).await;
        }
        match at_most(EXACT_TURN, exact.as_mut()).await {
            Some(Completion::Impossible) => return Completion::Impossible,
            Some(outcome) => return seeded.await.or(async { outcome }).await,
            None => {}
        }
    }
}

/// An unlucky early move can trap a search for hours, so short searches come first.
async fn search_with_restarts(board: &Candidates, random: &mut Rng) -> Completion {
    let mut moves = FIRST_SEARCH;
    let mut pace = Pace::default();
    for _ in 0..RESTARTS {
        match search(board, ColumnOrder::Shuffled(random), moves, &mut pace).await {
            Completion::GaveUp => moves += moves / 2,
            settled => return settled,
        }
    }
    Completion::GaveUp
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Window;
    use crate::job::finish;
    use crate::placement::Puzzle;

    #[test]
    fn a_board_too_hard_for_both_searches_is_refused() {
        let mut random = Rng::with_seed(1);
        let board = Window::new(crate::board::Square::new(1, 1), 200, 200).unwrap();
        let forbidden = board.squares().filter(|_| random.u32(..200) >= 11).collect();
        let puzzle = Puzzle::new(Piece::Queen, 200).unwrap().with_forbidden(forbidden).unwrap();
        let refusal = Refusal::GaveUp { n: 200, piece: Piece::Queen };
        assert_eq!(finish(find(&puzzle, 0, 50)), Err(refusal.into()));
    }
}
