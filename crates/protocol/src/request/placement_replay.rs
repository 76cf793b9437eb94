//! Requests for the steps of a search for placements.

use super::Moment;
use super::runs::PlacementRun;
use serde::{Deserialize, Serialize};
use solver::board::Square;
use solver::placement::strategy::*;
use solver::search::{Ending, Measured, Replay};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacementFrame {
    pub step: u64,
    pub event: PlacementEvent,
    pub ending: Option<Ending>,
    /// In the order in which they were put down.
    pub pieces: Vec<Square>,
    pub counters: Counters,
    pub open: Option<OpenSquares>,
    /// Left out where two searches keep pace.
    pub tree: Option<Tree>,
    /// The step before, which holds until the line that has this one's effect.
    pub previous: Option<Box<Self>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StepGoal {
    /// A piece is taken back.
    Backtrack,
    Solution,
    /// The last square of this path through the tree is rejected, or gets its piece.
    Node(Vec<Square>),
}

impl StepGoal {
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

pub(super) async fn frame(
    replay: &mut Replay<PlacementSearch>,
    run: &PlacementRun,
    moment: Moment,
) -> PlacementFrame {
    let has_tree = run.strategy != PlacementStrategy::Repair
        && run.mistakes.is_empty()
        && matches!(moment, Moment::Step(_));
    moment.seek(replay).await;
    let search = replay.search();
    PlacementFrame {
        step: replay.step(),
        event: search.last_event(),
        ending: search.ending(),
        pieces: search.pieces(),
        counters: search.counters(),
        open: search.open_squares(),
        tree: has_tree.then(|| Tree::of(&**search)),
        previous: None,
    }
}

pub(super) async fn find_step(
    replay: &mut Replay<PlacementSearch>,
    after: u64,
    goal: StepGoal,
) -> u64 {
    replay.seek(after).await;
    replay.run_until(|search| goal.is_met(search)).await;
    replay.step()
}
