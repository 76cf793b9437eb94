//! What is said of slow work: how far it is, and how long it will take.

use crate::wire::{apply, wire};
use crate::words::{Fact, Message, message};

/// The rate of work that is younger than this is mostly that of its set-up.
const FORETELLING_MILLISECONDS: f64 = 1200.0;

/// What the work's progress is a share of.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Unspecified,
    /// The time that it takes, so that the time left can be foretold.
    Time,
    Rows,
    Solutions,
}

impl Measure {
    /// Of the work called `work`, of which the fraction `done` is done.
    pub(crate) fn status(self, work: Fact, done: Option<f64>, time: Message) -> Message {
        let Some(percent) = done.map(|done| (100.0 * done) as u32) else {
            return message!("card-status", work = work, time = time);
        };
        match self {
            Self::Rows => message!("card-rows", work = work, percent = percent, time = time),
            Self::Solutions => message!("card-way", work = work, percent = percent, time = time),
            _ => message!("card-percent", work = work, percent = percent, time = time),
        }
    }

    /// The time left after `milliseconds` of work if that can be told, and otherwise the time so far.
    pub(crate) fn time(self, done: Option<f64>, milliseconds: f64) -> Message {
        let can_foretell = self == Self::Time && milliseconds > FORETELLING_MILLISECONDS;
        match done.filter(|_| can_foretell) {
            Some(done) => {
                let (amount, unit) = rough_time(milliseconds / 1000.0 * (1.0 / done - 1.0));
                message!("card-time-left", amount = amount, unit = unit)
            }
            None => message!("card-time-so-far", seconds = (milliseconds / 1000.0).round() as u64),
        }
    }
}

/// A time to two significant digits, as an amount and the catalogues' name for its unit.
pub(crate) fn rough_time(seconds: f64) -> (u64, &'static str) {
    let units = [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let mut fitting = units.into_iter().filter(|(_, length)| seconds >= 1.5 * length);
    let (unit, length) = fitting.next().unwrap_or(("second", 1.0));
    let amount = (seconds / length).max(1.0);
    let precision = 10f64.powi(amount.log10() as i32 - 1).max(1.0);
    (((amount / precision).round() * precision) as u64, unit)
}
