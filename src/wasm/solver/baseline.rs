//! For the benchmark and the tests: plain recursion, built exactly as the fast code is, and a count
//! that can be run a share at a time.

use super::calls::placement_query;
use super::input::invalid;
use super::task::Task;
use crate::position::{Place, Position, Problem};
use crate::request::CountShare;
use crate::wasm::Result;
use crate::wasm::convert::to_js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = countPlainly)]
pub fn count_plainly(query: &JsValue) -> Result<u64> {
    Ok(placement_query(query)?.puzzle()?.try_count_plainly()?)
}

#[wasm_bindgen(js_name = walkPlainly)]
pub fn walk_plainly(query: &JsValue, skip: u32) -> Result<JsValue> {
    Ok(to_js(&placement_query(query)?.puzzle()?.try_walk_plainly(skip.into())?))
}

#[wasm_bindgen(js_name = countShare)]
pub fn count_share(link: &str, index: u32, of: u32) -> Result<Task> {
    match Position::read(link)?.problem {
        Problem::Place(Place { query, .. }) => {
            Ok(Task::of(CountShare { query, index, of }.into(), None))
        }
        _ => Err(invalid!("This call takes a link to the view #place.")),
    }
}
