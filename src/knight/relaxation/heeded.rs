//! The obstacles that a relaxation heeds, and which to add when its paths run into others.
//!
//! Any choice gives exact answers. This one guesses what the next paths will run into, and takes
//! enough of it to make the zone a few times larger, so that there are few rounds. It goes by
//! *blocks* of the board, since a block adds about as much to the zone whatever is in it.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::corridor::{self, Stretch};
use crate::board::{Offset, Square, Terrain};
use crate::job::{Pace, pause};

const BLOCK_SIDE: i64 = 16;
/// About how much a block adds to the size of the zone.
const BLOCK_SIZE: usize = 400;
/// Obstacles within so many rows and columns of each other count as one wall.
const WALL_GAP: i64 = 2;
/// How many times as many blocks as there were are taken along walls that were hit.
const WALL_GROWTH: usize = 8;
/// The next paths will probably run close to the last, so these bands beside them come next.
const BANDS: [i64; 4] = [16, 64, 512, 4_096];

/// The row and column of a block, counted in blocks.
type Block = Square;

fn block_of(square: Square) -> Block {
    Square::new(square.row.div_euclid(BLOCK_SIDE), square.col.div_euclid(BLOCK_SIDE))
}

pub struct Heeded {
    whole: Arc<Terrain>,
    blocks: FxHashSet<Block>,
}

impl Heeded {
    pub fn none(whole: Arc<Terrain>) -> Self {
        Self { whole, blocks: FxHashSet::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The board with only the heeded obstacles.
    pub fn terrain(&self) -> Terrain {
        Terrain::new(self.whole.board(), self.select(true)).expect("they were checked before")
    }

    /// The obstacles that are not heeded, in order.
    pub fn others(&self) -> Vec<Square> {
        self.select(false)
    }

    /// How many hits [`grow`](Self::grow) has room for after a zone of this `size`.
    pub fn room_for_hits(&self, size: usize) -> usize {
        16 + 2 * self.blocks_worth(size)
    }

    /// Heeds more, after paths in `corridor` that came from a zone of this `size` ran into `hits`.
    pub async fn grow(
        &mut self,
        hits: &[Square],
        corridor: &[Stretch],
        size: usize,
        pace: &mut Pace,
    ) {
        let (before, worth) = (self.blocks.len(), self.blocks_worth(size));
        let hits = spread(hits, self.room_for_hits(size));
        self.add_walls(hits, WALL_GROWTH * worth, pace).await;

        let at_least = before + worth / 2;
        for band in BANDS.map(Some).into_iter().chain([None]) {
            let Some(room @ 1..) = at_least.checked_sub(self.blocks.len()) else { return };
            let mut beside = self.others();
            if let Some(extra) = band {
                let widened = |&Stretch { ends, radius }| Stretch { ends, radius: radius + extra };
                let band: Vec<_> = corridor.iter().map(widened).collect();
                beside = corridor::within(&band, &beside, pace).await;
            }
            self.blocks.extend(spread(&beside, room).into_iter().map(block_of));
        }
    }

    /// How many blocks take as long as a round with a zone of this `size` did.
    fn blocks_worth(&self, size: usize) -> usize {
        self.blocks.len().max(size / BLOCK_SIZE)
    }

    /// Heeds the `hits`, and up to `room` blocks of the walls that they are in, nearest first.
    async fn add_walls(&mut self, hits: Vec<Square>, room: usize, pace: &mut Pace) {
        let mut unseen: FxHashSet<_> = self.whole.blocked().iter().copied().collect();
        self.blocks.extend(hits.iter().copied().map(block_of));
        let at_most = self.blocks.len() + room;
        let mut queue = VecDeque::from(hits);
        while let Some(square) = queue.pop_front().filter(|_| self.blocks.len() < at_most) {
            self.blocks.insert(block_of(square));
            for down in -WALL_GAP..=WALL_GAP {
                let beside = (-WALL_GAP..=WALL_GAP).map(|right| square + Offset::new(down, right));
                queue.extend(beside.filter(|next| unseen.remove(next)));
            }
            if pace.is_due(400) {
                pause().await;
            }
        }
    }

    fn select(&self, heeded: bool) -> Vec<Square> {
        let all = self.whole.blocked().iter().copied();
        all.filter(|&square| self.blocks.contains(&block_of(square)) == heeded).collect()
    }
}

/// At most `count` of the `squares`, each in its own block, evenly spaced from first to last.
fn spread(squares: &[Square], count: usize) -> Vec<Square> {
    let mut seen = FxHashSet::default();
    let apart: Vec<_> = squares.iter().filter(|&&square| seen.insert(block_of(square))).collect();
    let (count, length) = (count.min(apart.len()) as u64, apart.len() as u64);
    (0..count).map(|at| *apart[(at * (length - 1) / (count - 1).max(1)) as usize]).collect()
}
