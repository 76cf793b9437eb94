//! Queens solutions up to rotation and reflection.
//!
//! The eight symmetries of the board sort the solutions into families. The *distinct* solutions are
//! the first of each family; with pins or forbidden squares, the first that keeps to them.

use super::candidates::{Candidates, bits};
use super::subtask::Selection;
use super::symmetry::is_first_of_family;
use super::walk::Walk;
use super::{Columns, Direction, Piece, Puzzle, Solutions, enumeration};
use crate::job::{Pace, pause, report};
use crate::{Refusal, Result};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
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

/// About how many times slower it is to list solutions than to count them, fitted by the benchmark's
/// `costs` section.
const LISTING_SLOWDOWN: f64 = 65.0;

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
        let board = Candidates::of(self.0);
        solutions.list_past(skip, Some(board.clone())).await;
        loop {
            let solution = solutions.advance().await?;
            if is_first_of_family(&solution, &board) {
                return Some(solution);
            }
        }
    }

    /// How many there are, given the `total` number of solutions.
    pub async fn count(self, total: BigUint) -> Result<BigUint> {
        self.0.check_countable()?;
        let board = Candidates::of(self.0);
        if self.0.is_unmarked() && self.0.n > 1 {
            // Burnside's lemma: the number of families is the mean, over the eight symmetries, of
            // the solutions that each leaves unchanged. No reflection leaves one unchanged.
            let mut pace = Pace::default();
            let half_turn = count_unchanged(&board, 0, 2, &mut pace).await;
            let quarter_turn = count_unchanged(&board, 0, 1, &mut pace).await;
            return Ok((total + half_turn + 2 * quarter_turn) / 8u32);
        }
        let total = total.to_f64().unwrap_or(f64::MAX);
        let distinct_of = Some(board.clone());
        let all = Selection { distinct_of, direction: Direction::Forward, most: u64::MAX };
        Ok(enumeration::pass(&all, &mut Walk::new(board), Some(total)).await.into())
    }

    /// For each square in reading order, how many of them have a queen there. It lists them, and
    /// takes their number, `count`, only to tell its progress.
    pub async fn count_by_square(self, count: &BigUint) -> Result<Vec<BigUint>> {
        self.0.check_countable()?;
        let (n, board) = (self.0.n, Candidates::of(self.0));
        let mut solutions = self.0.solutions(Direction::Forward, None)?;
        if self.0.is_unmarked() {
            solutions.skip_later_images();
        }
        let (mut counts, mut found, mut pace) = (vec![0u64; n * n], 0.0, Pace::default());
        while let Some(solution) = solutions.advance().await {
            if is_first_of_family(&solution, &board) {
                (0..).zip(solution).for_each(|(row, col)| counts[row * n + col as usize - 1] += 1);
                found += 1.0;
            }
            if pace.is_due(100 * n) {
                report(found / count.to_f64().unwrap_or(f64::MAX).max(found).max(1.0)).await;
            }
        }
        Ok(counts.into_iter().map(BigUint::from).collect())
    }

    /// Roughly how many seconds that takes, given how many the total took.
    pub fn count_by_square_seconds(self, total_seconds: f64) -> f64 {
        total_seconds * LISTING_SLOWDOWN
    }

    /// Roughly how many seconds the [`count`](Self::count) takes, given how many the total took.
    pub fn count_seconds(self, total_seconds: f64) -> f64 {
        total_seconds * if self.0.is_unmarked() { 0.0 } else { LISTING_SLOWDOWN }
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
