//! The request for one step of a knight's search, with all that the page shows of it.

use super::Moment;
use crate::Result;
use crate::request::SquareValues;
use serde::{Deserialize, Serialize};
use solver::board::{Square, Window};
use solver::knight::strategy::*;
use solver::search::{Ending, Measured, Replay, Search};
use std::iter::successors;

/// A trail is sent with every step, and more of it than this is far out of view.
const TRAIL_SHOWN: usize = 1000;
const QUEUE_SHOWN: usize = 30;
/// More than one step adds, so that part of the way through it the newest is still among them.
const NEWEST_SHOWN: usize = 12;
/// Enough squares of the frontier to show its outline from afar.
const FRONTIER_SAMPLED: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnightFrame {
    pub step: u64,
    pub last_step: Option<u64>,
    pub event: KnightEvent,
    pub ending: Option<Ending>,
    pub current: Option<Square>,
    /// Moves to the last square taken, from the end that reached it.
    pub distance: u64,
    pub is_from_target: bool,
    pub route_length: Option<u64>,
    pub expanded: u64,
    pub added: Vec<Square>,
    /// The steps before and after this one that end a wave.
    pub previous_wave: Option<u64>,
    pub next_wave: Option<u64>,
    /// What has been explored from the start, and then from the target.
    pub regions: Vec<RegionFrame>,
    /// The step before, which holds until the line that takes this one's square.
    pub previous: Option<Box<Self>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegionFrame {
    /// The last moves of the way from its end to the square in hand.
    pub trail: Vec<Square>,
    /// The first few squares of the frontier, with their distances.
    pub queue: Vec<(Square, u64)>,
    /// The last few, if it is a queue.
    pub newest: Vec<(Square, u64)>,
    pub queue_length: Option<u64>,
    /// More of them, if there is no window.
    pub sample: Vec<(Square, u64)>,
    /// The distances of the window's squares that have left the frontier, and of those on it.
    /// Both are empty if the region is out of view.
    pub visited: SquareValues,
    pub frontier: SquareValues,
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
            wanted.map(|seen| Some(seen?.distance.into())).collect()
        };
        let length = region.frontier_length();
        let stride = 1 + length.unwrap_or(0) / FRONTIER_SAMPLED;
        Self {
            trail,
            queue: length.map_or(Vec::new(), |_| region.frontier(1, QUEUE_SHOWN)),
            newest: region.newest(NEWEST_SHOWN),
            queue_length: length.map(|length| length as u64),
            sample: window
                .map_or_else(|| region.frontier(stride, FRONTIER_SAMPLED), |_| Vec::new()),
            visited: distances(false),
            frontier: distances(true),
        }
    }
}

pub(super) async fn frame(
    replay: &mut Replay<KnightSearch>,
    ends: [Square; 2],
    moment: Moment,
    window: Option<Window>,
) -> Result<KnightFrame> {
    match moment {
        Moment::Step(step) => show_step(replay, step, ends).await?,
        Moment::Work(work) => {
            replay.seek_work(work).await;
            if replay.search().work() < work && !replay.search().is_over() {
                return Err(out_of_room(ends, replay.step()).into());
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
        is_from_target: search.is_from_target(),
        route_length: search.route_length(),
        expanded: search.expanded(),
        added: search.added(),
        previous_wave: wave_ends.iter().copied().rfind(|&end| end < step),
        next_wave: wave_ends.iter().copied().find(|&end| end > step),
        regions: regions.map(|(region, tip)| RegionFrame::of(region, tip, window)).collect(),
        previous: None,
    })
}
