//! Tests a program for Knight or Reach, which answers many cases in one run.
//!
//! When a run goes wrong as a whole, its output does not tell where, since a program may buffer it.
//! The program is then run on more and more of the cases, until the last one added breaks it.

use super::{FailedCase, Tested, run_program, start_of};
use crate::check::answers::{Case, Function, Given, Suite, answers_printed, review_cases};
use crate::check::class::Content;
use crate::check::{Verdict, link_to};
use crate::command::{Bounds, Console, ProgramEnd, ProgramRun, Result, Shell};
use crate::limits;
use crate::position::{Knight, Problem, Reach, ViewName};
use crate::refusal::Choice;
use crate::text::words::read_number;
use crate::words::{Message, message};
use std::ops::Range;

/// A run that only confirms a suspicion gets this share of the time. A program that has printed its
/// answers up to a case, for one, is all but known to hang there.
const CONFIRMING_SHARE: f64 = 0.2;

struct Trial<'a, S> {
    console: &'a Console<'a, S>,
    suite: Suite,
    cases: Vec<Case>,
    truths: Vec<i64>,
    bounds: Bounds,
}

/// A run on the first `count` cases.
struct Attempt {
    count: usize,
    run: ProgramRun,
    answers: Vec<Given>,
    /// Why it did not end well with one answer, right or wrong, for each case.
    fault: Option<Message>,
}

/// The longest attempt without a fault, and the shortest with one.
type Attempts = (Option<Attempt>, Option<Attempt>);

pub(super) async fn test(
    console: &Console<'_, impl Shell>,
    view: ViewName,
    function: Function,
) -> Result<Tested> {
    let invocation = console.invocation;
    let problem = invocation.laid_over(&format!("{}?check=1&cases=1", view.name()))?.problem;
    let (Problem::Reach(Reach { testing, .. }) | Problem::Knight(Knight { testing, .. })) =
        &problem
    else {
        unreachable!("the link is our own")
    };
    let suite =
        Suite { function, is_from_zero: testing.is_from_zero, has_large: testing.has_large };
    let board = problem.board().size().filter(|_| invocation.has("rows") || invocation.has("cols"));
    let cases = match board {
        Some((rows, cols))
            if function == Function::Knight && rows.max(cols) > limits::TESTED_KNIGHT_SIDE =>
        {
            return Err(message!("test-board-too-large", limit = limits::TESTED_KNIGHT_SIDE));
        }
        Some((rows, cols)) => suite.cases_on(rows, cols),
        None => suite.cases(),
    };
    let mut truths = Vec::new();
    for case in &cases {
        truths.push(case.solve().await?.0);
    }
    let bounds = Bounds { seconds: invocation.seconds()?, bytes: limits::ANSWER_BYTES as u32 };
    let trial = Trial { console, suite, cases, truths, bounds };
    let attempts = trial.attempts().await?;
    let has_hung =
        attempts.1.as_ref().is_some_and(|broken| broken.run.ending == ProgramEnd::TimedOut);
    let mut tested = trial.report(attempts).await?;

    let advice = match tested.verdict {
        Verdict::Right => (!suite.has_large && board.is_none()).then(|| message!("test-try-large")),
        _ if !tested.causes.is_empty() || has_hung => None,
        _ => trial.advice(&tested).await?,
    };
    tested.message.extend(advice.map(|advice| format!("\n{}", console.words.text(advice))));
    Ok(tested)
}

impl<S: Shell> Trial<'_, S> {
    async fn attempt(&self, count: usize, seconds: f64) -> Result<Attempt> {
        let input = self.suite.input_for(&self.cases[..count]);
        let run = run_program(self.console, &input, Bounds { seconds, ..self.bounds }).await?;
        let read = answers_printed(&output_of(&run)).await;
        let fault = run.fault(self.bounds).or(match &read {
            Err(refusal) => Some(refusal.clone().into()),
            Ok(answers) if answers.len() < count => Some(message!("test-too-few")),
            Ok(answers) if answers.len() > count => Some(message!("test-too-many")),
            Ok(_) => None,
        });
        Ok(Attempt { count, run, answers: read.unwrap_or_default(), fault })
    }

    /// How many of its answers are right, from the first on.
    fn lead(&self, attempt: &Attempt) -> usize {
        let pairs = attempt.answers.iter().zip(&self.truths);
        pairs.take_while(|&(given, &truth)| read_number(&given.text) == Some(truth)).count()
    }

    async fn attempts(&self) -> Result<Attempts> {
        let (all, seconds) = (self.cases.len(), self.bounds.seconds);
        // A program that hangs on any input is then waited for only once.
        let first = self.attempt(1, seconds).await?;
        if first.run.fault(self.bounds).is_some() {
            return Ok((None, Some(first)));
        }
        let whole = self.attempt(all, seconds).await?;
        if whole.fault.is_none() {
            return Ok((Some(whole), None));
        }
        if first.fault.is_some() {
            return Ok((None, Some(first)));
        }
        // With every answer right, the fault is in how it ends, which may show on any input.
        let passed = Some(self.lead(&whole)).filter(|&lead| lead < all).unwrap_or(0);
        let mut sound = None;
        for count in passed + 1..=all {
            let is_confirming = whole.run.ending == ProgramEnd::TimedOut
                && count > 1
                && count == whole.answers.len() + 1;
            let attempt = self
                .attempt(count, seconds * if is_confirming { CONFIRMING_SHARE } else { 1.0 })
                .await?;
            if attempt.fault.is_some() {
                return Ok((sound, Some(attempt)));
            }
            sound = Some(attempt);
        }
        // The fault does not come every time, so the one run that had it must tell.
        Ok((None, Some(Attempt { count: (self.lead(&whole) + 1).min(all), ..whole })))
    }

    /// Whether the program answers `cases` rightly, when they are written as `suite` writes them.
    async fn passes(&self, suite: Suite, cases: Range<usize>) -> Result<bool> {
        let trial = Self {
            suite,
            cases: self.cases[cases.clone()].into(),
            truths: self.truths[cases].into(),
            ..*self
        };
        let attempt =
            trial.attempt(trial.cases.len(), self.bounds.seconds * CONFIRMING_SHARE).await?;
        Ok(attempt.fault.is_none() && trial.lead(&attempt) == attempt.count)
    }

    /// Looks for a cause that lies in how the program takes its cases, and not in its search.
    async fn advice(&self, tested: &Tested) -> Result<Option<Message>> {
        let other = Suite { is_from_zero: !self.suite.is_from_zero, ..self.suite };
        if other.function != Function::InfiniteKnight
            && self.passes(other, 0..self.cases.len()).await?
        {
            return Ok(Some(message!("test-other-counting", from_zero = other.is_from_zero)));
        }
        let is_failed = |case| {
            tested.failure.as_ref().is_some_and(|failure| failure.input == self.suite.line(case))
        };
        let Some(index @ 1..) = self.cases.iter().position(is_failed) else { return Ok(None) };
        Ok(self.passes(self.suite, index..index + 1).await?.then(|| message!("test-passes-alone")))
    }

    async fn report(&self, (sound, broken): Attempts) -> Result<Tested> {
        let words = self.console.words;
        let mut tested = Tested {
            verdict: Verdict::Wrong,
            causes: Vec::new(),
            failure: None,
            link: String::new(),
            message: String::new(),
        };
        let (mut lines, mut failure) = (Vec::new(), None);
        if let Some(sound) = sound.filter(|sound| self.lead(sound) < sound.count) {
            let review = review_cases(
                &output_of(&sound.run),
                self.suite,
                &self.cases[..sound.count],
                words.language(),
            )
            .await?;
            let index = self.lead(&sound);
            failure = Some((index, sound.answers[index].text.clone()));
            lines.extend(
                [&review.headline].into_iter().chain(&review.details).map(ToString::to_string),
            );
            lines.extend(review.skipped);
            tested.causes = review.causes;
        }
        if let Some(Attempt { count, run, answers, fault: Some(fault) }) = broken {
            let (index, case) = (count - 1, &self.cases[count - 1]);
            let found =
                message!("test-fault", number = count, asked = case.question(), fault = fault);
            lines.extend(failure.is_none().then(|| words.text(message!("claim-wrong"))));
            lines.push(words.labelled(case.board(), self.suite.labels()).text(found));
            lines.extend(run.last_words(words));
            let answered = answers.iter().take(index).next_back().map_or(0, |given| given.line);
            let rest: Vec<_> = run.output.lines().skip(answered as usize).collect();
            failure = failure.or(Some((index, start_of(rest.join("\n").trim()))));
        }

        let shown = &self.cases[failure.as_ref().map_or(self.cases.len() - 1, |failure| failure.0)];
        tested.link =
            link_to(shown.solve().await?.1.problem(), self.suite.labels(), words.language());
        match failure {
            Some((index, got)) => {
                tested.failure = Some(FailedCase {
                    input: self.suite.line(shown),
                    expected: self.truths[index].to_string(),
                    got,
                });
            }
            None => {
                tested.verdict = Verdict::Right;
                lines.push(words.text(message!("cases-passed", cases = self.cases.len())));
            }
        }
        Ok(Tested { message: lines.join("\n"), ..tested })
    }
}

fn output_of(run: &ProgramRun) -> Content {
    Content::Text(run.output.as_str().into())
}
