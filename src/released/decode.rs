//! Decoding as the crate released it. The page needs less: it goes by a file's byte order mark.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 in either byte order. Bytes that make no sense become `�`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    };
    encoding.decode_without_bom_handling(bytes).0
}
