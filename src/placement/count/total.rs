//! The counts of a whole puzzle.

use super::{Share, counters};
use crate::job::{part, pause};
use crate::placement::candidates::Candidates;
use crate::placement::constraints::Constraints;
use crate::placement::free_rooks::FreeRooks;
use crate::placement::pool;
use crate::placement::subtask::{Subtask, Work};
use crate::{Refusal, Result, limits};
use num_bigint::BigUint;

pub(in crate::placement) async fn count(puzzle: &Constraints) -> Result<BigUint> {
    puzzle.check_countable()?;
    if puzzle.is_free_rooks() {
        return count_share(puzzle, Share::WHOLE).await;
    }
    Ok(counters::count(&Candidates::of(puzzle)).await)
}

pub(in crate::placement) async fn count_share(
    puzzle: &Constraints,
    share: Share,
) -> Result<BigUint> {
    puzzle.check_countable()?;
    if puzzle.is_free_rooks() {
        let rooks = FreeRooks::of(puzzle).filter(|_| share.owns(0));
        return Ok(rooks.map_or(BigUint::ZERO, |rooks| rooks.count()));
    }
    Ok(counters::count_share(&Candidates::of(puzzle), share).await)
}

pub(in crate::placement) fn count_seconds(puzzle: &Constraints) -> Result<f64> {
    puzzle.check_countable()?;
    Ok(if puzzle.is_free_rooks() { 0.0 } else { counters::count_seconds(&Candidates::of(puzzle)) })
}

pub(in crate::placement) async fn count_by_square(puzzle: &Constraints) -> Result<Vec<BigUint>> {
    puzzle.check_countable()?;
    let n = puzzle.n;
    if n > limits::ORDERED {
        return Err(Refusal::TooLargeToCountSquares { n, limit: limits::ORDERED }.into());
    }
    let board = Candidates::of(puzzle);
    let squares: Vec<_> = board.open_squares().collect();
    let pinned = |index: usize| board.placing(squares[index].0, squares[index].1);
    let mut counts = vec![BigUint::ZERO; n * n];
    let place_of = |index: usize| squares[index].0 * n + squares[index].1;
    if let Some(subtasks) = pool::subtasks_for(counters::count_by_square_seconds(&board)) {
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
        let count = counters::count_share(&board, Share::WHOLE);
        counts[place_of(index)] = part(index as f64 * span, span, count).await;
        pause().await;
    }
    Ok(counts)
}

pub(in crate::placement) fn count_by_square_seconds(puzzle: &Constraints) -> f64 {
    let is_countable = puzzle.n <= limits::ORDERED && puzzle.check_countable().is_ok();
    if is_countable { counters::count_by_square_seconds(&Candidates::of(puzzle)) } else { 0.0 }
}
