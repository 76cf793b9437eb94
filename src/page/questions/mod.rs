//! The requests that the page is waiting on, and the answers that it has.
//!
//! A question is known by its whole request. One that a view asks is started if it is new, and
//! cancelled when the view stops asking, so a stale answer has nowhere to land.

mod answers;
mod card;
mod policy;
mod question;

pub(super) use answers::Answers;
pub use card::Card;
pub(super) use card::rough_time;
pub(super) use policy::{Measure, Patience, Policy};

use super::event::{Effect, Failure};
use super::screen::{Command, Purpose};
use crate::Refusal;
use crate::request::{Answer, Request};
use crate::words::Words;
use question::{Question, State};

/// So many lasting answers are kept, so that coming back to a problem does not count it again.
const MOST_REMEMBERED: usize = 200;

/// How a request ended.
pub(super) enum Outcome {
    Answered(Box<Answer>),
    Refused(Refusal),
    Failed(Failure),
}

#[derive(Default)]
pub(super) struct Questions {
    /// The oldest first.
    all: Vec<Question>,
    last_id: u32,
    /// What the solver has yet to be told.
    pub effects: Vec<Effect>,
}

impl Questions {
    pub fn answers(&self, now: f64) -> Answers<'_> {
        Answers::new(&self.all, now)
    }

    /// Starts what a view has newly asked, and cancels what it no longer asks.
    pub fn keep_to(&mut self, asked: Vec<(Request, Policy)>, now: f64) {
        let mut room = MOST_REMEMBERED;
        // Cancelling comes first, so that a request's successor finds its solver free.
        self.remove_newest_first(|question| {
            let is_asked = asked.iter().any(|(request, _)| *request == *question.request);
            let lasts = match question.state {
                _ if is_asked || !question.policy.is_lasting => false,
                State::Answered(_) => room.checked_sub(1).inspect(|&left| room = left).is_some(),
                _ => question.is_confirmed && question.is_under_way(),
            };
            question.purpose.is_none() && !is_asked && !lasts
        });
        for (request, policy) in asked {
            let is_it = |question: &&mut Question| {
                question.purpose.is_none() && *question.request == request
            };
            match self.all.iter_mut().find(is_it) {
                // The view may have learnt more since, such as that the work will soon end.
                Some(question) => question.policy = policy,
                None => self.add(request, policy, None, now),
            }
        }
        for question in self.all.iter_mut().filter(|question| question.is_out_of_patience(now)) {
            self.effects.push(question.hold(State::Waiting, now));
        }
    }

    /// Starts a command, unless the same one is under way.
    pub fn run(&mut self, Command { request, policy, purpose }: Command, now: f64) {
        let is_same =
            |question: &Question| question.purpose.is_some() && *question.request == request;
        if !self.all.iter().any(is_same) {
            self.add(request, policy, Some(purpose), now);
        }
    }

    pub fn drop_commands(&mut self, is_unwanted: impl Fn(&Purpose) -> bool) {
        self.remove_newest_first(|question| question.purpose.as_ref().is_some_and(&is_unwanted));
    }

    /// Notes how a request ended. A command is then over, and is handed back with its outcome.
    pub fn settle(&mut self, id: u32, outcome: Outcome) -> Option<(Purpose, Outcome)> {
        let index = self.all.iter().position(|question| question.id == id && question.is_sent)?;
        if self.all[index].purpose.is_some() {
            return self.all.remove(index).purpose.map(|purpose| (purpose, outcome));
        }
        self.all[index].is_sent = false;
        self.all[index].state = match outcome {
            Outcome::Answered(answer) => State::Answered(answer),
            Outcome::Refused(refusal) => State::Refused(refusal),
            Outcome::Failed(failure) => State::Failed(failure),
        };
        None
    }

    pub fn note_progress(&mut self, id: u32, done: Option<f64>, now: f64) {
        if let Some(question) = self.all.iter_mut().find(|question| question.id == id) {
            question.note_progress(done, now);
        }
    }

    pub fn toggle(&mut self, id: u32, now: f64) {
        let Some(question) = self.all.iter_mut().find(|question| question.id == id) else { return };
        match question.state {
            State::Working { .. } => self.effects.push(question.hold(State::Paused, now)),
            State::Waiting | State::Paused => {
                question.is_confirmed = true;
                self.effects.push(question.work(now));
            }
            _ => {}
        }
    }

    /// A command is then gone, while a view's question waits to be started again.
    pub fn cancel(&mut self, id: u32) {
        self.remove_newest_first(|question| question.id == id && question.purpose.is_some());
        let question = self.all.iter_mut().find(|question| question.id == id && question.is_sent);
        self.effects.extend(question.and_then(Question::cancel));
    }

    pub fn failure(&self) -> Option<Failure> {
        self.all.iter().find_map(|question| match question.state {
            State::Failed(failure) => Some(failure),
            _ => None,
        })
    }

    /// Lets the questions that failed be asked afresh.
    pub fn forget_failures(&mut self) {
        self.all.retain(|question| !matches!(question.state, State::Failed(_)));
    }

    /// The refusals that no view has undertaken to mention.
    pub fn refusals(&self) -> impl Iterator<Item = &Refusal> {
        self.all.iter().filter_map(|question| match &question.state {
            State::Refused(refusal) if !question.policy.is_quiet => Some(refusal),
            _ => None,
        })
    }

    /// For how many milliseconds the newest work has been going on, if any is.
    pub fn youngest_work(&self, now: f64) -> Option<f64> {
        let working = self.all.iter().filter(|question| question.is_working());
        working.map(|question| question.worked(now)).min_by(f64::total_cmp)
    }

    pub fn cards(&self, words: Words, now: f64) -> Vec<Card> {
        self.all.iter().filter_map(|question| question.card(words, now)).collect()
    }

    fn add(&mut self, request: Request, policy: Policy, purpose: Option<Purpose>, now: f64) {
        self.last_id += 1;
        let mut question = Question::new(self.last_id, request, policy, purpose);
        if question.policy.patience != Patience::AsksFirst {
            self.effects.push(question.work(now));
        }
        self.all.push(question);
    }

    fn remove_newest_first(&mut self, mut is_unwanted: impl FnMut(&Question) -> bool) {
        for index in (0..self.all.len()).rev() {
            if is_unwanted(&self.all[index]) {
                self.effects.extend(self.all.remove(index).cancel());
            }
        }
    }
}
