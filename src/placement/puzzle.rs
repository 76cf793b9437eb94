//! A placement problem, and all that can be asked of it.

use super::census::{Census, Route};
use super::constraints::Constraints;
use super::count::{Share, dispatch};
use super::few_forbidden::Difference;
use super::free_rooks::FreeRooks;
use super::order::{self, Solutions};
use super::{Columns, Direction, SquareCounts, any, bounds, by_square};
use crate::board::{Piece, Square};
use crate::{Refusal, Result, limits};
use num_bigint::BigUint;
use num_traits::Zero;
use std::ops::Deref;

/// Which piece to place on which board, around which pinned and forbidden squares.
///
/// ```
/// use chessboard_lab::board::Square;
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::{Piece, Puzzle};
///
/// let cornered = Puzzle::new(Piece::Queen, 8)?.with_pinned(vec![Square::new(1, 1)])?;
/// assert_eq!(finish(cornered.count())?, 4u32.into());
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Constraints);

impl Deref for Puzzle {
    type Target = Constraints;

    fn deref(&self) -> &Constraints {
        &self.0
    }
}

impl Puzzle {
    /// `n` pieces on an empty `n` x `n` board.
    pub fn new(piece: Piece, n: i64) -> Result<Self> {
        if n < 1 {
            return Err(Refusal::BelowOne { name: "n", value: n }.into());
        }
        if n > limits::ANY_PLACEMENT as i64 {
            return Err(Refusal::SizeTooLarge { n, limit: limits::ANY_PLACEMENT }.into());
        }
        Ok(Self(Constraints { piece, n: n as usize, pinned: Vec::new(), forbidden: Vec::new() }))
    }

    /// Sets the squares that must hold a piece. Pins may attack each other: that leaves no solution.
    pub fn with_pinned(self, squares: Vec<Square>) -> Result<Self> {
        let pinned = self.board().check_all("pinned-square", squares)?;
        Ok(Self(Constraints { pinned, ..self.0 }))
    }

    /// Sets the squares that may not hold a piece. They do not stop attacks.
    pub fn with_forbidden(self, squares: Vec<Square>) -> Result<Self> {
        let forbidden = self.board().check_all("forbidden-square", squares)?;
        Ok(Self(Constraints { forbidden, ..self.0 }))
    }

    /// Refuses a puzzle that leaves too much open to list in order.
    pub fn check_ordered(&self) -> Result<()> {
        bounds::check_ordered(self)
    }

    /// Refuses a puzzle that leaves too much open to count.
    pub fn check_countable(&self) -> Result<()> {
        bounds::countable(self).map(drop)
    }

    /// How many solutions there are.
    pub async fn count(&self) -> Result<BigUint> {
        let Some(board) = bounds::countable(self)? else {
            return self.count_share(Share::WHOLE).await;
        };
        Ok(match Difference::of(self, &board) {
            Some(difference) => difference.count().await,
            None => dispatch::count(&board).await,
        })
    }

    /// One share of the [`count`](Self::count).
    pub async fn count_share(&self, share: Share) -> Result<BigUint> {
        Ok(match bounds::countable(self)? {
            Some(board) => dispatch::count_share(&board, dispatch::choose(&board), share).await,
            None => FreeRooks::of(self)
                .filter(|_| share.owns(0))
                .map_or(BigUint::ZERO, |rooks| rooks.count()),
        })
    }

    /// Roughly how many seconds the [`count`](Self::count) takes on one thread.
    pub fn count_seconds(&self) -> Result<f64> {
        let Some(board) = bounds::countable(self)? else { return Ok(0.0) };
        let difference = Difference::of(self, &board);
        Ok(difference
            .map_or_else(|| dispatch::count_seconds(&board), |difference| difference.seconds()))
    }

    /// How many solutions have a piece on each square.
    pub async fn count_by_square(&self) -> Result<SquareCounts> {
        let board = bounds::countable_by_square(self)?;
        Ok(match self.piece {
            Piece::Queen => Census { is_distinct: false, is_by_square: true }.take(self).await,
            Piece::Bishop | Piece::Rook => by_square::count(self, &board).await,
        })
    }

    /// Roughly how many seconds [`count_by_square`](Self::count_by_square) takes on one thread.
    pub fn count_by_square_seconds(&self) -> f64 {
        bounds::countable_by_square(self).map_or(0.0, |board| match self.piece {
            Piece::Queen => Route::of(self).seconds,
            Piece::Bishop | Piece::Rook => by_square::seconds(self, &board),
        })
    }

    /// The solutions in `direction`, all of them or those beyond the solution `after`.
    pub fn solutions(&self, direction: Direction, after: Option<&[u32]>) -> Result<Solutions> {
        self.check_ordered()?;
        if after.is_some_and(|columns| !self.is_solution(columns)) {
            return Err(Refusal::StartIsNoSolution.into());
        }
        Ok(Solutions::new(self, direction, after))
    }

    /// The solution numbered `k`, from 1, or `None` past the last.
    pub async fn solution(&self, k: &BigUint) -> Result<Option<Columns>> {
        if k.is_zero() {
            return Err(Refusal::SolutionZero { name: "k" }.into());
        }
        Ok(self.solutions(Direction::Forward, None)?.advance_past(k - 1u32).await)
    }

    /// The number of the solution `columns`, or `None` if it is not one.
    pub async fn number_of(&self, columns: &[u32]) -> Result<Option<BigUint>> {
        self.check_ordered()?;
        if !self.is_solution(columns) {
            return Ok(None);
        }
        if self.is_free_rooks() {
            return Ok(FreeRooks::of(self).map(|rooks| rooks.index_of(columns) + 1u32));
        }
        Ok(Some(order::index_of(self, columns).await + 1u32))
    }

    /// Some solution, the same for the same `seed`. `None` means that there is none: a search
    /// that gives up is refused as too large instead.
    ///
    /// ```
    /// use chessboard_lab::job::finish;
    /// use chessboard_lab::placement::{Piece, Puzzle};
    ///
    /// let queens = Puzzle::new(Piece::Queen, 1000)?;
    /// let columns = finish(queens.any_solution(7))?.expect("1,000 queens fit");
    /// assert!(queens.is_solution(&columns));
    /// # Ok::<(), chessboard_lab::Error>(())
    /// ```
    pub async fn any_solution(&self, seed: u64) -> Result<Option<Columns>> {
        any::find(self, seed, any::EXACT_PAUSES).await
    }
}
