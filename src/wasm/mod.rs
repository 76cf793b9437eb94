//! The only code that knows of JavaScript: it checks input, converts, calls and converts back.
//!
//! None of this is published. `module/` and `www/` are its only callers.

mod baseline;
mod calls;
mod costs;
mod input;
mod output;
mod page;
mod startup;
mod task;
mod values;

use wasm_bindgen::prelude::*;

/// A value, or the `Error` that JavaScript is to throw.
type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
