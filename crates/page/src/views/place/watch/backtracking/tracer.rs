//! Which lines of `programs/backtracking.*` a step runs. A test follows the Python program through
//! whole searches, and holds these lines and variables to it.

use crate::views::replay::Trace;
use protocol::request::PlacementFrame;
use solver::board::Square;
use solver::placement::strategy::PlacementEvent as Event;
use solver::placement::{Objection, Puzzle};

/// The variables after a line. Rows and columns count from 1 here, whatever the program does.
#[derive(Clone, Copy, Default)]
pub(super) struct Variables {
    pub k: i64,
    /// `x[k]`, if it has been set.
    pub last: Option<i64>,
    pub i: Option<i64>,
    /// Only the iterative form has it.
    pub valid: Option<bool>,
    pub test: Option<Test>,
    pub is_in_possible: bool,
    /// Whether the step has yet to have its effect.
    pub is_before_effect: bool,
}

/// The numbers are rows, and then a column.
#[derive(Clone, Copy)]
pub(super) enum Test {
    Column(i64),
    Diagonal(i64),
    Allowed(bool),
    Spares(bool),
    Possible(i64, bool),
    Full,
    ColumnsLeft(i64, i64),
}

/// A line that has run, by its point, and the variables after it.
type Ran = (&'static str, Variables);

struct Tracer<'a> {
    puzzle: &'a Puzzle,
    /// The pieces in the rows above the one that the step works on.
    above: &'a [Square],
    is_iterative: bool,
    now: Variables,
    lines: Vec<Ran>,
}

pub(super) fn trace(
    puzzle: &Puzzle,
    frame: &PlacementFrame,
    is_iterative: bool,
) -> Trace<Variables> {
    let above = match frame.event {
        Event::Place(_) => &frame.pieces[..frame.pieces.len() - 1],
        Event::Backtrack(square, _) => &[&frame.pieces[..], &[square]].concat(),
        _ => &frame.pieces[..],
    };
    let mut tracer =
        Tracer { puzzle, above, is_iterative, now: Variables::default(), lines: Vec::new() };
    let summary = match frame.event {
        Event::Try(square) => tracer.column(square),
        Event::Reject(square, objection) => tracer.reject(square, objection),
        Event::Place(square) => tracer.place(square),
        Event::Solution => {
            tracer.stand_on(above[above.len() - 1], true);
            tracer.decide("report", Test::Full)
        }
        Event::Backtrack(_, row) | Event::Done(row) => tracer.leave_row(row),
        _ => tracer.start(),
    };
    Trace { lines: tracer.lines, summary: (vec![summary.0], summary.1) }
}

/// Each method for a step gives the line that stands for it.
impl Tracer<'_> {
    fn run(&mut self, point: &'static str) -> Ran {
        self.lines.push((point, self.now));
        (point, self.now)
    }

    fn decide(&mut self, point: &'static str, test: Test) -> Ran {
        self.now.test = Some(test);
        let line = self.run(point);
        self.now.test = None;
        line
    }

    fn stand_on(&mut self, square: Square, valid: bool) {
        self.now.k = square.row;
        self.now.last = Some(square.col);
        self.now.valid = self.is_iterative.then_some(valid);
    }

    fn start(&mut self) -> Ran {
        self.now.k = 1;
        let start = self.run("start");
        if !self.is_iterative {
            return start;
        }
        self.run("first-row");
        self.now.last = Some(0);
        ("first-row", self.run("first-column").1)
    }

    /// Comes to the head of the loop over columns, having finished with the square `done`.
    fn come_round(&mut self, done: Square) {
        let was_rejected = done.col > 0 && self.puzzle.objection(self.above, done).is_some();
        self.stand_on(done, false);
        self.now.is_before_effect = true;
        if !self.is_iterative {
            self.now.last = self.now.last.filter(|&col| col > 0);
        } else if !was_rejected {
            // The flag still has its value from the turn before, which this step does not know.
            self.now.valid = None;
            self.run("loop");
            self.now.valid = Some(false);
            self.run("unset");
        }
        match self.now.last {
            Some(col) => self.decide("next", Test::ColumnsLeft(done.row, col)),
            None => self.run("next"),
        };
    }

    fn column(&mut self, square: Square) -> Ran {
        self.come_round(Square::new(square.row, square.col - 1));
        self.now.last = Some(square.col);
        self.now.is_before_effect = false;
        self.run("try")
    }

    fn leave_row(&mut self, row: i64) -> Ran {
        let last = Square::new(row, self.puzzle.n() as i64);
        self.come_round(last);
        if self.is_iterative {
            self.run("stuck");
            self.now.k -= 1;
            self.now.last = self.above.last().map(|piece| piece.col);
        }
        self.now.is_before_effect = false;
        let summary = self.decide("return", Test::ColumnsLeft(last.row, last.col));
        if self.is_iterative && self.above.is_empty() {
            self.run("loop");
        }
        summary
    }

    /// Runs `possible` to its end, or gives `None` after the test that fails and its refusal.
    fn test(&mut self, square: Square, objection: Option<Objection>) -> Option<()> {
        let puzzle = self.puzzle;
        self.stand_on(square, false);
        self.now.is_before_effect = true;
        self.run("call");
        self.now.is_in_possible = true;
        if !puzzle.pinned().is_empty() || !puzzle.forbidden().is_empty() {
            let is_allowed = matches!(objection, None | Some(Objection::Attacked(_)));
            self.pass("allowed", "not-allowed", Test::Allowed(is_allowed), is_allowed)?;
        }
        for piece in self.above {
            self.now.i = Some(piece.row);
            self.run("earlier");
            if puzzle.piece().holds_column() {
                let is_apart = piece.col != square.col;
                self.pass("column", "same-column", Test::Column(piece.row), is_apart)?;
            }
            if puzzle.piece().holds_diagonals() {
                let is_apart = (square.col - piece.col).abs() != square.row - piece.row;
                self.pass("diagonal", "same-diagonal", Test::Diagonal(piece.row), is_apart)?;
            }
        }
        self.now.i = None;
        self.run("earlier");
        if !puzzle.pinned().is_empty() {
            let spares = objection.is_none();
            self.pass("spares", "attacks-pin", Test::Spares(spares), spares)?;
        }
        self.now.is_before_effect = false;
        self.run("accept");
        Some(())
    }

    /// Makes a test. If it fails, this runs the `refusal` too and gives `None`.
    fn pass(
        &mut self,
        point: &'static str,
        refusal: &'static str,
        test: Test,
        passes: bool,
    ) -> Option<()> {
        self.now.is_before_effect = passes;
        self.decide(point, test);
        if !passes {
            self.decide(refusal, test);
        }
        passes.then_some(())
    }

    fn reject(&mut self, square: Square, objection: Objection) -> Ran {
        self.test(square, Some(objection));
        self.lines[self.lines.len() - 2]
    }

    fn place(&mut self, square: Square) -> Ran {
        self.test(square, None);
        self.now.is_in_possible = false;
        self.stand_on(square, true);
        let possible = Test::Possible(square.row, true);
        if self.is_iterative {
            self.decide("next", possible);
            self.run("stuck");
        }
        let full = self.decide("full", Test::Full);
        if square.row == self.puzzle.n() as i64 {
            return full;
        }
        if !self.is_iterative {
            return self.decide("descend", possible);
        }
        self.now.k += 1;
        self.now.last = None;
        let descend = self.decide("descend", possible);
        self.now.last = Some(0);
        self.run("reset");
        descend
    }
}
