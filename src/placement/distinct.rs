//! Queens solutions up to rotation and reflection.
//!
//! The eight symmetries of the board sort the solutions into families. The *distinct* solutions are
//! the first of each family; with pins or forbidden squares, the first that keeps to them.

use super::candidates::{Candidates, bits};
use super::census::{Census, Route};
use super::family::{has_no_families, is_first_of_family};
use super::{Columns, Piece, Puzzle, Solutions, SquareCounts};
use crate::board::Square;
use crate::job::{Pace, pause};
use crate::{Refusal, Result};
use num_bigint::BigUint;
use std::iter::successors;

/// The distinct solutions of a queens puzzle.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::{Distinct, Piece, Puzzle};
///
/// let queens = Puzzle::new(Piece::Queen, 8)?;
/// let total = finish(queens.count())?;
/// assert_eq!(finish(Distinct::of(&queens)?.count(total))?, 12u32.into());
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Distinct<'a>(&'a Puzzle);

impl<'a> Distinct<'a> {
    /// Refuses other pieces than queens.
    pub fn of(puzzle: &'a Puzzle) -> Result<Self> {
        match puzzle.piece {
            Piece::Queen => Ok(Self(puzzle)),
            piece => Err(Refusal::DistinctWithoutQueens { piece }.into()),
        }
    }

    /// Passes over `skip` distinct solutions of `solutions`, and returns the next. From then on
    /// `solutions` may leave out some that are not distinct.
    pub async fn advance_past(self, solutions: &mut Solutions, skip: BigUint) -> Option<Columns> {
        if self.0.is_unmarked() {
            // Without this, the last distinct solution lies behind most of all the solutions.
            solutions.skip_later_images();
        }
        solutions.pass_distinct(self.0, skip).await;
        loop {
            let solution = solutions.advance().await?;
            if is_first_of_family(self.0, &solution) {
                return Some(solution);
            }
        }
    }

    /// How many there are, given the `total` number of solutions.
    pub async fn count(self, total: BigUint) -> Result<BigUint> {
        self.0.check_countable()?;
        if self.0.is_unmarked() && self.0.n > 1 {
            let board = Candidates::of(self.0);
            // Burnside's lemma: the number of families is the mean, over the eight symmetries, of
            // the solutions that each leaves unchanged. No reflection leaves one unchanged.
            let mut pace = Pace::default();
            let half_turn = count_unchanged(&board, 0, 2, &mut pace).await;
            let quarter_turn = count_unchanged(&board, 0, 1, &mut pace).await;
            return Ok((total + half_turn + 2 * quarter_turn) / 8u32);
        }
        if has_no_families(self.0) {
            return Ok(total);
        }
        let counts = Census { is_distinct: true, is_by_square: false }.take(self.0).await;
        Ok(counts.at(Square::new(1, 1)).clone())
    }

    /// How many of them have a queen on each square.
    pub async fn count_by_square(self) -> Result<SquareCounts> {
        self.0.check_countable()?;
        Ok(Census { is_distinct: !has_no_families(self.0), is_by_square: true }.take(self.0).await)
    }

    /// Roughly how many seconds the [`count`](Self::count) takes on one thread, once the total is known.
    pub fn count_seconds(self) -> f64 {
        let is_quick = self.0.is_unmarked() || has_no_families(self.0);
        if is_quick || self.0.check_countable().is_err() { 0.0 } else { Route::of(self.0).seconds }
    }
}

/// Counts the ways to fill `board` from `row` down that look the same after `quarter_turns`.
async fn count_unchanged(
    board: &Candidates,
    row: usize,
    quarter_turns: usize,
    pace: &mut Pace,
) -> u64 {
    let n = board.rows.len();
    if row == n {
        return 1;
    }
    if pace.is_due(20 * n) {
        pause().await;
    }
    let mut count = 0;
    for col in bits(board.rows[row]) {
        let mut filled = board.clone();
        let orbit = successors(Some((row, col)), |&(row, col)| Some((col, n - 1 - row)));
        orbit.take(4).step_by(quarter_turns).for_each(|(row, col)| filled.place(row, col));
        if !filled.is_stuck() {
            count += Box::pin(count_unchanged(&filled, row + 1, quarter_turns, pace)).await;
        }
    }
    count
}
