//! The answer for Reach, as the module gives it.

use crate::Result;
use serde::{Deserialize, Serialize};
use solver::reach::ReachQuery;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReachCounts {
    pub queen: u64,
    pub king: u64,
    pub queen_only: u64,
    pub rays: Rays,
}

/// The number of squares along each ray.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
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

impl ReachCounts {
    /// This takes no search, so the page calls it directly and needs no worker for it.
    pub fn of(query: &ReachQuery) -> Result<Self> {
        let reach = query.reach()?;
        let [up, up_right, right, down_right, down, down_left, left, up_left] = reach.rays;
        Ok(Self {
            queen: reach.queen(),
            king: reach.king(),
            queen_only: reach.queen_only(),
            rays: Rays { up, up_right, right, down_right, down, down_left, left, up_left },
        })
    }
}
