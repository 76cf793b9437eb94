//! The step at which a failing run goes astray. Each fault is a fact about the run, whatever its method.

use super::recording::{Call, Recording};
use super::trial::{Task, Trial};
use super::{Course, Question, Reading, Watch, leaping, placing};
use crate::engine::{Stop, StopKind};
use solver::board::Square;
use trace::{Boundary, Value};

/// A recursion is shown at the first of these depths, if it goes beyond the second.
const ENDLESS: (usize, usize) = (12, 500);
/// No search on so small a board comes back to a position so often.
const SMALL: i64 = 8;
const RETURNS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Crash(Stop),
    Overflow,
    /// From here on it takes the same steps with the same values.
    Loops,
    /// From here on it calls itself until the stack is full.
    Recurses,
    /// It puts down a board that it has had before, and does so until it is stopped.
    Circles,

    /// It goes on from a piece that another attacks.
    Attacked {
        square: Square,
        by: Square,
    },
    /// The same for a program that tests only whole boards.
    ReportsAttacked {
        square: Square,
        by: Square,
    },
    PlacesOffBoard(Square),
    /// It gives up a board although a piece on `square` leads to a `solution` that it never reports.
    GivesUp {
        square: Square,
        solution: Vec<Square>,
    },
    /// It has a solution on the board, and never reports it.
    Unreported,
    NotFull {
        pieces: usize,
    },
    Twice,
    /// Its search has been right, and what it says of it is not.
    Misreports,

    /// With no `from`, no square that it has reached is a knight's move away.
    NoMove {
        from: Option<Square>,
        square: Square,
    },
    LeavesBoard {
        from: Option<Square>,
        square: Square,
    },
    NotLeast {
        square: Square,
        given: i64,
        least: u64,
    },
    /// It does not go on to a square when that is due.
    NeverReaches {
        from: Square,
        square: Square,
    },
    /// No step of its search has been false, and its answer is.
    Misanswers {
        least: Option<u64>,
    },
}

impl Fault {
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Attacked { square, .. }
            | Self::ReportsAttacked { square, .. }
            | Self::PlacesOffBoard(square)
            | Self::GivesUp { square, .. }
            | Self::NoMove { square, .. }
            | Self::LeavesBoard { square, .. }
            | Self::NotLeast { square, .. }
            | Self::NeverReaches { square, .. } => Some(square),
            _ => None,
        }
    }

    /// Whether it only says that the fault lies outside the search.
    fn is_last_resort(&self) -> bool {
        matches!(self, Self::Misreports | Self::Misanswers { .. })
    }
}

/// The call whose result the program has gone by.
#[derive(Clone, Debug, PartialEq)]
pub struct Deciding {
    pub function: String,
    pub result: Value,
    /// The line from which it has returned, and its first step.
    pub line: u32,
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Astray {
    pub step: u32,
    pub line: u32,
    pub fault: Fault,
    pub deciding: Option<Deciding>,
    /// The board that the step prints, if only that shows the fault.
    pub printed: Option<Vec<Square>>,
}

/// A fault, its step, and any deciding call.
pub(super) struct Lapse(pub u32, pub Fault, pub Option<Call>);

pub(super) async fn find(watch: &Watch, trial: &Trial, source: &str) -> Option<Astray> {
    in_the_run(watch, trial, source).await.or_else(|| in_the_output(&watch.recording, trial))
}

fn in_the_output(recording: &Recording, trial: &Trial) -> Option<Astray> {
    let Task::Placing(placing::Task { first_false: Some(board), .. }) = &trial.task else {
        return None;
    };
    let placing::FalseBoard { text, pieces, fault } = board.clone();
    let step = recording.printing(&text)?;
    Some(Astray {
        step,
        line: recording.line_at(step),
        fault,
        deciding: None,
        printed: Some(pieces),
    })
}

async fn in_the_run(watch: &Watch, trial: &Trial, source: &str) -> Option<Astray> {
    let recording = &watch.recording;
    let Lapse(step, fault, call) = match &trial.stop {
        Some(stop) if stop.fault != "exit-code" => match of_stop(watch, stop) {
            // A knight that never gets to its target has passed it by.
            None if recording.is_cut && matches!(trial.task, Task::Leaping(_)) => {
                on_the_board(watch, trial).await?
            }
            lapse => lapse?,
        },
        // One that reads memory that it has not written may go otherwise when it is recorded.
        _ if !recording.is_cut && !is_repeated(recording, trial) => return None,
        _ => {
            let overflow = recording.first_overflow.map(|step| Lapse(step, Fault::Overflow, None));
            match on_the_board(watch, trial).await {
                Some(lapse) if !lapse.1.is_last_resort() => lapse,
                lapse => overflow.or(lapse)?,
            }
        }
    };
    // C and Pascal leave a function by its last line, after the line that returns.
    let text_at = |step: u32| {
        source
            .lines()
            .nth(recording.line_at(step).saturating_sub(1) as usize)
            .unwrap_or("")
            .trim()
            .to_lowercase()
    };
    let meant = |step: u32| {
        let before = step.saturating_sub(1);
        let has_left =
            text_at(step) == "}" || text_at(step) == "end;" && text_at(before).contains("exit");
        if has_left { before } else { step }
    };
    let deciding =
        call.and_then(|call| deciding(recording, &call, recording.line_at(meant(call.end - 1))));
    let step =
        if matches!(fault, Fault::Crash(_)) { step } else { meant(step) }.min(recording.last_step);
    // What a call is given is its caller's doing.
    let blamed = if recording.call_from(step).is_some() { step.saturating_sub(1) } else { step };
    Some(Astray { step, line: recording.line_at(blamed), fault, deciding, printed: None })
}

fn is_repeated(recording: &Recording, trial: &Trial) -> bool {
    let (one, other) = (&recording.ran, &trial.exchange.ran);
    // It may print the time that it has taken.
    one.output.lines().count() == other.output.lines().count()
        && one.files.len() == other.files.len()
        && one.stop.is_some() == other.stop.is_some()
}

fn of_stop(watch: &Watch, stop: &Stop) -> Option<Lapse> {
    let recording = &watch.recording;
    let endless = Vec::from_iter(recording.calls.iter().filter(|call| call.end == u32::MAX));
    if stop.fault == "stack-overflow" && endless.len() > ENDLESS.1 {
        return Some(Lapse(endless[ENDLESS.0].start, Fault::Recurses, None));
    } else if recording.is_cut || stop.kind == StopKind::Output {
        let circling = || match (&watch.course, watch.question.clone()) {
            (Some((_, Course::Placing(course))), Question::Size(..=SMALL)) => {
                course.first_return(RETURNS)
            }
            _ => None,
        };
        let looping = recording.first_repeat.map(|step| Lapse(step, Fault::Loops, None));
        let is_endless = matches!(stop.kind, StopKind::Time | StopKind::Output);
        return looping
            .or_else(|| Some(Lapse(circling()?, Fault::Circles, None)))
            .filter(|_| is_endless);
    }
    let is_same = recording.ran.stop.as_ref().is_some_and(|own| own.kind == stop.kind);
    // A statement may go over several lines, and Python runs its `finally` blocks.
    let is_there = |&step: &u32| stop.line.is_none_or(|line| recording.line_at(step) == line);
    let last = recording.last_step;
    let step = (last.saturating_sub(20)..=last).rfind(is_there).unwrap_or(last);
    (is_same && stop.kind != StopKind::Time).then(|| Lapse(step, Fault::Crash(stop.clone()), None))
}

async fn on_the_board(watch: &Watch, trial: &Trial) -> Option<Lapse> {
    let (recording, (_, course)) = (&watch.recording, watch.course.as_ref()?);
    match (course, &trial.task) {
        (Course::Placing(course), Task::Placing(task)) => {
            // The variable of its loop also shows the squares that it passes over.
            let stacked = watch.readings.iter().find_map(|reading| match reading {
                Reading::Placing(reading) if reading.name.is_stacked => Some(reading),
                _ => None,
            });
            placing::first_lapse(recording, course, stacked, task).await
        }
        (Course::Leaping(course), Task::Leaping(task)) => {
            let mut lapse = leaping::first_lapse(recording, course, task).await;
            // Its table may only mark the squares, and its queue have their distances.
            if let Some(reading) = watch.readings.get(1)
                && lapse.as_ref().is_none_or(|lapse| lapse.1.is_last_resort())
                && let Some(Course::Leaping(other)) = watch.course_by(reading).await
                && other.has_distances()
            {
                let more = leaping::first_lapse(recording, &other, task).await;
                lapse = more.filter(|more| matches!(more.1, Fault::NotLeast { .. })).or(lapse);
            }
            lapse
        }
        _ => None,
    }
}

fn deciding(recording: &Recording, call: &Call, line: u32) -> Option<Deciding> {
    let playback = recording.played_until(|state| state.step >= call.end);
    let Boundary::Return(left, result) = &playback.state.boundary else { return None };
    let function = playback.function(left).name.clone();
    Some(Deciding { function, result: result.clone(), line, step: call.start })
}
