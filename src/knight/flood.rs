//! Distances from one square by breadth-first search, which spreads no farther than it is asked to
//! and can go on later. It is [`BreadthFirst`](super::strategy::BreadthFirst), tuned for speed.

use std::sync::Arc;

use super::grid::{Grid, Slot};
use crate::board::{Board, Square, Terrain};
use crate::job::{Pace, pause};

/// This many squares are expanded between two checks of the goal and the budget.
const BATCH: usize = 256;
/// About how long it takes to expand one square.
const SQUARE_NANOSECONDS: usize = 30;

/// How a [`Flood::reach`] ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FloodEnd {
    /// The goal is so many moves away. Every nearer square has its distance too.
    Reached(u64),
    /// Every square that can be reached has been, and the goal is not among them.
    Exhausted,
    OverBudget,
}

pub struct Flood {
    /// The first square, until the flood starts. A flood that never starts takes no memory.
    origin: Option<Square>,
    distances: Grid,
    /// The queue, in two parts: what is left of one wave, and as much as is known of the next.
    wave: Vec<Slot>,
    next_wave: Vec<Slot>,
    next_distance: u32,
    visited: u64,
    pace: Pace,
}

impl Flood {
    pub fn new(terrain: Arc<Terrain>, origin: Square) -> Self {
        Self {
            origin: Some(origin),
            distances: Grid::new(terrain),
            wave: Vec::new(),
            next_wave: Vec::new(),
            next_distance: 1,
            visited: 0,
            pace: Pace::default(),
        }
    }

    /// The distance of `square`, if the flood has come to it.
    pub fn distance(&self, square: Square) -> Option<u64> {
        self.distances.get(square).map(u64::from)
    }

    /// The squares that the flood has come to.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.distances.numbered()
    }

    /// How many squares have been expanded.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// Spreads until it comes to `goal`, or has visited `budget` squares in all.
    pub async fn reach(&mut self, goal: Square, budget: u64) -> FloodEnd {
        if let Some(slot) = self.origin.take().and_then(|origin| self.distances.claim(origin, 0)) {
            self.wave.push(slot);
        }
        loop {
            if let Some(moves) = self.distance(goal) {
                return FloodEnd::Reached(moves);
            }
            if self.wave.is_empty() {
                return FloodEnd::Exhausted;
            }
            if self.visited >= budget || self.distances.is_full() {
                return FloodEnd::OverBudget;
            }
            self.expand_batch();
            if self.pace.is_due(BATCH * SQUARE_NANOSECONDS) {
                pause().await;
            }
        }
    }

    fn expand_batch(&mut self) {
        for _ in 0..BATCH {
            let Some(slot) = self.wave.pop() else { return };
            self.visited += 1;
            self.distances.claim_neighbours(slot, self.next_distance, &mut self.next_wave);
            if self.wave.is_empty() {
                std::mem::swap(&mut self.wave, &mut self.next_wave);
                self.next_distance += 1;
            }
        }
    }
}

/// Roughly how many squares a flood from `origin` visits in so many `moves`.
pub fn flood_cost(board: Board, origin: Square, moves: u64) -> u64 {
    // It covers an octagon that grows by two squares a move on every side.
    let reach = 2 * moves;
    let Some((rows, cols)) = board.size() else {
        return reach.saturating_mul(reach).saturating_mul(3);
    };
    let span = |at: i64, side: i64| reach.min(at as u64) + reach.min((side - at) as u64);
    span(origin.row, rows).saturating_mul(span(origin.col, cols))
}
