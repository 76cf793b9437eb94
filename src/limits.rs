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
/// Board size for placements in order, and for the replay. On a larger board, it is the rows of rooks
/// or bishops without a pin.
pub const ORDERED: usize = 64;
/// Open squares, for placements in order on any board. With more, queens soon take hours.
pub const ORDERED_SQUARES: usize = 1_024;
/// Rows without a pin, for ordering and counting rooks when nothing is forbidden.
pub const FREE_ROOKS: usize = 1_000;
/// Board size for the replay of min-conflicts repair.
pub const REPAIRED: usize = 1_000;
/// Board size for counting queens, whatever is marked.
pub const COUNTED_QUEENS: usize = 27;
/// The same for bishops.
pub const COUNTED_BISHOPS: usize = 20;
/// The same for rooks around forbidden squares.
pub const COUNTED_ROOKS: usize = 24;
/// Estimated seconds on one thread, for counting a larger board than those around its marked squares.
pub const COUNTED_SECONDS: u32 = 3600;
