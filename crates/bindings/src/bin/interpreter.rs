//! The Pascal interpreter, for its engine's worker. `module/engines/orders.d.ts` has the types.

use js::{from_js, object, to_js};
use js_sys::{Array, Date, Uint8Array};
use pascal::{Error, Outcome, Program, Setting};
use serde::Deserialize;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

/// The clock is read after so many steps, which take a few milliseconds.
const STEPS_PER_LOOK: u64 = 100_000;

thread_local! {
    static DEADLINE: Cell<f64> = const { Cell::new(0.0) };
    /// The latest source, and what it compiles to.
    static COMPILED: RefCell<Option<(String, Result<Program, Error>)>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Order {
    source: String,
    input: Vec<u8>,
    files: Vec<(String, Vec<u8>)>,
    is_input_in_any_file: bool,
    seconds: f64,
    output_bytes: u32,
    memory_bytes: u32,
    recorded: Option<trace::Scope>,
}

fn main() {
    js::log_panics();
}

#[wasm_bindgen]
pub fn run(order: JsValue) -> JsValue {
    let order: Order = from_js(order);
    let setting = Setting {
        input: order.input,
        files: order.files.into_iter().collect(),
        input_in_any_file: order.is_input_in_any_file,
        most_output: order.output_bytes as usize,
        most_memory: order.memory_bytes as usize,
        most_steps: Some(STEPS_PER_LOOK),
        has_time: Some(|| Date::now() < DEADLINE.get()),
        recorded: order.recorded,
    };
    DEADLINE.set(Date::now() + 1000.0 * order.seconds);
    let known = COMPILED.take().filter(|(source, _)| *source == order.source);
    let compiled = known.map_or_else(|| pascal::compile(&order.source), |(_, compiled)| compiled);
    let outcome = match &compiled {
        Ok(program) => program.run(&setting),
        Err(error) => Outcome { error: Some(error.clone()), ..Outcome::default() },
    };
    COMPILED.set(Some((order.source, compiled)));
    ended(outcome)
}

fn ended(outcome: Outcome) -> JsValue {
    let bytes = |bytes: &[u8]| JsValue::from(Uint8Array::from(bytes));
    let files = outcome.files.iter().map(|(name, file)| Array::of2(&name.into(), &bytes(file)));
    let reading = object(&[
        ("prompt", outcome.prompt.as_deref().map_or(JsValue::NULL, bytes)),
        ("wantsMore", outcome.wants_more.into()),
        ("file", to_js(&outcome.read_file)),
    ]);
    object(&[
        ("output", bytes(&outcome.output)),
        ("errors", bytes(&[])),
        ("files", Array::from_iter(files).into()),
        ("reading", reading),
        ("movesCursor", outcome.places_text.into()),
        ("stop", to_js(&tester::Stop::of_pascal(&outcome))),
        ("trace", to_js(&outcome.trace)),
    ])
}
