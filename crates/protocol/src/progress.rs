//! What is said of slow work: how far it is, and how long it will take.

use crate::naming::name_columns;
use crate::words::{Fact, Message, Words, message};
use serde::{Deserialize, Serialize};
use solver::placement::Columns;

/// A rate is told once it has been measured for this long.
const FORETELLING_MILLISECONDS: f64 = 1000.0;
/// Workers report ten times a second. After a longer silence than this, the computer has slept.
const SILENCE_MILLISECONDS: f64 = 3000.0;
/// The rate is that of about the last tenth of the run, within these bounds.
const SHORTEST_WINDOW_MILLISECONDS: f64 = 5000.0;
const LONGEST_WINDOW_MILLISECONDS: f64 = 300_000.0;

/// What the work's progress is a share of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Unspecified,
    /// The time that it takes, so that the time left can be foretold.
    Time,
    /// The time after which it gives up.
    Allowance,
    /// The rows of a solution that are settled.
    Rows,
    Solutions,
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    at: f64,
    done: f64,
}

/// The readings of work that has gone on without a break.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    since: f64,
    /// The rate is measured from here, until `next` is old enough to take its place.
    base: Sample,
    next: Sample,
    last_at: f64,
}

/// What the workers have reported of some work. Times are in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    done: Option<f64>,
    /// The first columns of the solution that is being searched for.
    pub settled: Columns,
    run: Option<Stretch>,
    /// The fraction done in a millisecond. It outlasts a break, until it has been measured anew.
    rate: Option<f64>,
}

impl Progress {
    /// Takes a report. `done` is the fraction, if the solver can tell.
    pub fn note(&mut self, done: Option<f64>, settled: Columns, now: f64) {
        self.settled = settled;
        let Some(done) = done else { return };
        self.done = Some(done);
        let reading = Sample { at: now, done };
        let unbroken = self.run.filter(|run| now - run.last_at < SILENCE_MILLISECONDS);
        let fresh = Stretch { since: now, base: reading, next: reading, last_at: now };
        let run = self.run.insert(Stretch { last_at: now, ..unbroken.unwrap_or(fresh) });
        let window = (now - run.since) / 10.0;
        let window = window.clamp(SHORTEST_WINDOW_MILLISECONDS, LONGEST_WINDOW_MILLISECONDS);
        if now - run.next.at > window && done > run.next.done {
            run.base = std::mem::replace(&mut run.next, reading);
        }
        if now - run.base.at >= FORETELLING_MILLISECONDS && done > run.base.done {
            self.rate = Some((done - run.base.done) / (now - run.base.at));
        }
    }

    /// Leaves the time since the last report out of the rate.
    pub fn resume(&mut self) {
        self.run = None;
    }

    /// The fraction done, once there is any.
    pub fn done(&self) -> Option<f64> {
        self.done.filter(|&done| done > 0.0)
    }

    pub fn seconds_left(&self) -> Option<f64> {
        Some((1.0 - self.done?) / self.rate? / 1000.0)
    }

    /// Of the work called `work`.
    pub fn status(&self, work: Fact, measure: Measure, time: Message, words: Words) -> Message {
        let percent = self.done().map(|done| (100.0 * done) as u32);
        match (measure, percent) {
            (Measure::Rows, _) if !self.settled.is_empty() => {
                let list = Fact::Text(name_columns(&self.settled, words));
                message!("card-rows", work = work, list = list, time = time)
            }
            (Measure::Rows | Measure::Allowance, _) | (_, None) => {
                message!("card-status", work = work, time = time)
            }
            (Measure::Solutions, Some(percent)) => {
                message!("card-way", work = work, percent = percent, time = time)
            }
            (_, Some(percent)) => {
                message!("card-percent", work = work, percent = percent, time = time)
            }
        }
    }

    /// The time left if that can be told, and otherwise the `milliseconds` so far.
    pub fn time(&self, measure: Measure, milliseconds: f64) -> Message {
        match (measure, self.seconds_left().map(rough_time)) {
            (Measure::Time, Some((amount, unit))) => {
                message!("card-time-left", amount = amount, unit = unit)
            }
            (Measure::Allowance, Some((amount, unit))) => {
                message!("card-time-to-give-up", amount = amount, unit = unit)
            }
            _ => message!("card-time-so-far", seconds = (milliseconds / 1000.0).round() as u64),
        }
    }
}

/// A time to two significant digits, as an amount and the catalogues' name for its unit.
pub fn rough_time(seconds: f64) -> (u64, &'static str) {
    let units = [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let mut fitting = units.into_iter().filter(|(_, length)| seconds >= 1.5 * length);
    let (unit, length) = fitting.next().unwrap_or(("second", 1.0));
    let amount = (seconds / length).max(1.0);
    let precision = 10f64.powi(amount.log10() as i32 - 1).max(1.0);
    (((amount / precision).round() * precision) as u64, unit)
}
