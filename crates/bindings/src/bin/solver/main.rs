//! The published wasm file: the solver, the checker and the module's calls.

mod calls;
mod input;
mod output;

use chessboard_bindings::Task;
use protocol::words::{Language, use_catalogues};
use wasm_bindgen::prelude::*;

fn main() {
    js::log_panics();
    use_catalogues(Language::module_catalogues);
}

/// For a request to the checker.
#[wasm_bindgen(js_name = startCheck)]
pub fn start_check(#[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue) -> Task {
    Task::of(js::check_from_js(request).answer(), None)
}
