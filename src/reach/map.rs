//! The queen-only count for every square of a window.
//!
//! Only the nearest obstacle on each ray matters. Sorting the obstacles along the lines of each
//! direction lets a binary search find it.

use super::Reach;
use super::rays::bounded_size;
use crate::Result;
use crate::board::{Offset, Square, Terrain, Window};
use crate::job::{Pace, pause};

/// A step along a row, a column and each diagonal.
const AXES: [Offset; 4] =
    [Offset::new(0, 1), Offset::new(1, 0), Offset::new(1, -1), Offset::new(1, 1)];

/// Where `square` is on a board redrawn so that the lines along `axis` are its rows.
fn redrawn(square: Square, axis: Offset) -> Square {
    if axis.down == 0 {
        square
    } else {
        Square::new(square.col - axis.right * square.row, square.row)
    }
}

/// The queen-only count of a piece on each square of `window`; `None` where none can stand.
pub async fn queen_only_map(terrain: &Terrain, window: Window) -> Result<Vec<Option<u64>>> {
    let size = bounded_size(terrain)?;
    let mut sorted = AXES.map(|axis| (axis, terrain.blocked().to_vec()));
    for (axis, obstacles) in &mut sorted {
        obstacles.iter_mut().for_each(|square| *square = redrawn(*square, *axis));
        obstacles.sort_unstable();
        pause().await;
    }
    let queen_only = |at: Square| {
        let mut reach = Reach::to_edges(size, at);
        for (axis, obstacles) in &sorted {
            let here = redrawn(at, *axis);
            let next = obstacles.partition_point(|&square| square < here);
            let nearest = &obstacles[next.saturating_sub(1)..obstacles.len().min(next + 1)];
            for &obstacle in nearest {
                if obstacle.row == here.row {
                    reach.stop_at(*axis * (obstacle.col - here.col));
                }
            }
        }
        reach.queen_only()
    };

    let mut counts = Vec::with_capacity(window.area());
    let mut pace = Pace::default();
    for at in window.squares() {
        counts.push(terrain.is_free(at).then(|| queen_only(at)));
        if pace.is_due(150) {
            pause().await;
        }
    }
    Ok(counts)
}
