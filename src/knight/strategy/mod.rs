//! The knight's searches that can be watched, one to a file. Start with [`BreadthFirst`].
//!
//! ```
//! use chessboard_lab::board::{Board, Square};
//! use chessboard_lab::job::finish;
//! use chessboard_lab::knight::strategy::{KnightSearch, KnightStrategy};
//! use chessboard_lab::search::{Measured, run};
//!
//! let (from, to) = (Square::new(0, 0), Square::new(5, 10));
//! let mut search = KnightSearch::try_new(Board::INFINITE.into(), from, to, KnightStrategy::AStar)?;
//! finish(run(&mut search, |search| search.ending().is_some()));
//! assert_eq!((search.route_length(), search.work()), (Some(5), 5));
//! # Ok::<(), chessboard_lab::Refusal>(())
//! ```

mod a_star;
mod both_ends;
mod breadth_first;
mod depth_first;

pub use a_star::least_moves;
pub use breadth_first::{BreadthFirst, Event, Seen};

use super::grid::search_too_large;
use crate::board::{Square, Terrain};
use crate::limits::VISITED_SQUARES;
use crate::refusal::{Choice, Refusal, Result};
use crate::search::{Ending, Measured, Replay, Search, one_of_searches};
use crate::wire::{apply, wire};
use a_star::AStar;
use both_ends::BothEnds;
use depth_first::DepthFirst;
use std::sync::Arc;

/// A replay runs at least this many steps, so that a small search knows its last step at once.
const LOOK_AHEAD: u64 = 50_000;

/// A way to search for a knight's route.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl Choice for KnightStrategy {
    const ALL: &[Self] = &[Self::Breadth, Self::BothEnds, Self::AStar, Self::Depth];

    fn name(self) -> &'static str {
        match self {
            Self::Breadth => "breadth",
            Self::BothEnds => "both-ends",
            Self::AStar => "a-star",
            Self::Depth => "depth",
        }
    }
}

/// What a step of any strategy did.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnightEvent {
    /// Nothing yet: only the start is known.
    Start,
    /// Took a square from the frontier, and added its unseen neighbours.
    Expand,
    /// Moved on to an unseen square.
    Advance,
    /// Moved on, along a line that never ends.
    RunAway,
    /// Went back a move, from this square, which has no unseen neighbour.
    Retreat(Square),
    /// Reached the target, or the other end's search.
    Found,
    /// Ran out of squares: there is no route.
    Exhausted,
}

/// What has been explored from one end.
pub trait Region {
    /// What is known of `square`. Depth-first search gives its turn in place of a distance.
    fn seen(&self, square: Square) -> Option<Seen>;

    /// The square from which the search came to a square that it has seen.
    fn parent(&self, square: Square) -> Option<Square>;

    /// How many squares wait on the frontier, if that is known.
    fn frontier_length(&self) -> Option<usize>;

    /// Every `stride`-th square of the frontier with its distance, the next to be taken first.
    fn frontier(&self, stride: usize, most: usize) -> Vec<(Square, u64)>;
}

/// How a knight's search describes its state.
pub trait Exploring {
    /// What the last step did.
    fn last_event(&self) -> KnightEvent;

    /// How many squares have had their neighbours listed.
    fn expanded(&self) -> u64;

    /// The square that the last step took, or went to.
    fn current(&self) -> Option<Square>;

    /// Moves to that square from the end that reached it. It stays when the squares run out.
    fn distance(&self) -> u64;

    /// The squares that the last step put on the frontier.
    fn added(&self) -> Vec<Square>;

    /// What it has explored from the start, and from the target if it works from there too. Each
    /// comes with the square, if any, to which its trail now leads.
    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)>;

    /// The moves of the route, once it has found one.
    fn route_length(&self) -> Option<u64> {
        (self.last_event() == KnightEvent::Found).then(|| self.distance())
    }

    /// The steps that end a wave, as far as they are known, if it works in waves.
    fn wave_ends(&self) -> Vec<u64> {
        Vec::new()
    }
}

one_of_searches! {
    /// A search by any [`KnightStrategy`].
    KnightSearch, KnightCheckpoint, Exploring: BreadthFirst, BothEnds, AStar, DepthFirst
}

impl KnightSearch {
    /// The search before its first step. Both ends must be free squares.
    pub fn try_new(
        terrain: Terrain,
        from: Square,
        to: Square,
        strategy: KnightStrategy,
    ) -> Result<Self> {
        terrain.try_check("start", from)?;
        terrain.try_check("target", to)?;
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
pub(crate) async fn try_show_step<S: Search>(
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
pub(crate) fn out_of_room([one, other]: [Square; 2], steps: u64) -> Refusal {
    if steps < VISITED_SQUARES {
        Refusal::SearchTooWide { one, other }
    } else {
        search_too_large(one, other)
    }
}
