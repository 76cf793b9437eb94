//! The textbook backtracking search, one event at a time.
//!
//! In row k it tries columns 1 to n in turn, places the piece and goes down if the square is safe,
//! and returns to row k-1 when the columns run out. The pieces on the board and the last event
//! determine the next event, so a checkpoint is hardly more than those.

pub use super::placing::Event;

use super::PlacementEvent::{self, Backtrack, Done, Place, Reject, Solution, Start, Try};
use super::{Counters, Outcome, PlacementState, Placing};
use crate::Result;
use crate::board::{Square, line_count};
use crate::placement::threats::{indexes, square_at};
use crate::placement::{Columns, Objection, Puzzle, squares_of};
use crate::search::Search;

/// A backtracking search for all of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backtracking {
    puzzle: Puzzle,
    state: PlacementState,
    /// For each column and diagonal, the row of the placed piece on it.
    holder: Vec<Option<u32>>,
    /// For each column and diagonal, the lowest pin on it.
    lowest_pin: Vec<Option<Square>>,
}

impl Search for Backtracking {
    /// Columns take a quarter of the room of squares, which matters for a thousand rooks.
    type Checkpoint = (PlacementEvent, Counters, Columns);

    fn step_nanoseconds(&self) -> usize {
        15
    }

    #[inline]
    fn forward(&mut self) {
        match self.state.event {
            Start => self.try_square(1, 1),
            Try(square) => self.test(square),
            Place(_) if self.state.pieces.len() == self.puzzle.n => {
                self.state.event = self.state.count_solution()
            }
            Place(square) => self.try_square(square.row + 1, 1),
            Reject(square, _) | Backtrack(square, _) => self.try_square(square.row, square.col + 1),
            Solution => {
                let last = self.lift().expect("a solution has pieces");
                self.try_square(last.row, last.col + 1)
            }
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.state.event, Done(_))
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        let PlacementState { event, pieces, counters } = &self.state;
        (*event, *counters, pieces.iter().map(|piece| piece.col as u32).collect())
    }

    fn restore(&mut self, &(event, counters, ref columns): &Self::Checkpoint) {
        self.state = PlacementState { event, counters, pieces: squares_of(columns).collect() };
        self.holder.fill(None);
        squares_of(columns).for_each(|piece| self.set_held(piece, true));
    }
}

impl Backtracking {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        super::PlacementStrategy::Backtracking.check(&puzzle)?;
        let mut lowest_pin = vec![None; line_count(puzzle.n)];
        for pin in &puzzle.pinned {
            let (row, col) = indexes(pin);
            puzzle.piece.lines(puzzle.n, row, col).for_each(|line| lowest_pin[line] = Some(*pin));
        }
        let holder = vec![None; lowest_pin.len()];
        Ok(Self { puzzle, state: PlacementState::default(), holder, lowest_pin })
    }

    /// Tries a square, or returns to the row above if the columns have run out.
    #[inline]
    fn try_square(&mut self, row: i64, col: i64) {
        if col <= self.puzzle.n as i64 {
            self.state.counters.tries += 1;
            self.state.event = Try(Square::new(row, col));
        } else if let Some(above) = self.lift() {
            self.state.counters.backtracks += 1;
            self.state.event = Backtrack(above, row);
        } else {
            self.state.event = Done(row);
        }
    }

    #[inline]
    fn test(&mut self, square: Square) {
        if let Some(objection) = self.objection_to(square) {
            self.state.event = Reject(square, objection);
            return;
        }
        self.set_held(square, true);
        self.state.event = self.state.place(square);
    }

    fn lift(&mut self) -> Option<Square> {
        self.state.pieces.pop().inspect(|&piece| self.set_held(piece, false))
    }

    fn set_held(&mut self, piece: Square, is_held: bool) {
        let (row, col) = indexes(&piece);
        let lines = self.puzzle.piece.lines(self.puzzle.n, row, col);
        lines.for_each(|line| self.holder[line] = is_held.then_some(row as u32));
    }

    /// Tests a square of the first empty row by its lines, without a look at each piece.
    #[inline]
    fn objection_to(&self, square: Square) -> Option<Objection> {
        let (row, col) = indexes(&square);
        let lines = || self.puzzle.piece.lines(self.puzzle.n, row, col);
        self.puzzle.objection_of_marks(square).or_else(|| {
            if let Some(topmost) = lines().filter_map(|line| self.holder[line]).min() {
                return Some(Objection::Attacked(self.state.pieces[topmost as usize]));
            }
            let mut pins = lines().filter_map(|line| self.lowest_pin[line]);
            pins.find(|pin| pin.row > square.row).map(Objection::Attacked)
        })
    }
}

impl Placing for Backtracking {
    fn state(&self) -> &PlacementState {
        &self.state
    }

    fn branches(&self, path: &[Square]) -> Vec<(Square, Outcome)> {
        let mut scout = self.clone();
        let columns = path.iter().map(|piece| piece.col as u32).collect();
        scout.restore(&(Start, Counters::default(), columns));
        let outcome = |square| match scout.objection_to(square) {
            Some(_) => Outcome::Rejected,
            None if path.len() + 1 == self.puzzle.n => Outcome::Solution,
            None => Outcome::Placed,
        };
        let row = (0..self.puzzle.n).map(|col| square_at(path.len(), col));
        row.map(|square| (square, outcome(square))).collect()
    }
}
