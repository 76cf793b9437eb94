//! How large a text may be.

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
