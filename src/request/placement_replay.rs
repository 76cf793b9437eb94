//! Requests for the steps of a search for placements.

use super::cache::Loan;
use super::{Moment, PlacementQuery, Solver};
use crate::board::Square;
use crate::placement::Mistakes;
use crate::placement::strategy::faulty::Faulty;
use crate::placement::strategy::*;
use crate::refusal::Result;
use crate::search::{Ending, Measured, Replay, Timeline};
use crate::wire::{Squares, apply, wire};

/// All that decides the steps of a search for placements.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementRun {
    pub query: PlacementQuery,
    pub strategy: PlacementStrategy,
    pub seed: u64,
    /// With any, the search is the textbook's with those in it.
    pub mistakes: Mistakes,
}

impl PlacementRun {
    pub fn search(&self) -> Result<PlacementSearch> {
        if !self.mistakes.is_empty() {
            return Faulty::try_new(self.query.puzzle()?, self.mistakes)
                .map(PlacementSearch::Faulty);
        }
        PlacementSearch::try_new(self.query.puzzle()?, self.strategy, self.seed)
    }

    fn replay(self, solver: &Solver) -> Result<Loan<'_, Self, Replay<PlacementSearch>>> {
        solver.placement_replays.lend_or_make(self, |run| run.search().map(Replay::new))
    }
}

/// The search at a moment, or after its last step if that comes sooner.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementStep {
    pub run: PlacementRun,
    pub moment: Moment,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementFrame {
    pub step: u64,
    pub event: PlacementEvent,
    pub ending: Option<Ending>,
    /// In the order in which they were put down.
    pub pieces: Squares,
    pub counters: Counters,
    pub open: Option<OpenSquares>,
    /// Left out where two searches keep pace.
    pub tree: Option<Tree>,
}

impl PlacementStep {
    pub(super) async fn solve(self, solver: &Solver) -> Result<PlacementFrame> {
        let has_tree = self.run.strategy != PlacementStrategy::Repair
            && self.run.mistakes.is_empty()
            && matches!(self.moment, Moment::Step(_));
        let mut replay = self.run.replay(solver)?;
        match self.moment {
            Moment::Step(step) => replay.seek(step).await,
            Moment::Work(work) => replay.seek_work(work).await,
        }
        let search = replay.search();
        Ok(PlacementFrame {
            step: replay.step(),
            event: search.last_event(),
            ending: search.ending(),
            pieces: Squares(search.pieces()),
            counters: search.counters(),
            open: search.open_squares(),
            tree: has_tree.then(|| Tree::of(&**search)),
        })
    }
}

/// The first step after `after` that meets the `goal`, or else the last step.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct FindStep {
    pub run: PlacementRun,
    pub after: u64,
    pub goal: Goal,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// A piece is taken back.
    Backtrack,
    Solution,
    /// The last square of this path through the tree is rejected, or gets its piece.
    Node(Squares),
}

impl Goal {
    fn is_met(&self, search: &PlacementSearch) -> bool {
        use PlacementEvent::*;
        let is_node = |path: &[Square], square| {
            path.last() == Some(&square) && Tree::path_of(&**search) == path
        };
        match (self, search.last_event()) {
            (Self::Backtrack, Backtrack(..) | DeadEnd(..)) | (Self::Solution, Solution) => true,
            (Self::Node(path), Place(square) | Reject(square, _)) => is_node(path, square),
            _ => false,
        }
    }
}

impl FindStep {
    pub(super) async fn solve(self, solver: &Solver) -> Result<u64> {
        let mut replay = self.run.replay(solver)?;
        replay.seek(self.after).await;
        replay.run_until(|search| self.goal.is_met(search)).await;
        Ok(replay.step())
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementTimeline {
    pub run: PlacementRun,
}

impl PlacementTimeline {
    pub(super) async fn solve(self, _: &Solver) -> Result<Timeline> {
        Ok(self.run.search()?.timeline().await)
    }
}

/// The first step at which a search with mistakes differs from the right one.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct FirstAstray {
    pub run: PlacementRun,
}

impl FirstAstray {
    pub(super) async fn solve(self, _: &Solver) -> Result<Option<u64>> {
        Ok(Faulty::try_new(self.run.query.puzzle()?, self.run.mistakes)?.first_astray().await)
    }
}
