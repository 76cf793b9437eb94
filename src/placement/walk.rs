//! Walks through the solutions in order, on boards up to 64 wide.
//!
//! This is backtracking from the top row with two short cuts. A large subtree is entered only if a
//! [completion](super::completion) exists, and on the way to a far solution whole subtrees are
//! counted and skipped.

use super::Columns;
use super::candidates::{Candidates, take_lowest};
use super::completion::complete;
use super::count::Share;
use crate::job::{Pace, part, pause, report};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Searching a subtree of at most this many rows is quicker than first looking for a completion.
const SMALL_HEIGHT: usize = 10;
/// Walking past this many solutions or fewer is quicker than counting subtrees.
const FEW_SOLUTIONS: u32 = 16;
/// About how long it takes to walk past one queens solution, fitted by the benchmark's `costs`
/// section.
pub(super) const SECONDS_PER_SOLUTION: f64 = 2.5e-6;

pub(super) struct Walk {
    /// `boards[r]` is the board once the rows above `r` are filled.
    boards: Vec<Candidates>,
    /// For each row down to the current one, the columns not yet tried.
    untried: Vec<u64>,
    columns: Vec<usize>,
    /// The last completion found. Every subtree that it lies in is known to have a solution.
    witness: Vec<usize>,
    /// Applied to the board below the top row's piece, given that piece's column.
    narrowing: Narrowing,
    pace: Pace,
}

/// Closes the squares that are of no interest once the top row's piece is in the given column.
pub(super) type Narrowing = fn(&mut Candidates, usize);

impl Walk {
    /// A walk that stands before the first solution.
    pub fn new(candidates: Candidates) -> Self {
        let n = candidates.rows.len();
        Self {
            untried: vec![candidates.rows[0]],
            boards: vec![candidates; n + 1],
            columns: vec![0; n],
            witness: Vec::new(),
            narrowing: |_, _| {},
            pace: Pace::default(),
        }
    }

    /// A walk that stands on `solution`.
    pub fn at(candidates: Candidates, solution: &[u32]) -> Self {
        let mut walk = Self::new(candidates);
        walk.untried.clear();
        for (row, &col) in solution.iter().enumerate() {
            let to_the_right = u64::MAX.checked_shl(col).unwrap_or(0);
            walk.untried.push(walk.boards[row].rows[row] & to_the_right);
            walk.fill(row, col as usize - 1);
        }
        walk
    }

    /// From here on, leaves out the solutions that use a square which `narrowing` closes.
    pub fn narrow(&mut self, narrowing: Narrowing) {
        self.narrowing = narrowing;
        for row in 0..self.untried.len().saturating_sub(1) {
            self.fill(row, self.columns[row]);
        }
    }

    /// Passes over `skip` solutions and returns the one after them.
    pub async fn advance(&mut self, mut skip: BigUint) -> Option<Columns> {
        let n = self.columns.len();
        // A subtree is counted only once one as tall has been passed, so that the effort grows
        // with the distance to go and not with the board.
        let mut tallest_passed = 0;
        // Progress is the share of solutions passed or, with none to pass, of rows settled.
        let to_pass = approximately(&skip);
        let progress = |row: usize, skip: &BigUint| match to_pass {
            0.0 => row as f64 / n as f64,
            _ => 1.0 - approximately(skip) / to_pass,
        };
        loop {
            let row = self.untried.len().checked_sub(1)?;
            if self.pace.is_due(10 + n) {
                report(progress(row, &skip)).await;
            }
            let height = n - 1 - row;
            let Some(col) = take_lowest(&mut self.untried[row]) else {
                self.untried.pop();
                tallest_passed = tallest_passed.max(height + 1);
                continue;
            };
            self.fill(row, col);
            let board = &self.boards[row + 1];
            if board.is_stuck() {
                continue;
            }
            if height == 0 {
                if skip.is_zero() {
                    return Some(self.columns.iter().map(|&col| col as u32 + 1).collect());
                }
                skip -= 1u32;
                continue;
            }
            if height > SMALL_HEIGHT && !self.witness.starts_with(&self.columns[..=row]) {
                let search = complete(board, &mut self.pace);
                let Some(witness) = part(progress(row, &skip), 0.0, search).await else { continue };
                self.witness = witness;
            }
            if height <= tallest_passed && is_worth_counting(board, height, &skip) {
                let size = part(progress(row, &skip), 0.0, board.count(Share::WHOLE)).await;
                // Without this, many counts that are each too short to pause would never pause.
                pause().await;
                if size <= skip {
                    skip -= size;
                    continue;
                }
            }
            self.untried.push(board.rows[row + 1]);
        }
    }

    fn fill(&mut self, row: usize, col: usize) {
        let (above, below) = self.boards.split_at_mut(row + 1);
        below[0].rows.copy_from_slice(&above[row].rows);
        below[0].place(row, col);
        if row == 0 {
            (self.narrowing)(&mut below[0], col);
        }
        self.columns[row] = col;
    }
}

fn approximately(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::MAX).min(f64::MAX)
}

fn is_worth_counting(board: &Candidates, height: usize, skip: &BigUint) -> bool {
    let walking_seconds = || approximately(skip) * SECONDS_PER_SOLUTION;
    skip.to_u32().is_none_or(|skip| skip > FEW_SOLUTIONS)
        && board.suits_counter()
        && (height <= SMALL_HEIGHT + 4 || board.count_seconds() <= walking_seconds().max(0.01))
}

/// How many solutions `board` has, even if it is larger than its counter takes.
pub(super) async fn size(board: &Candidates) -> BigUint {
    if board.is_stuck() {
        return BigUint::ZERO;
    }
    if board.open_rows() > SMALL_HEIGHT && complete(board, &mut Pace::default()).await.is_none() {
        return BigUint::ZERO;
    }
    if board.suits_counter() {
        return board.count(Share::WHOLE).await;
    }
    let mut total = BigUint::ZERO;
    let mut walk = Walk::new(board.clone());
    while walk.advance(BigUint::ZERO).await.is_some() {
        total += 1u32;
    }
    total
}
