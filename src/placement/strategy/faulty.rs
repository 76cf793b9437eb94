//! The textbook search with some [`Mistakes`] in it, written as plainly as a learner would.
//!
//! A diagnosis runs it to compare its output with a learner's, and the page replays it. Mistakes in
//! how the solutions are printed do not change its steps.

use super::PlacementEvent::{Backtrack, Done, Place, Reject, Solution, Start, Try};
use super::placing::{Event, HORIZON, PlacementState, Placing};
use crate::board::Square;
use crate::job::{Pace, pause};
use crate::placement::Mistake::*;
use crate::placement::{Mistakes, Objection, Puzzle};
use crate::search::Search;
use crate::{Refusal, Result, limits};

/// A backtracking search that may go wrong.
#[derive(Clone, Debug)]
pub struct Faulty {
    puzzle: Puzzle,
    mistakes: Mistakes,
    state: PlacementState,
    /// Every piece that has ever been placed, if marks are not cleared.
    marked: Vec<Square>,
}

impl Search for Faulty {
    type Checkpoint = (PlacementState, Vec<Square>);

    fn step_nanoseconds(&self) -> usize {
        20 + 2 * self.puzzle.n
    }

    #[inline]
    fn forward(&mut self) {
        let first_col = || 1 + i64::from(self.mistakes.has(MissesFirstColumn));
        match self.state.event {
            Start => self.try_square(1, first_col()),
            Try(square) => self.test(square),
            Place(_) if self.state.pieces.len() >= self.last_row() => {
                self.state.event = self.state.count_solution()
            }
            Place(square) => self.try_square(square.row + 1, first_col()),
            Reject(square, _) | Backtrack(square, _) => self.try_square(square.row, square.col + 1),
            Solution if self.mistakes.has(FirstOnly) => self.state.event = Done(1),
            Solution => {
                let last = self.state.pieces.pop().expect("a solution has pieces");
                self.try_square(last.row, last.col + 1)
            }
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.state.event, Done(_))
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.state.clone(), self.marked.clone())
    }

    fn restore(&mut self, checkpoint: &Self::Checkpoint) {
        (self.state, self.marked) = checkpoint.clone();
    }
}

impl Faulty {
    /// The search before its first step.
    pub fn new(puzzle: Puzzle, mistakes: Mistakes) -> Result<Self> {
        let (n, limit) = (puzzle.n, limits::ORDERED);
        if n > limit {
            return Err(Refusal::TooLargeForStrategy { n, strategy: "backtracking", limit }.into());
        }
        if !mistakes.fit(puzzle.piece) {
            return Err(Refusal::NoSuchProgram { piece: puzzle.piece }.into());
        }
        Ok(Self { puzzle, mistakes, state: PlacementState::default(), marked: Vec::new() })
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.state.event.into()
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
            // Two programs may reject a square for different reasons, and still agree.
            let [own, due] = [&self, &right].map(|it| (it.event(), it.state.event.square()));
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

    /// Tries a square, or returns to the row above if the loop over the columns has ended.
    #[inline]
    fn try_square(&mut self, row: i64, col: i64) {
        let has = |mistake| i64::from(self.mistakes.has(mistake));
        if col <= self.puzzle.n as i64 - has(MissesLastColumn) + has(PastLastColumn) {
            self.state.counters.tries += 1;
            self.state.event = Try(Square::new(row, col));
        } else if let Some(above) = self.state.pieces.pop() {
            self.state.counters.backtracks += 1;
            self.state.event = Backtrack(above, row);
        } else {
            self.state.event = Done(row);
        }
    }

    #[inline(never)] // Inlined, its set-up would slow down the steps that test nothing.
    fn test(&mut self, square: Square) {
        let attack = || self.attacker(square).map(Objection::Attacked);
        if let Some(objection) = self.puzzle.objection_of_marks(square).or_else(attack) {
            self.state.event = Reject(square, objection);
            return;
        }
        if self.mistakes.has(NotUndone) && !self.marked.contains(&square) {
            self.marked.push(square);
        }
        self.state.event = self.state.place(square);
    }

    fn attacker(&self, square: Square) -> Option<Square> {
        let has = |mistake| self.mistakes.has(mistake);
        let pieces = if has(NotUndone) { &self.marked } else { &self.state.pieces };
        let end = pieces.len().saturating_sub(has(SkipsPreviousRow).into());
        let mut earlier = pieces.get(usize::from(has(SkipsFirstRow))..end)?;
        if has(PreviousRowOnly) {
            earlier = &earlier[earlier.len().saturating_sub(1)..];
        }
        earlier.iter().copied().find(|&other| self.clash(other, square))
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
    fn state(&self) -> &PlacementState {
        &self.state
    }
}
