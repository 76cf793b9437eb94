//! Records one run of a program that has been tested, finds its board, and finds where it goes astray.
//!
//! `recording` has the run as a search that can be replayed, and `variables` follows its variables.
//! [`placing`] and [`leaping`] each read a board out of them, and hold its course to the rules.

mod astray;
pub mod leaping;
pub mod placing;
mod recording;
mod trial;
mod variables;

pub use astray::{Astray, Deciding, Fault};
pub use recording::Recording;
pub use trial::{Question, Tested};
pub use variables::Name;

use crate::build::Subject;
use crate::engine::Engine;
use crate::{Refusal, Result};
use solver::board::{Piece, Square};
use trial::{Task, Trial};

/// A board with a longer side is not followed.
pub const LARGEST_SIDE: i64 = 32;
/// So many of the smallest failing cases are looked into for a step that goes astray.
const MOST_SEARCHED: usize = 3;
/// The user may choose among so many variables.
const MOST_READINGS: usize = 4;

/// A way to take a variable for the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Placing(placing::Reading),
    Leaping(leaping::Reading),
}

impl Reading {
    pub fn name(&self) -> &Name {
        match self {
            Self::Placing(reading) => &reading.name,
            Self::Leaping(reading) => &reading.name,
        }
    }
}

/// What happens on the board in the course of a run.
pub enum Course {
    Placing(placing::Course),
    Leaping(leaping::Course),
}

impl Course {
    /// The steps at which the board changes, in order.
    pub fn steps(&self) -> Vec<u32> {
        match self {
            Self::Placing(course) => course.moves.iter().map(|one| one.step).collect(),
            Self::Leaping(course) => course.visits.iter().map(|one| one.step).collect(),
        }
    }
}

/// One run, ready to be played.
pub struct Watch {
    pub question: Question,
    /// What the program is sent, and the name of the function that is called, if not its main program.
    pub input: String,
    pub function: Option<String>,
    pub has_read: bool,
    pub recording: Recording,
    /// The likeliest first. None if no variable looks like a board.
    pub readings: Vec<Reading>,
    /// By the reading with this index.
    pub course: Option<(usize, Course)>,
    /// Whether its output fails.
    pub has_failed: bool,
    pub astray: Option<Astray>,
    task: Task,
}

impl Watch {
    pub async fn of(tested: &Tested, question: &Question, engine: &dyn Engine) -> Result<Self> {
        Self::with(tested, question, &Subject::new(&tested.source, engine, tested.seconds)).await
    }

    async fn with(tested: &Tested, question: &Question, subject: &Subject<'_>) -> Result<Self> {
        let trial = Box::pin(tested.trial(question, subject)).await?;
        let recording = trial.record(subject).await.ok_or(Refusal::NotRecorded)?;
        let mut watch = Self {
            question: question.clone(),
            input: trial.exchange.input.clone(),
            has_read: trial.exchange.ran.prompt.is_some(),
            function: trial.exchange.function.clone(),
            readings: Box::pin(readings(tested, &trial, &recording, subject)).await,
            recording,
            course: None,
            has_failed: trial.has_failed,
            astray: None,
            task: trial.task.clone(),
        };
        watch.read_by(0).await;
        if trial.has_failed {
            watch.astray = Box::pin(astray::find(&watch, &trial, &tested.source.text)).await;
        }
        Ok(watch)
    }

    /// Whether its board is too large to follow.
    pub fn is_too_large(&self) -> bool {
        self.task.is_too_large()
    }

    pub fn piece(&self) -> Option<Piece> {
        let Task::Placing(task) = &self.task else { return None };
        Some(task.query.piece)
    }

    /// Takes another variable for the board. Where it goes astray stays as it was found.
    pub async fn read_by(&mut self, index: usize) {
        let is_new = self.course.as_ref().is_none_or(|course| course.0 != index);
        if let Some(reading) = self.readings.get(index).filter(|_| is_new) {
            self.course = self.course_by(reading).await.map(|course| (index, course));
        }
    }

    /// The squares in the knight's queue at the step that is on show, if it has one.
    pub async fn waiting(&mut self, step: u32) -> Option<Vec<Square>> {
        let (playback, Task::Leaping(task)) = (self.recording.at(step).await, &self.task) else {
            return None;
        };
        self.readings.iter().find_map(|reading| match reading {
            Reading::Leaping(reading) => reading.waiting(playback, task),
            Reading::Placing(_) => None,
        })
    }

    async fn course_by(&self, reading: &Reading) -> Option<Course> {
        Some(match (reading, &self.task) {
            (Reading::Placing(reading), Task::Placing(task)) => {
                Course::Placing(placing::Course::of(&self.recording, reading, task).await)
            }
            (Reading::Leaping(reading), Task::Leaping(task)) => {
                Course::Leaping(leaping::Course::of(&self.recording, reading, task).await)
            }
            _ => return None,
        })
    }
}

/// A tiny or a symmetric case fits many readings, so they are then taken from a more telling one.
async fn readings(
    tested: &Tested,
    trial: &Trial,
    recording: &Recording,
    subject: &Subject<'_>,
) -> Vec<Reading> {
    if trial.task.is_too_large() || !tested.has_problem {
        return Vec::new();
    }
    let telling = match tested.more_telling_than(&trial.task) {
        Some(question) => telling_readings(tested, &question, subject).await,
        None => None,
    };
    let mut found = match telling {
        Some(found) => found,
        None => trial.task.readings(recording).await,
    };
    found.truncate(MOST_READINGS);
    found
}

/// A program has one telling case, so that is recorded only once.
async fn telling_readings(
    tested: &Tested,
    question: &Question,
    subject: &Subject<'_>,
) -> Option<Vec<Reading>> {
    if let Some(known) = tested.telling_readings.get() {
        return Some(known.clone());
    }
    let trial = Box::pin(tested.trial(question, subject)).await.ok()?;
    let found = trial.task.readings(&trial.record(subject).await?).await;
    Some(tested.telling_readings.get_or_init(|| found).clone())
}

impl Tested {
    /// The smallest failing case in which the program is seen to go astray. It is then watched first.
    pub async fn find_astray(&mut self, engine: &dyn Engine) -> Option<Watch> {
        let subject = Subject::new(&self.source, engine, self.seconds);
        let mut found = None;
        for question in self.failing().iter().take(MOST_SEARCHED) {
            let Ok(watch) = Box::pin(Watch::with(self, question, &subject)).await else { break };
            // A step of the search says more than the one that prints its result.
            let is_in_search = watch.astray.as_ref().is_some_and(|astray| astray.printed.is_none());
            let is_last = is_in_search || watch.recording.is_cut;
            if is_in_search || found.is_none() && watch.astray.is_some() {
                found = Some(watch);
            }
            if is_last {
                break;
            }
        }
        self.astray_in = found.as_ref().map(|watch: &Watch| watch.question.clone());
        found
    }
}
