//! The textbook search with some [`Mistakes`] in it, written as plainly as a learner would.
//!
//! A diagnosis runs it to compare its output with a learner's, and the page replays it. Mistakes in
//! how the solutions are printed do not change its steps.

use super::backtracking::Event;
use super::placing::HORIZON;
use super::{Counters, PlacementEvent, Placing};
use crate::board::Square;
use crate::job::{Pace, pause};
use crate::placement::Mistake::*;
use crate::placement::threats::Objection;
use crate::placement::{Mistakes, Puzzle};
use crate::search::Search;
use crate::{Refusal, Result, limits};

/// Where a faulty search stands.
#[derive(Clone, Debug)]
pub struct State {
    pieces: Vec<Square>,
    /// The column that the event is about.
    col: i64,
    event: Event,
    objection: Option<Objection>,
    counters: Counters,
    /// Every piece that has ever been placed, if marks are not cleared.
    marked: Vec<Square>,
}

/// A backtracking search that may go wrong.
#[derive(Clone, Debug)]
pub struct Faulty {
    puzzle: Puzzle,
    mistakes: Mistakes,
    state: State,
}

impl Search for Faulty {
    type Checkpoint = State;

    fn step_nanoseconds(&self) -> usize {
        20 + 2 * self.puzzle.n
    }

    fn forward(&mut self) {
        self.state.event = match self.state.event {
            Event::Done => return,
            Event::Place if self.state.pieces.len() >= self.last_row() => {
                self.state.counters.solutions += 1;
                Event::Solution
            }
            Event::Start | Event::Place => {
                self.column(1 + i64::from(self.mistakes.has(MissesFirstColumn)))
            }
            Event::Try => self.test_square(),
            Event::Reject | Event::Backtrack => self.column(self.state.col + 1),
            Event::Solution if self.mistakes.has(FirstOnly) => Event::Done,
            Event::Solution => {
                self.state.pieces.pop();
                self.column(self.state.col + 1)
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
        self.state = state.clone();
    }
}

impl Faulty {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle, mistakes: Mistakes) -> Result<Self> {
        if puzzle.n > limits::ORDERED {
            return Err(Refusal::TooLargeForStrategy {
                n: puzzle.n,
                strategy: "backtracking",
                limit: limits::ORDERED,
            }
            .into());
        }
        if !mistakes.fit(puzzle.piece) {
            return Err(Refusal::NoSuchProgram { piece: puzzle.piece }.into());
        }
        let state = State {
            pieces: Vec::new(),
            col: 0,
            event: Event::Start,
            objection: None,
            counters: Counters::default(),
            marked: Vec::new(),
        };
        Ok(Self { puzzle, mistakes, state })
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.state.event
    }

    /// The pieces on the board, from the top.
    pub fn placed(&self) -> &[Square] {
        &self.state.pieces
    }

    /// The first step that the right program would not take, or at which this one prints something
    /// else. `None` if no such step comes soon.
    pub async fn first_astray(mut self) -> Option<u64> {
        let mut right = Self { mistakes: Mistakes::default(), ..self.clone() };
        let misprinted =
            if [SharedBoard, Transposed, CutShort].iter().any(|&one| self.mistakes.has(one)) {
                Some(1)
            } else {
                self.mistakes.has(CounterWraps).then_some(u64::from(u8::MAX) + 1)
            };
        let mut pace = Pace::default();
        for step in 0..HORIZON {
            let [own, due] = [&self, &right].map(|search| (search.state.event, search.state.col));
            if own != due
                || Some(self.state.counters.solutions) == misprinted
                || self.mistakes.has(WrongSize)
            {
                return Some(step);
            }
            if self.is_over() {
                break;
            }
            self.forward();
            right.forward();
            if pace.is_due(2 * self.step_nanoseconds()) {
                pause().await;
            }
        }
        None
    }

    fn last_row(&self) -> usize {
        self.puzzle.n - usize::from(self.mistakes.has(StopsARowEarly))
    }

    fn square(&self) -> Square {
        Square::new(self.state.pieces.len() as i64 + 1, self.state.col)
    }

    /// Tries `col`, or returns to the row above if the loop over the columns has ended.
    fn column(&mut self, col: i64) -> Event {
        let has = |mistake| i64::from(self.mistakes.has(mistake));
        if col <= self.puzzle.n as i64 - has(MissesLastColumn) + has(PastLastColumn) {
            self.state.col = col;
            self.state.counters.tries += 1;
            return Event::Try;
        }
        let Some(above) = self.state.pieces.pop() else { return Event::Done };
        self.state.col = above.col;
        self.state.counters.backtracks += 1;
        Event::Backtrack
    }

    fn test_square(&mut self) -> Event {
        let square = self.square();
        self.state.objection = self.objection_to(square);
        if self.state.objection.is_some() {
            return Event::Reject;
        }
        self.state.pieces.push(square);
        if self.mistakes.has(NotUndone) && !self.state.marked.contains(&square) {
            self.state.marked.push(square);
        }
        self.state.counters.placed += 1;
        Event::Place
    }

    fn objection_to(&self, square: Square) -> Option<Objection> {
        if self.puzzle.forbidden.binary_search(&square).is_ok() {
            return Some(Objection::Forbidden);
        }
        if let Some(&pin) =
            self.puzzle.pinned.iter().find(|pin| pin.row == square.row && **pin != square)
        {
            return Some(Objection::PinnedElsewhere(pin));
        }
        let has = |mistake| self.mistakes.has(mistake);
        let pieces = if has(NotUndone) { &self.state.marked } else { &self.state.pieces };
        let end = pieces.len().saturating_sub(has(SkipsPreviousRow).into());
        let mut earlier = pieces.get(usize::from(has(SkipsFirstRow))..end)?;
        if has(PreviousRowOnly) {
            earlier = &earlier[earlier.len().saturating_sub(1)..];
        }
        earlier.iter().copied().find(|&other| self.clash(other, square)).map(Objection::Attacked)
    }

    fn clash(&self, other: Square, square: Square) -> bool {
        let (has, piece) = (|mistake| self.mistakes.has(mistake), self.puzzle.piece);
        let step = square - other;
        let shares_column = piece.holds_column() && !has(NoColumnTest) && step.right == 0;
        let falls = !has(OtherDiagonal) && step.right == step.down;
        let rises = !has(OneDiagonal) && step.right == -step.down;
        let shares_diagonal = piece.holds_diagonals() && !has(NoDiagonalTest) && (falls || rises);
        if has(AndForOr) {
            shares_column && shares_diagonal
        } else {
            shares_column || shares_diagonal
        }
    }
}

impl Placing for Faulty {
    fn last_event(&self) -> PlacementEvent {
        let square = self.square();
        match (self.state.event, self.state.objection) {
            (Event::Start, _) => PlacementEvent::Start,
            (Event::Try, _) => PlacementEvent::Try(square),
            (Event::Reject, Some(why)) => PlacementEvent::Reject(square, why),
            (Event::Place, _) => PlacementEvent::Place(Square::new(square.row - 1, square.col)),
            (Event::Solution, _) => PlacementEvent::Solution,
            (Event::Backtrack, _) => PlacementEvent::Backtrack(square, square.row + 1),
            _ => PlacementEvent::Done(1),
        }
    }

    fn pieces(&self) -> Vec<Square> {
        self.state.pieces.clone()
    }

    fn counters(&self) -> Counters {
        self.state.counters
    }
}
