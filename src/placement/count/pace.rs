//! Decides when a counter pauses, by counting steps of work instead of reading a clock.

use crate::job;

/// Reports its progress once in every `PERIOD` steps.
#[derive(Default)]
pub struct Pace<const PERIOD: usize> {
    /// The fraction to report.
    pub done: f64,
    steps: usize,
}

impl<const PERIOD: usize> Pace<PERIOD> {
    /// Notes `steps` more of work, and says whether it is time to [`report`](Self::report).
    pub fn is_due(&mut self, steps: usize) -> bool {
        self.steps += steps;
        self.steps >= PERIOD
    }

    pub async fn report(&mut self) {
        self.steps = 0;
        job::report(self.done.min(1.0)).await;
    }

    /// Both of the above, for a loop that is not too hot for an `await` in every turn.
    pub async fn spend(&mut self, steps: usize) {
        if self.is_due(steps) {
            self.report().await;
        }
    }
}
