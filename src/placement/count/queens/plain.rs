//! Counts queens by the textbook recursion on bit masks.
//!
//! This is the version to read first. The faster methods are tested and timed against it.

/// How many ways there are to put one queen in each row, on a column that the row's mask allows,
/// with no two attacking each other.
///
/// ```
/// use chessboard_lab::placement::count::queens::count_plainly;
///
/// assert_eq!(count_plainly(&[0xff; 8]), 92);
/// ```
pub fn count_plainly(rows: &[u32]) -> u64 {
    complete(rows, 0, 0, 0)
}

/// The three masks hold the squares of `rows[0]` that the queens above attack: along a column,
/// along a diagonal towards higher columns, and along one towards lower columns.
fn complete(rows: &[u32], columns: u32, rising: u32, falling: u32) -> u64 {
    let Some((allowed, below)) = rows.split_first() else {
        return 1;
    };
    let mut free = allowed & !(columns | rising | falling);
    let mut solutions = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        solutions +=
            complete(below, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    solutions
}
