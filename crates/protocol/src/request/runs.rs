//! What decides the steps of a search, and names a point in it.

use serde::{Deserialize, Serialize};
use solver::knight::KnightQuery;
use solver::knight::strategy::{KnightSearch, KnightStrategy};
use solver::placement::strategy::faulty::Faulty;
use solver::placement::strategy::{PlacementSearch, PlacementStrategy};
use solver::placement::{Mistakes, PlacementQuery};
use solver::search::{Measured, Replay, Search};

/// A point in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Step(u64),
    /// When it has done so much [work](Measured::work), or has come to its ending with no more.
    Work(u64),
}

impl Moment {
    pub(super) async fn seek<S: Search + Measured>(self, replay: &mut Replay<S>) {
        match self {
            Self::Step(step) => replay.seek(step).await,
            Self::Work(work) => replay.seek_work(work).await,
        }
    }

    pub(super) fn before(self) -> Option<Self> {
        let Self::Step(step) = self else { return None };
        step.checked_sub(1).map(Self::Step)
    }

    /// Whether both are told by the same measure.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// All that decides the steps of a knight's search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnightRun {
    pub query: KnightQuery,
    pub strategy: KnightStrategy,
}

impl KnightRun {
    pub fn search(&self) -> solver::Result<KnightSearch> {
        KnightSearch::new(self.query.terrain()?, self.query.from, self.query.to, self.strategy)
    }
}

/// All that decides the steps of a search for placements.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacementRun {
    pub query: PlacementQuery,
    pub strategy: PlacementStrategy,
    pub seed: u64,
    /// With any, the search is the textbook's with those in it.
    pub mistakes: Mistakes,
}

impl PlacementRun {
    pub fn search(&self) -> solver::Result<PlacementSearch> {
        if !self.mistakes.is_empty() {
            return Faulty::new(self.query.puzzle()?, self.mistakes).map(PlacementSearch::Faulty);
        }
        PlacementSearch::new(self.query.puzzle()?, self.strategy, self.seed)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnyRun {
    Placement(PlacementRun),
    Knight(KnightRun),
}

/// A value or none for each square of a window, in reading order.
pub type SquareValues = Vec<Option<u64>>;
