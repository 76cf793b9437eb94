//! Turns bytes into text as Firefox does, with chardetng and encoding_rs.
//!
//! Their tables are large, so this is a wasm file of its own, which is fetched with the first file
//! that a user opens. It takes a file a chunk at a time, and so never holds a copy.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;

const CHUNK: u32 = 1 << 16;
/// The detector is slow from the first byte that is not ASCII, and sure after so many chunks.
const TELLING_CHUNKS: usize = 4;

fn chunks(bytes: &Uint8Array) -> impl Iterator<Item = Vec<u8>> {
    let starts = (0..bytes.length()).step_by(CHUNK as usize);
    starts.map(|start| bytes.subarray(start, start + CHUNK).to_vec())
}

fn encoding_of(bytes: &Uint8Array) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(&bytes.subarray(0, 3).to_vec()) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A file may break off inside a character, so no chunk is declared the last.
    _ = chunks(bytes).filter(|chunk| detector.feed(chunk, false)).nth(TELLING_CHUNKS - 1);
    detector.guess(None, Utf8Detection::Allow)
}

/// The same `bytes` if they are UTF-8, and otherwise their text.
#[wasm_bindgen(unchecked_return_type = "string | Uint8Array")]
pub fn decode(bytes: Uint8Array) -> JsValue {
    let encoding = encoding_of(&bytes);
    if encoding == UTF_8 {
        return bytes.into();
    }
    let mut decoder = encoding.new_decoder();
    let append = |text: JsString, chunk: Vec<u8>| {
        let mut part = String::with_capacity(4 * chunk.len() + 16);
        _ = decoder.decode_to_string(&chunk, &mut part, false);
        text.concat(&part.into())
    };
    chunks(&bytes).fold(JsString::from(""), append).into()
}

/// The checksum that a zip keeps of each file.
#[wasm_bindgen]
pub fn crc32(bytes: &Uint8Array) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    chunks(bytes).for_each(|chunk| hasher.update(&chunk));
    hasher.finalize()
}

fn main() {}
