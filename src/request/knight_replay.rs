//! The request for one step of a knight's search, with all that the page shows of it.

use super::{KnightQuery, Moment, Solver};
use crate::board::{Square, Window};
use crate::knight::strategy::*;
use crate::refusal::Result;
use crate::search::{Ending, Measured, Replay, Search};
use crate::wire::{SquareValues, apply, wire};
use std::iter::successors;

/// A trail is sent with every step, and more of it than this is far out of view.
const TRAIL_SHOWN: usize = 1000;
const QUEUE_SHOWN: usize = 30;
/// Enough squares of the frontier to show its outline from afar.
const FRONTIER_SAMPLED: usize = 2000;

/// All that decides the steps of a knight's search.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightRun {
    pub query: KnightQuery,
    pub strategy: KnightStrategy,
}

impl KnightRun {
    pub fn search(&self) -> Result<KnightSearch> {
        KnightSearch::try_new(self.query.terrain()?, self.query.from, self.query.to, self.strategy)
    }
}

/// The search at a moment, or after its last step if that comes sooner.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightStep {
    pub run: KnightRun,
    pub moment: Moment,
    pub window: Option<Window>,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightFrame {
    pub step: u64,
    pub last_step: Option<u64>,
    pub event: KnightEvent,
    pub ending: Option<Ending>,
    pub current: Option<Square>,
    /// Moves to the last square taken, from the end that reached it.
    pub distance: u64,
    pub route_length: Option<u64>,
    pub expanded: u64,
    pub added: Vec<Square>,
    /// The steps before and after this one that end a wave.
    pub previous_wave: Option<u64>,
    pub next_wave: Option<u64>,
    /// What has been explored from the start, and then from the target.
    pub regions: Vec<RegionFrame>,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct RegionFrame {
    /// The last moves of the way from its end to the square in hand.
    pub trail: Vec<Square>,
    /// The first few squares of the frontier, with their distances.
    pub queue: Vec<(Square, u64)>,
    pub queue_length: Option<u64>,
    /// More of them, if there is no window.
    pub sample: Vec<(Square, u64)>,
    /// The distances of the window's squares that have left the frontier, and of those on it.
    /// Both are empty if the region is out of view.
    pub visited: SquareValues,
    pub frontier: SquareValues,
}

impl KnightStep {
    pub(super) async fn solve(self, solver: &Solver) -> Result<KnightFrame> {
        let ends = [self.run.query.from, self.run.query.to];
        let mut replay =
            solver.knight_replays.lend_or_make(self.run, |run| run.search().map(Replay::new))?;
        match self.moment {
            Moment::Step(step) => try_show_step(&mut replay, step, ends).await?,
            Moment::Work(work) => {
                replay.seek_work(work).await;
                if replay.search().work() < work && !replay.search().is_over() {
                    return Err(out_of_room(ends, replay.step()));
                }
            }
        }
        let (search, step, last_step) = (replay.search(), replay.step(), replay.last_step());
        let mut wave_ends = search.wave_ends();
        wave_ends.retain(|&end| last_step.is_none_or(|last| end <= last));
        let regions = search.regions().into_iter();
        Ok(KnightFrame {
            step,
            last_step,
            event: search.last_event(),
            ending: search.ending(),
            current: search.current(),
            distance: search.distance(),
            route_length: search.route_length(),
            expanded: search.expanded(),
            added: search.added(),
            previous_wave: wave_ends.iter().copied().rfind(|&end| end < step),
            next_wave: wave_ends.iter().copied().find(|&end| end > step),
            regions: regions
                .map(|(region, tip)| RegionFrame::of(region, tip, self.window))
                .collect(),
        })
    }
}

impl RegionFrame {
    fn of(region: &dyn Region, tip: Option<Square>, window: Option<Window>) -> Self {
        let mut trail: Vec<_> =
            successors(tip, |&square| region.parent(square)).take(TRAIL_SHOWN).collect();
        trail.reverse();
        let squares = window.into_iter().flat_map(Window::squares);
        let mut seen: Vec<_> = squares.map(|square| region.seen(square)).collect();
        if seen.iter().all(Option::is_none) {
            seen.clear();
        }
        let distances = |is_queued: bool| {
            let wanted = seen.iter().map(|seen| seen.filter(|seen| seen.queued == is_queued));
            SquareValues(wanted.map(|seen| Some(seen?.distance.into())).collect())
        };
        let length = region.frontier_length();
        let stride = 1 + length.unwrap_or(0) / FRONTIER_SAMPLED;
        Self {
            trail,
            queue: length.map_or(Vec::new(), |_| region.frontier(1, QUEUE_SHOWN)),
            queue_length: length.map(|length| length as u64),
            sample: window
                .map_or_else(|| region.frontier(stride, FRONTIER_SAMPLED), |_| Vec::new()),
            visited: distances(false),
            frontier: distances(true),
        }
    }
}
