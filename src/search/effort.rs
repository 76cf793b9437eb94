//! Measures a search in the unit by which its problem's strategies are compared.

use super::{Replay, Search};
use crate::job::{Pace, pause};
use crate::wire::{apply, wire};

/// What a search has come to.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has a solution, or a route.
    Found,
    /// It has shown that there is none.
    Exhausted,
    /// It has stopped without one, which proves nothing.
    GaveUp,
    /// It will go on for ever, and find nothing.
    RunsAway,
}

/// A search whose work can be compared with another's.
pub trait Measured {
    /// The pieces put down so far, or the squares whose neighbours were listed.
    fn work(&self) -> u64;

    /// What it has come to, from the first step at which that is known.
    fn ending(&self) -> Option<Ending>;
}

/// Runs `search` until it `is_done`, is over or is out of memory. It keeps no checkpoints.
pub async fn run<S: Search>(search: &mut S, is_done: impl Fn(&S) -> bool) {
    let mut pace = Pace::default();
    while !(is_done(search) || search.is_over() || search.is_full()) {
        search.forward();
        if pace.is_due(search.step_nanoseconds()) {
            pause().await;
        }
    }
}

impl<S: Search + Measured> Replay<S> {
    /// Goes to the step that completes so much `work`, or to the ending if that takes no more. Two
    /// strategies keep pace by it, although their steps differ in size.
    pub async fn seek_work(&mut self, work: u64) {
        let has_ended =
            |search: &S| search.ending().is_some_and(|ending| ending != Ending::RunsAway);
        self.seek_first(|search| search.work() > work || has_ended(search)).await;
        if self.search().work() > work {
            self.seek_first(|search| search.work() >= work).await;
        }
    }
}
