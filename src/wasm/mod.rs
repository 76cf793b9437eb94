//! The only code that knows of JavaScript: it checks input, converts, calls and converts back.
//!
//! None of this is published. `module/`, `www/` and `bin/` are its only callers.

#[cfg(feature = "command")]
mod command;
mod convert;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "bindings")]
mod solver;
mod values;

use wasm_bindgen::prelude::*;

/// A value, or the `Error` that JavaScript is to throw.
type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// For primitives only: an object's `toString` could throw.
    #[wasm_bindgen(js_name = String)]
    fn to_text(primitive: &JsValue) -> String;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
