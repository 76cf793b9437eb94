//! For the benchmark and the tests, and never shipped: plain recursion and each method of counting by
//! itself, built as the shipped code is, and requests as objects.

use js::{from_js, to_js};
use protocol::request::{CheckerRequest, Reply, SolverRequest};
use protocol::wire::{decode, encode};
use solver::job::finish;
use solver::placement::count::PreparedCount;
use solver::placement::{PlacementQuery, Puzzle, plain, trial};
use wasm_bindgen::prelude::*;

fn main() {
    js::log_panics();
}

fn puzzle(query: JsValue) -> Puzzle {
    from_js::<PlacementQuery>(query).puzzle().expect("the query should be sound")
}

#[wasm_bindgen(js_name = encodeRequest)]
pub fn encode_request(request: JsValue) -> Vec<u8> {
    encode(&from_js::<SolverRequest>(request))
}

#[wasm_bindgen(js_name = encodeCheck)]
pub fn encode_check(request: JsValue) -> Vec<u8> {
    encode(&from_js::<CheckerRequest>(request))
}

#[wasm_bindgen(js_name = decodeReply)]
pub fn decode_reply(reply: &[u8]) -> Result<JsValue, JsError> {
    let answer = decode::<Reply>(reply).map_err(|refusal| JsError::new(&refusal.message.id))?;
    Ok(match answer {
        protocol::request::Answer::CountShare(count) => {
            JsValue::bigint_from_str(&count.to_string())
        }
        other => js_sys::Object::values(to_js(&other).unchecked_ref::<js_sys::Object>()).get(0),
    })
}

#[wasm_bindgen(js_name = countPlainly)]
pub fn count_plainly(query: JsValue) -> Option<u64> {
    plain::count(&puzzle(query))
}

#[wasm_bindgen(js_name = walkPlainly)]
pub fn walk_plainly(query: JsValue, skip: u32) -> JsValue {
    to_js(&plain::walk(&puzzle(query), skip.into()))
}

/// A [`PreparedCount`].
#[wasm_bindgen(getter_with_clone)]
pub struct Trial {
    pub method: String,
    pub seconds: f64,
    #[wasm_bindgen(js_name = isChosen)]
    pub is_chosen: bool,
    prepared: PreparedCount,
}

#[wasm_bindgen]
impl Trial {
    /// Returns the count in decimal digits, and frees the trial.
    pub fn run(self) -> String {
        finish(self.prepared.work).to_string()
    }
}

fn trials(counts: Vec<PreparedCount>) -> Vec<Trial> {
    let trial = |prepared: PreparedCount| Trial {
        method: prepared.method.into(),
        seconds: prepared.seconds,
        is_chosen: prepared.is_chosen,
        prepared,
    };
    counts.into_iter().map(trial).collect()
}

#[wasm_bindgen(js_name = countingTrials)]
pub fn counting_trials(query: JsValue) -> Vec<Trial> {
    trials(trial::counting_trials(&puzzle(query)))
}

#[wasm_bindgen(js_name = listingTrials)]
pub fn listing_trials(query: JsValue) -> Result<Vec<Trial>, JsError> {
    Ok(trials(trial::listing_trials(&puzzle(query))?))
}
