//! What a program is asked to print.

use serde::{Deserialize, Serialize};
use solver::reach::Reach;
use strum::{IntoStaticStr, VariantArray};

/// For placements.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// A bare total is a count, a few boards with a total are the first, and all else is a listing.
    Auto,
    /// Every solution once, in any order.
    All,
    Count,
    /// Any one solution, or that there is none.
    One,
    /// The first few in order.
    First,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ReachGoal {
    /// The squares that the queen reaches and the king does not.
    #[default]
    Auto,
    /// All that the queen reaches.
    Queen,
}

impl ReachGoal {
    pub fn count_in(self, reach: &Reach) -> u64 {
        if self == Self::Queen { reach.queen() } else { reach.queen_only() }
    }
}
