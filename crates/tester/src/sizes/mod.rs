//! Tests a program for placements, which is run once for each n.

mod company;
mod diagnosis;
mod fitting;
mod size_run;

pub use diagnosis::{Evidence, diagnosed};
pub use size_run::{SizeRun, State};

use crate::build::Subject;
use crate::engine::{Stop, StopKind};
use crate::examine::Assignment;
use crate::forms::Form;
use crate::limits::{Bounds, LARGER_CASE, OWN_RUN, SMALL_CASE};
use crate::{Refusal, Result};
use checker::listing::Settings;
use checker::{Goal, Verdict};
pub(crate) use fitting::{Feed, feeds};
use solver::board::Piece;

/// Most judges ask for no less, and it is tried first.
pub(crate) const USUAL: i64 = 6;
/// From this n on, a program that is right so far and passes the time limit is only slow.
const MAY_BE_SLOW: i64 = 7;

pub struct SizeFindings {
    pub(crate) feed: Feed,
    /// `None` if the program has a fixed n.
    pub form: Option<&'static Form>,
    /// The task. Its n is the user's.
    pub settings: Settings,
    /// Whether neither the user nor the code names the piece.
    pub is_piece_guessed: bool,
    /// Those that count, the smallest first. There is at least one.
    pub runs: Vec<SizeRun>,
    /// A size that it passes alone, and fails when it is asked again in the same run.
    pub in_company: Option<SizeRun>,
    /// Small sizes to which it gives no answer, as many programs will not.
    pub declined: Vec<i64>,
    /// The larger size at which the test has ended, if the program is not at fault for it.
    pub outgrown: Option<SizeRun>,
    /// A bad index or address on the failing size.
    pub bad_access: Option<Stop>,
}

impl SizeFindings {
    fn new(subject: &Subject, feed: Feed, given: &Settings) -> Box<Self> {
        let of_judge = feed.form.goal.filter(|_| given.goal == Some(Goal::Auto));
        Box::new(Self {
            feed,
            form: (!feed.is_fixed).then_some(feed.form),
            settings: Settings { goal: of_judge.or(given.goal), ..given.clone() },
            is_piece_guessed: given.piece.or(subject.outline().topic.piece).is_none()
                && feed.form.judge.is_empty(),
            runs: Vec::new(),
            in_company: None,
            declined: Vec::new(),
            outgrown: None,
            bad_access: None,
        })
    }

    pub fn failed(&self) -> Option<&SizeRun> {
        self.runs.iter().find(|run| run.state() != State::Right).or(self.in_company.as_ref())
    }

    pub fn verdict(&self) -> Verdict {
        match self.failed() {
            None => Verdict::Right,
            _ if self.runs.iter().chain(&self.in_company).any(SizeRun::has_failed) => {
                Verdict::Wrong
            }
            _ => Verdict::Partial,
        }
    }

    /// What has stopped the failing run, or else its first bad index, and the bounds of that run.
    pub fn stop(&self) -> Option<(&Stop, Bounds)> {
        let failed = self.failed()?;
        let own = failed.exchange.ran.stop.as_ref().filter(|_| failed.state() == State::Broken);
        Some((self.bad_access.as_ref().or(own)?, failed.exchange.bounds))
    }

    /// The run whose mistakes are named.
    pub fn diagnosed(&self) -> Option<&SizeRun> {
        let examined = self.runs.iter().filter(|run| run.examination.is_ok());
        diagnosed(examined.map(|run| (run, run.evidence())))
    }

    /// Whether any of its boards or totals is right, on a board that has several solutions.
    pub(crate) fn has_solution(&self) -> bool {
        let has_board =
            |run: &SizeRun| run.examination.as_ref().is_ok_and(|found| found.judge.solutions > 0);
        let mut telling = self.runs.iter().filter(|run| run.n.is_none_or(|n| n >= 4));
        telling.any(|run| run.state() == State::Right || has_board(run))
    }

    /// Whether the program may yet be for another problem, whose answer has been taken for a count
    /// or whose input is no number.
    pub(crate) fn is_doubtful(&self) -> bool {
        let is_telling = |run: &SizeRun| match run.n {
            Some(n) if self.form.is_some() => {
                n > 4 && (run.boards() > 0 || run.state() == State::Right)
            }
            _ => run.boards() > 0,
        };
        let always_crashes = self.runs.iter().all(|run| run.exchange.is(StopKind::Crash));
        (always_crashes || self.runs.iter().any(SizeRun::has_answered))
            && !self.runs.iter().any(is_telling)
    }
}

/// Enough solutions to tell the mistakes apart, and for a counter in a byte to wrap where it can.
pub fn largest_small(piece: Option<Piece>) -> i64 {
    if piece.is_none_or(|piece| piece == Piece::Queen) { 8 } else { USUAL }
}

fn settings_of(asked: &Assignment) -> Settings {
    Settings { goal: asked.settings.goal.or(Some(Goal::Auto)), ..asked.settings.clone() }
}

/// For a program that gets no verdict: its likeliest way, and the first size on which it is not right.
pub(crate) async fn guess(subject: &Subject<'_>, asked: &Assignment) -> Result<Box<SizeFindings>> {
    let settings = settings_of(asked);
    let feed = *fitting::ways(subject, &settings).await?.first().ok_or(Refusal::NothingToRun)?;
    let mut found = SizeFindings::new(subject, feed, &settings);
    for n in settings.n.map_or(4..=largest_small(settings.piece), |n| n..=n) {
        found.runs = vec![feed.run(subject, n, &found.settings, SMALL_CASE).await?];
        if found.runs[0].state() != State::Right {
            break;
        }
    }
    Ok(found)
}

/// `is_meant` is set if the user or the program's words say that it is for placements.
pub(crate) async fn examine(
    subject: &Subject<'_>,
    asked: &Assignment,
    is_meant: bool,
) -> Result<Box<SizeFindings>> {
    let settings = settings_of(asked);
    let mut outcome = Err(Refusal::NothingToRun);
    for feed in fitting::ways(subject, &settings).await? {
        let found = test(subject, feed, &settings).await;
        let found = found.and_then(|found| {
            fitting::refuse_if_unfed(subject, found, is_meant || !feed.form.judge.is_empty())
        });
        // A function that breaks may only lack what its program sets up, or be made for one n.
        let is_broken =
            |found: &SizeFindings| found.runs.iter().any(|run| run.state() == State::Broken);
        match found {
            Ok(found) if !is_broken(&found) || !feed.form.judge.is_empty() => return Ok(found),
            Err(_) if outcome.is_ok() => {}
            found => outcome = found,
        }
    }
    outcome
}

async fn test(subject: &Subject<'_>, feed: Feed, given: &Settings) -> Result<Box<SizeFindings>> {
    let mut found = SizeFindings::new(subject, feed, given);
    match given.n {
        _ if feed.is_fixed => {
            found.runs.push(feed.run(subject, USUAL, &found.settings, OWN_RUN).await?)
        }
        Some(n) => test_one(subject, feed, n, &mut found).await?,
        None => test_all(subject, feed, &mut found).await?,
    }
    if let Some(run) = found.runs.iter().find(|run| run.state() == State::Undecided) {
        if !found.runs.iter().any(SizeRun::has_failed) {
            return Err(run.refusal());
        }
        found.runs.retain(|run| run.state() != State::Undecided);
    }
    if let Some(failed) = found.failed().filter(|run| run.state() != State::Partial) {
        found.bad_access = feed.inspect(subject, failed, &found.settings).await?;
    }
    match found.failed() {
        Some(_) => found.outgrown = None,
        None => found.in_company = company::fails_in_company(subject, feed, &found).await?,
    }
    Ok(found)
}

/// The user's n. If the program is too slow for that, a small board tells whether it is right.
async fn test_one(
    subject: &Subject<'_>,
    feed: Feed,
    n: i64,
    found: &mut SizeFindings,
) -> Result<()> {
    let run = feed.run(subject, n, &found.settings, OWN_RUN).await?;
    if n >= MAY_BE_SLOW && run.is_over_a_limit() {
        let Settings { piece, goal, .. } = found.settings;
        found.settings = Settings { piece, goal, ..Settings::default() };
        test_all(subject, feed, found).await?;
        found.outgrown = Some(run);
    } else {
        found.runs.push(run);
    }
    Ok(())
}

async fn test_all(subject: &Subject<'_>, feed: Feed, found: &mut SizeFindings) -> Result<()> {
    let first = feed.run(subject, USUAL, &found.settings, SMALL_CASE).await?;
    found.settings.piece = found.settings.piece.or(first.piece());
    let largest = largest_small(found.settings.piece);
    found.runs.push(first);
    for n in USUAL + 1..=largest {
        if found.runs.iter().any(|run| run.state() == State::Broken) {
            break;
        }
        let run = feed.run(subject, n, &found.settings, SMALL_CASE).await?;
        if run.is_over_a_limit() {
            found.outgrown = Some(run);
            break;
        }
        found.runs.push(run);
    }
    // A few boards with a total may be all of them, so the largest board tells the goal.
    let answered = found.runs.iter().rfind(|run| run.has_answered());
    let (goal, boards) =
        answered.map_or((found.settings.goal, 0), |run| (run.goal(), run.boards()));
    found.settings.goal = goal.filter(|&goal| goal != Goal::Auto).or(Some(Goal::All));
    for run in &mut found.runs {
        run.hold_to(&found.settings).await;
    }
    let smallest = match found.settings.goal {
        // The judges that ask for the first few begin with a board that has so many.
        Some(Goal::First) if boards > 1 => USUAL,
        Some(Goal::First) => 4,
        Some(Goal::Count) => 1,
        // On a smaller board a right listing can be misread.
        _ => 3,
    };
    test_smaller(subject, feed, smallest, found).await?;
    // Larger listings of rooks and bishops would pass the limit on output.
    let has_larger = largest > USUAL || found.settings.goal == Some(Goal::Count);
    if found.verdict() == Verdict::Right && found.outgrown.is_none() && has_larger {
        test_larger(subject, feed, largest, found).await?;
    }
    Ok(())
}

async fn test_smaller(
    subject: &Subject<'_>,
    feed: Feed,
    smallest: i64,
    found: &mut SizeFindings,
) -> Result<()> {
    let mut smaller = Vec::new();
    // One that hangs is not waited for on every size.
    let is_broken = found.runs[0].state() == State::Broken;
    for n in if is_broken { 4 } else { smallest }..USUAL {
        let run = feed.run(subject, n, &found.settings, SMALL_CASE).await?;
        // A judge's function is asked for every n, but a program may set its own least.
        let is_bound = !feed.form.judge.is_empty();
        let is_excused = match run.state() {
            State::Right => false,
            State::Undecided => smaller.is_empty() || n < 4,
            State::Broken => n < 4 && !is_bound,
            State::Partial | State::Wrong => n < 4 && !run.is_answer_for(n),
        };
        let is_last = run.state() == State::Broken && !is_excused;
        if is_excused {
            found.declined.push(n)
        } else {
            smaller.push(run)
        }
        if is_last {
            break;
        }
    }
    found.runs.splice(0..0, smaller);
    Ok(())
}

/// Its arrays may be meant for less, so only a false answer with no bad index counts against it.
async fn test_larger(
    subject: &Subject<'_>,
    feed: Feed,
    largest: i64,
    found: &mut SizeFindings,
) -> Result<()> {
    for n in [largest + 1, largest + 2] {
        let mut run = feed.run(subject, n, &found.settings, LARGER_CASE).await?;
        if run.exchange.ran.stop.as_ref().is_some_and(|stop| stop.fault == "not-run") {
            break;
        }
        let state = run.state();
        let is_over = run.exchange.is(StopKind::Time) || state == State::Right;
        let bad_access =
            if is_over { None } else { feed.inspect(subject, &run, &found.settings).await? };
        if state != State::Right
            && (state != State::Wrong || bad_access.is_some() || !run.is_answer_for(n))
        {
            run.exchange.ran.stop = bad_access.or(run.exchange.ran.stop);
            found.outgrown = Some(run);
            break;
        }
        found.runs.push(run);
        if state != State::Right {
            break;
        }
    }
    Ok(())
}
