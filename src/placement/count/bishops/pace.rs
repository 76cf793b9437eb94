//! Reports progress every few milliseconds, however finely or coarsely the work is sliced.

use crate::job::report;

/// A unit of work is about one state or table entry.
const WORK_PER_PAUSE: usize = 1 << 16;

#[derive(Default)]
pub struct Pace {
    /// The fraction to report.
    pub done: f64,
    work: usize,
}

impl Pace {
    /// Notes `work` as done, and pauses if enough has built up.
    pub async fn spend(&mut self, work: usize) {
        self.work += work;
        if self.work >= WORK_PER_PAUSE {
            self.work = 0;
            report(self.done).await;
        }
    }
}
