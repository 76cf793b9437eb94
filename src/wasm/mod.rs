//! The only code that knows of JavaScript: it checks input, converts, calls and converts back.
//!
//! `api` is the published module. `page` holds the page's own calls, which may change at any time.

mod api;
mod baseline;
mod costs;
mod input;
mod output;
mod page;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
