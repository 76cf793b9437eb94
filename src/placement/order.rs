//! Solutions by number, and numbers of solutions.

use super::candidates::Candidates;
use super::free_rooks::FreeRooks;
use super::walk::{Walk, size};
use super::{Columns, Puzzle};
use crate::job::{pause, quietly};
use crate::refusal::{Refusal, Result};
use num_bigint::BigUint;
use num_traits::Zero;

/// Which way to go through the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the first towards the last.
    Forward,
    /// From the last towards the first.
    Backward,
}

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
        quietly(self.advance_past(BigUint::ZERO)).await
    }

    /// Passes over `skip` solutions, without listing them, and returns the next.
    pub async fn advance_past(&mut self, skip: BigUint) -> Option<Columns> {
        match &mut self.method {
            Method::Walk(walk) => Some(self.direction.orient(walk.advance(skip).await?)),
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

impl Direction {
    fn orient(self, mut columns: Columns) -> Columns {
        if self == Self::Backward {
            let n = columns.len() as u32;
            columns.iter_mut().for_each(|col| *col = n + 1 - *col);
        }
        columns
    }
}

impl Puzzle {
    /// The solutions in `direction`, all of them or those beyond the solution `after`.
    pub fn try_solutions(&self, direction: Direction, after: Option<&[u32]>) -> Result<Solutions> {
        self.try_check_ordered()?;
        if after.is_some_and(|columns| !self.is_solution(columns)) {
            return Err(Refusal::StartIsNoSolution);
        }
        let method = if self.is_free_rooks() {
            FreeRooks::of(self).map_or(Method::NoSolution, |rooks| {
                let passed = after.map_or(BigUint::ZERO, |columns| match direction {
                    Direction::Forward => rooks.index_of(columns) + 1u32,
                    Direction::Backward => rooks.count() - rooks.index_of(columns),
                });
                Method::Permute { rooks, passed }
            })
        } else {
            let board = match direction {
                Direction::Forward => Candidates::of(self),
                Direction::Backward => Candidates::of(self).mirrored(),
            };
            Method::Walk(match after {
                Some(columns) => Walk::at(board, &direction.orient(columns.to_vec())),
                None => Walk::new(board),
            })
        };
        Ok(Solutions { method, direction })
    }

    /// The solution numbered `k`, from 1, or `None` past the last.
    pub async fn try_solution(&self, k: &BigUint) -> Result<Option<Columns>> {
        if k.is_zero() {
            return Err(Refusal::SolutionZero { name: "k".into() });
        }
        Ok(self.try_solutions(Direction::Forward, None)?.advance_past(k - 1u32).await)
    }

    /// The number of the solution `columns`, or `None` if it is not one.
    pub async fn try_number_of(&self, columns: &[u32]) -> Result<Option<BigUint>> {
        self.try_check_ordered()?;
        if !self.is_solution(columns) {
            return Ok(None);
        }
        if self.is_free_rooks() {
            return Ok(FreeRooks::of(self).map(|rooks| rooks.index_of(columns) + 1u32));
        }
        // Every earlier solution agrees with this one down to some row, and is further left there.
        let mut number = BigUint::from(1u32);
        let mut board = Candidates::of(self);
        for (row, col) in columns.iter().map(|&col| col as usize - 1).enumerate() {
            let mut further_left = board.clone();
            further_left.rows[row] &= (1 << col) - 1;
            number += quietly(size(&further_left)).await;
            pause().await;
            board.place(row, col);
        }
        Ok(Some(number))
    }
}
