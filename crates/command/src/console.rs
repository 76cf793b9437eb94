//! A shell, with the language and the options that every subcommand heeds.

use super::diagram::Diagram;
use super::{Exit, Invocation, Result, Shell, Work};
use protocol::naming::abridged;
use protocol::position::{Place, Position, Problem, ViewName};
use protocol::progress::Measure;
use protocol::request::{Call, NewPuzzle};
use protocol::words::{Message, Words, message};
use serde::Serialize;

pub(super) struct Console<'a, S> {
    pub invocation: &'a Invocation,
    pub shell: &'a S,
    /// They write a square as `[row, column]`, whatever the labels.
    pub words: Words,
    workers: Option<u32>,
}

impl<'a, S: Shell> Console<'a, S> {
    pub fn new(invocation: &'a Invocation, shell: &'a S, words: Words) -> Result<Self> {
        Ok(Self { invocation, shell, words, workers: invocation.workers()? })
    }

    /// The problem that the link and the options set, and words that name squares in its labels.
    pub fn problem(&self, view: ViewName) -> Result<(Problem, Words)> {
        let Position { problem, display } = self.invocation.position(view)?;
        let words = self.words.labelled(problem.board(), display.labels);
        Ok((problem, words))
    }

    /// A link to a puzzle may have only its seed, and leave the pins to be made.
    pub async fn place(&self) -> Result<(Place, Words)> {
        let (Problem::Place(mut place), words) = self.problem(ViewName::Place)? else {
            unreachable!("the view has been checked")
        };
        if place.is_puzzle_unmade() {
            let call =
                NewPuzzle { n: place.query.n, level: place.level, seed: place.exercise.seed };
            place.query.pinned = self.ask(call, message!("work-unnamed")).await?;
            place.query.forbidden = Vec::new();
        }
        Ok((place, words))
    }

    pub fn work(&self, name: Message, measure: Measure) -> Work {
        let (name, workers) = (self.words.text(name), self.workers);
        Work { name, measure, done: None, workers, language: self.words.language() }
    }

    pub async fn solve<C: Call<Value: Clone>>(&self, call: C, work: Work) -> Result<C::Value> {
        Ok(self.solve_all(vec![call], work).await?.remove(0))
    }

    pub async fn solve_all<C: Call<Value: Clone>>(
        &self,
        calls: Vec<C>,
        work: Work,
    ) -> Result<Vec<C::Value>> {
        let replies = self.shell.solve(calls.into_iter().map(Into::into).collect(), work).await?;
        replies
            .into_iter()
            .map(|reply| Ok(C::value_in(&reply?).expect("it answers its call").clone()))
            .collect()
    }

    /// Solves work whose time cannot be foretold.
    pub async fn ask<C: Call<Value: Clone>>(&self, call: C, name: Message) -> Result<C::Value> {
        self.solve(call, self.work(name, Measure::Unspecified)).await
    }

    pub fn is_terminal(&self) -> bool {
        self.invocation.terminal_width.is_some()
    }

    /// A terminal gets only the ends of a long list, and a pipe all of it.
    pub fn listed<T>(&self, items: &[T], separator: &str, name: impl Fn(&T) -> String) -> String {
        match self.is_terminal() {
            true => abridged(items, separator, name),
            false => items.iter().map(name).collect::<Vec<_>>().join(separator),
        }
    }

    /// The lines of a board, after an empty one. There are none unless a terminal has room for them.
    pub fn drawn(&self, board: Option<Diagram>, words: Words) -> Vec<String> {
        let Some((board, width)) = board.zip(self.invocation.terminal_width) else {
            return Vec::new();
        };
        if board.width(words) > width as usize { Vec::new() } else { board.lines(words) }
    }

    pub async fn print_lines(&self, lines: impl IntoIterator<Item = String>) -> Result<Exit> {
        let text: String = lines.into_iter().map(|line| visible(&line) + "\n").collect();
        self.shell.print(&text).await?;
        Ok(Exit::Done)
    }

    pub async fn print_json(&self, value: &impl Serialize) -> Result<Exit> {
        self.shell.print_json(value).await?;
        Ok(Exit::Done)
    }

    pub fn warn(&self, message: Message) {
        self.shell.warn(&visible(&self.words.text(message)));
    }

    /// An address at which `link` opens once the page is served.
    pub fn lines_for_link(&self, link: &str) -> [String; 2] {
        [self.words.text(message!("command-link")), format!("{}{link}", self.invocation.address)]
    }

    pub fn counting(&self, place: &Place) -> Work {
        self.work(
            message!("work-count", piece = place.query.piece, n = place.query.n),
            Measure::Time,
        )
    }
}

/// A file's name or a program's output must not steer the terminal, so control characters are spelled out.
pub(super) fn visible(line: &str) -> String {
    let mut shown = String::with_capacity(line.len());
    for symbol in line.chars() {
        if symbol.is_control() && symbol != '\t' {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}
