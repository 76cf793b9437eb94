//! Forward checking: backtracking over the squares that are still open.
//!
//! A piece closes the squares that it attacks in the unfilled rows, so no square is ever tested. If
//! that leaves some row without an open square, the piece is taken back at once. Pins and forbidden
//! squares do their closing before the first step.

use super::{OpenSquares, Outcome, PlacementEvent as Event, PlacementState, Placing};
use crate::board::Square;
use crate::placement::Puzzle;
use crate::placement::candidates::{Candidates, bits};
use crate::placement::threats::{indexes, square_at};
use crate::search::Search;

/// Picks one of the unfilled rows, given the open columns of each row.
type RowRule = fn(&[u64], &mut dyn Iterator<Item = usize>) -> Option<usize>;

pub struct ForwardChecking {
    /// Without a rule, the rows are filled from the top.
    rule: Option<RowRule>,
    state: PlacementState,
    /// The open squares on the empty board, and then after each piece.
    open: Vec<Candidates>,
}

impl Search for ForwardChecking {
    type Checkpoint = PlacementState;

    fn step_nanoseconds(&self) -> usize {
        30 + 2 * self.n()
    }

    fn forward(&mut self) {
        self.state.event = match (self.state.event, stuck_row(self.now())) {
            (Event::Start, Some(row)) => Event::Done(row),
            (Event::Place(_), Some(row)) => Event::DeadEnd(self.take_back(), row),
            (Event::Start | Event::Place(_), None) => self.go_deeper(),
            (Event::Choose(row), _) => self.place_after(Square::new(row, 0)),
            (Event::DeadEnd(square, _) | Event::Backtrack(square, _), _) => {
                self.place_after(square)
            }
            (Event::Solution, _) => {
                let last = self.take_back();
                self.place_after(last)
            }
            (over, _) => over,
        };
    }

    fn is_over(&self) -> bool {
        matches!(self.state.event, Event::Done(_))
    }

    fn checkpoint(&self) -> PlacementState {
        self.state.clone()
    }

    fn restore(&mut self, state: &PlacementState) {
        self.state = state.clone();
        self.open.truncate(1);
        for piece in &state.pieces {
            self.open.push(with_piece(self.now(), piece));
        }
    }
}

impl ForwardChecking {
    pub(super) fn new(puzzle: &Puzzle, rule: Option<RowRule>) -> Self {
        Self { rule, state: PlacementState::default(), open: vec![Candidates::of(puzzle)] }
    }

    fn go_deeper(&mut self) -> Event {
        match self.next_row(self.now(), &self.state.pieces) {
            None => self.state.count_solution(),
            Some(row) if self.rule.is_some() => Event::Choose(row as i64 + 1),
            Some(row) => self.place_after(Square::new(row as i64 + 1, 0)),
        }
    }

    fn next_row(&self, open: &Candidates, pieces: &[Square]) -> Option<usize> {
        let filled = pieces.iter().fold(0u64, |rows, piece| rows | 1 << (piece.row - 1));
        let mut unfilled = (0..self.n()).filter(|row| filled >> row & 1 == 0);
        match self.rule {
            Some(rule) => rule(&open.rows, &mut unfilled),
            None => unfilled.next(),
        }
    }

    /// Puts a piece on the first open square to the right of `last`, or else backtracks.
    fn place_after(&mut self, last: Square) -> Event {
        let row = last.row as usize - 1;
        match bits(self.now().rows[row]).find(|&col| col as i64 >= last.col) {
            Some(col) => {
                self.open.push(self.now().placing(row, col));
                self.state.place(square_at(row, col))
            }
            None if self.state.pieces.is_empty() => Event::Done(last.row),
            None => Event::Backtrack(self.take_back(), last.row),
        }
    }

    fn take_back(&mut self) -> Square {
        self.state.counters.backtracks += u64::from(self.state.event != Event::Solution);
        self.open.pop();
        self.state.pieces.pop().expect("only a placed piece is taken back")
    }

    fn now(&self) -> &Candidates {
        &self.open[self.open.len() - 1]
    }

    fn n(&self) -> usize {
        self.open[0].rows.len()
    }
}

fn with_piece(open: &Candidates, piece: &Square) -> Candidates {
    let (row, col) = indexes(piece);
    open.placing(row, col)
}

/// The topmost row that has no open square.
fn stuck_row(open: &Candidates) -> Option<i64> {
    open.rows.iter().position(|&columns| columns == 0).map(|row| row as i64 + 1)
}

impl Placing for ForwardChecking {
    fn state(&self) -> &PlacementState {
        &self.state
    }

    fn branches(&self, path: &[Square]) -> Vec<(Square, Outcome)> {
        let open = path.iter().fold(self.open[0].clone(), |open, piece| with_piece(&open, piece));
        let Some(row) = self.next_row(&open, path).filter(|_| !open.is_stuck()) else {
            return Vec::new();
        };
        let outcome = |col| match open.placing(row, col).is_stuck() {
            true => Outcome::DeadEnd,
            false if path.len() + 1 == self.n() => Outcome::Solution,
            false => Outcome::Placed,
        };
        bits(open.rows[row]).map(|col| (square_at(row, col), outcome(col))).collect()
    }

    fn open_squares(&self) -> Option<OpenSquares> {
        let now = self.now().rows.clone();
        let (before, after) = match self.state.event {
            Event::Place(_) => (self.open[self.open.len() - 2].rows.clone(), now),
            Event::DeadEnd(square, _) => (now, with_piece(self.now(), &square).rows),
            _ => (now.clone(), now),
        };
        Some(OpenSquares { before, after })
    }
}
