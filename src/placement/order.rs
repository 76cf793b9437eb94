//! Solutions by number, and numbers of solutions.

use super::candidates::Candidates;
use super::completion::complete;
use super::constraints::Constraints;
use super::count::dispatch;
use super::free_rooks::FreeRooks;
use super::subtask::Selection;
use super::symmetry::Direction;
use super::walk::{SMALL_HEIGHT, Walk};
use super::{Columns, enumeration, pool};
use crate::job::{Pace, pause, quietly};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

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
    generator: Generator,
    direction: Direction,
    n: u32,
}

enum Generator {
    /// Always goes forward; to go backward it is given the board's mirror image.
    Walk(Walk),
    Permute {
        rooks: FreeRooks,
        passed: BigUint,
    },
    NoSolution,
}

impl Solutions {
    /// The puzzle must be small enough to order, and `after` must be one of its solutions.
    pub(super) fn new(puzzle: &Constraints, direction: Direction, after: Option<&[u32]>) -> Self {
        let n = puzzle.n as u32;
        let generator = if puzzle.is_free_rooks() {
            FreeRooks::of(puzzle).map_or(Generator::NoSolution, |rooks| {
                let passed = after.map_or(BigUint::ZERO, |columns| match direction {
                    Direction::Forward => rooks.index_of(columns) + 1u32,
                    Direction::Backward => rooks.count() - rooks.index_of(columns),
                });
                Generator::Permute { rooks, passed }
            })
        } else {
            let board = match direction {
                Direction::Forward => Candidates::of(puzzle),
                Direction::Backward => Candidates::of(puzzle).mirrored(),
            };
            Generator::Walk(match after {
                Some(columns) => Walk::at(board, &direction.orient(columns.to_vec(), n)),
                None => Walk::new(board),
            })
        };
        Self { generator, direction, n }
    }

    /// The next solution, or `None` past the last.
    pub async fn advance(&mut self) -> Option<Columns> {
        quietly(self.find(BigUint::ZERO, |_| {})).await
    }

    /// Passes over `skip` solutions, by counting them where a counter can, and returns the next.
    pub async fn advance_past(&mut self, mut skip: BigUint) -> Option<Columns> {
        if matches!(&self.generator, Generator::Walk(walk) if walk.is_too_wide_to_count()) {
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
        let Generator::Walk(walk) = &mut self.generator else { return };
        let most = skip.to_u64().unwrap_or(u64::MAX);
        let selection = Selection { distinct_of, direction: self.direction, most };
        enumeration::pass(&selection, walk, None).await;
    }

    async fn find(&mut self, skip: BigUint, on_settled: impl FnMut(&[usize])) -> Option<Columns> {
        match &mut self.generator {
            Generator::Walk(walk) => {
                Some(self.direction.orient(walk.advance(skip, on_settled).await?, self.n))
            }
            Generator::Permute { rooks, passed } => {
                *passed += skip + 1u32;
                match self.direction {
                    Direction::Forward => rooks.solution(&*passed - 1u32),
                    Direction::Backward => {
                        let count = rooks.count();
                        (*passed <= count).then(|| rooks.solution(count - &*passed))?
                    }
                }
            }
            Generator::NoSolution => None,
        }
    }

    /// From here on, leaves out queens solutions with a queen on an edge nearer to a corner than
    /// the top one is to the top left corner. Some image of such a solution comes before it.
    pub(super) fn skip_later_images(&mut self) {
        let Generator::Walk(walk) = &mut self.generator else { return };
        walk.narrow(match self.direction {
            Direction::Forward => Candidates::close_corners,
            Direction::Backward => |board, col| board.close_corners(board.rows.len() - 1 - col),
        });
    }
}

/// How many solutions of `board` come before `solution`. Each of them agrees with it down to some
/// row, and is further left there.
pub(super) async fn index_of(mut board: Candidates, solution: &[u32]) -> BigUint {
    let mut index = BigUint::ZERO;
    for (row, col) in solution.iter().map(|&col| col as usize - 1).enumerate() {
        let mut further_left = board.clone();
        further_left.rows[row] &= (1 << col) - 1;
        index += quietly(count(further_left)).await;
        pause().await;
        board.place(row, col);
    }
    index
}

/// How many solutions `board` has, even if it is larger than its counter takes.
async fn count(board: Candidates) -> BigUint {
    let is_tall = board.open_rows() > SMALL_HEIGHT;
    if board.is_stuck() || is_tall && complete(&board, &mut Pace::default()).await.is_none() {
        return BigUint::ZERO;
    }
    if board.suits_counter() {
        return dispatch::count(&board).await;
    }
    let all = Selection { distinct_of: None, direction: Direction::Forward, most: u64::MAX };
    enumeration::pass(&all, &mut Walk::new(board), None).await.into()
}
