//! Runs the replay over long distances.

use super::{Event, Replay};
use crate::job::{Pace, pause, report};

/// How far the timeline looks: past the end of the search for 12 queens.
const HORIZON: u64 = 25_000_000;
/// More marks than this cannot be told apart on a slider.
const MOST_MARKS: usize = 400;

/// The length of a search and where its solutions are.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Timeline {
    /// The last step looked at.
    pub length: u64,
    /// Whether the search ends there.
    pub complete: bool,
    /// The steps of the solutions, thinned out where they are too many.
    pub solutions: Vec<u64>,
}

impl Replay {
    /// Goes to `step`, or to the end if that comes first.
    pub async fn seek(&mut self, step: u64) {
        if step < self.step / 2 {
            *self = self.restarted();
        }
        let distance = self.step.abs_diff(step) as f64;
        let mut pace = Pace::default();
        while self.step != step && if self.step < step { self.forward() } else { self.back() } {
            if pace.is_due(16) {
                report(1.0 - self.step.abs_diff(step) as f64 / distance).await;
            }
        }
    }

    /// Goes on to the next `event`, or to the end if there is none.
    pub async fn run_to(&mut self, event: Event) {
        let mut pace = Pace::default();
        while self.forward() && self.event != event {
            if pace.is_due(16) {
                pause().await;
            }
        }
    }

    /// Runs a copy of the search from its start, noting the solutions.
    pub async fn timeline(&self) -> Timeline {
        let mut scout = self.restarted();
        let mut solutions: Vec<u64> = Vec::new();
        let mut least_gap = 1;
        let mut pace = Pace::default();
        while scout.step < HORIZON && scout.forward() {
            if scout.event == Event::Solution {
                if solutions.last().is_none_or(|last| last / least_gap != scout.step / least_gap) {
                    solutions.push(scout.step);
                }
                while solutions.len() > MOST_MARKS {
                    least_gap *= 2;
                    solutions.dedup_by_key(|step| *step / least_gap);
                }
            }
            if pace.is_due(16) {
                pause().await;
            }
        }
        Timeline { length: scout.step, complete: scout.event == Event::Done, solutions }
    }

    pub(super) fn restarted(&self) -> Self {
        Self::at_start(self.puzzle.clone())
    }
}
