//! Requests that count placements, and that say what a count will cost.

use super::{PlacementQuery, Solver};
use crate::placement::Distinct;
use crate::placement::count::Share;
use crate::refusal::Result;
use crate::wire::{Big, apply, wire};

/// A part is cut without regard to the workers: into enough shares for many, while those are long
/// enough to be worth their set-up.
const SHARES_FOR_ANY_MACHINE: f64 = 512.0;
const SHORTEST_SHARE_SECONDS: f64 = 0.25;
const LONGEST_SHARE_SECONDS: f64 = 10.0;
const MOST_SHARES_OF_A_PART: u32 = 10_000;

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CountPlacements {
    pub query: PlacementQuery,
}

impl CountPlacements {
    pub(super) async fn solve(self, _: &Solver) -> Result<Big> {
        self.query.puzzle()?.try_count().await.map(Big::from)
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct EstimateCount {
    pub query: PlacementQuery,
}

/// Roughly how many seconds each kind of count takes on one thread.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub total: f64,
    /// Once the total is known.
    pub distinct: f64,
    pub by_square: f64,
}

impl EstimateCount {
    pub(super) async fn solve(self, _: &Solver) -> Result<Estimate> {
        let puzzle = self.query.puzzle()?;
        let total = puzzle.try_count_seconds()?;
        let distinct = Distinct::try_of(&puzzle).map_or(0.0, |queens| queens.count_seconds(total));
        Ok(Estimate { total, distinct, by_square: puzzle.count_by_square_seconds() })
    }
}

/// Share `index`, from 0, of `of`.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CountShare {
    pub query: PlacementQuery,
    pub index: u32,
    pub of: u32,
}

impl CountShare {
    /// The shares that make up `part`. They depend on nothing but the arguments, so that parts
    /// which are counted on different machines add up.
    pub(crate) fn all_of(part: Share, query: &PlacementQuery) -> Result<Vec<Self>> {
        let seconds = query.puzzle()?.try_count_seconds()? / f64::from(part.of());
        let enough = (seconds / SHORTEST_SHARE_SECONDS).min(SHARES_FOR_ANY_MACHINE);
        let wanted = enough.max(seconds / LONGEST_SHARE_SECONDS) as u32;
        let shares = wanted.clamp(1, MOST_SHARES_OF_A_PART.min(u32::MAX / part.of()));
        let share = |turn| Self {
            query: query.clone(),
            index: part.index() + turn * part.of(),
            of: shares * part.of(),
        };
        Ok((0..shares).map(share).collect())
    }

    pub(super) async fn solve(self, _: &Solver) -> Result<Big> {
        let share = Share::try_new(self.index, self.of)?;
        self.query.puzzle()?.try_count_share(share).await.map(Big::from)
    }
}

/// How many of the `total` solutions differ by more than a turn or a mirror.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CountDistinct {
    pub query: PlacementQuery,
    pub total: Big,
}

impl CountDistinct {
    pub(super) async fn solve(self, _: &Solver) -> Result<Big> {
        let total = self.total.magnitude().clone();
        Distinct::try_of(&self.query.puzzle()?)?.try_count(total).await.map(Big::from)
    }
}

/// For each square in reading order, how many solutions use it.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CountBySquare {
    pub query: PlacementQuery,
}

impl CountBySquare {
    pub(super) async fn solve(self, _: &Solver) -> Result<Vec<Big>> {
        Ok(self.query.puzzle()?.try_count_by_square().await?.into_iter().map(Big::from).collect())
    }
}
