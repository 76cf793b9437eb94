//! The one state that the board, the counters, the queue and the words all show. Line by line, it is
//! the search as it stands after the lit line.

use protocol::position::Knight;
use protocol::request::KnightFrame;
use solver::board::{Square, Window};
use solver::knight::strategy::{KnightEvent, KnightStrategy};

/// A frame, with what is needed to read it.
#[derive(Clone, Copy)]
pub(super) struct ShownStep<'a> {
    pub knight: &'a Knight,
    pub strategy: KnightStrategy,
    /// The squares that its maps cover.
    pub window: Option<Window>,
    pub frame: &'a KnightFrame,
}

/// How far breadth-first search has come within a step.
#[derive(Clone, Copy, Default)]
pub(super) struct MovesTried {
    pub level: u64,
    pub stage: Stage,
    /// The index of the move in hand, and the square that it leads to.
    pub index: Option<usize>,
    pub next: Option<Square>,
    /// How many squares the step has queued.
    pub added: usize,
    pub test: Option<Condition>,
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    Target,
    OffBoard,
    Free(bool),
    Unseen(bool),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// The step has changed nothing yet.
    #[default]
    Begun,
    /// Its square has left the queue.
    Taken,
    Done,
}

/// Breadth-first search part of the way through a step; `None` where the step's own frame holds.
pub(super) fn part_way(
    ShownStep { window, frame, .. }: ShownStep,
    tried: MovesTried,
) -> Option<KnightFrame> {
    if tried.stage != Stage::Taken {
        return frame.previous.as_deref().filter(|_| tried.stage == Stage::Begun).cloned();
    }
    let mut now = frame.clone();
    now.expanded -= u64::from(frame.event == KnightEvent::Expand);
    (now.event, now.ending, now.route_length) = (KnightEvent::Expand, None, None);
    let (to_come, region) = (now.added.split_off(tried.added), &mut now.regions[0]);
    region.queue_length = region.queue_length.map(|length| length - to_come.len() as u64);
    for entries in [&mut region.queue, &mut region.newest, &mut region.sample] {
        entries.retain(|(square, _)| !to_come.contains(square));
    }
    for index in to_come.iter().filter_map(|&square| window?.index_of(square)) {
        region.frontier.get_mut(index).map(Option::take);
    }
    Some(now)
}
