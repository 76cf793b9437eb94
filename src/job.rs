//! Work that can be interrupted.
//!
//! Every solver that may take long is an `async fn` that calls [`pause`] or [`report`] about once
//! a millisecond. No I/O or runtime is involved: `async` only has the compiler keep the solver's
//! place, so that the algorithm reads as plain loops. [`finish`] runs one to its end, and a [`Job`]
//! runs it a budget at a time. To cancel a job, drop it.
//!
//! ```
//! use chessboard_lab::job::{Job, Status, report};
//!
//! let mut job = Job::new(async {
//!     report(0.5).await;
//!     "done"
//! });
//! assert_eq!(job.run(|| false), Status::Running(Some(0.5)));
//! assert_eq!(job.run(|| false), Status::Done("done"));
//! ```

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

thread_local! {
    /// Carries a stretch of the work from the report that has just paused up to whoever polled it.
    static REPORTED: Cell<Option<(f64, f64)>> = const { Cell::new(None) };
}

/// Lets the caller stop here, without saying how far the work is.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        // Not needed by `Job`, but it lets any other executor drive a solver too.
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Says which fraction of the work is done, and lets the caller stop here.
pub async fn report(done: f64) {
    report_stretch(done, done).await;
}

/// The same, for work that others are about to take `from` one fraction `to` another.
pub(crate) async fn report_stretch(from: f64, to: f64) {
    REPORTED.set(Some((from, to)));
    pause().await;
}

/// What the work that has just paused has reported.
pub(crate) fn reported_stretch() -> Option<(f64, f64)> {
    REPORTED.get()
}

/// Tells a loop when to pause: about once in a millisecond of work.
///
/// The loop says roughly what each turn costs in WebAssembly. That is cheaper than reading a clock,
/// and makes a job pause at the same places on every machine.
#[derive(Default)]
pub struct Pace {
    /// The fraction that [`report`](Self::report) passes on, for work that spans several functions.
    pub done: f64,
    /// How many pauses have been due: a clock that runs alike on every machine.
    pub pauses: u64,
    /// Nanoseconds of work since the last pause. It is always less than the period.
    spent: usize,
}

impl Pace {
    /// About how many times a pause is due in a second of work.
    pub const PAUSES_PER_SECOND: u32 = 1000;
    const PERIOD_NANOSECONDS: usize = 1_000_000_000 / Self::PAUSES_PER_SECOND as usize;

    /// Adds about `nanoseconds` of work, and says whether a pause is due. If so, it starts afresh.
    #[inline]
    pub fn is_due(&mut self, nanoseconds: usize) -> bool {
        let is_due = nanoseconds >= Self::PERIOD_NANOSECONDS - self.spent;
        if is_due {
            self.spent = 0;
            self.pauses += 1;
        } else {
            self.spent += nanoseconds;
        }
        is_due
    }

    /// Reports the fraction [`done`](Self::done), and lets the caller stop here.
    pub async fn report(&self) {
        report(self.done.min(1.0)).await;
    }

    /// Adds about `nanoseconds` of work, and reports if a pause is due. The hottest loops call
    /// [`is_due`](Self::is_due) instead, to avoid an `await` in every turn.
    pub async fn spend(&mut self, nanoseconds: usize) {
        if self.is_due(nanoseconds) {
            self.report().await;
        }
    }
}

/// Runs `work` as the stretch of a larger job from the fraction `start` to `start + span`.
pub async fn part<T>(start: f64, span: f64, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let status = work.as_mut().poll(context);
        if status.is_pending() {
            let (from, to) = REPORTED.get().unwrap_or_default();
            REPORTED.set(Some((start + span * from, start + span * to)));
        }
        status
    })
    .await
}

/// Runs `work` without passing on its progress, for when its part in the whole is not known.
pub async fn quietly<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let status = work.as_mut().poll(context);
        REPORTED.set(None);
        status
    })
    .await
}

/// Runs `work`, but gives it up with `None` if it pauses more than `pauses` times.
pub async fn at_most<T>(mut pauses: u32, work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Pending if pauses == 0 => Poll::Ready(None),
        status => {
            pauses = pauses.saturating_sub(1);
            status.map(Some)
        }
    })
    .await
}

/// The same, and its progress is the share of those `pauses` that it has used.
pub(crate) async fn allowing<T>(pauses: u32, work: impl Future<Output = T>) -> Option<T> {
    let (mut work, mut used) = (pin!(at_most(pauses, work)), 0.0);
    poll_fn(|context| {
        let status = work.as_mut().poll(context);
        used += 1.0 / f64::from(pauses + 1);
        REPORTED.set(status.is_pending().then_some((used, used)));
        status
    })
    .await
}

/// Runs `work` to its end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = poll(work.as_mut()) {
            return answer;
        }
    }
}

/// A JavaScript engine swaps in optimised code only between calls. Inlined into the loop of
/// [`finish`], a solver could run in its unoptimised form to the end.
#[inline(never)]
fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    REPORTED.set(None);
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Where a [`Job`] stands after a run.
#[derive(Clone, Debug, PartialEq)]
pub enum Status<T> {
    /// There is more to do. Holds the fraction done, if the solver can tell.
    Running(Option<f64>),
    /// The answer. The job must not be run again.
    Done(T),
}

/// A solver that runs a budget at a time.
pub struct Job<'a, T> {
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
    progress: Option<f64>,
}

impl<'a, T> Job<'a, T> {
    /// Wraps `work` without starting it.
    pub fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self { work: Box::pin(work), progress: None }
    }

    /// Works until the answer is there, or until a pause at which `budget_left` says no.
    pub fn run(&mut self, mut budget_left: impl FnMut() -> bool) -> Status<T> {
        loop {
            if let Poll::Ready(answer) = poll(self.work.as_mut()) {
                return Status::Done(answer);
            }
            if let Some((done, _)) = REPORTED.get() {
                self.progress = Some(done.max(self.progress.unwrap_or(0.0)));
            }
            if !budget_left() {
                return Status::Running(self.progress);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_due_once_a_millisecond() {
        let mut pace = Pace::default();
        assert_eq!((0..10_000).filter(|_| pace.is_due(1000)).count(), 10);
    }

    #[test]
    fn any_amount_of_work_makes_one_pause_due() {
        let mut pace = Pace::default();
        assert_eq!([1, usize::MAX, 1].map(|work| pace.is_due(work)), [false, true, false]);
    }

    #[test]
    fn nested_parts_scale_progress() {
        let mut job = Job::new(async {
            pause().await;
            part(0.5, 0.5, part(0.0, 0.5, report(0.5))).await;
            pause().await;
        });
        assert_eq!(job.run(|| false), Status::Running(None));
        assert_eq!(job.run(|| false), Status::Running(Some(0.625)));
        assert_eq!(job.run(|| false), Status::Running(Some(0.625)));
        assert_eq!(job.run(|| true), Status::Done(()));
    }
}
