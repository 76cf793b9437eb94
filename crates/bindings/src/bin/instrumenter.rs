//! Prepares a program in C or C++ to be recorded, in the compiler's worker.

use js::{object, to_js};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

fn main() {
    js::log_panics();
}

#[wasm_bindgen(
    unchecked_return_type = "{ wasm: Uint8Array<ArrayBuffer>; symbols: string; data: [number, number][] }"
)]
pub fn instrument(wasm: &[u8]) -> Result<JsValue, JsError> {
    let done = instrument::instrument(wasm).map_err(|error| JsError::new(&error.to_string()))?;
    Ok(object(&[
        ("wasm", Uint8Array::from(&done.wasm[..]).into()),
        ("symbols", done.symbols.to_json().into()),
        ("data", to_js(&done.data)),
    ]))
}
