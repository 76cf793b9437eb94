//! Solutions by number, and numbers of solutions.

use super::candidates::Candidates;
use super::completion::complete;
use super::constraints::Constraints;
use super::count::dispatch;
use super::free_rooks::FreeRooks;
use super::open_squares::{OpenSquares, pins_left_out, with_pins, without_pins};
use super::subtask::Selection;
use super::symmetry::Direction;
use super::walk::{SMALL_HEIGHT, Walk};
use super::{Columns, enumeration, pool};
use crate::board::Square;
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
    /// Those whose rows the walk leaves out.
    pins: Vec<Square>,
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
        let (n, pins) = (puzzle.n as u32, pins_left_out(puzzle).to_vec());
        let generator = if puzzle.is_free_rooks() {
            FreeRooks::of(puzzle).map_or(Generator::NoSolution, |rooks| {
                let passed = after.map_or(BigUint::ZERO, |columns| match direction {
                    Direction::Forward => rooks.index_of(columns) + 1u32,
                    Direction::Backward => rooks.count() - rooks.index_of(columns),
                });
                Generator::Permute { rooks, passed }
            })
        } else {
            let board = OpenSquares::of(puzzle).expect("it is small enough to order");
            let board = if direction == Direction::Forward { board } else { board.mirrored() };
            Generator::Walk(match after {
                Some(columns) => {
                    Walk::at(board, &direction.orient(without_pins(columns, &pins), n))
                }
                None => Walk::new(board),
            })
        };
        Self { generator, direction, n, pins }
    }

    /// The next solution, or `None` past the last.
    pub async fn advance(&mut self) -> Option<Columns> {
        quietly(self.find(BigUint::ZERO, false)).await
    }

    /// Passes over `skip` solutions, by counting them where that pays, and returns the next.
    pub async fn advance_past(&mut self, skip: BigUint) -> Option<Columns> {
        self.find(skip, true).await
    }

    /// Passes over `skip` distinct solutions of the queens `puzzle`, by listing them.
    pub(super) async fn pass_distinct(&mut self, puzzle: &Constraints, skip: BigUint) {
        let Generator::Walk(walk) = &mut self.generator else { return };
        let Some(most @ 1..) = skip.min(u64::MAX.into()).to_u64() else { return };
        let selection = Selection { puzzle: puzzle.clone(), direction: self.direction, most };
        enumeration::pass(&selection, walk).await;
    }

    async fn find(&mut self, skip: BigUint, tells_pool: bool) -> Option<Columns> {
        match &mut self.generator {
            Generator::Walk(walk) => {
                let whole = |columns| with_pins(self.direction.orient(columns, self.n), &self.pins);
                let on_settled = |prefix: &[u32]| {
                    if tells_pool {
                        pool::settle(|| whole(prefix.iter().map(|col| col + 1).collect()));
                    }
                };
                walk.advance(skip, on_settled).await.map(whole)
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

/// How many solutions come before `solution`, in a `puzzle` that is small enough to order. Each of
/// them agrees with it down to some row, and is further left there.
pub(super) async fn index_of(puzzle: &Constraints, solution: &[u32]) -> BigUint {
    let mut board = OpenSquares::of(puzzle).expect("it is small enough to order");
    let mut index = BigUint::ZERO;
    for (row, col) in without_pins(solution, pins_left_out(puzzle)).into_iter().enumerate() {
        let mut further_left = board.clone();
        further_left.keep(row, 0..col - 1);
        index += quietly(count(further_left)).await;
        pause().await;
        board.place(row, col - 1);
    }
    index
}

/// A tall board without a solution is seen to have none far sooner than it is counted.
async fn count(board: OpenSquares) -> BigUint {
    let is_tall = board.open_rows() > SMALL_HEIGHT;
    if board.is_stuck() || is_tall && complete(&board, &mut Pace::default()).await.is_none() {
        return BigUint::ZERO;
    }
    dispatch::count(&board).await
}
