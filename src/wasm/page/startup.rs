//! The words that the page needs before it has its wasm. The build copies them into the script.

use crate::wasm::convert::to_js;
use crate::wire::{apply, outgoing};
use crate::words::{Language, Words, message};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[apply(outgoing!)]
struct StartupWords {
    code: &'static str,
    tag: &'static str,
    entries: BTreeMap<&'static str, String>,
}

#[wasm_bindgen(js_name = startupWords, unchecked_return_type = "StartupWords[]")]
pub fn startup_words() -> JsValue {
    let messages = [
        message!("language-name"),
        message!("description"),
        message!("needs-script"),
        message!("view-reach"),
        message!("view-knight"),
        message!("view-place"),
        message!("loading"),
        message!("not-loaded"),
        message!("load-failed"),
        message!("load-refused", status = "{status}"),
        message!("from-file"),
        message!("in-sandbox"),
        message!("too-old"),
        message!("retry"),
    ];
    let words_of = |&language: &Language| {
        let entries =
            messages.iter().map(|entry| (entry.id, Words::new(language).text(entry.clone())));
        StartupWords { code: language.code(), tag: language.tag(), entries: entries.collect() }
    };
    to_js(&Language::ALL.iter().map(words_of).collect::<Vec<_>>())
}
