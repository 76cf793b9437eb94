//! Runs one method whether or not it is the quickest, so that the benchmark can set its time beside
//! its estimate.

use super::candidates::Candidates;
use super::count::{PreparedCount, bishops, queens, rooks};
use super::walk::SECONDS_PER_SOLUTION;
use super::{Direction, Distinct, Piece, Puzzle};
use crate::job::finish;
use crate::{Result, limits};
use num_traits::ToPrimitive;

/// A trial of each counting method that can take this board.
pub fn counting_trials(puzzle: &Puzzle) -> Vec<PreparedCount> {
    let board = (puzzle.n <= limits::ORDERED).then(|| Candidates::of(puzzle));
    let Some(board) = board.filter(Candidates::suits_counter) else { return Vec::new() };
    match puzzle.piece {
        Piece::Queen => queens::trials(&board.narrow_rows()),
        Piece::Bishop => bishops::trials(&board.rows),
        Piece::Rook => rooks::trials(&board.rows),
    }
}

/// Trials of walking past every queens solution, and of counting the distinct ones.
pub fn listing_trials(puzzle: &Puzzle) -> Result<Vec<PreparedCount>> {
    let distinct_seconds = Distinct::of(puzzle)?.count_seconds(puzzle.count_seconds()?);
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
    let distinct = async move {
        let distinct = Distinct::of(&puzzle).expect("the piece is a queen");
        distinct.count(total).await.expect("the board can be counted")
    };
    Ok(vec![
        PreparedCount::new("queens in order", walking_seconds, false, walk),
        PreparedCount::new("distinct queens", distinct_seconds, false, distinct),
    ])
}
