//! A request as a worker runs it. Of the binaries, `worker` has only this, for the page, and `solver`
//! has the checker and the module's calls too.

mod errands;

pub use errands::Errands;

use js::{from_js, object, to_js};
use js_sys::{Array, Uint8Array};
use protocol::request::{Answering, Caches, Reply, SolverRequest};
use protocol::wire::{decode, encode};
use serde::Serialize;
use solver::job::{Job, Status};
use solver::placement::pool::{Pool, Round};
use solver::placement::subtask::SubtaskResult;
use solver::placement::worker;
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
const DECLARATIONS: &str = "
/** The fractions are those of the whole job that are done before the round, and after it. */
export type Round = { subtasks: Uint8Array[]; from: number; to: number };
/** That of a subtask that finds a completion ends its round. */
export type Reply = { bytes: Uint8Array; endsRound: boolean };
/** `crates/tester/src/engine.rs` says what the parts of these two mean. */
export type Run = {
  language: string; source: string; hasLibrary: boolean; isChecked: boolean; input: string; files: [string, string][];
  isInputInAnyFile: boolean; seconds: number; outputBytes: number; memoryBytes: number;
  recorded: { lastLine: number; lines: number; bytes: number } | null;
};
export type Ran = {
  output: string; prompt: string | null; errors: string; files: [string, string][]; readFile: string | null;
  wantsMore: boolean; movesCursor: boolean;
  stop: { kind: string; line: number | null; fault: string; detail: string; other: string } | null;
  trace: { symbols: string; events: Uint8Array; isCut: boolean } | null;
};
/** While it `isWaiting`, it does nothing until the results of its round or of a run are handed in. */
export type Status =
  | { progress: number | null; settled: number[]; round: Round | null; runs: [id: number, Run][]; isWaiting: boolean }
  | { reply: Reply };
";

thread_local! {
    static CACHES: Rc<Caches> = Rc::default();
}

pub fn caches() -> Rc<Caches> {
    CACHES.with(Rc::clone)
}

/// The solvers are compiled into this once, for both binaries.
#[inline(never)]
pub fn answer(request: SolverRequest, caches: &Caches) -> Answering<'_> {
    request.answer(caches)
}

/// Work that runs a budget at a time. Freeing it cancels it.
#[wasm_bindgen]
pub struct Task {
    job: Job<'static, JsValue>,
    pool: Option<Rc<Pool>>,
    errands: Rc<Errands>,
}

impl Task {
    pub fn of(work: impl Future<Output = Reply> + 'static, pool: Option<Rc<Pool>>) -> Self {
        let work = async { reply(&work.await, false) };
        let job = match pool.clone() {
            Some(pool) => Job::new(pool.lead(work)),
            None => Job::new(work),
        };
        Self { job, pool, errands: Rc::default() }
    }

    /// For `work` that has programs run by way of `errands`.
    pub fn with_errands(work: impl Future<Output = Reply> + 'static, errands: Rc<Errands>) -> Self {
        let watcher = errands.clone();
        Self { errands, ..Self::of(async move { watcher.watch(work).await }, None) }
    }
}

#[wasm_bindgen]
impl Task {
    /// For a request to the solver. With `workers`, it may deal rounds of subtasks to so many.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8], workers: Option<u32>) -> Self {
        let (request, caches): (SolverRequest, _) = (decode(request), caches());
        let pool = workers.filter(|_| request.can_lead()).map(Pool::new);
        Self::of(async move { answer(request, &caches).await }, pool)
    }

    #[wasm_bindgen(js_name = ofSubtask)]
    pub fn of_subtask(subtask: &[u8]) -> Self {
        let work = worker::solve(decode(subtask));
        let job = Job::new(async {
            let result = work.await;
            reply(&result, matches!(result, SubtaskResult::Completion(_)))
        });
        Self { job, pool: None, errands: Rc::default() }
    }

    /// Works for about `milliseconds`. It must not be run again after a reply, nor while it waits.
    // It never fails. But Node 20 inlines a call that returns a bare `JsValue`, and then aborts if
    // the caller is deoptimised during the call.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn run(&mut self, milliseconds: f64) -> js::Result<JsValue> {
        let now = || CLOCK.with(Performance::now);
        let deadline = now() + milliseconds;
        let pool = self.pool.as_deref();
        let is_waiting = || pool.is_some_and(Pool::has_round) || self.errands.is_blocked();
        Ok(match self.job.run(|| now() < deadline && !is_waiting()) {
            Status::Running(progress) => object(&[
                ("isWaiting", is_waiting().into()),
                ("runs", to_js(&self.errands.take_unsent())),
                ("progress", to_js(&progress)),
                ("settled", to_js(&pool.map(Pool::settled).unwrap_or_default())),
                ("round", pool.and_then(Pool::take_round).map_or(JsValue::NULL, round)),
            ]),
            Status::Done(reply) => object(&[("reply", reply)]),
        })
    }

    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, results: Vec<Uint8Array>) {
        let results = results.iter().map(|result| decode(&result.to_vec())).collect();
        self.pool.as_ref().expect("only a task with a pool deals").hand_in(results);
    }

    #[wasm_bindgen(js_name = handInRun)]
    pub fn hand_in_run(&self, id: u32, #[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue) {
        self.errands.hand_in(id, from_js(ran));
    }
}

fn bytes(value: &impl Serialize) -> JsValue {
    Uint8Array::from(&encode(value)[..]).into()
}

fn reply(value: &impl Serialize, ends_round: bool) -> JsValue {
    object(&[("bytes", bytes(value)), ("endsRound", ends_round.into())])
}

fn round(Round { subtasks, from, to }: Round) -> JsValue {
    let subtasks = Array::from_iter(subtasks.iter().map(bytes));
    object(&[("subtasks", subtasks.into()), ("from", from.into()), ("to", to.into())])
}
