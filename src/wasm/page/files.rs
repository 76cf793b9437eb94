//! The tasks that check and save listings.

use super::puzzle;
use super::task::Task;
use crate::error::{Result, choose, too_large};
use crate::job::{Pace, report};
use crate::placement::listing::{Format, Listing};
use crate::placement::text::decode;
use crate::placement::{Piece, Puzzle, check_listing};
use crate::wasm::input;
use crate::wasm::output::{bigint, object, to_js};
use js_sys::{Array, Uint8Array};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// Text leaves wasm memory, which never shrinks, in pieces of this size.
const CHUNK_BYTES: usize = 1 << 20;

/// Reads what is to be listed, and refuses a listing too large to save.
fn savable(link: &str, format: &str, count: &JsValue) -> Result<(Puzzle, Format, BigUint)> {
    let puzzle = puzzle(link)?;
    let format = choose("format", format, &[("classic", Format::Classic), ("csv", Format::Csv)])?;
    let count = input::count(count)?;
    format.check_savable(&puzzle, &count)?;
    Ok((puzzle, format, count))
}

#[wasm_bindgen(js_name = checkListing)]
pub fn check(bytes: Vec<u8>, piece: String) -> Task {
    Task::new(async move {
        Ok(to_js(&check_listing(&decode(&bytes), choose("piece", &piece, &Piece::NAMES)?).await?))
    })
}

#[wasm_bindgen(js_name = describeListing)]
pub fn describe_listing(link: String, format_name: String, count: JsValue) -> Task {
    Task::new(async move {
        let (puzzle, format, count) = savable(&link, &format_name, &count)?;
        Ok(object(&[
            ("name", format.file_name(&puzzle).into()),
            ("bytes", bigint(&format.bytes(&puzzle, &count))),
        ]))
    })
}

#[wasm_bindgen(js_name = writeListing)]
pub fn write_listing(link: String, format_name: String, count: JsValue) -> Task {
    Task::new(async move {
        let (puzzle, format, count) = savable(&link, &format_name, &count)?;
        let entries = count.to_f64().unwrap_or(f64::MAX).max(1.0);
        let mut listing = Listing::new(&puzzle, format)?;
        let (chunks, mut chunk) = (Array::new(), String::new());
        let (mut written, mut pace) = (0.0, Pace::default());
        while let Some(entry) = listing.next_entry().await {
            chunk += &entry;
            written += 1.0;
            if chunk.len() >= CHUNK_BYTES {
                chunks.push(&Uint8Array::from(std::mem::take(&mut chunk).as_bytes()));
            }
            if pace.is_due(16 * entry.len()) {
                report(written / entries).await;
            }
        }
        chunks.push(&Uint8Array::from(chunk.as_bytes()));
        let file = Blob::new_with_u8_array_sequence(&chunks);
        file.map(Into::into).map_err(|_| too_large!("The browser has no room for the listing."))
    })
}
