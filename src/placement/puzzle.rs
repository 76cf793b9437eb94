//! A placement problem, and all that can be asked of it.

use super::constraints::Constraints;
use super::count::{Share, total};
use super::order::{self, Solutions};
use super::{Columns, Direction, any};
use crate::board::{Board, Piece, Square};
use crate::{Refusal, Result, limits};
use num_bigint::BigUint;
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
        let board = Board::bounded(n, n)?;
        Ok(Self(Constraints {
            piece,
            n: n as usize,
            pinned: Vec::new(),
            forbidden: Vec::new(),
            board,
        }))
    }

    /// Sets the squares that must hold a piece. Pins may attack each other: that leaves no solution.
    pub fn with_pinned(self, squares: Vec<Square>) -> Result<Self> {
        Ok(Self(Constraints { pinned: self.board.check_all("pinned-square", squares)?, ..self.0 }))
    }

    /// Sets the squares that may not hold a piece. They do not stop attacks.
    pub fn with_forbidden(self, squares: Vec<Square>) -> Result<Self> {
        Ok(Self(Constraints {
            forbidden: self.board.check_all("forbidden-square", squares)?,
            ..self.0
        }))
    }

    /// How many solutions there are.
    pub async fn count(&self) -> Result<BigUint> {
        total::count(self).await
    }

    /// One share of the [`count`](Self::count).
    pub async fn count_share(&self, share: Share) -> Result<BigUint> {
        total::count_share(self, share).await
    }

    /// Roughly how many seconds the [`count`](Self::count) takes on one thread.
    pub fn count_seconds(&self) -> Result<f64> {
        total::count_seconds(self)
    }

    /// For each square in reading order, how many solutions have a piece there.
    pub async fn count_by_square(&self) -> Result<Vec<BigUint>> {
        total::count_by_square(self).await
    }

    /// Roughly how many seconds [`count_by_square`](Self::count_by_square) takes on one thread.
    pub fn count_by_square_seconds(&self) -> f64 {
        total::count_by_square_seconds(self)
    }

    /// The solutions in `direction`, all of them or those beyond the solution `after`.
    pub fn solutions(&self, direction: Direction, after: Option<&[u32]>) -> Result<Solutions> {
        order::solutions(self, direction, after)
    }

    /// The solution numbered `k`, from 1, or `None` past the last.
    pub async fn solution(&self, k: &BigUint) -> Result<Option<Columns>> {
        order::solution(self, k).await
    }

    /// The number of the solution `columns`, or `None` if it is not one.
    pub async fn number_of(&self, columns: &[u32]) -> Result<Option<BigUint>> {
        order::number_of(self, columns).await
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
        any::any_solution(self, seed).await
    }
}
