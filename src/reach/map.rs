//! The queen-only count for every square of a window.
//!
//! Only the nearest obstacle on each ray matters. Sorting the obstacles along the lines of each
//! direction lets a binary search find it.

use super::{Reach, bounded_size};
use crate::board::{Square, Terrain, Window};
use crate::error::Result;
use crate::job::{Metronome, pause};

/// For rows, columns and both diagonals: which line a square is on, and where along it.
const LINES: [fn(Square) -> (i64, i64); 4] = [
    |square| (square.row, square.col),
    |square| (square.col, square.row),
    |square| (square.row + square.col, square.row),
    |square| (square.row - square.col, square.row),
];

/// The queen-only count of a piece on each square of `window`; `None` where none can stand.
pub async fn queen_only_map(terrain: &Terrain, window: Window) -> Result<Vec<Option<u64>>> {
    let size = bounded_size(terrain)?;
    let mut sorted = LINES.map(|place| (place, terrain.blocked().to_vec()));
    for (place, obstacles) in &mut sorted {
        obstacles.sort_unstable_by_key(|&square| place(square));
        pause().await;
    }
    let queen_only = |at: Square| {
        let mut reach = Reach::to_edges(size, at);
        for (place, obstacles) in &sorted {
            let next = obstacles.partition_point(|&square| place(square) < place(at));
            for &obstacle in obstacles.iter().take(next + 1).skip(next.saturating_sub(1)) {
                reach.stop_at(obstacle - at);
            }
        }
        reach.queen_only()
    };

    let mut counts = Vec::with_capacity(window.area());
    let mut metronome = Metronome::default();
    for at in window.squares() {
        counts.push(terrain.is_free(at).then(|| queen_only(at)));
        if metronome.is_due(32) {
            pause().await;
        }
    }
    Ok(counts)
}
