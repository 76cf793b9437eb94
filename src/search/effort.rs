//! Measures a search in the unit by which its problem's strategies are compared.

use super::Search;
use crate::job::{Pace, pause};

/// What a search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// Whether a race is over for it. One that runs away goes on.
    fn has_finished(&self) -> bool {
        self.ending().is_some_and(|ending| ending != Ending::RunsAway)
    }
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
