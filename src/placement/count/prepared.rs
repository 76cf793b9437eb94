//! A method of counting that is ready to run, so that its time can be set beside its estimate.

use num_bigint::BigUint;
use std::pin::Pin;

/// One method, prepared for one board.
pub struct PreparedCount {
    /// Its name.
    pub method: &'static str,
    /// The estimated time of `work`.
    pub seconds: f64,
    /// Whether an ordinary count of the board uses this method.
    pub is_chosen: bool,
    /// Counts the solutions.
    pub work: Pin<Box<dyn Future<Output = BigUint>>>,
}

impl PreparedCount {
    pub(crate) fn new(
        method: &'static str,
        seconds: f64,
        is_chosen: bool,
        work: impl Future<Output = impl Into<BigUint>> + 'static,
    ) -> Self {
        Self { method, seconds, is_chosen, work: Box::pin(async { work.await.into() }) }
    }
}
