//! One run of a program for placements, and what the checker finds in its output.

use super::Evidence;
use crate::Refusal;
use crate::build::Exchange;
use crate::engine::{Stop, StopKind};
use checker::listing::{Examination, Settings, examine_listing, lettered_piece};
use checker::text::words::numerals;
use checker::{Goal, Verdict};
use itertools::Itertools;
use solver::board::Piece;
use solver::job::quietly;
use solver::placement::Mistake;

/// The characters that are read of a run that was stopped. They only show whether it has taken in its n.
const READ_OF_A_FLOOD: usize = 10_000;

/// From the worst to the best, as a sign that the program is fed rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    /// Its output was not understood, or our engine could not go on.
    Undecided,
    /// It has crashed, or passed a limit, before its answer was whole.
    Broken,
    Wrong,
    Partial,
    Right,
}

pub struct SizeRun {
    /// That which was sent, or else the one that the user has set.
    pub n: Option<i64>,
    pub exchange: Exchange,
    /// What has been checked.
    pub text: String,
    pub examination: checker::Result<Examination>,
}

impl SizeRun {
    /// Takes the best of the texts that the program has written. `named` is the piece that its words name.
    pub(super) async fn of(
        exchange: Exchange,
        is_fixed: bool,
        settings: &Settings,
        named: Option<Piece>,
    ) -> Self {
        let texts = if is_fixed { exchange.texts() } else { exchange.texts_after_reading() };
        // A file that was never closed may have nothing.
        let has_empty_file = exchange.ran.files.iter().any(|(_, text)| text.trim().is_empty());
        let texts = texts.into_iter().map(|(_, text)| text).chain(has_empty_file.then(String::new));
        let mut best: Option<Self> = None;
        for mut text in texts.flat_map(readings) {
            if !exchange.may_be_whole() {
                text = text.chars().take(READ_OF_A_FLOOD).collect();
            }
            let mut run = Self::with_text(exchange.clone(), text, settings.n, settings).await;
            if let (Err(checker::Refusal::NoBoard), Some(n)) = (&run.examination, run.n) {
                let bare =
                    Self::with_text(exchange.clone(), only_number(&run.text, n), run.n, settings);
                run = Some(bare.await)
                    .filter(|bare| bare.has_answered() && bare.state() == State::Right)
                    .unwrap_or(run);
            }
            // The letters on its boards come before its words, and those before the best fit.
            let is_lettered = |found: &Examination| lettered_piece(&found.attempt).is_some();
            let is_open =
                settings.piece.is_none() && !run.examination.as_ref().is_ok_and(is_lettered);
            if is_open && named.is_some() && named != run.piece() {
                run.hold_to(&Settings { piece: named, ..settings.clone() }).await;
            }
            let rank = |run: &Self| {
                (
                    run.state() == State::Right && run.boards() > 0,
                    run.has_answered(),
                    run.boards() > 0,
                    run.state(),
                )
            };
            best = Some(best.filter(|best| rank(best) >= rank(&run)).unwrap_or(run));
        }
        best.expect("there is a text, if only an empty one")
    }

    pub(super) async fn with_text(
        exchange: Exchange,
        text: String,
        n: Option<i64>,
        settings: &Settings,
    ) -> Self {
        let examination = examined(&text, &Settings { n, ..settings.clone() }).await;
        Self { n, exchange, text, examination }
    }

    pub(super) async fn hold_to(&mut self, settings: &Settings) {
        self.examination = examined(&self.text, &Settings { n: self.n, ..settings.clone() }).await;
    }

    pub fn state(&self) -> State {
        let (ran, verdict) =
            (&self.exchange.ran, self.examination.as_ref().map(Examination::verdict));
        let is_whole = self.exchange.may_be_whole() && self.has_answered();
        let has_only_exit_code = ran.stop.as_ref().is_none_or(|stop| stop.fault == "exit-code");
        match verdict {
            _ if self.exchange.is(StopKind::Unsupported) => State::Undecided,
            Ok(Verdict::Right) if is_whole || has_only_exit_code => State::Right,
            _ if ran.moves_cursor => State::Undecided,
            Ok(Verdict::Wrong) if is_whole => State::Wrong,
            Ok(Verdict::Partial) if is_whole && (has_only_exit_code || ran.wants_more) => {
                State::Partial
            }
            Err(_) if has_only_exit_code => State::Undecided,
            _ if ran.stop.is_some() => State::Broken,
            Ok(Verdict::Wrong) => State::Wrong,
            _ => State::Partial,
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.state(), State::Wrong | State::Broken)
    }

    /// Why an undecided run gives no verdict.
    pub(super) fn refusal(&self) -> Refusal {
        match (&self.exchange.ran.stop, &self.examination) {
            (Some(stop), _) if stop.kind == StopKind::Unsupported => Refusal::Stopped(stop.clone()),
            (_, Err(cause)) if !self.exchange.ran.moves_cursor => {
                let exchange = Box::new(self.exchange.clone());
                Refusal::Unread { n: self.n, cause: cause.clone(), exchange }
            }
            _ => Refusal::Stopped(Stop::new(StopKind::Unsupported, "moves-cursor", "")),
        }
    }

    pub(super) fn is_over_a_limit(&self) -> bool {
        let limits = [StopKind::Time, StopKind::Memory, StopKind::Output];
        self.state() == State::Broken && limits.iter().any(|&kind| self.exchange.is(kind))
    }

    fn found(&self) -> Option<&Examination> {
        self.examination.as_ref().ok()
    }

    pub fn boards(&self) -> u32 {
        self.found().map_or(0, |found| found.judge.boards)
    }

    /// Whether it has a board or a total, or says that there is no solution.
    pub fn has_answered(&self) -> bool {
        self.found().is_some_and(|found| found.judge.boards > 0 || found.total.is_some())
    }

    /// The total that it states, roughly.
    pub(crate) fn total(&self) -> Option<f64> {
        self.found()?.total.as_ref()?.value.as_ref()?.to_string().parse().ok()
    }

    /// A program that will not take an n may ask again, or solve another.
    pub(super) fn is_answer_for(&self, n: i64) -> bool {
        let first = self.found().and_then(|found| found.judge.first.as_ref());
        let is_remark = first.is_none()
            && self.found().is_some_and(|found| found.contents.remarks.skipped.count > 1);
        let says_none = self
            .found()
            .and_then(|found| found.total.as_ref())
            .is_some_and(|total| total.value.is_none());
        self.has_answered()
            && !is_remark
            && !says_none
            && first.is_none_or(|board| board.n as i64 <= n)
    }

    /// That of its first board. One answer that is repeated n times only looks like a board.
    pub(super) fn side(&self) -> Option<i64> {
        let first = self.found()?.judge.first.as_ref()?;
        (!self.text.split_whitespace().all_equal() || self.text.split_whitespace().count() == 1)
            .then_some(first.n as i64)
    }

    pub(super) fn has_side(&self, n: i64) -> bool {
        self.side() == Some(n)
    }

    pub fn piece(&self) -> Option<Piece> {
        Some(self.found()?.task.puzzle.piece())
    }

    pub fn goal(&self) -> Option<Goal> {
        Some(self.found()?.task.goal)
    }

    pub(super) fn evidence(&self) -> Evidence<'static> {
        let explanations = self.found().into_iter().flat_map(|found| &found.explanations);
        let mistakes = explanations.flat_map(|explanation| explanation.mistakes.iter());
        Evidence {
            n: self.n,
            boards: self.boards(),
            is_right: self.state() == State::Right,
            causes: mistakes.map(Mistake::id).collect(),
        }
    }
}

/// What a program says besides its boards is its own affair, also where it has none to print.
async fn examined(text: &str, settings: &Settings) -> checker::Result<Examination> {
    let found = quietly(Box::pin(examine_listing(&text, "", settings))).await;
    if matches!(found, Err(checker::Refusal::NoBoard)) && settings.n.is_some() {
        let silent = quietly(Box::pin(examine_listing(&"", "", settings))).await;
        if silent.as_ref().is_ok_and(|silent| silent.verdict() == Verdict::Right) {
            return silent;
        }
    }
    found
}

/// The text, and what else it may mean: on a single line, commas may stand between the boards.
fn readings(text: String) -> impl Iterator<Item = String> {
    let is_run_together =
        text.trim().lines().count() == 1 && text.contains(' ') && text.contains([',', ';']);
    let apart = is_run_together.then(|| text.replace([',', ';'], "\n"));
    [text].into_iter().chain(apart)
}

/// The one number in a sentence that is not the `n` that was sent, or nothing. It is taken for the total
/// only where that is right, since it may be anything.
fn only_number(text: &str, n: i64) -> String {
    let others = numerals(text).filter(|&number| number != n);
    others.exactly_one().map_or(String::new(), |number| number.to_string())
}
