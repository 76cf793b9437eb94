//! Requests about a queen's reach.

use super::{ReachQuery, Solver};
use crate::board::Window;
use crate::reach::{try_queen_only_map, try_reach};
use crate::refusal::Result;
use crate::wire::{SquareValues, apply, wire};

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    pub query: ReachQuery,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ReachCounts {
    pub queen: u64,
    pub king: u64,
    pub queen_only: u64,
    pub rays: Rays,
}

/// The number of squares along each ray.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Rays {
    pub up: u64,
    pub up_right: u64,
    pub right: u64,
    pub down_right: u64,
    pub down: u64,
    pub down_left: u64,
    pub left: u64,
    pub up_left: u64,
}

impl Reach {
    pub(super) async fn solve(self, _: &Solver) -> Result<ReachCounts> {
        self.query.counts()
    }
}

impl ReachQuery {
    /// This takes no search, so the page calls it directly and needs no worker for it.
    pub fn counts(&self) -> Result<ReachCounts> {
        let reach = try_reach(&self.terrain()?, self.at)?;
        let [up, up_right, right, down_right, down, down_left, left, up_left] = reach.rays;
        Ok(ReachCounts {
            queen: reach.queen(),
            king: reach.king(),
            queen_only: reach.queen_only(),
            rays: Rays { up, up_right, right, down_right, down, down_left, left, up_left },
        })
    }
}

/// The queen-only count from each square of a window.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ReachMap {
    pub query: ReachQuery,
    pub window: Window,
}

impl ReachMap {
    pub(super) async fn solve(self, _: &Solver) -> Result<SquareValues> {
        try_queen_only_map(&self.query.terrain()?, self.window).await.map(SquareValues)
    }
}
