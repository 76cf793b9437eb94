//! Decides when to pause, by counting steps of work instead of reading a clock.

use crate::job;

/// A step takes about a nanosecond.
const STEPS_PER_REPORT: usize = 1 << 20;

#[derive(Default)]
pub struct Pace {
    /// The fraction to report.
    pub done: f64,
    steps: usize,
}

impl Pace {
    /// Notes `steps` more of work, and says whether it is time to [`report`](Self::report).
    pub fn is_due(&mut self, steps: usize) -> bool {
        self.steps += steps;
        self.steps >= STEPS_PER_REPORT
    }

    pub async fn report(&mut self) {
        self.steps = 0;
        job::report(self.done.min(1.0)).await;
    }
}
