//! Moves any search to any step. To go back, it restores a checkpoint and steps forward from there.
//!
//! Checkpoints are evenly spaced. When there are too many, every other one is dropped, so memory
//! stays bounded and a step back repeats at most a five-hundredth of the search so far.

use super::Search;
use super::effort::Measured;
use crate::job::{Pace, pause, report};

/// The spacing of the checkpoints to begin with, and of the recent one always.
const STRIDE: u64 = 256;
const MOST_CHECKPOINTS: usize = 1024;
/// More marks than this cannot be told apart on a slider.
const MOST_MARKS: usize = 400;

/// The length of a search, and the steps worth marking.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Timeline {
    /// The last step looked at.
    pub length: u64,
    /// Whether the search ends there.
    pub is_complete: bool,
    /// The marked steps, thinned out where they are too many.
    pub marks: Vec<u64>,
}

/// A search whose steps can be looked at in any order.
#[derive(Clone)]
pub struct Replay<S: Search> {
    search: S,
    step: u64,
    furthest_step: u64,
    last_step: Option<u64>,
    /// The checkpoint at index `i` is of step `i * spacing`.
    checkpoints: Vec<S::Checkpoint>,
    spacing: u64,
    /// The latest multiple of [`STRIDE`] passed, which makes most steps back short.
    recent: (u64, S::Checkpoint),
}

impl<S: Search> Replay<S> {
    /// The replay of `search`, whose present state is step 0.
    pub fn new(search: S) -> Self {
        let start = search.checkpoint();
        Self {
            step: 0,
            furthest_step: 0,
            last_step: search.is_over().then_some(0),
            checkpoints: vec![start.clone()],
            spacing: STRIDE,
            recent: (0, start),
            search,
        }
    }

    /// The search at the present step.
    pub fn search(&self) -> &S {
        &self.search
    }

    /// How many steps lead here.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The step at which the search ends, once the replay has been there.
    pub fn last_step(&self) -> Option<u64> {
        self.last_step
    }

    /// Takes one step; `false` if the search is over or out of memory.
    #[inline]
    pub fn forward(&mut self) -> bool {
        if self.search.is_over() || (self.step == self.furthest_step && self.search.is_full()) {
            return false;
        }
        self.search.forward();
        self.step += 1;
        self.furthest_step = self.furthest_step.max(self.step);
        if self.search.is_over() {
            self.last_step = Some(self.step);
        }
        if self.step.is_multiple_of(STRIDE) {
            self.take_checkpoint();
        }
        true
    }

    /// Goes to `step`, or as near to it as the search goes.
    pub async fn seek(&mut self, step: u64) {
        self.restore_nearest_before(step);
        let (start, mut pace) = (self.step, Pace::default());
        while self.step < step && self.forward() {
            if pace.is_due(self.search.step_nanoseconds()) {
                report((self.step - start) as f64 / (step - start) as f64).await;
            }
        }
    }

    /// Runs as far as `step` once, to learn whether the search ends by then.
    pub(crate) async fn look_ahead(&mut self, step: u64) {
        if self.last_step.is_none() && self.furthest_step < step {
            self.seek(step).await;
        }
    }

    /// Goes on to the next step that `is_wanted`, or as far as the search goes.
    pub async fn run_until(&mut self, is_wanted: impl Fn(&S) -> bool) {
        let mut pace = Pace::default();
        while self.forward() && !is_wanted(&self.search) {
            if pace.is_due(self.search.step_nanoseconds()) {
                pause().await;
            }
        }
    }

    /// Goes to the step that completes so much `work`, or to the ending if that takes no more. Two
    /// strategies keep pace by it, although their steps differ in size.
    pub async fn seek_work(&mut self, work: u64)
    where
        S: Measured,
    {
        self.seek_first(|search| search.work() > work || search.has_finished()).await;
        if self.search.work() > work {
            self.seek_first(|search| search.work() >= work).await;
        }
    }

    /// Goes to the first step that `is_reached`, which must then hold for all later steps too.
    async fn seek_first(&mut self, is_reached: impl Fn(&S) -> bool) {
        let Self { search, checkpoints, .. } = self;
        let too_early = checkpoints.partition_point(|checkpoint| {
            search.restore(checkpoint);
            !is_reached(search)
        });
        let index = too_early.saturating_sub(1);
        search.restore(&checkpoints[index]);
        self.step = index as u64 * self.spacing;
        if !is_reached(&self.search) {
            self.run_until(is_reached).await;
        }
    }

    /// Runs from the start for at most `horizon` steps, and notes each step that `is_marked`.
    pub async fn timeline(&mut self, horizon: u64, is_marked: impl Fn(&S) -> bool) -> Timeline {
        self.seek(0).await;
        let mut marks: Vec<u64> = Vec::new();
        let mut least_gap = 1;
        let mut pace = Pace::default();
        while self.step < horizon && self.forward() {
            if is_marked(&self.search) {
                if marks.last().is_none_or(|last| last / least_gap != self.step / least_gap) {
                    marks.push(self.step);
                }
                while marks.len() > MOST_MARKS {
                    least_gap *= 2;
                    marks.dedup_by_key(|step| *step / least_gap);
                }
            }
            if pace.is_due(self.search.step_nanoseconds()) {
                pause().await;
            }
        }
        Timeline { length: self.step, is_complete: self.search.is_over(), marks }
    }

    fn take_checkpoint(&mut self) {
        self.recent = (self.step, self.search.checkpoint());
        if self.step != self.checkpoints.len() as u64 * self.spacing {
            return;
        }
        self.checkpoints.push(self.recent.1.clone());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints =
                std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    fn restore_nearest_before(&mut self, step: u64) {
        let index = (step / self.spacing).min(self.checkpoints.len() as u64 - 1);
        let mut nearest = (index * self.spacing, &self.checkpoints[index as usize]);
        if (nearest.0..=step).contains(&self.recent.0) {
            nearest = (self.recent.0, &self.recent.1);
        }
        if !(nearest.0..=step).contains(&self.step) {
            self.search.restore(nearest.1);
            self.step = nearest.0;
        }
    }
}
