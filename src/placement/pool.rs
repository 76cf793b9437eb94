//! Lets a solver hand parts of its work to other workers.
//!
//! A solver that is run by [`Pool::lead`] may `deal` a round of [`Subtask`]s, and waits for their
//! results as for any other `await`. Whoever polls it finds the round with [`Pool::take_round`], has
//! the subtasks solved anywhere, and hands the results in. Any other solver does all its work itself.
//!
//! A solver deals the same rounds whenever it is given the same results. So if its own worker dies,
//! another can catch up from the results so far.

use super::Columns;
use super::subtask::{Subtask, SubtaskResult};
use crate::job::{report_stretch, reported_stretch};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;

/// Less work than this is over before other workers have started.
const STARTING_SECONDS: f64 = 0.1;
/// A shorter subtask would spend too much of its time on set-up and messages.
const SHORTEST_SECONDS: f64 = 0.004;
/// Enough subtasks that the workers finish together, if each can last a comfortable time.
pub(super) const SUBTASKS_PER_WORKER: u32 = 16;
const COMFORTABLE_SECONDS: f64 = 0.04;
/// A subtask should be cheap to lose.
const LONGEST_SECONDS: f64 = 10.0;
const MOST_SUBTASKS: u32 = 1_000_000;
/// Only so many subtasks for each worker are held at a time.
const ROUND_PER_WORKER: usize = 512;

thread_local! {
    /// The pool of the solver that is being polled.
    static LEADING: RefCell<Option<Rc<Pool>>> = const { RefCell::new(None) };
}

/// Subtasks to be solved in any order, and at once.
pub struct Round {
    pub subtasks: Vec<Subtask>,
    /// The fraction of the whole job that is done before the round, and after it.
    pub from: f64,
    pub to: f64,
}

/// What passes between a solver and its workers.
#[derive(Default)]
pub struct Pool {
    workers: u32,
    /// The estimated work that has come up so far.
    seconds: Cell<f64>,
    round: RefCell<Option<Round>>,
    results: RefCell<Option<Vec<SubtaskResult>>>,
    settled: RefCell<Columns>,
}

impl Pool {
    pub fn new(workers: u32) -> Rc<Self> {
        Rc::new(Self { workers: workers.max(1), ..Self::default() })
    }

    /// Runs `work` with this pool to deal to.
    pub async fn lead<T>(self: Rc<Self>, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        poll_fn(|context| {
            LEADING.set(Some(self.clone()));
            let status = work.as_mut().poll(context);
            LEADING.set(None);
            if let Some(round) = self.round.borrow_mut().as_mut() {
                (round.from, round.to) = reported_stretch().unwrap_or_default();
            }
            status
        })
        .await
    }

    pub fn has_round(&self) -> bool {
        self.round.borrow().is_some()
    }

    /// The round that the solver has just dealt. It does nothing more until [`hand_in`](Self::hand_in).
    pub fn take_round(&self) -> Option<Round> {
        self.round.take()
    }

    /// Takes the results of a round in order, or just one that is a completion.
    pub fn hand_in(&self, results: Vec<SubtaskResult>) {
        self.results.replace(Some(results));
    }

    /// The first columns of the solution that is being searched for, as far as they are certain.
    pub fn settled(&self) -> Columns {
        self.settled.borrow().clone()
    }
}

fn leading() -> Option<Rc<Pool>> {
    LEADING.with_borrow(Clone::clone)
}

/// How many there are to deal to: none without a pool.
pub(super) fn workers() -> u32 {
    leading().map_or(0, |pool| pool.workers)
}

/// Into how many subtasks to cut work of so many `seconds`, or `None` if it is best done on the spot.
pub(super) fn subtasks_for(seconds: f64) -> Option<u32> {
    let pool = leading()?;
    pool.seconds.set(pool.seconds.get() + seconds);
    if pool.seconds.get() < STARTING_SECONDS || seconds < 2.0 * SHORTEST_SECONDS {
        return None;
    }
    let per_worker = (seconds / f64::from(pool.workers) / COMFORTABLE_SECONDS) as u32;
    let even = pool.workers * per_worker.clamp(1, SUBTASKS_PER_WORKER);
    let short_enough = (seconds / LONGEST_SECONDS) as u32;
    Some(even.min((seconds / SHORTEST_SECONDS) as u32).max(short_enough).min(MOST_SUBTASKS))
}

/// The results of `count` subtasks in order, or just the first completion that any of them finds.
pub(super) async fn deal(count: usize, subtask: impl Fn(usize) -> Subtask) -> Vec<SubtaskResult> {
    let pool = leading().expect("only a solver with a pool deals");
    let size = ROUND_PER_WORKER * pool.workers as usize;
    let mut results = Vec::new();
    for start in (0..count).step_by(size) {
        let end = count.min(start + size);
        let subtasks = (start..end).map(&subtask).collect();
        pool.round.replace(Some(Round { subtasks, from: 0.0, to: 0.0 }));
        while pool.results.borrow().is_none() {
            report_stretch(start as f64 / count as f64, end as f64 / count as f64).await;
        }
        results.extend(pool.results.take().into_iter().flatten());
    }
    results
}

/// Tells the pool, if there is one, how the wanted solution begins.
pub(super) fn settle(columns: impl FnOnce() -> Columns) {
    if let Some(pool) = leading() {
        pool.settled.replace(columns());
    }
}
