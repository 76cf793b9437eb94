//! The published wasm file: the solver, the checker and the module's calls.

mod calls;
mod input;
mod output;

use chessboard_bindings::{Errands, Task, caches};
use protocol::words::{Language, use_catalogues};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

fn main() {
    js::log_panics();
    use_catalogues(Language::module_catalogues);
}

/// For a request to the checker. Programs may be run on so many `cores`.
#[wasm_bindgen(js_name = startCheck)]
pub fn start_check(
    #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
    cores: usize,
) -> Task {
    let (request, errands) = (js::check_from_js(request), Rc::new(Errands::new(cores)));
    let (engine, caches) = (errands.clone(), caches());
    Task::with_errands(async move { request.answer(&caches, &*engine).await }, errands)
}
