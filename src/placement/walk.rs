//! Walks through the solutions in order.
//!
//! This is backtracking from the top row with two short cuts. A large subtree is entered only if a
//! [completion](super::completion) exists, and on the way to a far solution whole subtrees are
//! counted and skipped.

use super::Columns;
use super::candidates::Candidates;
use super::completion::complete;
use super::count::dispatch;
use super::open_squares::OpenSquares;
use crate::job::{Pace, part, pause, report};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Searching a subtree of at most this many rows is quicker than first looking for a completion.
pub(super) const SMALL_HEIGHT: usize = 10;
/// Walking past this many solutions or fewer is quicker than counting subtrees.
const FEW_SOLUTIONS: u32 = 16;
/// A row with more squares is counted in stretches.
const LONG_ROW: usize = 64;
/// About how long it takes to walk past one queens solution, fitted by the benchmark's `costs`
/// section.
pub(super) const SECONDS_PER_SOLUTION: f64 = 2.5e-6;

/// Its rows and its solutions are those of its [`OpenSquares`].
pub(super) struct Walk {
    /// `boards[r]` is the board once the rows above `r` are filled.
    boards: Vec<OpenSquares>,
    /// For each row down to the current one, the first column that is not tried yet.
    untried: Vec<u32>,
    columns: Vec<u32>,
    /// The last completion found. Every subtree that it lies in is known to have a solution.
    witness: Vec<u32>,
    /// About how long it takes to fill a row.
    nanoseconds: usize,
    /// Applied to the board below the top row's piece, given that piece's column.
    narrowing: Narrowing,
    pub pace: Pace,
}

/// Closes the squares that are of no interest once the top row's piece is in the given column.
pub(super) type Narrowing = fn(&mut Candidates, usize);

impl Walk {
    /// A walk that stands before the first solution.
    pub fn new(board: OpenSquares) -> Self {
        let n = board.height();
        Self {
            nanoseconds: match &board {
                OpenSquares::Masks(_) => 10 + 2 * n,
                OpenSquares::Lists(lists) => 40 * n + lists.len() / 2,
            },
            untried: vec![0],
            boards: vec![board; n + 1],
            columns: vec![0; n],
            witness: Vec::new(),
            narrowing: |_, _| {},
            pace: Pace::default(),
        }
    }

    /// A walk that stands on `solution`.
    pub fn at(board: OpenSquares, solution: &[u32]) -> Self {
        let mut walk = Self::new(board);
        let mut position: Vec<u32> = solution.iter().map(|col| col - 1).collect();
        position[solution.len() - 1] += 1;
        walk.stand_before(&position);
        walk
    }

    /// Where it stands, unless at the end: the columns of the filled rows, counted from 0, and then
    /// the first that is left to try in the next row, which may be past the last.
    pub fn position(&self) -> Option<Vec<u32>> {
        let (untried, above) = self.untried.split_last()?;
        Some([&self.columns[..above.len()], &[*untried]].concat())
    }

    /// Goes to a [`position`](Self::position). The empty one is the end.
    pub fn stand_before(&mut self, position: &[u32]) {
        self.untried.clear();
        for (row, &col) in position.iter().enumerate() {
            let is_filled = row + 1 < position.len();
            self.untried.push(col + u32::from(is_filled));
            if is_filled {
                self.fill(row, col);
            }
        }
    }

    /// Goes to a `position`, and returns the board of what is left to try in its last row.
    pub fn branch_at(&mut self, position: &[u32]) -> OpenSquares {
        self.stand_before(position);
        let row = position.len() - 1;
        let mut board = self.boards[row].clone();
        board.keep(row, self.untried[row]..u32::MAX);
        board
    }

    /// From here on, leaves out the solutions that use a square which `narrowing` closes.
    pub fn narrow(&mut self, narrowing: Narrowing) {
        self.narrowing = narrowing;
        for row in 0..self.untried.len().saturating_sub(1) {
            self.fill(row, self.columns[row]);
        }
    }

    /// Passes over `skip` solutions and returns the one after them. Whenever more of its first
    /// columns are certain, they go to `on_settled`.
    pub async fn advance(
        &mut self,
        mut skip: BigUint,
        mut on_settled: impl FnMut(&[u32]),
    ) -> Option<Columns> {
        let n = self.columns.len();
        // A subtree is counted only once one as tall has been passed, so that the effort grows
        // with the distance to go and not with the board.
        let mut tallest_passed = 0;
        let mut settled = 0;
        // Progress is the share of solutions passed or, with none to pass, of rows settled.
        let to_pass = approximately(&skip);
        let progress = |settled: usize, skip: &BigUint| match to_pass {
            0.0 => settled as f64 / n as f64,
            _ => 1.0 - approximately(skip) / to_pass,
        };
        let mut last_size = 0.0;
        loop {
            let row = self.untried.len().checked_sub(1)?;
            if self.pace.is_due(self.nanoseconds) {
                report(progress(settled, &skip)).await;
            }
            let height = n - 1 - row;
            if height <= tallest_passed && self.is_long(row) && skip > FEW_SOLUTIONS.into() {
                skip = part(progress(settled, &skip), 0.0, self.pass_columns(row, skip)).await;
            }
            if !self.take_column(row) {
                if self.untried.len() == row {
                    tallest_passed = tallest_passed.max(height + 1);
                }
                continue;
            }
            if height == 0 {
                if skip.is_zero() {
                    return Some(self.solution());
                }
                skip -= 1u32;
                continue;
            }
            if self.needs_witness(row)
                && !part(progress(settled, &skip), 0.0, self.find_witness(row)).await
            {
                continue;
            }
            let board = &self.boards[row + 1];
            let mut holds_it = height > SMALL_HEIGHT && skip.is_zero();
            if height <= tallest_passed && is_worth_counting(board, height, &skip) {
                // Neighbouring subtrees are much of a size.
                let span = if last_size < approximately(&skip) { last_size / to_pass } else { 0.0 };
                let size = part(progress(settled, &skip), span, dispatch::count(board)).await;
                // Without this, many counts that are each too short to pause would never pause.
                pause().await;
                last_size = approximately(&size);
                if size <= skip {
                    skip -= size;
                    continue;
                }
                holds_it = true;
            }
            if holds_it {
                settled = row + 1;
                on_settled(&self.columns[..settled]);
            }
            self.untried.push(0);
        }
    }

    /// Whether `row` has more squares than are worth counting one by one, as only bishops' rows do.
    #[inline]
    fn is_long(&self, row: usize) -> bool {
        matches!(&self.boards[row], OpenSquares::Lists(lists) if lists.rows[row].columns.len() > LONG_ROW)
    }

    /// Passes as many columns of the deepest `row` as have at most `skip` solutions together, and
    /// returns how many are left to skip. It counts ever longer stretches, and then ever shorter ones.
    async fn pass_columns(&mut self, row: usize, mut skip: BigUint) -> BigUint {
        let (mut width, mut is_growing) = (1, true);
        while width > 0
            && let Some(start) = self.boards[row].first_open(row, self.untried[row])
        {
            let mut stretch = self.boards[row].clone();
            stretch.keep(row, start..start + width);
            let size = dispatch::count(&stretch).await;
            pause().await;
            is_growing &= size <= skip;
            if size <= skip {
                skip -= size;
                self.untried[row] = start + width;
            }
            width = if is_growing { 2 * width } else { width / 2 };
        }
        skip
    }

    /// The next solution, unless the walk ends first or its pace has counted `deadline` pauses.
    pub async fn next_before(&mut self, deadline: u64) -> Option<Columns> {
        let n = self.columns.len();
        while self.pace.pauses < deadline {
            let row = self.untried.len().checked_sub(1)?;
            if self.pace.is_due(self.nanoseconds) {
                pause().await;
            }
            if !self.take_column(row) {
                continue;
            }
            if row + 1 == n {
                return Some(self.solution());
            }
            if !self.needs_witness(row) || self.find_witness(row).await {
                self.untried.push(0);
            }
        }
        None
    }

    fn solution(&self) -> Columns {
        self.columns.iter().map(|col| col + 1).collect()
    }

    /// Moves the piece of the deepest row on to its next column, and says whether every row is left
    /// a square. With no column left, it goes back up instead.
    #[inline]
    fn take_column(&mut self, row: usize) -> bool {
        let Some(col) = self.boards[row].first_open(row, self.untried[row]) else {
            self.untried.pop();
            return false;
        };
        self.untried[row] = col + 1;
        self.fill(row, col);
        !self.boards[row + 1].is_stuck()
    }

    #[inline]
    fn needs_witness(&self, row: usize) -> bool {
        self.columns.len() - 1 - row > SMALL_HEIGHT
            && !self.witness.starts_with(&self.columns[..=row])
    }

    /// Whether the board can be completed below `row`.
    async fn find_witness(&mut self, row: usize) -> bool {
        let completion = complete(&self.boards[row + 1], &mut self.pace).await;
        completion.map(|witness| self.witness = witness).is_some()
    }

    fn fill(&mut self, row: usize, col: u32) {
        let (above, below) = self.boards.split_at_mut(row + 1);
        below[0].copy(&above[row]);
        below[0].place(row, col);
        if row == 0
            && let OpenSquares::Masks(masks) = &mut below[0]
        {
            (self.narrowing)(masks, col as usize);
        }
        self.columns[row] = col;
    }
}

fn approximately(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::MAX).min(f64::MAX)
}

fn is_worth_counting(board: &OpenSquares, height: usize, skip: &BigUint) -> bool {
    let walking_seconds = || approximately(skip) * SECONDS_PER_SOLUTION;
    skip.to_u32().is_none_or(|skip| skip > FEW_SOLUTIONS)
        && (height <= SMALL_HEIGHT + 4
            || dispatch::count_seconds(board) <= walking_seconds().max(0.01))
}
