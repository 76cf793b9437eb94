//! Solutions by number, and numbers of solutions.

use super::candidates::Candidates;
use super::constraints::Constraints;
use super::free_rooks::FreeRooks;
use super::subtask::Survey;
use super::symmetry::Direction;
use super::walk::{Walk, size};
use super::{Columns, pool, survey};
use crate::job::{pause, quietly};
use crate::{Refusal, Result};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// Produces solutions one at a time, and stores none.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::{Direction, Piece, Puzzle};
///
/// let mut solutions = Puzzle::new(Piece::Queen, 4)?.solutions(Direction::Forward, None)?;
/// assert_eq!(finish(solutions.advance()), Some(vec![2, 4, 1, 3]));
/// assert_eq!(finish(solutions.advance()), Some(vec![3, 1, 4, 2]));
/// assert_eq!(finish(solutions.advance()), None);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct Solutions {
    method: Method,
    direction: Direction,
    n: u32,
}

enum Method {
    /// Always goes forward; to go backward it is given the board's mirror image.
    Walk(Walk),
    Permute {
        rooks: FreeRooks,
        passed: BigUint,
    },
    NoSolution,
}

impl Solutions {
    /// The next solution, or `None` past the last.
    pub async fn advance(&mut self) -> Option<Columns> {
        quietly(self.find(BigUint::ZERO, |_| {})).await
    }

    /// Passes over `skip` solutions, by counting them where a counter can, and returns the next.
    pub async fn advance_past(&mut self, mut skip: BigUint) -> Option<Columns> {
        if matches!(&self.method, Method::Walk(walk) if walk.is_too_wide_to_count()) {
            self.list_past(std::mem::take(&mut skip), None).await;
        }
        let (direction, n) = (self.direction, self.n);
        let on_settled = |prefix: &[usize]| {
            pool::settle(|| {
                direction.orient(prefix.iter().map(|&col| col as u32 + 1).collect(), n)
            });
        };
        self.find(skip, on_settled).await
    }

    /// Passes over `skip` queens solutions by listing them. Given a board, only its distinct ones count.
    pub(super) async fn list_past(&mut self, skip: BigUint, distinct_of: Option<Candidates>) {
        let Method::Walk(walk) = &mut self.method else { return };
        let is_mirrored = self.direction == Direction::Backward;
        let most = skip.to_u64().unwrap_or(u64::MAX);
        survey::pass(&Survey { distinct_of, is_mirrored, most }, walk, None).await;
    }

    async fn find(&mut self, skip: BigUint, on_settled: impl FnMut(&[usize])) -> Option<Columns> {
        match &mut self.method {
            Method::Walk(walk) => {
                Some(self.direction.orient(walk.advance(skip, on_settled).await?, self.n))
            }
            Method::Permute { rooks, passed } => {
                *passed += skip + 1u32;
                match self.direction {
                    Direction::Forward => rooks.solution(&*passed - 1u32),
                    Direction::Backward => {
                        let count = rooks.count();
                        (*passed <= count).then(|| rooks.solution(count - &*passed))?
                    }
                }
            }
            Method::NoSolution => None,
        }
    }

    /// From here on, leaves out queens solutions with a queen on an edge nearer to a corner than
    /// the top one is to the top left corner. Some image of such a solution comes before it.
    pub(super) fn skip_later_images(&mut self) {
        let Method::Walk(walk) = &mut self.method else { return };
        walk.narrow(match self.direction {
            Direction::Forward => Candidates::close_corners,
            Direction::Backward => |board, col| board.close_corners(board.rows.len() - 1 - col),
        });
    }
}

pub(in crate::placement) fn solutions(
    puzzle: &Constraints,
    direction: Direction,
    after: Option<&[u32]>,
) -> Result<Solutions> {
    puzzle.check_ordered()?;
    if after.is_some_and(|columns| !puzzle.is_solution(columns)) {
        return Err(Refusal::StartIsNoSolution.into());
    }
    let n = puzzle.n as u32;
    let method = if puzzle.is_free_rooks() {
        FreeRooks::of(puzzle).map_or(Method::NoSolution, |rooks| {
            let passed = after.map_or(BigUint::ZERO, |columns| match direction {
                Direction::Forward => rooks.index_of(columns) + 1u32,
                Direction::Backward => rooks.count() - rooks.index_of(columns),
            });
            Method::Permute { rooks, passed }
        })
    } else {
        let board = match direction {
            Direction::Forward => Candidates::of(puzzle),
            Direction::Backward => Candidates::of(puzzle).mirrored(),
        };
        Method::Walk(match after {
            Some(columns) => Walk::at(board, &direction.orient(columns.to_vec(), n)),
            None => Walk::new(board),
        })
    };
    Ok(Solutions { method, direction, n })
}

pub(in crate::placement) async fn solution(
    puzzle: &Constraints,
    k: &BigUint,
) -> Result<Option<Columns>> {
    if k.is_zero() {
        return Err(Refusal::SolutionZero { name: "k" }.into());
    }
    Ok(solutions(puzzle, Direction::Forward, None)?.advance_past(k - 1u32).await)
}

pub(in crate::placement) async fn number_of(
    puzzle: &Constraints,
    columns: &[u32],
) -> Result<Option<BigUint>> {
    puzzle.check_ordered()?;
    if !puzzle.is_solution(columns) {
        return Ok(None);
    }
    if puzzle.is_free_rooks() {
        return Ok(FreeRooks::of(puzzle).map(|rooks| rooks.index_of(columns) + 1u32));
    }
    // Every earlier solution agrees with this one down to some row, and is further left there.
    let mut number = BigUint::from(1u32);
    let mut board = Candidates::of(puzzle);
    for (row, col) in columns.iter().map(|&col| col as usize - 1).enumerate() {
        let mut further_left = board.clone();
        further_left.rows[row] &= (1 << col) - 1;
        number += quietly(size(&further_left)).await;
        pause().await;
        board.place(row, col);
    }
    Ok(Some(number))
}
