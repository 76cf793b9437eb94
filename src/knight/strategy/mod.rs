//! The knight's searches that can be watched, one to a file. Start with [`BreadthFirst`].
//!
//! ```
//! use chessboard_lab::board::{Board, Square};
//! use chessboard_lab::job::finish;
//! use chessboard_lab::knight::strategy::{KnightSearch, KnightStrategy};
//! use chessboard_lab::search::{Measured, run};
//!
//! let (from, to) = (Square::new(0, 0), Square::new(5, 10));
//! let mut search = KnightSearch::new(Board::INFINITE.into(), from, to, KnightStrategy::AStar)?;
//! finish(run(&mut search, |search| search.ending().is_some()));
//! assert_eq!((search.route_length(), search.work()), (Some(5), 5));
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod a_star;
mod both_ends;
mod breadth_first;
mod depth_first;
mod exploring;

pub use a_star::least_moves;
pub use breadth_first::BreadthFirst;
pub use exploring::{Exploring, KnightEvent, Region, Seen};

use crate::board::{Square, Terrain};
use crate::limits::VISITED_SQUARES;
use crate::search::{Ending, Measured, Replay, Search, one_of_searches};
use crate::{Error, Refusal, Result};
use a_star::AStar;
use both_ends::BothEnds;
use depth_first::DepthFirst;
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

/// A replay runs at least this many steps, so that a small search knows its last step at once.
const LOOK_AHEAD: u64 = 50_000;

/// A way to search for a knight's route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum KnightStrategy {
    /// Breadth-first search.
    #[default]
    Breadth,
    /// Breadth-first search from both ends, a whole wave at a time.
    BothEnds,
    /// A*, with [`least_moves`] as its bound.
    AStar,
    /// Depth-first search. Its route is not the shortest, and on the infinite board it runs away.
    Depth,
}

one_of_searches! {
    /// A search by any [`KnightStrategy`].
    KnightSearch, KnightCheckpoint, Exploring: BreadthFirst, BothEnds, AStar, DepthFirst
}

impl KnightSearch {
    /// The search before its first step. Both ends must be free squares.
    pub fn new(
        terrain: Terrain,
        from: Square,
        to: Square,
        strategy: KnightStrategy,
    ) -> Result<Self> {
        terrain.check("start", from)?;
        terrain.check("target", to)?;
        let terrain = Arc::new(terrain);
        Ok(match strategy {
            KnightStrategy::Breadth => Self::BreadthFirst(BreadthFirst::new(terrain, from, to)),
            KnightStrategy::BothEnds => Self::BothEnds(BothEnds::new(terrain, from, to)),
            KnightStrategy::AStar => Self::AStar(AStar::new(terrain, from, to)),
            KnightStrategy::Depth => Self::DepthFirst(DepthFirst::new(terrain, from, to)),
        })
    }
}

impl Measured for KnightSearch {
    fn work(&self) -> u64 {
        self.expanded()
    }

    fn ending(&self) -> Option<Ending> {
        match self.last_event() {
            KnightEvent::Found => Some(Ending::Found),
            KnightEvent::Exhausted => Some(Ending::Exhausted),
            KnightEvent::RunAway => Some(Ending::RunsAway),
            _ => None,
        }
    }
}

/// Goes to `step`, or to the end if that comes sooner. Refuses a step for which the search between
/// the `ends` has no memory.
pub async fn show_step<S: Search>(
    replay: &mut Replay<S>,
    step: u64,
    ends: [Square; 2],
) -> Result<()> {
    // Running one step further tells whether the next is the last.
    replay.look_ahead(step.saturating_add(1).max(LOOK_AHEAD)).await;
    replay.seek(step).await;
    if replay.step() < step && !replay.search().is_over() {
        return Err(out_of_room(ends, replay.step()));
    }
    Ok(())
}

/// Why a search between two ends is full after so many `steps`. A thin one runs out of tiles early.
pub fn out_of_room([one, other]: [Square; 2], steps: u64) -> Error {
    if steps < VISITED_SQUARES {
        return Refusal::SearchTooWide { one, other }.into();
    }
    Refusal::SearchTooLarge { one, other, limit: VISITED_SQUARES }.into()
}
