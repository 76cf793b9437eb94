//! Counts bishops by textbook backtracking: the yardstick for the faster methods.

/// How many ways there are to put one bishop in each row, found by visiting every one of them.
pub fn count_plainly(rows: &[u64]) -> u64 {
    completions(rows, 0, 0)
}

/// `leftward` and `rightward` are the squares of the first of `rows` that bishops above attack.
fn completions(rows: &[u64], leftward: u64, rightward: u64) -> u64 {
    let Some((row, below)) = rows.split_first() else { return 1 };
    let mut safe = row & !(leftward | rightward);
    let mut total = 0;
    while safe != 0 {
        let bishop = safe & safe.wrapping_neg();
        safe ^= bishop;
        total += completions(below, (leftward | bishop) >> 1, (rightward | bishop) << 1);
    }
    total
}
