//! How large a question may be. Inside a limit the answer is exact; past it, that part alone is
//! refused with [`Error::TooLarge`](crate::Error::TooLarge).

/// Board sides, and coordinates of either sign on the infinite board.
pub const COORDINATE: i64 = 1_000_000_000_000_000_000;
/// Blocked, pinned or forbidden squares.
pub const MARKED_SQUARES: usize = 100_000;
/// Squares in one [`Window`](crate::board::Window).
pub const WINDOW_SQUARES: u64 = 1 << 18;

/// Moves of a knight's path that is listed in full.
pub const LISTED_MOVES: u64 = 100_000;
/// Moves of knight's paths that are counted or numbered.
pub const COUNTED_MOVES: u64 = 1_000;
/// Squares that a knight's search may visit.
pub const VISITED_SQUARES: u64 = 16_000_000;
/// Squares round the obstacles in a knight's way, which a search to a far target keeps to.
pub const ZONE_SQUARES: usize = 2_000_000;

/// Board size for finding some placement.
pub const ANY_PLACEMENT: usize = 1_000_000;
/// Board size for placements in order, and for the replay.
pub const ORDERED: usize = 64;
/// Board size for ordering and counting rooks when nothing is forbidden.
pub const FREE_ROOKS: usize = 1_000;
/// Board size for the replay of min-conflicts repair.
pub const REPAIRED: usize = 1_000;
/// Board size for counting queens.
pub const COUNTED_QUEENS: usize = 27;
/// Board size for counting bishops.
pub const COUNTED_BISHOPS: usize = 20;
/// Board size for counting rooks around forbidden squares.
pub const COUNTED_ROOKS: usize = 24;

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
/// Workers that the command starts.
pub const WORKERS: u32 = 1_024;
/// Parts into which the command cuts a count.
pub const COUNT_PARTS: u32 = 1_000_000;
/// Sides of the one board on which the command tests a knight's search.
pub const TESTED_KNIGHT_SIDE: i64 = 1_000;
/// Bytes of a listing that the page saves.
pub const SAVED_BYTES: u64 = 256 << 20;
