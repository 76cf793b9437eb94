//! Work that can be interrupted.
//!
//! Every solver that may take long is an `async fn` that calls [`pause`] or [`report`] every few
//! milliseconds. No I/O or runtime is involved: `async` only has the compiler keep the solver's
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
    /// Carries a fraction from the [`report`] that has just paused up to whoever polled it.
    static REPORTED: Cell<Option<f64>> = const { Cell::new(None) };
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
    REPORTED.set(Some(done));
    pause().await;
}

/// Paces a loop whose turns are too short to pause after each.
#[derive(Default)]
pub(crate) struct Metronome(u32);

impl Metronome {
    /// Counts `work`, in units of a few nanoseconds, and says whether a pause is due.
    #[inline]
    pub fn is_due(&mut self, work: usize) -> bool {
        self.0 += work as u32;
        let due = self.0 >= 1 << 16;
        if due {
            self.0 = 0;
        }
        due
    }
}

/// Runs `work` as the stretch of a larger job from the fraction `start` to `start + span`.
pub async fn part<T>(start: f64, span: f64, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let status = work.as_mut().poll(context);
        if status.is_pending() {
            REPORTED.set(Some(start + span * REPORTED.get().unwrap_or(0.0)));
        }
        status
    })
    .await
}

/// Runs `work` without passing on its progress, for when its part in the whole is not known.
pub(crate) async fn quietly<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let status = work.as_mut().poll(context);
        REPORTED.set(None);
        status
    })
    .await
}

/// Runs `work`, but gives it up with `None` if it pauses more than `pauses` times.
pub(crate) async fn at_most<T>(mut pauses: u32, work: impl Future<Output = T>) -> Option<T> {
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

/// Runs `work` to its end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = poll(work.as_mut()) {
            return answer;
        }
    }
}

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
            if let Some(done) = REPORTED.get() {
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
