//! The words that the page needs before it has its wasm. The build copies them into the script.

use js::{outgoing, to_js};
use macro_rules_attribute::apply;
use protocol::Choice;
use protocol::words::{Language, Message, Words, add_catalogue, message};
use std::collections::BTreeMap;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

#[apply(outgoing!)]
struct StartupWords {
    code: &'static str,
    tag: &'static str,
    entries: BTreeMap<String, String>,
}

/// `read` gives the text of a language's catalogue.
#[wasm_bindgen(js_name = startupWords, unchecked_return_type = "StartupWords[]")]
pub fn startup_words(
    #[wasm_bindgen(unchecked_param_type = "(code: string) => string")] read: &js_sys::Function,
) -> JsValue {
    let messages = [
        message!("language-name"),
        message!("description"),
        message!("preview-title"),
        message!("preview-picture"),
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
        let text = read.call1(&JsValue::NULL, &language.name().into());
        let text = text.ok().and_then(|text| text.as_string());
        add_catalogue(language, text.expect("a catalogue for each language"));
        let worded =
            |entry: &Message| (entry.id.to_string(), Words::new(language).text(entry.clone()));
        let entries = messages.iter().map(worded).collect();
        StartupWords { code: language.name(), tag: language.tag(), entries }
    };
    to_js(&Language::VARIANTS.iter().map(words_of).collect::<Vec<_>>())
}
