//! The textbook backtracking search, one event at a time, forward and back.
//!
//! In row k it tries columns 1 to n in turn, places the piece and goes down if the square is safe,
//! and returns to row k-1 when the columns run out. The pieces on the board and the last event
//! determine both the next event and the one before, so no trace is stored.
//!
//! ```
//! use chessboard_lab::placement::replay::{Event, Replay};
//! use chessboard_lab::placement::{Piece, Puzzle};
//!
//! let mut replay = Replay::new(Puzzle::new(Piece::Queen, 8)?)?;
//! while replay.event() != Event::Solution {
//!     replay.forward();
//! }
//! assert_eq!(replay.counters().tries, 876);
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod seek;
mod tree;

pub use seek::Timeline;
pub use tree::{Node, Tree};

use super::piece::line_count;
use super::puzzle::{indexes, square_at};
use super::{Columns, Puzzle};
use crate::board::Square;
use crate::error::Result;
use serde::Serialize;

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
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

/// Why a square is not safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "by", rename_all = "camelCase")]
pub enum Objection {
    /// It is forbidden.
    Forbidden,
    /// Its row has a pin on this other square.
    PinnedElsewhere(Square),
    /// The piece on this square attacks it: the topmost one placed, or else a pin further down.
    Attacked(Square),
}

/// How often each event has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counters {
    /// Squares tested.
    pub tries: u64,
    /// Pieces put down.
    pub placed: u64,
    /// Returns to the row above.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// In a table of lines: no piece stands on this one.
const VACANT: usize = usize::MAX;

/// The state of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    puzzle: Puzzle,
    /// The columns of the pieces on the board.
    placed: Vec<usize>,
    /// The column that the event is about.
    col: usize,
    event: Event,
    step: u64,
    counters: Counters,
    /// For each line, the row of the placed piece on it.
    holder: Vec<usize>,
    /// For each line, the index of the lowest pin on it.
    lowest_pin: Vec<usize>,
}

impl Replay {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        puzzle.check_ordered()?;
        Ok(Self::at_start(puzzle))
    }

    fn at_start(puzzle: Puzzle) -> Self {
        let holder = vec![VACANT; line_count(puzzle.n)];
        let mut lowest_pin = holder.clone();
        for (index, (row, col)) in puzzle.pinned.iter().map(indexes).enumerate() {
            puzzle.piece.lines(puzzle.n, row, col).for_each(|line| lowest_pin[line] = index);
        }
        let (placed, counters) = (Vec::new(), Counters::default());
        Self { puzzle, placed, col: 0, event: Event::Start, step: 0, counters, holder, lowest_pin }
    }

    /// Goes on to the next event; `false` at the end.
    pub fn forward(&mut self) -> bool {
        self.event = match self.event {
            Event::Done => return false,
            Event::Place if self.placed.len() == self.puzzle.n => Event::Solution,
            Event::Start | Event::Place => self.try_column(0),
            Event::Try if self.is_safe() => {
                self.put();
                Event::Place
            }
            Event::Try => Event::Reject,
            Event::Reject | Event::Backtrack => self.leave_column(),
            Event::Solution => {
                self.lift();
                self.leave_column()
            }
        };
        self.step += 1;
        if let Some(count) = self.counter() {
            *count += 1;
        }
        true
    }

    /// Goes back to the event before; `false` at the start.
    pub fn back(&mut self) -> bool {
        if let Some(count) = self.counter() {
            *count -= 1;
        }
        self.event = match self.event {
            Event::Start => return false,
            Event::Try if self.col > 0 => self.last_event_at(self.col - 1),
            Event::Try => match self.placed.last() {
                Some(&above) => {
                    self.col = above;
                    Event::Place
                }
                None => Event::Start,
            },
            Event::Reject => Event::Try,
            Event::Place => {
                self.lift();
                Event::Try
            }
            Event::Solution => Event::Place,
            Event::Backtrack => {
                self.put();
                self.last_event_at(self.puzzle.n - 1)
            }
            Event::Done => self.last_event_at(self.puzzle.n - 1),
        };
        self.step -= 1;
        true
    }

    /// After a backtrack: each attacked square of the exhausted row, after its attacker.
    pub fn dead_ends(&self) -> Vec<[Square; 2]> {
        if self.event != Event::Backtrack {
            return Vec::new();
        }
        let mut before = self.clone();
        before.put();
        let attack_on = |col| match before.objection_to(col)? {
            Objection::Attacked(attacker) => Some([attacker, square_at(before.placed.len(), col)]),
            Objection::Forbidden | Objection::PinnedElsewhere(_) => None,
        };
        (0..self.puzzle.n).filter_map(attack_on).collect()
    }

    fn try_column(&mut self, col: usize) -> Event {
        self.col = col;
        Event::Try
    }

    /// What follows once the search has finished with the current square.
    fn leave_column(&mut self) -> Event {
        if self.col + 1 < self.puzzle.n {
            self.try_column(self.col + 1)
        } else if self.placed.is_empty() {
            Event::Done
        } else {
            self.lift();
            Event::Backtrack
        }
    }

    /// The event with which the search finished with `col` of the first empty row.
    fn last_event_at(&mut self, col: usize) -> Event {
        self.col = col;
        if !self.is_safe() {
            Event::Reject
        } else if self.placed.len() + 1 == self.puzzle.n {
            self.put();
            Event::Solution
        } else {
            Event::Backtrack
        }
    }

    fn put(&mut self) {
        self.set_holder(self.placed.len());
        self.placed.push(self.col);
    }

    fn lift(&mut self) {
        self.col = self.placed.pop().expect("a piece is lifted only after it was put down");
        self.set_holder(VACANT);
    }

    fn set_holder(&mut self, holder: usize) {
        let lines = self.puzzle.piece.lines(self.puzzle.n, self.placed.len(), self.col);
        lines.for_each(|line| self.holder[line] = holder);
    }

    fn counter(&mut self) -> Option<&mut u64> {
        match self.event {
            Event::Try => Some(&mut self.counters.tries),
            Event::Place => Some(&mut self.counters.placed),
            Event::Backtrack => Some(&mut self.counters.backtracks),
            Event::Solution => Some(&mut self.counters.solutions),
            Event::Start | Event::Reject | Event::Done => None,
        }
    }

    fn is_safe(&self) -> bool {
        self.objection_to(self.col).is_none()
    }

    /// Tests `col` of the first empty row.
    #[inline]
    fn objection_to(&self, col: usize) -> Option<Objection> {
        let Puzzle { piece, n, pinned, .. } = &self.puzzle;
        let (row, square) = (self.placed.len(), square_at(self.placed.len(), col));
        if self.puzzle.is_forbidden(row, col) {
            return Some(Objection::Forbidden);
        }
        let from_this_row = &pinned[pinned.partition_point(|pin| pin.row < square.row)..];
        let mut in_this_row = from_this_row.iter().take_while(|pin| pin.row == square.row);
        if let Some(&pin) = in_this_row.find(|&&pin| pin != square) {
            return Some(Objection::PinnedElsewhere(pin));
        }
        let topmost = piece.lines(*n, row, col).map(|line| self.holder[line]).min();
        if let Some(above) = topmost.filter(|&above| above != VACANT) {
            return Some(Objection::Attacked(square_at(above, self.placed[above])));
        }
        let mut pins =
            piece.lines(*n, row, col).filter_map(|line| pinned.get(self.lowest_pin[line]));
        pins.find(|pin| pin.row > square.row).map(|&pin| Objection::Attacked(pin))
    }

    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.event
    }

    /// How many events have happened.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// How often each event has happened, this one included.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The columns of the pieces on the board.
    pub fn columns(&self) -> Columns {
        self.placed.iter().map(|&col| col as u32 + 1).collect()
    }

    /// The square that the event is about.
    pub fn square(&self) -> Option<Square> {
        match self.event {
            Event::Start | Event::Done => None,
            Event::Place | Event::Solution => Some(square_at(self.placed.len() - 1, self.col)),
            _ => Some(square_at(self.placed.len(), self.col)),
        }
    }

    /// Why the square was rejected, if it was.
    pub fn objection(&self) -> Option<Objection> {
        (self.event == Event::Reject).then(|| self.objection_to(self.col))?
    }
}
