//! Plain recursion for the benchmark and the tests, built exactly as the fast code is.

use super::input;
use super::output::to_js;
use crate::Result;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = countPlainly)]
pub fn count_plainly(query: &JsValue) -> Result<u64> {
    input::puzzle(query)?.count_plainly()
}

#[wasm_bindgen(js_name = walkPlainly)]
pub fn walk_plainly(query: &JsValue, skip: u32) -> Result<JsValue> {
    Ok(to_js(&input::puzzle(query)?.walk_plainly(skip.into())?))
}
