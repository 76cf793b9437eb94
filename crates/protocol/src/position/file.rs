//! A position as a file, for when it is too large for a link.

use super::Position;
use crate::Result;
use crate::refusal::invalid;
use checker::text::excerpt;
use serde_json::Value;

const FORMAT: &str = "chessboard-lab";
const VERSION: u32 = 1;

/// The text of a position file.
pub fn write(position: &Position) -> String {
    let link = Value::from(position.link());
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"link\":{link}}}\n")
}

/// The position in a position file; `None` if `text` is some other text.
pub fn read(text: &str) -> Result<Option<Position>> {
    if !text.trim_start().starts_with('{') || !text.contains(&format!("\"{FORMAT}\"")) {
        return Ok(None);
    }
    let file: Value =
        serde_json::from_str(text).map_err(|_| invalid!("refused-position-file-not-json"))?;
    if file["version"].as_f64() != Some(VERSION.into()) {
        let text = excerpt(&file["version"].to_string());
        return Err(invalid!("refused-position-file-version", text = text, known = VERSION));
    }
    Position::read(file["link"].as_str().ok_or(invalid!("refused-position-file-without-link"))?)
        .map(Some)
}
