//! The ways to feed a program for Knight or Reach: each form, with all that the form leaves open.

use crate::build::Entry;
use crate::examine::Assignment;
use crate::forms::{FORMS, Form, filled};
use crate::source::{Outline, Problem, SourceLanguage};
use checker::answers::{Case, Function};
use checker::{Labels, ReachGoal};
use itertools::{Itertools, iproduct};
use solver::board::Square;

pub(super) const CHESSBOARD: i64 = 8;

/// The boards on which a program can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    /// Its input has the sides.
    Given,
    Fixed(i64, i64),
    Infinite,
}

/// Python and its like care which numbers share a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    AsLaidOut,
    OneLine,
    OneEach,
    Commas,
    /// For a function in Python: a square is a tuple, and not a list.
    Tuples,
}

#[derive(Clone, Debug)]
pub struct Feed {
    pub form: &'static Form,
    /// The form's, in the program's order.
    pub layout: String,
    pub is_counted: bool,
    pub labels: Labels,
    pub boards: Boards,
    pub goal: ReachGoal,
    pub(crate) entry: Entry,
    pub(crate) spacing: Spacing,
}

/// All that may suit the program, the likeliest first.
pub(crate) fn feeds(outline: &Outline, asked: &Assignment, problem: Problem) -> Vec<Feed> {
    use Spacing::*;
    let forms = || FORMS.iter().filter(move |form| form.problem == problem);
    let mut ways = Vec::new();
    let commas = outline.topic.reads_commas.then_some(Commas);
    for spacing in
        commas.into_iter().chain([AsLaidOut, OneEach, OneLine]).filter(|_| outline.has_main)
    {
        ways.extend(forms().filter(|form| !form.is_call).map(|form| (Entry::Main, form, spacing)));
    }
    for (entry, function) in Entry::functions(outline) {
        let suited = forms().filter(|form| form.is_call && form.suits(function));
        let has_judges_name = suited.clone().any(|form| !form.function.is_empty());
        for form in suited.filter(|form| !has_judges_name || !form.function.is_empty()) {
            let is_either =
                form.layout.contains("[from") && outline.language == SourceLanguage::Python;
            ways.extend(
                [AsLaidOut]
                    .into_iter()
                    .chain(is_either.then_some(Tuples))
                    .map(|spacing| (entry, form, spacing)),
            );
        }
    }
    let mut feeds = Vec::new();
    for (entry, form, spacing) in ways {
        let counts = form.is_counted.map_or(vec![false, true], |is_counted| vec![is_counted]);
        let labels =
            form.labels.or(asked.labels).map_or(vec![Labels::One, Labels::Zero], |one| vec![one]);
        let goal = if form.is_for_queen { ReachGoal::Queen } else { asked.reach_goal };
        for (layout, is_counted, boards, labels) in
            iproduct!(layouts(form), counts, boards(form, outline, asked), labels)
        {
            // The infinite board has its own coordinates.
            if boards != Boards::Infinite || labels != Labels::One {
                feeds.push(Feed { form, layout, is_counted, labels, boards, goal, entry, spacing });
            }
        }
    }
    feeds
}

/// A function of Reach's four numbers may take them in any order.
fn layouts(form: &Form) -> Vec<String> {
    if form.layout != "rows, cols, row, col" {
        return vec![form.layout.into()];
    }
    let orders = form.layout.split(", ").permutations(4).map(|order| order.join(", "));
    // With rows and columns exchanged throughout, it is the same order.
    let orders = orders.filter(|order| order.find("rows") < order.find("cols"));
    let keeps_pairs = |order: &String| order.contains("rows, cols") && order.contains("row, col");
    orders.sorted_by_key(|order| !keeps_pairs(order)).collect()
}

fn boards(form: &Form, outline: &Outline, asked: &Assignment) -> Vec<Boards> {
    let chessboard = Boards::Fixed(CHESSBOARD, CHESSBOARD);
    let own = outline.topic.sides.iter().map(|&side| Boards::Fixed(side, side));
    let mut boards = match asked.board {
        _ if form.has("n") || form.has("rows") => vec![Boards::Given],
        _ if form.labels == Some(Labels::Chess) || form.has("fromIndex") => vec![chessboard],
        _ if !form.judge.is_empty() => vec![Boards::Infinite],
        Some((rows, cols)) => vec![Boards::Fixed(rows, cols)],
        None if form.problem == Problem::Reach => [chessboard].into_iter().chain(own).collect(),
        None if !form.has("fromRow") => vec![Boards::Infinite, chessboard],
        None => [chessboard, Boards::Infinite].into_iter().chain(own).collect(),
    };
    boards.retain(|&boards| !asked.is_infinite || boards == Boards::Infinite);
    boards
}

impl Feed {
    /// The probe whose start and target tell rows from columns, and 0 from 1.
    pub(crate) fn telling_probe(&self) -> Option<Case> {
        self.probes().into_iter().nth(1)
    }

    pub fn function(&self) -> Function {
        match self.form.problem {
            Problem::Reach => Function::Reach(self.goal),
            _ if self.boards == Boards::Infinite => Function::InfiniteKnight,
            _ => Function::Knight,
        }
    }

    /// The layout with the lines that the program is really given.
    pub fn spaced_layout(&self) -> String {
        match self.spacing {
            Spacing::AsLaidOut | Spacing::Tuples => self.layout.clone(),
            Spacing::OneLine => self.layout.replace('/', " "),
            Spacing::OneEach => self.layout.replace(' ', "/"),
            Spacing::Commas => self.layout.replace(' ', ","),
        }
    }

    /// The case by itself, on one line.
    pub fn line(&self, case: &Case) -> String {
        filled(&self.layout, |word| self.value(word, case)).split_whitespace().join(" ")
    }

    pub(crate) fn input(&self, cases: &[Case]) -> String {
        let lines = cases.iter().map(|case| {
            let text = filled(&self.layout, |word| self.value(word, case));
            match self.spacing {
                Spacing::AsLaidOut => text.trim_end().into(),
                Spacing::OneLine => text.split_whitespace().join(" "),
                Spacing::OneEach => text.split_whitespace().join("\n"),
                Spacing::Commas => text.trim_end().replace(' ', ","),
                Spacing::Tuples => text.replace('[', "(").replace(']', ")"),
            }
        });
        let count = self.is_counted.then(|| cases.len().to_string());
        count.into_iter().chain(lines).map(|line| line + "\n").collect()
    }

    fn value(&self, word: &str, case: &Case) -> String {
        let (from, to, blocked) = match case {
            Case::Reach(query, _) => (query.at, query.at, &query.blocked[..]),
            Case::Knight(query) => (query.from, query.to, &[][..]),
        };
        let (rows, cols) = case.board().size().unwrap_or_default();
        let shift = i64::from(self.labels == Labels::Zero && self.boards != Boards::Infinite);
        let name =
            |at: Square| format!("{}{}", char::from(b'a' - 1 + at.col as u8), rows + 1 - at.row);
        let number = match word {
            "from" | "to" => return name(if word == "to" { to } else { from }),
            "FROM" | "TO" => return self.value(&word.to_lowercase(), case).to_uppercase(),
            "obstacles" if self.form.is_call => {
                return blocked.iter().map(|at| format!("[{}, {}]", at.row, at.col)).join(", ");
            }
            "obstacles" => {
                return blocked.iter().map(|at| format!("{} {}", at.row, at.col)).join("\n");
            }
            "n" | "rows" => rows,
            "cols" => cols,
            "k" => blocked.len() as i64,
            "row" | "fromRow" => from.row - shift,
            "col" | "fromCol" => from.col - shift,
            "toRow" => to.row - shift,
            "toCol" => to.col - shift,
            "fromIndex" => (from.row - 1) * cols + from.col - 1,
            "toIndex" => (to.row - 1) * cols + to.col - 1,
            _ => unreachable!("no layout has the word {word}"),
        };
        number.to_string()
    }
}
