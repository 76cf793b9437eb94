//! How a view asks the solver.
//!
//! Asking starts nothing: it gives the answer if there is one, and notes the request. So a view
//! stays a pure function, and what it has asked for is a part of its result.

use super::question::{Question, State};
use super::{Patience, Policy};
use protocol::Refusal;
use protocol::request::{Call, Request};
use std::cell::RefCell;

/// The answers so far, and what one drawing of a view has asked.
pub(crate) struct Answers<'a> {
    questions: &'a [Question],
    now: f64,
    asked: RefCell<Vec<(Request, Policy)>>,
}

/// How one request stands.
pub(crate) struct Reply<'a, T> {
    pub value: Option<&'a T>,
    pub refusal: Option<&'a Refusal>,
    /// For how many milliseconds it has run, if it is running and the user has not had to ask.
    pub running_unasked: Option<f64>,
    /// For how many milliseconds it has run in all.
    pub worked: f64,
    /// How the solution begins, while a search in order that has its card is running or paused.
    pub settled: &'a [u32],
}

impl<'a> Answers<'a> {
    pub(super) fn new(questions: &'a [Question], now: f64) -> Self {
        Self { questions, now, asked: RefCell::default() }
    }

    pub fn into_asked(self) -> Vec<(Request, Policy)> {
        self.asked.into_inner()
    }

    pub fn ask<C: Call>(&self, call: C, policy: Policy) -> Reply<'a, C::Value> {
        let request = call.into();
        let question = self.asked_before().find(|question| *question.request == request);
        let worked = question.map_or(0.0, |question| question.worked(self.now));
        let is_under_way = |question: &&Question| {
            question.is_noticed && matches!(question.state, State::Working { .. } | State::Paused)
        };
        let settled =
            question.filter(is_under_way).map_or(&[][..], |question| &question.progress.settled);
        let mut reply =
            Reply { value: None, refusal: None, running_unasked: None, worked, settled };
        match question.map(|question| (&question.state, question.is_confirmed)) {
            None => reply.running_unasked = (policy.patience != Patience::AsksFirst).then_some(0.0),
            Some((State::Working { .. }, false)) => reply.running_unasked = Some(worked),
            Some((State::Answered(answer), _)) => reply.value = C::value_in(answer),
            Some((State::Refused(refusal), _)) => reply.refusal = Some(refusal),
            Some(_) => {}
        }
        self.asked.borrow_mut().push((request, policy));
        reply
    }

    /// The value of a request that is quick, once it is there.
    pub fn value<C: Call>(&self, call: C) -> Option<&'a C::Value> {
        self.ask(call, Policy::unnamed()).value
    }

    /// The newest answered request that `is_alike`, which can stand in while another is on its way.
    /// It is kept for as long as this is called.
    pub fn latest<C: Call>(
        &self,
        is_alike: impl Fn(&C, &C::Value) -> bool,
    ) -> Option<(&'a C, &'a C::Value)> {
        self.asked_before().rev().find_map(|question| {
            let State::Answered(answer) = &question.state else { return None };
            let pair = C::arguments_in(&question.request).zip(C::value_in(answer));
            let pair = pair.filter(|(call, value)| is_alike(call, value))?;
            self.asked.borrow_mut().push(((*question.request).clone(), question.policy.clone()));
            Some(pair)
        })
    }

    fn asked_before(&self) -> impl DoubleEndedIterator<Item = &'a Question> + use<'a> {
        self.questions.iter().filter(|question| !question.is_command())
    }
}
