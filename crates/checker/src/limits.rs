//! How large a text may be.

use crate::{Refusal, Result};

/// Bytes of text that the board reader takes.
pub const TEXT_BYTES: usize = 64 << 20;
/// Bytes of a listing that is checked, and of all the files of a class.
pub const CHECKED_BYTES: usize = 256 << 20;
/// Bytes of output for Knight or Reach: enough for the longest listed path and the largest map.
pub const ANSWER_BYTES: usize = 4 << 20;
/// Files that are marked together.
pub const CHECKED_FILES: usize = 1_000;
/// Bytes of a line, or of the stretch between two of its brackets.
pub const LINE_BYTES: usize = 32 << 20;
/// Cells in one row of a text.
pub const ROW_CELLS: usize = 2_000_000;
/// Squares that the module's `parseBoards` returns. Each board counts as four more.
pub const PARSED_SQUARES: usize = 10_000_000;

pub(crate) fn check_bytes(bytes: usize, limit: usize) -> Result<()> {
    let refusal = Refusal::TextTooLarge { megabytes: bytes.div_ceil(1 << 20), limit: limit >> 20 };
    if bytes > limit { Err(refusal) } else { Ok(()) }
}

pub(crate) fn check_line_bytes(bytes: usize, line: u32) -> Result<()> {
    let refusal = || Refusal::LineTooLong { limit: LINE_BYTES >> 20 }.on_line(line);
    if bytes > LINE_BYTES { Err(refusal()) } else { Ok(()) }
}
