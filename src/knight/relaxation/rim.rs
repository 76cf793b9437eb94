//! The distances in a window, from those on its rim.
//!
//! A move cannot jump a rim two squares thick. So a path to a square inside comes from the rim, or
//! from an origin inside, and a search of the window alone finds the rest of it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{Offset, Square, Terrain, Window};
use crate::job::{Pace, pause};
use crate::knight::MOVES;

/// The squares of the two outer rings of `window`.
pub fn squares(window: Window) -> impl Iterator<Item = Square> {
    let (rows, cols) = (i64::from(window.size().0), i64::from(window.size().1));
    window.squares().filter(move |&square| {
        let Offset { down, right } = square - window.corner();
        !(2..rows - 2).contains(&down) || !(2..cols - 2).contains(&right)
    })
}

/// The distance of each square of `window`, by Dijkstra's algorithm from the `known` ones.
pub async fn fill(
    terrain: &Terrain,
    window: Window,
    known: impl Iterator<Item = (Square, u64)>,
) -> Vec<Option<u64>> {
    let mut distances = vec![None; window.area()];
    let mut queue = BinaryHeap::new();
    for (square, distance) in known {
        if let Some(index) = window.index_of(square) {
            distances[index] = Some(distance);
            queue.push(Reverse((distance, index)));
        }
    }
    let mut pace = Pace::default();
    while let Some(Reverse((distance, index))) = queue.pop() {
        let square = window.square_at(index);
        for next in MOVES.map(|step| square + step) {
            let Some(index) = window.index_of(next) else { continue };
            if distances[index].is_none() && terrain.is_free(next) {
                distances[index] = Some(distance + 1);
                queue.push(Reverse((distance + 1, index)));
            }
        }
        if pace.is_due(150) {
            pause().await;
        }
    }
    distances
}
