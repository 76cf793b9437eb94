//! Finds how a program for placements takes its n, and tells a mistake from a form that we lack.

use super::{SizeFindings, SizeRun, State, USUAL};
use crate::build::{Entry, Exchange, Subject};
use crate::engine::{Stop, StopKind};
use crate::forms::{FORMS, Form, filled};
use crate::limits::{Bounds, OWN_RUN, SMALL_CASE};
use crate::source::{Outline, Problem};
use crate::{Refusal, Result};
use checker::listing::{Origin, Settings};
use itertools::Itertools;
use solver::board::Piece;

/// A program may wait for Enter after each of its boards.
const ENTERS: usize = 1000;
/// More lines than this are no prompt or total.
const LONGEST_REMARK: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Feed {
    pub entry: Entry,
    pub form: &'static Form,
    /// Whether the program solves its own n, whatever it is sent.
    pub is_fixed: bool,
}

impl Feed {
    pub fn input(self, n: i64) -> String {
        let value = |word: &str| match word {
            "n" => n.to_string(),
            "Enter" => "\n".repeat(ENTERS),
            _ => word.into(),
        };
        let count = if self.form.is_counted == Some(true) { "1\n" } else { "" };
        format!("{count}{}\n", filled(self.form.layout, value))
    }

    pub(crate) async fn run(
        self,
        subject: &Subject<'_>,
        n: i64,
        settings: &Settings,
        bounds: Bounds,
    ) -> Result<SizeRun> {
        let exchange = subject.run(self.entry, &self.input(n), bounds).await?;
        let n = if self.is_fixed { settings.n } else { Some(n) };
        Ok(self.read(subject, exchange, &Settings { n, ..settings.clone() }).await)
    }

    /// See [`Subject::inspect`].
    pub(crate) async fn inspect(
        self,
        subject: &Subject<'_>,
        failed: &SizeRun,
        settings: &Settings,
    ) -> Result<Option<Stop>> {
        let settings = Settings { n: failed.n, ..settings.clone() };
        let passes = async |exchange| {
            let run = self.read(subject, exchange, &settings).await;
            run.state() == State::Right
                || run.state() == State::Partial && run.boards() > 0 && failed.boards() == 0
        };
        subject.inspect(self.entry, &failed.exchange, passes).await
    }

    async fn read(self, subject: &Subject<'_>, exchange: Exchange, settings: &Settings) -> SizeRun {
        let is_judged = !self.form.judge.is_empty();
        let named = if is_judged { Some(Piece::Queen) } else { subject.outline().topic.piece };
        SizeRun::of(exchange, self.is_fixed, settings, named).await
    }
}

/// All that may suit the program: its main program's, and then one for each function.
pub(crate) fn feeds(outline: &Outline) -> Vec<Feed> {
    let forms = || FORMS.iter().filter(|form| form.problem == Problem::Place);
    let read =
        forms().filter(|form| !form.is_call && outline.has_main).map(|form| (Entry::Main, form));
    let called = Entry::functions(outline).filter_map(|(entry, function)| {
        Some((entry, forms().find(|form| form.is_call && form.suits(function))?))
    });
    read.chain(called).map(|(entry, form)| Feed { entry, form, is_fixed: false }).collect()
}

/// The ways to test the program, the most telling first.
pub(super) async fn ways(subject: &Subject<'_>, given: &Settings) -> Result<Vec<Feed>> {
    let open = Settings { piece: given.piece, goal: given.goal, ..Settings::default() };
    let (read, called): (Vec<_>, Vec<_>) =
        feeds(subject.outline()).into_iter().partition(|feed| feed.entry == Entry::Main);
    let main = best_input(subject, &read, &open).await?;
    if let Some((feed, probe)) = &main
        && !feed.is_fixed
        && (probe.has_answered() || probe.exchange.is_content())
    {
        return Ok(vec![*feed]);
    }
    let mut best: Option<([State; 2], Feed)> = None;
    for feed in called {
        let states = match answers_of_function(subject, feed, &open, main.is_none()).await {
            Err(Refusal::NothingToRun) | Ok(None) => continue,
            // The main program has been built, so this is our driver's doing.
            Err(Refusal::Stopped(_)) if main.is_some() => continue,
            Ok(Some(states)) => states,
            Err(refusal) => return Err(refusal),
        };
        best = best.filter(|best| best.0 >= states).or(Some((states, feed)));
        if states == [State::Right; 2] {
            break;
        }
    }
    Ok(best.map(|best| best.1).into_iter().chain(main.map(|main| main.0)).collect())
}

/// How a function does on two sizes. `None` unless it is a function of n: a helper takes a row, and
/// may print the listing of a fixed n. One that `is_alone` in its file need only have an answer.
async fn answers_of_function(
    subject: &Subject<'_>,
    feed: Feed,
    settings: &Settings,
    is_alone: bool,
) -> Result<Option<[State; 2]>> {
    let is_sure =
        !feed.form.function.is_empty() || is_alone && subject.outline().functions.len() == 1;
    let is_recursive = match feed.entry {
        Entry::Function { index, .. } => subject.outline().functions[index].is_recursive,
        Entry::Main => false,
    };
    let mut states = [State::Undecided; 2];
    for (state, n) in states.iter_mut().zip([USUAL, USUAL - 1]) {
        let probe = feed.run(subject, n, settings, SMALL_CASE).await?;
        *state = probe.state();
        let follows_n = probe.has_side(n) && (is_alone || !is_recursive);
        if !(*state == State::Right || follows_n || is_alone && probe.has_answered()) {
            return Ok(is_sure.then_some(states));
        }
    }
    Ok(Some(states))
}

/// The one of `feeds` on which the main program does best, and that run. `None` if there is none.
async fn best_input(
    subject: &Subject<'_>,
    feeds: &[Feed],
    settings: &Settings,
) -> Result<Option<(Feed, SizeRun)>> {
    let mut best: Option<(Feed, SizeRun)> = None;
    for &feed in feeds {
        // One that reads nothing has its own n, which may take a while.
        let bounds = if best.is_none() {
            Bounds { seconds: OWN_RUN.seconds, ..SMALL_CASE }
        } else {
            SMALL_CASE
        };
        let probe = feed.run(subject, USUAL, settings, bounds).await?;
        if probe.exchange.ran.prompt.is_none() {
            return Ok(Some((Feed { is_fixed: true, ..feed }, probe)));
        }
        // A program that needs no more than its n takes the number of cases for that. One that wants
        // another number stops reading at a word.
        let has_shown_n = probe.state() == State::Right || probe.has_side(USUAL);
        let needs_no_more = best.as_ref().is_some_and(|best| best.1.exchange.is_content());
        let may_mislead =
            feed.form.has("no") || feed.form.is_counted == Some(true) && needs_no_more;
        if may_mislead && !has_shown_n {
            continue;
        }
        let is_last = probe.state() == State::Right
            || probe.exchange.is_content() && probe.exchange.has_hung();
        let rank = |run: &SizeRun| {
            (
                run.state() == State::Right,
                run.has_side(USUAL),
                run.exchange.is_content(),
                run.has_answered(),
                run.state(),
            )
        };
        best = Some(best.filter(|best| rank(&best.1) >= rank(&probe)).unwrap_or((feed, probe)));
        if is_last {
            break;
        }
    }
    let Some((feed, probe)) = best else { return Ok(None) };
    if probe.exchange.has_hung() {
        return Ok(Some((feed, probe)));
    }
    // One that only waits for a key prints the same for any n.
    let other = subject.run(feed.entry, &feed.input(USUAL - 1), SMALL_CASE).await?;
    if other.texts() != probe.exchange.texts() {
        return Ok(Some((feed, probe)));
    }
    let own = SizeRun::of(probe.exchange.clone(), true, settings, None).await;
    let has_answered_first = own.exchange.ran.prompt.as_deref().is_some_and(|prompt| {
        own.has_answered() && prompt.trim() == own.text.trim() && own.exchange.may_be_whole()
    });
    let is_long = own.boards() > 0 || own.text.lines().count() > LONGEST_REMARK;
    let is_fixed = is_long || has_answered_first;
    Ok(Some((Feed { is_fixed, ..feed }, if is_fixed { own } else { probe })))
}

/// A program is not right only if it shows that it has taken in its n, and is meant for placements.
pub(super) fn refuse_if_unfed(
    subject: &Subject,
    found: Box<SizeFindings>,
    is_meant: bool,
) -> Result<Box<SizeFindings>> {
    let any = |holds: fn(&SizeRun) -> bool| found.runs.iter().any(holds);
    let shown = found.failed().unwrap_or(&found.runs[0]);
    let (ran, is_fixed) = (&shown.exchange.ran, found.form.is_none());
    let has_boards = any(|run| run.boards() > 0 && run.n.is_none_or(|n| n > 3));
    let is_often_right =
        found.runs.iter().filter(|run| run.n > Some(3) && run.state() == State::Right).count() > 1;
    let is_guessed =
        shown.examination.as_ref().is_ok_and(|found| found.task.size_origin == Origin::Assumed);
    // Nobody writes a program for so small a board alone.
    let is_tiny = shown.n.is_none()
        && shown.examination.as_ref().is_ok_and(|found| found.task.puzzle.n() < 4);
    let is_fed = match ran.stop.as_ref().filter(|_| shown.state() == State::Broken) {
        _ if is_fixed && is_tiny => false,
        _ if found.failed().is_none() => is_meant || has_boards || is_often_right,
        _ if is_often_right => true,
        _ if subject.outline().topic.takes_arguments && is_fixed && !has_boards => false,
        // With no n to go by, a program that is slow cannot be told from one that hangs.
        Some(stop) if is_fixed && stop.kind == StopKind::Time => {
            return Err(Refusal::Stopped(stop.clone()));
        }
        Some(stop) if stop.kind != StopKind::Crash => shown.exchange.is_content(),
        Some(_) => (is_meant || has_boards) && shown.exchange.is_content(),
        None if any(has_impossible_total) || !is_fixed && has_one_side(&found) => false,
        None if has_boards => {
            is_fixed
                || shown.exchange.is_content()
                || any(|run| run.n.is_some_and(|n| n > 3 && run.has_side(n)))
        }
        None if is_guessed && is_meant => return Err(checker::Refusal::SizeUnknown.into()),
        None => {
            is_meant
                && may_be_counts(&found)
                && any(|run| run.has_answered() || run.exchange.function.is_some())
                && shown.exchange.is_content()
        }
    };
    match is_fed {
        true => Ok(found),
        false => Err(Refusal::Unfed(Box::new(shown.exchange.clone()))),
    }
}

/// Whether false totals may yet be counts of placements. A program that has read more than n may be for
/// a kindred problem, such as one with blocked squares.
fn may_be_counts(found: &SizeFindings) -> bool {
    let mut totals = found.runs.iter().filter(|run| run.n > Some(3)).filter_map(SizeRun::total);
    let is_varied = !totals.all_equal();
    // With no piece named, little says that it counts at all. A false count of one square is 0, 1 or 2.
    let is_far_off = |run: &SizeRun| {
        run.n == Some(1) && run.total().is_some_and(|total| !(0.0..=2.0).contains(&total))
    };
    !(found.is_piece_guessed && found.runs.iter().any(is_far_off))
        && found
            .form
            .is_none_or(|form| form.is_counted != Some(true) && (form.layout == "n" || is_varied))
}

/// Whether it states more than there are ways to put a piece in each row, and no board.
fn has_impossible_total(run: &SizeRun) -> bool {
    let is_over = |(n, total): (i64, f64)| n > 3 && total > (n as f64).powi(n as i32);
    run.boards() == 0 && run.n.zip(run.total()).is_some_and(is_over)
}

/// Whether its boards keep their size whatever it is sent, so that it takes its input for something else.
fn has_one_side(found: &SizeFindings) -> bool {
    let sides = Vec::from_iter(found.runs.iter().filter_map(SizeRun::side));
    sides.len() > 2 && sides.iter().all_equal()
}
