//! The first shortest path to a far target among many obstacles, both ends included, found by
//! heeding only those that turn out to be in the way.
//!
//! Leaving obstacles out can only add paths. So if the first shortest path round some of them
//! happens to miss the rest, it is the first shortest path round all. If it does not, heed those
//! it ran into, and try again.

use super::flood::flood_cost;
use super::sightlines::Sightlines;
use crate::board::{Offset, Square, Terrain};
use crate::limits::{LISTED_MOVES, VISITED_SQUARES};

/// An obstacle in the way may be part of a wall, so all within this many squares are heeded too.
const SURROUNDINGS: i64 = 32;
/// A path that runs into more obstacles than this will not be clear of them in time.
const MAX_HITS: usize = 100;
/// One move of a path takes as long as flooding about so many squares.
const MOVE_COST: u64 = 8;

/// The path, or `None` if this method does not pay or gives up. There may be one all the same.
pub async fn first_path(terrain: &Terrain, from: Square, to: Square) -> Option<Vec<Square>> {
    if terrain.blocked().is_empty() || flood_cost(terrain.board(), to, from) <= VISITED_SQUARES {
        return None;
    }
    // Give up once this has taken as long as heeding all obstacles, or the largest flood, would.
    let mut budget = Sightlines::guess_cost(terrain).unwrap_or(u64::MAX).min(VISITED_SQUARES);
    let mut heeded = Vec::new();
    loop {
        let relaxed = Terrain::try_new(terrain.board(), heeded).ok()?;
        let mut sightlines = Sightlines::survey(&relaxed, to).await?;
        budget = budget.checked_sub(sightlines.cost())?;
        sightlines.solve().await;
        let moves = sightlines.distance(from).filter(|&moves| moves <= LISTED_MOVES)?;
        budget = budget.checked_sub(MOVE_COST * moves)?;
        let path = sightlines.first_path(&relaxed, from, moves).await;

        let hits: Vec<Square> =
            path.iter().copied().filter(|&square| !terrain.is_free(square)).collect();
        if hits.is_empty() {
            return Some(path);
        }
        if hits.len() > MAX_HITS {
            return None;
        }
        heeded = relaxed.blocked().to_vec();
        for hit in hits {
            heed_surroundings(terrain.blocked(), hit, &mut heeded);
        }
    }
}

fn heed_surroundings(blocked: &[Square], centre: Square, heeded: &mut Vec<Square>) {
    for down in -SURROUNDINGS..=SURROUNDINGS {
        let first = centre + Offset::new(down, -SURROUNDINGS);
        let last = centre + Offset::new(down, SURROUNDINGS);
        let from_first = &blocked[blocked.partition_point(|&square| square < first)..];
        let count = from_first.partition_point(|&square| square <= last);
        heeded.extend_from_slice(&from_first[..count]);
    }
}
