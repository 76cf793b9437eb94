//! Runs a program on cases for Knight or Reach, and reads its answers.

use super::runs::{self, run_program};
use crate::shell::{ProgramEnd, Shell};
use crate::{Bounds, Console, ProgramRun, Result};
use checker::answers::{Case, Given, Suite, answers_printed};
use checker::text::words::read_number;
use protocol::words::{Message, message};
use std::ops::Range;

pub(super) struct CaseRunner<'a, S> {
    pub console: &'a Console<'a, S>,
    pub suite: Suite,
    pub cases: Vec<Case>,
    pub truths: Vec<i64>,
    pub bounds: Bounds,
}

/// A run on the first `count` cases.
pub(super) struct Attempt {
    pub count: usize,
    pub run: ProgramRun,
    pub answers: Vec<Given>,
    /// Why it did not end well with one answer, right or wrong, for each case.
    pub fault: Option<Message>,
}

impl<S: Shell> CaseRunner<'_, S> {
    /// `input` asks for `count` answers.
    pub async fn attempt_on(&self, input: &str, count: usize, seconds: f64) -> Result<Attempt> {
        let run = run_program(self.console, input, Bounds { seconds, ..self.bounds }).await?;
        let read = answers_printed(&run.output, self.suite.function, count).await;
        let fault = match &read {
            Ok(answers) if answers.len() == count && run.has_exited() => None,
            _ if run.ending != ProgramEnd::Exited(0.0) => runs::fault(&run, self.bounds),
            Ok(answers) if answers.len() > count => Some(message!("test-too-many")),
            Ok(_) | Err(checker::Refusal::EmptyText) => Some(message!("test-too-few")),
            Err(refusal) => Some(refusal.clone().into()),
        };
        Ok(Attempt { count, run, answers: read.unwrap_or_default(), fault })
    }

    pub async fn attempt(&self, count: usize, seconds: f64) -> Result<Attempt> {
        self.attempt_on(&self.suite.input_for(&self.cases[..count]), count, seconds).await
    }

    pub fn right_answers(&self, attempt: &Attempt) -> usize {
        let pairs = attempt.answers.iter().zip(&self.truths);
        pairs.filter(|&(given, &truth)| read_number(&given.text) == Some(truth)).count()
    }

    /// How many of its answers are right, from the first on.
    pub fn lead(&self, attempt: &Attempt) -> usize {
        let pairs = attempt.answers.iter().zip(&self.truths);
        pairs.take_while(|&(given, &truth)| read_number(&given.text) == Some(truth)).count()
    }

    /// Whether the program answers `cases` rightly, when they are written as `suite` writes them.
    pub async fn passes(&self, suite: Suite, cases: Range<usize>) -> Result<bool> {
        let runner = Self {
            suite,
            cases: self.cases[cases.clone()].into(),
            truths: self.truths[cases].into(),
            ..*self
        };
        let attempt =
            runner.attempt(runner.cases.len(), self.bounds.seconds * CONFIRMING_SHARE).await?;
        Ok(attempt.fault.is_none() && runner.lead(&attempt) == attempt.count)
    }
}

/// A run that only confirms a suspicion gets this share of the time. A program that has printed its
/// answers up to a case, for one, is all but known to hang there.
pub(super) const CONFIRMING_SHARE: f64 = 0.2;
