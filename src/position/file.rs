//! A position as a file, for when it is too large for a link.

use super::Position;
use crate::refusal::{Refusal, Result, excerpt};
use serde_json::Value;

const FORMAT: &str = "chessboard-lab";
const VERSION: u32 = 1;

impl Position {
    /// The text of a position file.
    pub fn file(&self) -> String {
        let link = Value::from(self.link());
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"link\":{link}}}\n")
    }

    /// The position in a position file; `None` if `text` is some other text.
    pub fn read_file(text: &str) -> Result<Option<Self>> {
        if !text.trim_start().starts_with('{') || !text.contains(&format!("\"{FORMAT}\"")) {
            return Ok(None);
        }
        let file: Value = serde_json::from_str(text).map_err(|_| Refusal::PositionFileNotJson)?;
        if file["version"].as_f64() != Some(VERSION.into()) {
            let text = excerpt(&file["version"].to_string());
            return Err(Refusal::PositionFileVersion { text, known: VERSION });
        }
        Self::read(file["link"].as_str().ok_or(Refusal::PositionFileWithoutLink)?).map(Some)
    }
}
