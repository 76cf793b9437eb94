//! The textbook backtracking search, one event at a time.
//!
//! In row k it tries columns 1 to n in turn, places the piece and goes down if the square is safe,
//! and returns to row k-1 when the columns run out. The pieces on the board and the last event
//! determine the next event, so a checkpoint is hardly more than those.

use super::placing::Counters;
use super::{Outcome, PlacementEvent, Placing};
use crate::Result;
use crate::board::{Square, line_count};
use crate::placement::constraints::Constraints;
use crate::placement::threats::{Objection, indexes, square_at};
use crate::placement::{Columns, Puzzle, squares_of};
use crate::search::Search;

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing yet: the board is empty.
    Start,
    /// A square is being tested.
    Try,
    /// The square is not safe.
    Reject,
    /// The square is safe, and a piece now stands on it.
    Place,
    /// Every row has its piece.
    Solution,
    /// The row below ran out of columns, so the piece on this square was taken back.
    Backtrack,
    /// The first row ran out of columns.
    Done,
}

/// Where a backtracking search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The columns of the pieces on the board.
    placed: Vec<usize>,
    /// The column that the event is about.
    col: usize,
    event: Event,
    /// Why the last square tested was rejected, if it was.
    objection: Option<Objection>,
    counters: Counters,
}

/// A backtracking search for all of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backtracking {
    puzzle: Puzzle,
    state: State,
    /// For each column and diagonal, the row of the placed piece on it.
    holder: Vec<Option<u32>>,
    /// For each column and diagonal, the lowest pin on it.
    lowest_pin: Vec<Option<Square>>,
}

impl Search for Backtracking {
    type Checkpoint = State;

    fn step_nanoseconds(&self) -> usize {
        15
    }

    #[inline]
    fn forward(&mut self) {
        self.state.event = match self.state.event {
            Event::Done => return,
            Event::Place if self.state.placed.len() == self.puzzle.n => {
                self.state.counters.solutions += 1;
                Event::Solution
            }
            Event::Start | Event::Place => self.try_column(0),
            Event::Try => self.test_square(),
            Event::Reject | Event::Backtrack => self.leave_column(),
            Event::Solution => {
                self.lift();
                self.leave_column()
            }
        };
    }

    fn is_over(&self) -> bool {
        self.state.event == Event::Done
    }

    fn checkpoint(&self) -> State {
        self.state.clone()
    }

    fn restore(&mut self, state: &State) {
        self.holder.fill(None);
        self.state = State { placed: Vec::new(), ..*state };
        state.placed.iter().for_each(|&col| self.put(col));
    }
}

impl Backtracking {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        puzzle.check_ordered()?;
        Ok(Self::at_start(puzzle))
    }

    fn at_start(puzzle: Puzzle) -> Self {
        let mut lowest_pin = vec![None; line_count(puzzle.n)];
        for pin in &puzzle.pinned {
            let (row, col) = indexes(pin);
            puzzle.piece.lines(puzzle.n, row, col).for_each(|line| lowest_pin[line] = Some(*pin));
        }
        let counters = Counters::default();
        let state =
            State { placed: Vec::new(), col: 0, event: Event::Start, objection: None, counters };
        Self { holder: vec![None; lowest_pin.len()], lowest_pin, puzzle, state }
    }

    fn restarted(&self) -> Self {
        Self::at_start(self.puzzle.clone())
    }

    fn try_column(&mut self, col: usize) -> Event {
        self.state.col = col;
        self.state.counters.tries += 1;
        Event::Try
    }

    fn test_square(&mut self) -> Event {
        self.state.objection = self.objection_to(self.state.col);
        if self.state.objection.is_some() {
            return Event::Reject;
        }
        self.put(self.state.col);
        self.state.counters.placed += 1;
        Event::Place
    }

    /// What follows once the search has finished with the current square.
    fn leave_column(&mut self) -> Event {
        if self.state.col + 1 < self.puzzle.n {
            self.try_column(self.state.col + 1)
        } else if self.state.placed.is_empty() {
            Event::Done
        } else {
            self.lift();
            self.state.counters.backtracks += 1;
            Event::Backtrack
        }
    }

    fn put(&mut self, col: usize) {
        self.set_holder(col, Some(self.state.placed.len() as u32));
        self.state.placed.push(col);
    }

    fn lift(&mut self) {
        self.state.col = self.state.placed.pop().expect("only a placed piece is lifted");
        self.set_holder(self.state.col, None);
    }

    fn set_holder(&mut self, col: usize, holder: Option<u32>) {
        let lines = self.puzzle.piece.lines(self.puzzle.n, self.state.placed.len(), col);
        lines.for_each(|line| self.holder[line] = holder);
    }

    /// Tests `col` of the first empty row.
    #[inline]
    fn objection_to(&self, col: usize) -> Option<Objection> {
        let Constraints { piece, n, pinned, .. } = &*self.puzzle;
        let row = self.state.placed.len();
        let square = square_at(row, col);
        if self.puzzle.is_forbidden(row, col) {
            return Some(Objection::Forbidden);
        }
        let from_this_row = &pinned[pinned.partition_point(|pin| pin.row < square.row)..];
        let mut in_this_row = from_this_row.iter().take_while(|pin| pin.row == square.row);
        if let Some(&pin) = in_this_row.find(|&&pin| pin != square) {
            return Some(Objection::PinnedElsewhere(pin));
        }
        let topmost = piece.lines(*n, row, col).filter_map(|line| self.holder[line]).min();
        if let Some(above) = topmost.map(|row| row as usize) {
            return Some(Objection::Attacked(square_at(above, self.state.placed[above])));
        }
        let mut pins = piece.lines(*n, row, col).filter_map(|line| self.lowest_pin[line]);
        pins.find(|pin| pin.row > square.row).map(Objection::Attacked)
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.state.event
    }

    /// The columns of the pieces on the board.
    pub fn columns(&self) -> Columns {
        self.state.placed.iter().map(|&col| col as u32 + 1).collect()
    }

    /// The square that the event is about.
    pub fn square(&self) -> Option<Square> {
        match self.state.event {
            Event::Start | Event::Done => None,
            Event::Place | Event::Solution => {
                Some(square_at(self.state.placed.len() - 1, self.state.col))
            }
            _ => Some(square_at(self.state.placed.len(), self.state.col)),
        }
    }
}

impl Placing for Backtracking {
    fn last_event(&self) -> PlacementEvent {
        match (self.state.event, self.square(), self.state.objection) {
            (Event::Start, ..) => PlacementEvent::Start,
            (Event::Solution, ..) => PlacementEvent::Solution,
            (Event::Try, Some(square), _) => PlacementEvent::Try(square),
            (Event::Reject, Some(square), Some(why)) => PlacementEvent::Reject(square, why),
            (Event::Place, Some(square), _) => PlacementEvent::Place(square),
            (Event::Backtrack, Some(square), _) => {
                PlacementEvent::Backtrack(square, square.row + 1)
            }
            _ => PlacementEvent::Done(1),
        }
    }

    fn pieces(&self) -> Vec<Square> {
        squares_of(&self.columns()).collect()
    }

    fn counters(&self) -> Counters {
        self.state.counters
    }

    fn branches(&self, path: &[Square]) -> Vec<(Square, Outcome)> {
        let mut scout = self.restarted();
        path.iter().for_each(|piece| scout.put(indexes(piece).1));
        let outcome = |col| match scout.objection_to(col) {
            Some(_) => Outcome::Rejected,
            None if path.len() + 1 == self.puzzle.n => Outcome::Solution,
            None => Outcome::Placed,
        };
        (0..self.puzzle.n).map(|col| (square_at(path.len(), col), outcome(col))).collect()
    }
}
