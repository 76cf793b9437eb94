//! Runs one method whether or not it is the quickest, so that the benchmark can set its time beside
//! its estimate.

use super::count::{PreparedCount, dispatch};
use super::open_squares::OpenSquares;
use super::walk::SECONDS_PER_SOLUTION;
use super::{Direction, Puzzle};
use crate::Result;
use crate::job::finish;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// A trial of each counting method that can take this board.
pub fn counting_trials(puzzle: &Puzzle) -> Vec<PreparedCount> {
    OpenSquares::of(puzzle).map_or(Vec::new(), |board| dispatch::trials(&board))
}

/// Trials of walking past every queens solution, and of the counts on squares.
pub fn listing_trials(puzzle: &Puzzle) -> Result<Vec<PreparedCount>> {
    let census_seconds = puzzle.count_by_square_seconds();
    let total = finish(puzzle.count())?;
    let walking_seconds = SECONDS_PER_SOLUTION * total.to_f64().unwrap_or(f64::MAX);
    let mut solutions = puzzle.solutions(Direction::Forward, None)?;
    let walk = async move {
        let mut seen = 0_u64;
        while solutions.advance().await.is_some() {
            seen += 1;
        }
        seen
    };
    let puzzle = puzzle.clone();
    let census = async move {
        let counts = puzzle.count_by_square().await.expect("the board can be counted");
        counts
            .used()
            .iter()
            .filter(|(square, _)| square.row == 1)
            .map(|(_, count)| count)
            .sum::<BigUint>()
    };
    Ok(vec![
        PreparedCount::new("queens in order", walking_seconds, false, walk),
        PreparedCount::new("queens census", census_seconds, false, census),
    ])
}
