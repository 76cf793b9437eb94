//! A request as a worker runs it.

use super::output::{value_of, with};
use crate::Refusal;
use crate::job::{Job, Status};
use crate::placement::pool::Pool;
use crate::placement::subtask::Subtask;
use crate::request::{Request, Solver};
use crate::wasm::convert::{from_js, to_js};
use crate::wire::{apply, outgoing};
use js_sys::Object;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // Windows, workers and Node all have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
export type Status =
  | { progress: number | null; settled: number[]; round?: Round }
  | { answer: any }
  | { refusal: Refused };
"#;

thread_local! {
    static SOLVER: Rc<Solver> = Rc::default();
}

/// A refusal as plain data, because an `Error` loses its own properties between threads.
#[apply(outgoing!)]
struct Refused {
    code: &'static str,
    /// In English.
    message: String,
    facts: Refusal,
}

/// Work that runs a budget at a time. Freeing it cancels it.
#[wasm_bindgen]
pub struct Task {
    job: Job<'static, Result<JsValue, Refusal>>,
    pool: Option<Rc<Pool>>,
}

impl Task {
    /// With `workers`, it may deal rounds of subtasks to so many.
    pub(super) fn of(request: Request, workers: Option<u32>) -> Self {
        let solver = SOLVER.with(Rc::clone);
        let pool = workers.filter(|_| request.can_lead()).map(Pool::new);
        let work = async move { request.solve(&solver).await.map(|answer| value_of(&answer)) };
        let job = match &pool {
            Some(pool) => Job::new(pool.clone().lead(work)),
            None => Job::new(work),
        };
        Self { job, pool }
    }
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
        workers: Option<u32>,
    ) -> Self {
        Self::of(from_js(request), workers)
    }

    #[wasm_bindgen(js_name = ofSubtask)]
    pub fn of_subtask(#[wasm_bindgen(unchecked_param_type = "Subtask")] subtask: JsValue) -> Self {
        let subtask: Subtask = from_js(subtask);
        Self { job: Job::new(async { Ok(to_js(&subtask.solve().await)) }), pool: None }
    }

    /// Works for about `milliseconds`. It must not be run again after an answer or a refusal, nor
    /// after a round until the results are handed in.
    // It never fails. But Node 20 inlines a call that returns a bare `JsValue`, and then aborts if
    // the caller is deoptimised during the call.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn run(&mut self, milliseconds: f64) -> Result<JsValue, JsValue> {
        let now = || CLOCK.with(Performance::now);
        let deadline = now() + milliseconds;
        let pool = self.pool.as_deref();
        Ok(match self.job.run(|| now() < deadline && !pool.is_some_and(Pool::has_round)) {
            Status::Running(progress) => {
                let status = with(Object::new(), "progress", to_js(&progress));
                let settled = pool.map(Pool::settled).unwrap_or_default();
                let status = with(status, "settled", to_js(&settled));
                match pool.and_then(Pool::take_round) {
                    Some(round) => with(status, "round", to_js(&round)),
                    None => status,
                }
            }
            Status::Done(Ok(answer)) => with(Object::new(), "answer", answer),
            Status::Done(Err(facts)) => {
                let refused = Refused { code: facts.code(), message: facts.to_string(), facts };
                with(Object::new(), "refusal", to_js(&refused))
            }
        })
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SubtaskResult[]")] results: JsValue,
    ) {
        self.pool.as_ref().expect("only a task with a pool deals").hand_in(from_js(results));
    }
}
