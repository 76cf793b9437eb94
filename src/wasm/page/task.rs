//! A job as the worker sees it.

use crate::Result;
use crate::job::{Job, Status};
use crate::wasm::output::{object, or_null};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // Windows, workers and Node all have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// Work that runs a budget at a time. Freeing it cancels it.
#[wasm_bindgen]
pub struct Task(Job<'static, Result<JsValue>>);

impl Task {
    pub fn new(work: impl Future<Output = Result<JsValue>> + 'static) -> Self {
        Self(Job::new(work))
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about `milliseconds`. Returns `{answer}` or `{progress}`, or throws a refusal.
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue> {
        let now = || CLOCK.with(Performance::now);
        let deadline = now() + milliseconds;
        Ok(match self.0.run(|| now() < deadline) {
            Status::Running(progress) => object(&[("progress", or_null(progress))]),
            Status::Done(answer) => object(&[("answer", answer?)]),
        })
    }
}
