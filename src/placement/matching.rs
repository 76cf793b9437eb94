//! Places rooks exactly, as a perfect matching of rows to columns.
//!
//! A row without a column looks, breadth first, for a chain of rooks that can each move aside to
//! make room (an augmenting path). If there is no such chain, there is no solution.

use crate::job::{Metronome, pause};

/// A column for each row such that `is_allowed(row, col)`, or `None` if there is no such choice.
/// `wishes` is a permutation of the columns to start from.
pub(super) async fn match_rows(
    wishes: &[usize],
    is_allowed: &dyn Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    let n = wishes.len();
    let mut metronome = Metronome::default();
    let mut column_of = wishes.to_vec();
    let mut row_of: Vec<Option<usize>> = vec![None; n];
    let mut homeless = Vec::new();
    for (row, &col) in wishes.iter().enumerate() {
        if is_allowed(row, col) {
            row_of[col] = Some(row);
        } else {
            homeless.push(row);
        }
        if metronome.is_due(8) {
            pause().await;
        }
    }

    let mut wanted_by = vec![0; n];
    for start in homeless {
        // Each column is reached once, so a search costs n plus the forbidden squares it meets.
        let mut unreached: Vec<usize> = (0..n).collect();
        let mut queue = std::collections::VecDeque::from([start]);
        let mut vacant = None;
        while vacant.is_none() {
            let row = queue.pop_front()?;
            if metronome.is_due(8 * unreached.len()) {
                pause().await;
            }
            unreached.retain(|&col| {
                let reached = is_allowed(row, col);
                if reached {
                    wanted_by[col] = row;
                    match row_of[col] {
                        Some(holder) => queue.push_back(holder),
                        None => vacant = Some(col),
                    }
                }
                !reached
            });
        }
        while let Some(col) = vacant {
            let row = wanted_by[col];
            row_of[col] = Some(row);
            let left = std::mem::replace(&mut column_of[row], col);
            vacant = (row != start).then_some(left);
        }
    }
    Some(column_of)
}
