//! The card of a slow question: its progress, the time left, and buttons to start and stop it.

use super::Measure;
use super::question::{Question, State};
use crate::wire::{apply, outgoing};
use crate::words::{Message, Words, message};

/// Quicker work comes and goes without a card.
const SLOW_MILLISECONDS: f64 = 600.0;

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: u32,
    pub name: String,
    pub text: String,
    /// The name of the button that starts, pauses or resumes the work.
    pub toggle: String,
    /// A card that waits for a click has no bar and nothing to cancel.
    pub is_waiting: bool,
    /// `None` for a bar that only shows activity.
    pub done: Option<f64>,
}

impl Question {
    pub(super) fn card(&self, words: Words, now: f64) -> Option<Card> {
        let work = self.policy.name.clone();
        let mut done = self.progress.filter(|&done| done > 0.0);
        let (text, toggle) = match self.state {
            State::Waiting => self.policy.offer.clone().unwrap_or_else(|| {
                (message!("card-on-hold", work = work.clone()), message!("card-go-on"))
            }),
            State::Paused => {
                let text = self.status(done, message!("card-paused"));
                done = done.or(Some(0.0));
                (text, message!("card-resume"))
            }
            State::Working { .. } if self.is_confirmed || self.worked(now) > SLOW_MILLISECONDS => {
                (self.status(done, self.time(done, now)), message!("card-pause"))
            }
            _ => return None,
        };
        Some(Card {
            id: self.id,
            name: words.text(work),
            text: words.text(text),
            toggle: words.text(toggle),
            is_waiting: matches!(self.state, State::Waiting),
            done,
        })
    }

    fn status(&self, done: Option<f64>, time: Message) -> Message {
        let work = self.policy.name.clone();
        let Some(percent) = done.map(|done| (100.0 * done) as u32) else {
            return message!("card-status", work = work, time = time);
        };
        match self.policy.measure {
            Measure::Rows => message!("card-rows", work = work, percent = percent, time = time),
            Measure::Solutions => message!("card-way", work = work, percent = percent, time = time),
            _ => message!("card-percent", work = work, percent = percent, time = time),
        }
    }

    fn time(&self, done: Option<f64>, now: f64) -> Message {
        let milliseconds = self.worked(now);
        let can_foretell =
            self.policy.measure == Measure::Time && milliseconds > 2.0 * SLOW_MILLISECONDS;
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
pub(in crate::page) fn rough_time(seconds: f64) -> (u64, &'static str) {
    let units = [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let mut fitting = units.into_iter().filter(|(_, length)| seconds >= 1.5 * length);
    let (unit, length) = fitting.next().unwrap_or(("second", 1.0));
    let amount = (seconds / length).max(1.0);
    let precision = 10f64.powi(amount.log10() as i32 - 1).max(1.0);
    (((amount / precision).round() * precision) as u64, unit)
}
