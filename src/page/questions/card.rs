//! The card of a slow question: its progress, the time left, and buttons to start and stop it.

use super::question::{Question, State};
use crate::page::views::describe;
use crate::position::{Display, Position};
use crate::request::Answer;
use crate::request::Request;
use crate::wire::{apply, outgoing};
use crate::words::{Language, Message, Words, message};

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: u32,
    pub name: String,
    /// The position that the work is for.
    pub subject: Option<String>,
    /// The link to that position, if another is on show.
    pub address: Option<String>,
    pub text: String,
    /// The name of the button that starts, pauses or resumes the work.
    pub toggle: Option<String>,
    /// The name of the button that drops the work, or puts its result away.
    pub cancel: Option<String>,
    pub has_bar: bool,
    /// `None` for a bar that only shows activity.
    pub done: Option<f64>,
}

impl Question {
    pub(super) fn card(&self, language: Language, display: Display, now: f64) -> Card {
        let words = Words::new(language).labelled(self.subject.board(), display.labels);
        let (work, measure) = (self.policy.name.clone(), self.policy.measure);
        let mut done = self.progress.done();
        let status = |time| self.progress.status(work.clone().into(), measure, time, words);
        let (text, toggle) = match &self.state {
            State::Waiting => match self.policy.offer.clone() {
                Some((offer, accept)) => (offer, Some(accept)),
                None => {
                    (message!("card-on-hold", work = work.clone()), Some(message!("card-go-on")))
                }
            },
            State::Paused => {
                done = done.or(Some(0.0));
                (status(message!("card-paused")), Some(message!("card-resume")))
            }
            State::Working { .. } => {
                let time = self.progress.time(measure, self.worked(now));
                (status(time), Some(message!("card-pause")))
            }
            State::Answered(answer) => (self.result(answer), None),
            State::Refused(refusal) => (refusal.clone().into(), None),
            State::Failed(failure) => ((*failure).into(), None),
        };
        let has_bar = matches!(self.state, State::Working { .. } | State::Paused);
        let cancel = match self.is_over() {
            true => Some(message!("dismiss")),
            false => (has_bar || self.is_left).then(|| message!("cancel")),
        };
        let is_about_a_file = matches!(
            *self.request,
            Request::MarkFile(_) | Request::MarkClass(_) | Request::CheckAnswers(_)
        );
        Card {
            id: self.id,
            name: words.text(work),
            subject: (!is_about_a_file).then(|| words.text(describe(&self.subject, words))),
            address: self
                .is_left
                .then(|| Position { problem: self.subject.clone(), display }.link()),
            text: words.text(text),
            toggle: toggle.map(|name| words.text(name)),
            cancel: cancel.map(|name| words.text(name)),
            has_bar,
            done,
        }
    }

    fn result(&self, answer: &Answer) -> Message {
        match answer {
            Answer::CountPlacements(count) => message!("card-count", count = &count.0),
            Answer::CountDistinct(count) => message!("card-count-distinct", count = &count.0),
            _ => message!("card-done", work = self.policy.name.clone()),
        }
    }
}
