//! The record of a program's run, in one format for every engine. It knows no chess.
//!
//! A [`Trace`] has the program's [`symbols`] and its [`events`]: each line, call and write. A
//! [`Playback`] repeats the writes on a copy of the memory, from which a [`Reader`] takes the values.

pub mod events;
mod memory;
mod playback;
mod reader;
pub mod symbols;
mod value;

pub use playback::{Boundary, Call, Playback, State};
pub use reader::{Footprint, Limits, Reader};
pub use value::{Kind, List, Value};

use serde::{Deserialize, Serialize};

/// A run as its engine hands it over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// [`symbols::Symbols`] in JSON.
    pub symbols: String,
    #[serde(with = "serde_bytes")]
    pub events: Vec<u8>,
    /// Whether the program went on beyond them.
    pub is_cut: bool,
}

/// How much of a run is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scope {
    /// Any lines after this are a driver's.
    pub last_line: u32,
    /// The run is cut once it has taken so many lines, or its events so many bytes.
    pub lines: u32,
    pub bytes: u32,
}
