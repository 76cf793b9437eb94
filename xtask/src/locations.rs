//! Blanks the file, line and column that the compiler stores for every place that can panic.
//!
//! There are about a thousand, and they compress badly. A panic keeps its message, and a native
//! build of the same code says where it is. Stable Rust has no option for this.

use std::ops::Range;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A location is four words: the address and length of its file's name, its line and its column.
const LOCATION_BYTES: usize = 16;

pub fn blank_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            blank_segment(&mut segment.value, base as usize);
        }
    }
}

/// `bytes` are loaded at the address `base`.
fn blank_segment(bytes: &mut [u8], base: usize) {
    let starts = (0..bytes.len()).step_by(4);
    let found: Vec<_> = starts.filter_map(|at| Some((at, file_name(bytes, base, at)?))).collect();
    for (at, name) in found {
        bytes[at..at + LOCATION_BYTES].fill(0);
        bytes[name].fill(0);
    }
}

/// Where the name of its file is, if a location starts `at` this byte.
fn file_name(bytes: &[u8], base: usize, at: usize) -> Option<Range<usize>> {
    let (words, _) = bytes.get(at..at + LOCATION_BYTES)?.as_chunks();
    let [address, length, line, column] =
        std::array::from_fn(|word| u32::from_le_bytes(words[word]) as usize);
    let start = address.checked_sub(base)?;
    let name = start..start.checked_add(length)?;
    let is_location = str::from_utf8(bytes.get(name.clone())?).ok()?.ends_with(".rs")
        && (1..100_000).contains(&line)
        && (1..1_000).contains(&column);
    is_location.then_some(name)
}
