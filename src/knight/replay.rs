//! The textbook breadth-first search, shown a step at a time. A trail includes both of its ends.
//!
//! ```text
//! queue <- [start]
//! while the queue is not empty
//!     square <- take the first
//!     if square is the target: stop
//!     for each unseen free square a move away: add it to the queue
//! no route
//! ```
//!
//! Step 0 has only the start queued, and step n takes the n-th square. A square taken is not
//! removed from the list, so every earlier state of the queue is a slice of it, and going back
//! needs no undoing.

use std::sync::Arc;

use super::MOVES;
use super::grid::{Grid, Slot, search_too_large};
use crate::board::{Square, Terrain, Window};
use crate::error::Result;
use crate::job::pause;
use crate::limits::VISITED_SQUARES;

/// The search runs at least this many steps, so that a small one knows its last step at once.
const LOOK_AHEAD: u64 = 50_000;
/// How many squares of the queue a frame lists.
const QUEUE_SHOWN: usize = 12;
const STEPS_PER_PAUSE: usize = 16_384;

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Queued the start.
    Start,
    /// Took a square and queued its unseen neighbours.
    Expand,
    /// Took the target.
    Found,
    /// Found the queue empty: there is no route.
    Exhausted,
}

/// A square that the search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// Moves from the start.
    pub distance: u32,
    /// Whether it is still in the queue.
    pub queued: bool,
}

/// The search just after one of its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Which step this is.
    pub step: u64,
    /// The step at which the search ends, if that is known yet.
    pub last_step: Option<u64>,
    /// What the step did.
    pub event: Event,
    /// The square that the step took.
    pub current: Option<Square>,
    /// Moves from the start to `current`, or 0 if there is none.
    pub distance: u64,
    /// The squares that the step queued, in order. Step 0 queues the start.
    pub added: Vec<Square>,
    /// The first 12 squares of the queue, each with its distance.
    pub queue: Vec<(Square, u64)>,
    /// How many squares the whole queue holds.
    pub queue_length: u64,
    /// How many squares have been taken.
    pub visited: u64,
    /// The path by which the search came from the start to `current`.
    pub trail: Vec<Square>,
    /// The known steps that take the last square of a wave, which is all squares at one distance.
    /// The next after `step` is among them, unless the search ends first.
    pub wave_ends: Vec<u64>,
    /// The squares of the window, in reading order.
    pub cells: Vec<Option<Seen>>,
}

/// A breadth-first search whose steps can be looked at in any order.
///
/// ```
/// use chessboard_lab::board::{Board, Square, Window};
/// use chessboard_lab::job::finish;
/// use chessboard_lab::knight::{Event, Replay};
///
/// let (from, to) = (Square::new(1, 1), Square::new(3, 2));
/// let mut replay = Replay::new(Board::bounded(8, 8)?.into(), from, to)?;
/// let window = Window::new(from, 8, 8)?;
/// let last = finish(replay.frame(u64::MAX, window))?;
/// assert_eq!((last.step, last.event, last.trail), (3, Event::Found, vec![from, to]));
/// assert_eq!(finish(replay.frame(1, window))?.added, [Square::new(2, 3), to]);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct Replay {
    from: Square,
    to: Square,
    /// Every square that was ever queued, in order. The queue is what follows the `taken` ones.
    order: Vec<Slot>,
    taken: usize,
    /// Where each square comes in `order`.
    positions: Grid,
    /// Where in `order` each wave ends.
    wave_ends: Vec<u64>,
    /// The last step and what it did, once the search has come that far.
    end: Option<(u64, Event)>,
}

impl Replay {
    /// The search from `from` to `to`, which must be free squares.
    pub fn new(terrain: Terrain, from: Square, to: Square) -> Result<Self> {
        terrain.check("start", from)?;
        terrain.check("target", to)?;
        let positions = Grid::new(Arc::new(terrain));
        let mut replay = Self {
            from,
            to,
            order: Vec::new(),
            taken: 0,
            positions,
            wave_ends: vec![1],
            end: None,
        };
        replay.queue_if_unseen(from);
        Ok(replay)
    }

    /// The search after `step`, or after its last step if that comes sooner. Refuses a step past
    /// [`VISITED_SQUARES`].
    pub async fn frame(&mut self, step: u64, window: Window) -> Result<Frame> {
        // Running one step ahead tells the caller when the next step is the last.
        let wanted = step.saturating_add(1).max(LOOK_AHEAD);
        while self.end.is_none() && (self.taken as u64) < wanted {
            if self.taken as u64 == VISITED_SQUARES || self.positions.is_full() {
                if (self.taken as u64) < step {
                    return Err(search_too_large(self.from, self.to));
                }
                break;
            }
            self.advance();
            if self.taken.is_multiple_of(STEPS_PER_PAUSE) {
                pause().await;
            }
        }
        Ok(self.look_back(step, window).await)
    }

    /// One turn of the textbook loop.
    fn advance(&mut self) {
        let Some(&first) = self.order.get(self.taken) else {
            self.end = Some((self.taken as u64 + 1, Event::Exhausted));
            return;
        };
        let square = self.positions.square(first);
        self.taken += 1;
        if square == self.to {
            self.end = Some((self.taken as u64, Event::Found));
            return;
        }
        for &step in &MOVES {
            self.queue_if_unseen(square + step);
        }
        // When a wave has been taken, the queue holds exactly the next one.
        if self.wave_ends.last() == Some(&(self.taken as u64)) && self.order.len() > self.taken {
            self.wave_ends.push(self.order.len() as u64);
        }
    }

    fn queue_if_unseen(&mut self, square: Square) {
        if let Some(slot) = self.positions.claim(square, self.order.len() as u32) {
            self.order.push(slot);
        }
    }

    /// The frame of a step that has been run.
    async fn look_back(&self, step: u64, window: Window) -> Frame {
        let (step, event) = match self.end {
            Some((last_step, event)) if step >= last_step => (last_step, event),
            _ if step == 0 => (0, Event::Start),
            _ => (step, Event::Expand),
        };
        let taken = self.taken.min(step as usize);
        let current = matches!(event, Event::Expand | Event::Found).then(|| taken - 1);
        let queued = self.queued_by(taken);
        let queued_before = match event {
            Event::Start => 0,
            Event::Expand | Event::Found => self.queued_by(taken - 1),
            Event::Exhausted => queued,
        };

        let mut trail = Vec::new();
        let mut on_trail = current;
        while let Some(position) = on_trail {
            trail.push(self.square_at(position));
            on_trail = self.parent(self.square_at(position)).filter(|_| position > 0);
            if trail.len().is_multiple_of(STEPS_PER_PAUSE) {
                pause().await;
            }
        }
        trail.reverse();

        let seen = |square| {
            let position = self.positions.get(square)? as usize;
            let distance = self.distance_at(position) as u32;
            (position < queued).then_some(Seen { distance, queued: position >= taken })
        };
        let last_step = self.end.map(|(last_step, _)| last_step);
        let waves = self.wave_ends.partition_point(|&end| end <= last_step.unwrap_or(u64::MAX));
        Frame {
            step,
            last_step,
            event,
            current: trail.last().copied(),
            distance: trail.len().saturating_sub(1) as u64,
            added: (queued_before..queued).map(|position| self.square_at(position)).collect(),
            queue: (taken..queued.min(taken + QUEUE_SHOWN))
                .map(|position| (self.square_at(position), self.distance_at(position)))
                .collect(),
            queue_length: (queued - taken) as u64,
            visited: taken as u64,
            trail,
            wave_ends: self.wave_ends[..waves].to_vec(),
            cells: window.squares().map(seen).collect(),
        }
    }

    fn square_at(&self, position: usize) -> Square {
        self.positions.square(self.order[position])
    }

    fn distance_at(&self, position: usize) -> u64 {
        self.wave_ends.partition_point(|&end| end <= position as u64) as u64
    }

    /// The position of the square that queued `square`, which is not the start. No parents need to
    /// be stored, since it is whichever neighbour was taken first.
    fn parent(&self, square: Square) -> Option<usize> {
        let positions = MOVES.iter().filter_map(|&step| self.positions.get(square + step));
        positions.min().map(|position| position as usize)
    }

    /// How many squares had been queued when so many had been `taken`.
    fn queued_by(&self, taken: usize) -> usize {
        let was_queued = |&slot: &Slot| self.parent(self.positions.square(slot)) < Some(taken);
        1 + self.order[1..].partition_point(was_queued)
    }
}
