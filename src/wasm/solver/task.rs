//! A request as a worker runs it.

use super::output::{value_of, with};
use crate::Refusal;
use crate::job::{Job, Status};
use crate::request::{Answer, Request, Solver};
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
export type Status = { progress: number | null } | { answer: any } | { refusal: Refused };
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
pub struct Task(Job<'static, Result<Answer, Refusal>>);

impl From<Request> for Task {
    fn from(request: Request) -> Self {
        let solver = SOLVER.with(Rc::clone);
        Self(Job::new(async move { request.solve(&solver).await }))
    }
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue) -> Self {
        from_js::<Request>(request).into()
    }

    /// Works for about `milliseconds`. It must not be run again after an answer or a refusal.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn run(&mut self, milliseconds: f64) -> JsValue {
        let now = || CLOCK.with(Performance::now);
        let deadline = now() + milliseconds;
        let (key, value) = match self.0.run(|| now() < deadline) {
            Status::Running(progress) => ("progress", to_js(&progress)),
            Status::Done(Ok(answer)) => ("answer", value_of(&answer)),
            Status::Done(Err(facts)) => (
                "refusal",
                to_js(&Refused { code: facts.code(), message: facts.to_string(), facts }),
            ),
        };
        with(Object::new(), key, value)
    }
}
