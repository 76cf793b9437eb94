//! Requests for one step of a search, with all that the page shows of it.

use super::{KnightQuery, PlacementQuery, Solver};
use crate::board::{Square, Window};
use crate::knight::{self, BreadthFirst};
use crate::placement::Columns;
use crate::placement::backtracking::{Backtracking, Counters, Event, Objection, Tree};
use crate::refusal::Result;
use crate::search::{Replay, Timeline};
use crate::wire::{SquareValues, apply, wire};

/// A trail is sent with every step, and more of it than this is far out of view.
const TRAIL_SHOWN: usize = 1000;
const QUEUE_SHOWN: usize = 30;
/// Enough squares of the queue to show its outline from afar.
const QUEUE_SAMPLED: usize = 2000;

/// The knight's search after `step`, or after its last step if that comes sooner.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BreadthFirstStep {
    pub query: KnightQuery,
    pub step: u64,
    pub window: Option<Window>,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BreadthFirstFrame {
    pub step: u64,
    pub last_step: Option<u64>,
    pub event: knight::Event,
    pub current: Option<Square>,
    /// Moves from the start to the last square taken.
    pub distance: u64,
    pub added: Vec<Square>,
    /// Its first few squares.
    pub queue: Vec<Square>,
    /// Some of its squares with their distances, if there is no window.
    pub queue_sample: Vec<(Square, u64)>,
    pub queue_length: u64,
    pub visited_count: u64,
    pub trail: Vec<Square>,
    /// The steps before and after this one that end a wave.
    pub previous_wave: Option<u64>,
    pub next_wave: Option<u64>,
    /// The distances of the window's squares that have left the queue, and of those in it.
    pub visited: SquareValues,
    pub frontier: SquareValues,
}

impl BreadthFirstStep {
    pub(super) async fn solve(self, solver: &Solver) -> Result<BreadthFirstFrame> {
        let mut replay = solver.breadth_first.lend_or_make(self.query, |query| {
            BreadthFirst::try_new(query.terrain()?, query.from, query.to).map(Replay::new)
        })?;
        replay.try_show(self.step).await?;
        let (search, step) = (replay.search(), replay.step());
        let trail = search.trail().await;
        let squares = self.window.into_iter().flat_map(Window::squares);
        let seen: Vec<_> = squares.map(|square| search.seen(square)).collect();
        let distances = |is_queued: bool| {
            let wanted = seen.iter().map(|seen| seen.filter(|seen| seen.queued == is_queued));
            SquareValues(wanted.map(|seen| Some(seen?.distance.into())).collect())
        };
        let sample = || search.queue().step_by(1 + search.queue().len() / QUEUE_SAMPLED).collect();
        Ok(BreadthFirstFrame {
            step,
            last_step: replay.last_step(),
            event: search.event(),
            current: search.current(),
            distance: search.wave(),
            added: search.added().collect(),
            queue: search.queue().take(QUEUE_SHOWN).map(|(square, _)| square).collect(),
            queue_sample: self.window.map_or_else(sample, |_| Vec::new()),
            queue_length: search.queue().len() as u64,
            visited_count: search.visited(),
            trail: trail[trail.len().saturating_sub(TRAIL_SHOWN)..].to_vec(),
            previous_wave: replay.wave_ends().iter().copied().rfind(|&end| end < step),
            next_wave: replay.wave_ends().iter().copied().find(|&end| end > step),
            visited: distances(false),
            frontier: distances(true),
        })
    }
}

fn new_backtracking(query: &PlacementQuery) -> Result<Replay<Backtracking>> {
    Backtracking::try_new(query.puzzle()?).map(Replay::new)
}

/// The backtracking search after `step`, or after its last step if that comes sooner.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BacktrackingStep {
    pub query: PlacementQuery,
    pub step: u64,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BacktrackingFrame {
    pub step: u64,
    pub event: Event,
    pub square: Option<Square>,
    pub objection: Option<Objection>,
    /// After a backtrack: each attacked square of the exhausted row, after its attacker.
    pub dead_ends: Vec<[Square; 2]>,
    pub columns: Columns,
    pub counters: Counters,
    pub tree: Tree,
}

impl BacktrackingStep {
    pub(super) async fn solve(self, solver: &Solver) -> Result<BacktrackingFrame> {
        let mut replay = solver.backtracking.lend_or_make(self.query, new_backtracking)?;
        replay.seek(self.step).await;
        let search = replay.search();
        Ok(BacktrackingFrame {
            step: replay.step(),
            event: search.event(),
            square: search.square(),
            objection: search.objection(),
            dead_ends: search.dead_ends(),
            columns: search.columns(),
            counters: search.counters(),
            tree: search.tree(),
        })
    }
}

/// The step of the first `event` after `step`, or the last step.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct NextBacktrackingEvent {
    pub query: PlacementQuery,
    pub step: u64,
    pub event: Event,
}

impl NextBacktrackingEvent {
    pub(super) async fn solve(self, solver: &Solver) -> Result<u64> {
        let mut replay = solver.backtracking.lend_or_make(self.query, new_backtracking)?;
        replay.seek(self.step).await;
        replay.run_until(|search| search.event() == self.event).await;
        Ok(replay.step())
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct BacktrackingTimeline {
    pub query: PlacementQuery,
}

impl BacktrackingTimeline {
    pub(super) async fn solve(self, _: &Solver) -> Result<Timeline> {
        Ok(Backtracking::try_new(self.query.puzzle()?)?.timeline().await)
    }
}
