//! Tables as spreadsheets open them.

use csv::{Terminator, WriterBuilder};

/// Spreadsheets take a file for UTF-8 only if it starts with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn lines(rows: impl IntoIterator<Item = Vec<String>>, ending: Terminator) -> String {
    // Many countries' spreadsheets split at `;`. As the sign of a comment, it gets a cell quoted.
    let mut writer =
        WriterBuilder::new().terminator(ending).comment(Some(b';')).from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect("the rows are equally long"));
    String::from_utf8(writer.into_inner().expect("a vector takes any bytes"))
        .expect("the cells are text")
}

/// An apostrophe keeps a spreadsheet from taking a file's name for a formula, a number or a date.
pub fn as_text(name: &str) -> String {
    let start = checker::text::narrowed(name.trim_start());
    let has_extension = name
        .rsplit_once('.')
        .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
    let is_at_risk = start.starts_with(['=', '+', '-', '@'])
        || !has_extension && start.starts_with(|symbol: char| !symbol.is_alphabetic());
    if is_at_risk { format!("'{name}") } else { name.into() }
}
