//! Meets every solution of a queens puzzle, in no order, for what a bare count cannot tell: the counts
//! on squares, and the distinct solutions around marks.
//!
//! Where only a few squares are forbidden, it is quicker to go through the empty board, whose
//! symmetry leaves an eighth of the solutions, and to see which images of each keep to the marks.

mod tally;

use super::constraints::Constraints;
use super::count::{Share, dispatch, queens};
use super::open_squares::{OpenSquares, pins_left_out};
use super::square_lists::SquareLists;
use super::subtask::{Subtask, SubtaskResult, Work};
use super::threats::indexes;
use super::{SquareCounts, pool};
use crate::board::Square;
use num_bigint::BigUint;
use tally::{Tally, WHOLE};

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Census {
    /// Whether only the first solution of each family counts.
    pub is_distinct: bool,
    /// Whether each square has its count. If not, the total is put on the first square.
    pub is_by_square: bool,
}

/// The way to the solutions.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Route {
    /// Whether it goes through the empty board.
    is_by_empty_board: bool,
    /// Whether it meets in the middle, and does not search for exact covers.
    is_by_halves: bool,
    /// About how long it takes on one thread.
    pub seconds: f64,
}

impl Route {
    /// The quickest, for a puzzle that can be counted.
    pub fn of(puzzle: &Constraints) -> Self {
        let by_halves = |is_by_empty_board| {
            let OpenSquares::Masks(masks) = visited(puzzle, is_by_empty_board) else { return None };
            let seconds = queens::visit_seconds(&masks.narrow_rows()?)?;
            Some(Self { is_by_empty_board, is_by_halves: true, seconds })
        };
        let routes =
            [puzzle.pinned.is_empty().then_some(true), (!puzzle.is_unmarked()).then_some(false)];
        let halves = routes.into_iter().flatten().filter_map(by_halves);
        let halves = halves.min_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let most_seconds = halves.map_or(f64::INFINITY, |route| route.seconds);
        let seconds = dispatch::search_seconds(&visited(puzzle, false).to_lists(), most_seconds);
        let search = Self { is_by_empty_board: false, is_by_halves: false, seconds };
        halves.filter(|route| route.seconds <= seconds).unwrap_or(search)
    }
}

impl Census {
    /// On all workers, if there is a pool and it pays.
    pub async fn take(self, puzzle: &Constraints) -> SquareCounts {
        let route = Route::of(puzzle);
        let parts = match pool::subtasks_for(route.seconds) {
            None => self.take_share(puzzle, route, Share::WHOLE).await,
            Some(shares) => {
                let share = |index| Share::nth(index, shares);
                let subtask =
                    |index| Subtask(Work::Census(self, puzzle.clone(), route, share(index)));
                let results = pool::deal(shares as usize, subtask).await;
                results.into_iter().flat_map(SubtaskResult::squares).collect()
            }
        };
        let sums = SquareCounts::from_iter(parts);
        sums.used().iter().map(|(square, sum)| (*square, sum / WHOLE)).collect()
    }

    /// Counts in parts of a solution, of which [`WHOLE`] make one.
    pub async fn take_share(
        self,
        puzzle: &Constraints,
        route: Route,
        share: Share,
    ) -> Vec<(Square, BigUint)> {
        let board = visited(puzzle, route.is_by_empty_board);
        let (lists, pins) = (board.to_lists(), pins_left_out(puzzle));
        let mut tally = Tally::new(self, puzzle, &lists, route.is_by_empty_board);
        match &board {
            OpenSquares::Masks(masks) if route.is_by_halves => {
                let rows = masks.narrow_rows().expect("the halves have taken it");
                queens::visit(&rows, share, |solution, weight| tally.add(solution, weight)).await;
            }
            _ => visit_covers(&lists, pins, route.seconds, share, &mut tally).await,
        }
        tally.counts(pins)
    }
}

/// What is open of the board that a route goes through.
fn visited(puzzle: &Constraints, is_empty: bool) -> OpenSquares {
    let empty = Constraints { pinned: Vec::new(), forbidden: Vec::new(), ..*puzzle };
    let board = is_empty.then(|| OpenSquares::of(&empty)).flatten();
    board.or_else(|| OpenSquares::of(puzzle)).expect("the puzzle can be counted")
}

async fn visit_covers(
    lists: &SquareLists,
    pins: &[Square],
    seconds: f64,
    share: Share,
    tally: &mut Tally<'_>,
) {
    if lists.clone().without_forced_rows().is_none() {
        return;
    }
    let (squares, mut solution) = (Vec::from_iter(lists.squares()), vec![0; lists.n]);
    pins.iter().map(indexes).for_each(|(row, col)| solution[row] = col as u32);
    let found = |cover: &[u32]| {
        for (row, col) in cover.iter().map(|&square| squares[square as usize]) {
            solution[row] = col as u32;
        }
        tally.add(&solution, 1);
    };
    lists.cover().visit(seconds, share, found).await;
}
