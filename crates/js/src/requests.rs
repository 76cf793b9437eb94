//! A request in JavaScript: bytes that only Rust reads, and beside them any files.

use crate::convert::{from_js, object, to_js};
use crate::uploads::{self, JsUpload};
use js_sys::Uint8Array;
use protocol::files::Upload;
use protocol::request::{CheckerRequest, Entries, Request};
use protocol::wire::{decode, encode};
use serde::{Deserialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

pub fn request_to_js(request: &Request) -> JsValue {
    let bytes = |bytes: Vec<u8>| ("bytes", Uint8Array::from(&bytes[..]).into());
    match request {
        Request::Solver(request) => object(&[bytes(encode(request))]),
        Request::Checker(request) => {
            let files = Vec::from_iter(request.files().iter().cloned().map(JsUpload));
            object(&[bytes(encode(request)), ("files", to_js(&files))])
        }
    }
}

/// For `serialize_with`.
pub fn serialize_request<S: Serializer>(
    request: &Request,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    preserve::serialize(&request_to_js(request), serializer)
}

pub fn check_from_js(request: JsValue) -> CheckerRequest {
    #[derive(Deserialize)]
    struct Parts {
        #[serde(with = "preserve")]
        bytes: Uint8Array,
        #[serde(deserialize_with = "uploads::deserialize")]
        files: Vec<Upload>,
    }
    let Parts { bytes, files } = from_js(request);
    decode::<CheckerRequest>(&bytes.to_vec()).with_files(files.into())
}

pub fn entries_to_js(Entries { texts, written, next }: Entries) -> JsValue {
    let next = next.map_or(JsValue::NULL, |part| request_to_js(&part.into()));
    object(&[("texts", to_js(&texts)), ("written", (written as f64).into()), ("next", next)])
}
