//! Places rooks exactly, as a perfect matching of rows to columns.
//!
//! A row without a column looks, breadth first, for a chain of rooks that can each move aside to
//! make room (an augmenting path). If there is no such chain, there is no solution.

use crate::job::{Pace, pause};

/// A column for each row such that `is_allowed(row, col)`, or `None` if there is no such choice.
/// The search starts from `initial`, which is a permutation of the columns.
pub(super) async fn match_rows(
    initial: &[usize],
    is_allowed: impl Fn(usize, usize) -> bool,
    pace: &mut Pace,
) -> Option<Vec<usize>> {
    let n = initial.len();
    let mut column_of = initial.to_vec();
    let mut row_of: Vec<Option<usize>> = vec![None; n];
    let mut unmatched = Vec::new();
    for (row, &col) in initial.iter().enumerate() {
        if is_allowed(row, col) {
            row_of[col] = Some(row);
        } else {
            unmatched.push(row);
        }
        if pace.is_due(20) {
            pause().await;
        }
    }

    let mut reached_from = vec![0; n];
    for start in unmatched {
        // Each column is reached once, so a search costs n plus the forbidden squares it meets.
        let mut unreached: Vec<usize> = (0..n).collect();
        let mut queue = std::collections::VecDeque::from([start]);
        let mut vacant = None;
        while vacant.is_none() {
            let row = queue.pop_front()?;
            if pace.is_due(20 * unreached.len()) {
                pause().await;
            }
            unreached.retain(|&col| {
                let reached = is_allowed(row, col);
                if reached {
                    reached_from[col] = row;
                    match row_of[col] {
                        Some(holder) => queue.push_back(holder),
                        None => vacant = Some(col),
                    }
                }
                !reached
            });
        }
        while let Some(col) = vacant {
            let row = reached_from[col];
            row_of[col] = Some(row);
            let left = std::mem::replace(&mut column_of[row], col);
            vacant = (row != start).then_some(left);
        }
    }
    Some(column_of)
}
