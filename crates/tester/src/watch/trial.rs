//! Asks a program that has been tested one more question, in the way that was found for it.

use super::{LARGEST_SIDE, Reading, Recording, leaping, placing};
use crate::build::{Entry, Exchange, Subject};
use crate::cases::{CaseFindings, Mark};
use crate::engine::{Engine, Stop};
use crate::examine::{Assignment, Examined, Finding, examine, guess};
use crate::limits::{OWN_RUN, SMALL_CASE};
use crate::sizes::{SizeFindings, SizeRun, State};
use crate::source::Source;
use crate::{Refusal, Result};
use checker::answers::Case;
use checker::listing::Settings;
use checker::{Goal, Labels, Verdict};
use serde::{Deserialize, Serialize};
use solver::board::Piece;
use solver::knight::KnightQuery;
use solver::placement::PlacementQuery;
use solver::reach::ReachQuery;
use std::cell::OnceCell;

/// The least n whose search tells how a board is kept, and the one that is run in place of a smaller.
const TELLING: (i64, i64) = (4, 5);
/// The usual lesson's, whose whole tree can be shown.
const SHOWN_FIRST: i64 = 4;

/// What a program is run on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Size(i64),
    Knight(KnightQuery),
    Reach(ReachQuery),
}

impl From<Case> for Question {
    fn from(case: Case) -> Self {
        match case {
            Case::Knight(query) => Self::Knight(query),
            Case::Reach(query, _) => Self::Reach(query),
        }
    }
}

impl Question {
    /// `None` unless the program's form can express it.
    fn case_for(&self, found: &CaseFindings) -> Option<Case> {
        let case = match self.clone() {
            Self::Size(_) => return None,
            Self::Knight(query) if found.feed.form.is_matrix => {
                Case::Knight(KnightQuery { to: query.from, ..query })
            }
            Self::Knight(query) => Case::Knight(query),
            Self::Reach(query) => Case::Reach(query, found.feed.goal),
        };
        found.feed.can_ask(&case).then_some(case)
    }
}

/// A program, and what its test has found.
pub struct Tested {
    pub source: Source,
    pub examined: Examined,
    /// If not, `examined` is only a guess at how to feed it, and nothing is held against it.
    pub is_judged: bool,
    /// Whether a verdict, the user or the program's words vouch for its problem.
    pub(super) has_problem: bool,
    /// The user's own goal and limit for a run.
    goal: Option<Goal>,
    pub(super) seconds: Option<f64>,
    pub(super) astray_in: Option<Question>,
    pub(super) telling_readings: OnceCell<Vec<Reading>>,
}

/// What a run had to do, and what its output claims.
#[derive(Clone)]
pub(super) enum Task {
    Placing(placing::Task),
    Leaping(leaping::Task),
    Reach,
}

/// One run that has not been recorded.
pub(super) struct Trial {
    entry: Entry,
    pub exchange: Exchange,
    pub task: Task,
    pub has_failed: bool,
    /// What has broken it off, or else its first bad index.
    pub stop: Option<Stop>,
    is_checked: bool,
}

impl Task {
    pub fn is_too_large(&self) -> bool {
        match self {
            Self::Placing(task) => task.query.n > LARGEST_SIDE,
            Self::Leaping(task) => task.window().is_none(),
            Self::Reach => false,
        }
    }

    pub async fn readings(&self, recording: &Recording) -> Vec<Reading> {
        match self {
            Self::Placing(task) => {
                placing::readings(recording, task).await.into_iter().map(Reading::Placing).collect()
            }
            Self::Leaping(task) => {
                leaping::readings(recording, task).await.into_iter().map(Reading::Leaping).collect()
            }
            Self::Reach => Vec::new(),
        }
    }
}

impl Trial {
    pub async fn record(&self, subject: &Subject<'_>) -> Option<Recording> {
        Recording::of(subject.record(self.entry, &self.exchange.input, self.is_checked).await?)
            .await
    }
}

impl Tested {
    pub async fn of(source: Source, asked: &Assignment, engine: &dyn Engine) -> Result<Self> {
        let examined = examine(&source, asked, engine).await?;
        Ok(Self::new(source, examined, asked))
    }

    /// One that gets no verdict is taken too, if it runs.
    pub async fn to_watch(source: Source, asked: &Assignment, engine: &dyn Engine) -> Result<Self> {
        match examine(&source, asked, engine).await {
            Err(refusal) if refusal.has_run() => {
                let examined = guess(&source, asked, engine).await?;
                let has_problem = asked.problems_for(&source.outline.topic).1.is_some();
                Ok(Self { is_judged: false, has_problem, ..Self::new(source, examined, asked) })
            }
            examined => Ok(Self::new(source, examined?, asked)),
        }
    }

    fn new(source: Source, examined: Examined, asked: &Assignment) -> Self {
        Self {
            source,
            examined,
            is_judged: true,
            has_problem: true,
            goal: asked.settings.goal,
            seconds: asked.seconds,
            astray_in: None,
            telling_readings: OnceCell::new(),
        }
    }

    /// The cases that it fails by themselves, the smallest first.
    pub(super) fn failing(&self) -> Vec<Question> {
        match &self.examined.finding {
            _ if !self.is_judged => Vec::new(),
            Finding::CompileError(_) => Vec::new(),
            Finding::Sizes(found) => {
                let failing = found.runs.iter().filter(|run| self.fails(found, run));
                failing.map(|run| self.size_of(run)).map(Question::Size).collect()
            }
            Finding::Cases(found) => {
                let failing = found.marks.iter().filter(|marked| marked.has_failed());
                failing.map(|marked| marked.case.clone().into()).collect()
            }
        }
    }

    /// That which its report shows.
    pub fn smallest_failing(&self) -> Option<Question> {
        match &self.examined.finding {
            Finding::CompileError(_) => None,
            Finding::Sizes(found) => Some(Question::Size(self.size_of(found.failed()?))),
            Finding::Cases(found) => Some(found.failed()?.case.clone().into()),
        }
    }

    /// What to watch first: the smallest case that fails, or else the user's `own` if it can be asked.
    pub fn first_question(&self, own: Option<Question>) -> Option<Question> {
        let usual = match &self.examined.finding {
            Finding::CompileError(_) => return None,
            Finding::Sizes(found) => {
                let mut sizes = found.runs.iter().map(|run| self.size_of(run));
                sizes.clone().find(|&n| n >= SHOWN_FIRST).or(sizes.next_back()).map(Question::Size)
            }
            Finding::Cases(found) if !self.is_judged => Some(found.marks[0].case.clone().into()),
            Finding::Cases(found) => found.feed.telling_probe().map(Question::from),
        };
        let failing = self.astray_in.clone().or_else(|| self.failing().into_iter().next());
        failing.or(own.filter(|own| self.is_judged && self.can_take(own))).or(usual)
    }

    fn can_take(&self, question: &Question) -> bool {
        match (&self.examined.finding, question) {
            (Finding::Sizes(found), &Question::Size(n)) => {
                !found.feed.is_fixed || self.size_of(&found.runs[0]) == n
            }
            (Finding::Cases(found), _) => question.case_for(found).is_some(),
            _ => false,
        }
    }

    /// The placements that it is to find for `n`. The user's marks are those of one size.
    pub fn placements(&self, n: i64) -> Option<PlacementQuery> {
        let Finding::Sizes(found) = &self.examined.finding else { return None };
        let Settings { piece, pinned, forbidden, .. } = settings_for(found, n);
        Some(PlacementQuery { piece: piece.unwrap_or(Piece::Queen), n, pinned, forbidden })
    }

    /// How its input names squares, if it has any.
    pub fn labels(&self) -> Option<Labels> {
        let Finding::Cases(found) = &self.examined.finding else { return None };
        Some(found.feed.labels)
    }

    pub(super) fn more_telling_than(&self, task: &Task) -> Option<Question> {
        let question = match (&self.examined.finding, task) {
            (_, Task::Placing(task)) if task.query.n < TELLING.0 => Question::Size(TELLING.1),
            (Finding::Cases(found), Task::Leaping(task)) => {
                let probe = found.feed.telling_probe()?.into();
                Some(probe).filter(|probe| *probe != Question::Knight(task.query.clone()))?
            }
            _ => return None,
        };
        self.can_take(&question).then_some(question)
    }

    /// That of a program with a fixed n is known from its output, and is otherwise taken to be the usual.
    fn size_of(&self, run: &SizeRun) -> i64 {
        let printed = run.examination.as_ref().ok().map(|found| found.task.puzzle.n() as i64);
        run.n
            .or(printed.filter(|&n| self.is_judged || n >= SHOWN_FIRST))
            .unwrap_or(PlacementQuery::default().n)
    }

    /// A program that never prints more than one board is meant to, unless the user asks for all.
    fn wants_one(&self, found: &SizeFindings) -> bool {
        let is_lone =
            |run: &SizeRun| run.boards() <= 1 && run.total().is_none_or(|total| total < 2.0);
        self.goal.is_none_or(|goal| goal == Goal::Auto)
            && found.runs.iter().all(is_lone)
            && found.runs.iter().any(|run| run.boards() == 1)
    }

    fn fails(&self, found: &SizeFindings, run: &SizeRun) -> bool {
        // Any few permutations pass for some of the rooks, so a piece that is only guessed proves no gap.
        let is_doubtful = found.is_piece_guessed && run.piece() != Some(Piece::Queen);
        let is_short = run.state() == State::Partial
            && !is_doubtful
            && (run.boards() == 0 || !self.wants_one(found));
        run.has_failed() || is_short
    }

    pub(super) async fn trial(&self, question: &Question, subject: &Subject<'_>) -> Result<Trial> {
        let mut trial = match (&self.examined.finding, question) {
            (Finding::Sizes(found), &Question::Size(n)) if self.can_take(question) => {
                self.of_size(found, n, subject).await?
            }
            (Finding::Cases(found), _) => {
                of_case(found, &question.case_for(found).ok_or(Refusal::Inexpressible)?, subject)
                    .await?
            }
            _ => return Err(Refusal::Inexpressible),
        };
        // A right program may decline a size, or be too slow for one.
        trial.has_failed &= self.is_judged && self.examined.finding.verdict() != Verdict::Right;
        Ok(trial)
    }

    async fn of_size(&self, found: &SizeFindings, n: i64, subject: &Subject<'_>) -> Result<Trial> {
        let (feed, mut settings) = (found.feed, settings_for(found, n));
        let query = self.placements(n).ok_or(Refusal::Inexpressible)?;
        let bounds = if feed.is_fixed { OWN_RUN } else { SMALL_CASE };
        settings.piece = Some(query.piece);
        subject.recall(feed.entry, found.runs.iter().map(|run| &run.exchange));
        let run = feed.run(subject, n, &settings, bounds).await?;
        let has_failed = self.fails(found, &run) && !found.declined.contains(&n);
        let bad_access =
            match found.failed().filter(|failed| failed.exchange.input == run.exchange.input) {
                _ if !has_failed => None,
                Some(_) => found.bad_access.clone(),
                None => feed.inspect(subject, &run, &settings).await.ok().flatten(),
            };
        let own = run.exchange.ran.stop.clone().filter(|_| run.state() == State::Broken);
        let goal = if self.wants_one(found) { Goal::One } else { run.goal().unwrap_or(Goal::All) };
        Ok(Trial {
            entry: feed.entry,
            task: Task::Placing(placing::Task::of(query, goal, &run, has_failed)),
            has_failed,
            is_checked: bad_access.is_some(),
            stop: bad_access.or(own),
            exchange: run.exchange,
        })
    }
}

async fn of_case(found: &CaseFindings, case: &Case, subject: &Subject<'_>) -> Result<Trial> {
    subject.recall(found.feed.entry, found.marks.iter().map(|marked| &marked.exchange));
    let (marked, bad_access) = found.try_case(subject, case).await?;
    // Its words for no route were known only by comparing all the cases.
    let known = found.marks.iter().find(|known| known.case == *case).unwrap_or(&marked);
    let own = marked.exchange.ran.stop.clone().filter(|_| matches!(known.mark, Mark::Broken));
    let task = match case {
        Case::Reach(..) => Task::Reach,
        Case::Knight(query) => Task::Leaping(leaping::Task {
            query: query.clone(),
            is_matrix: found.is_matrix(),
            given: known.given().filter(|&given| given >= 0),
            is_suspect: found.failed().is_some(),
        }),
    };
    Ok(Trial {
        entry: found.feed.entry,
        task,
        has_failed: known.has_failed(),
        is_checked: bad_access.is_some(),
        stop: bad_access.or(own),
        exchange: marked.exchange,
    })
}

fn settings_for(found: &SizeFindings, n: i64) -> Settings {
    let piece = found.settings.piece.or_else(|| found.runs.iter().find_map(SizeRun::piece));
    match found.settings.n == Some(n) {
        true => Settings { piece, ..found.settings.clone() },
        false => Settings { piece, n: Some(n), goal: found.settings.goal, ..Settings::default() },
    }
}
