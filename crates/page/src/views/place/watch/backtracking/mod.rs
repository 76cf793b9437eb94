//! A step of backtracking in its program: the lines that ran, the variables and the test.

mod tracer;

use crate::frame::Block;
use crate::program::{self, Program};
use crate::scene::{LineStyle, Polyline};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::{self, cells};
use checker::Labels;
use protocol::position::{Code, Place};
use protocol::request::PlacementFrame;
use protocol::words::{Fact, Words, message};
use solver::board::Square;
use tracer::{Test, Variables, trace};

/// The call stack shows this many of its last calls.
const MOST_CALLS: usize = 6;
/// A row of cells shows at most this many.
pub(super) const MOST_ENTRIES: usize = 32;

/// The one state that the board, the counters, the tree and the words all show.
pub(super) struct Now<'a> {
    /// Line by line it is the step before, until the line that has this one's effect.
    pub frame: &'a PlacementFrame,
    /// Joins the squares that the lit line compares.
    pub compared: Option<Polyline>,
}

pub(super) fn add_backtracking<'a>(
    place: &Place,
    screen: &mut Screen,
    frame: &'a PlacementFrame,
    context: &Context,
) -> Now<'a> {
    let (display, words) = (context.display, context.words);
    let real = program::backtracking(&place.query, display.code, display.iterative, words);
    let first = Some(display.code.first_index());
    let program = replay::program(context, real, first, || pseudo_code(context), screen);
    let trace = trace(&place.checked_puzzle(), frame, display.iterative);
    let state = trace.show(&program, place.activity, screen);

    let mut x: Vec<_> =
        frame.pieces.iter().chain(&frame.event.square()).map(|piece| piece.col).collect();
    x.truncate(state.k.max(1) as usize - 1);
    x.extend(state.last);
    let writer = Writer { code: program.code, labels: display.labels, words, x, state };
    let test = state.test.and_then(|test| writer.test(test, place.query.n)).unwrap_or_default();
    let mut memory = vec![Block::Variables { values: writer.values(), test }, writer.array()];
    memory.extend((!display.iterative).then(|| writer.call_stack()));
    screen.parts.insert("memory", memory);

    let square_in = |row: i64| Square::new(row, writer.x[row as usize - 1]);
    let compared = state.i.filter(|_| state.is_before_effect);
    Now {
        frame: frame.previous.as_deref().filter(|_| state.is_before_effect).unwrap_or(frame),
        compared: compared.map(|i| LineStyle::Preview.through(&[square_in(i), square_in(state.k)])),
    }
}

fn pseudo_code(context: &Context) -> Program {
    // Chess labels number the rows from the bottom, and k follows the labels.
    let (down, up) =
        if context.display.labels == Labels::Chess { ("−", "+") } else { ("+", "−") };
    let tests = "allowed column diagonal spares";
    let (text, points): (_, &[_]) = match context.display.iterative {
        false => (
            message!("back-code", down = down, up = up),
            &["start", "try", tests, "full report", "descend", "return"],
        ),
        true => (
            message!("back-code-iterative", down = down, up = up),
            &["first-row", "loop", "try", "return", tests, "full report", "descend"],
        ),
    };
    Program::pseudo(text, points, context.words)
}

/// Writes the variables as the program has them. Pseudo-code follows the board's labels.
struct Writer {
    code: Code,
    labels: Labels,
    words: Words,
    /// The columns from 1, as far as row k.
    x: Vec<i64>,
    state: Variables,
}

impl Writer {
    /// What the program has for a row or a column, unless that is a chess label.
    fn number(&self, from_one: i64) -> Option<i64> {
        match (self.code, self.labels) {
            (Code::Pseudo, Labels::Chess) => None,
            (Code::Pseudo, Labels::Zero) => Some(from_one - 1),
            (code, _) => Some(from_one - 1 + code.first_index()),
        }
    }

    fn row(&self, row: i64) -> String {
        self.number(row).map_or_else(|| self.words.notation().row_name(row), |row| row.to_string())
    }

    fn column(&self, col: i64) -> String {
        match self.number(col) {
            Some(number) => number.to_string(),
            // No letter comes before the first column.
            None if col == 0 => "–".into(),
            None => self.words.notation().col_name(col),
        }
    }

    fn values(&self) -> Vec<String> {
        let Variables { k, i, valid, .. } = self.state;
        let mut values = vec![format!("k = {}", self.row(k))];
        values.extend(i.map(|i| format!("i = {}", self.row(i))));
        let valid = valid.filter(|_| self.code != Code::Pseudo);
        values.extend(valid.map(|valid| format!("valid = {}", self.code.truth(valid))));
        values
    }

    fn array(&self) -> Block {
        let (length, hidden) = (self.x.len() as i64, self.x.len().saturating_sub(MOST_ENTRIES));
        let name_of = |row| Fact::Text(self.row(row));
        let name = match length {
            0 => message!("back-array-empty"),
            _ => message!("back-array", first = name_of(hidden as i64 + 1), last = name_of(length)),
        };
        let cell =
            |(row, &col)| (self.column(col), row == self.state.k || Some(row) == self.state.i);
        cells(self.words.text(name), (1..).zip(&self.x).skip(hidden).map(cell))
    }

    fn call_stack(&self) -> Block {
        let name = match self.code {
            Code::Pseudo => self.words.text(message!("name-search")),
            _ => "back".into(),
        };
        let k = self.state.k;
        let mut calls: Vec<_> = (1..=k).map(|row| format!("{name}({})", self.row(row))).collect();
        if self.state.is_in_possible && self.code != Code::Pseudo {
            calls.push(format!("{}({})", self.words.text(message!("name-possible")), self.row(k)));
        }
        if calls.len() > MOST_CALLS {
            calls.splice(..=calls.len() - MOST_CALLS, ["…".into()]);
        }
        let count = calls.len();
        let calls = (1..).zip(calls).map(|(depth, call)| (call, depth == count));
        cells(self.words.text(message!("call-stack")), calls)
    }

    fn test(&self, test: Test, n: i64) -> Option<String> {
        let value = |row: i64| self.number(self.x[row as usize - 1]);
        let last = if self.number(1)? == 1 { "n" } else { "n - 1" };
        let called = |name: String, row, is_so| {
            (self.code != Code::Pseudo)
                .then(|| format!("{name}({}) = {}", self.row(row), self.code.truth(is_so)))
        };
        let k = self.number(self.state.k)?;
        Some(match test {
            Test::Column(row) => match (self.number(row)?, value(self.state.k)?, value(row)?) {
                (i, own, other) if own == other => format!("x[{k}] = {own} = x[{i}]"),
                (i, own, other) => format!("x[{k}] = {own} ≠ {other} = x[{i}]"),
            },
            Test::Diagonal(row) => {
                let (i, own, other) = (self.number(row)?, value(self.state.k)?, value(row)?);
                let apart = (own - other).abs();
                let sign = if apart == k - i { "=" } else { "≠" };
                format!("abs(x[{k}] - x[{i}]) = abs({own} - {other}) = {apart} {sign} {k} - {i}")
            }
            Test::Allowed(is_so) => called("allowed".into(), self.state.k, is_so)?,
            Test::Spares(is_so) => called("spares".into(), self.state.k, is_so)?,
            Test::Possible(row, is_so) => {
                called(self.words.text(message!("name-possible")), row, is_so)?
            }
            Test::Full => format!("k = {k} {} {last}", if self.state.k == n { "=" } else { "≠" }),
            Test::ColumnsLeft(row, col) => {
                let sign = if col == n { "=" } else { "<" };
                format!("x[{}] = {} {sign} {last}", self.number(row)?, self.number(col)?)
            }
        })
    }
}
