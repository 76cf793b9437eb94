//! The textbook breadth-first search, a step at a time. A trail includes both of its ends.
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
//! removed from the list, so every earlier state of the queue is a slice of it, and a checkpoint
//! is a few numbers.

use std::iter::successors;
use std::sync::Arc;

use super::MOVES;
use super::grid::{Grid, Slot, search_too_large};
use crate::board::{Square, Terrain};
use crate::job::{Pace, pause};
use crate::limits::VISITED_SQUARES;
use crate::refusal::Result;
use crate::search::{Replay, Search};
use crate::wire::{apply, wire};

/// The search runs at least this many steps, so that a small one knows its last step at once.
const LOOK_AHEAD: u64 = 50_000;

/// What a step did.
#[apply(wire!)]
#[cfg_attr(feature = "wire", serde(rename = "BreadthFirstEvent"))]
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

/// How far a breadth-first search has got through its list of squares.
#[derive(Clone, Copy)]
pub struct Progress {
    event: Event,
    taken: usize,
    /// How many squares had been queued before the last step, and how many after it.
    queued_before: usize,
    queued: usize,
}

/// A breadth-first search from one square to another.
pub struct BreadthFirst {
    from: Square,
    to: Square,
    progress: Progress,
    /// Every square that was ever queued, in order, up to the furthest step taken so far.
    order: Vec<Slot>,
    /// Where each square comes in `order`.
    indexes: Grid,
    /// Where in `order` each wave ends. A wave is all squares at one distance.
    wave_ends: Vec<u64>,
}

impl Search for BreadthFirst {
    type Checkpoint = Progress;
    const STEP_NANOSECONDS: usize = 80;

    fn forward(&mut self) {
        self.progress.queued_before = self.progress.queued;
        if self.progress.taken == self.progress.queued {
            self.progress.event = Event::Exhausted;
            return;
        }
        let square = self.square_at(self.progress.taken);
        self.progress.taken += 1;
        if square == self.to {
            self.progress.event = Event::Found;
            return;
        }
        self.progress.event = Event::Expand;
        for step in MOVES {
            self.queue_if_unseen(square + step);
        }
        // When a wave has been taken, the queue holds exactly the next one.
        let Progress { taken, queued, .. } = self.progress;
        if self.wave_ends.last() == Some(&(taken as u64)) && queued > taken {
            self.wave_ends.push(queued as u64);
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.progress.event, Event::Found | Event::Exhausted)
    }

    fn is_full(&self) -> bool {
        self.visited() == VISITED_SQUARES || self.indexes.is_full()
    }

    fn checkpoint(&self) -> Progress {
        self.progress
    }

    fn restore(&mut self, progress: &Progress) {
        self.progress = *progress;
    }
}

impl BreadthFirst {
    /// The search from `from` to `to`, which must be free squares, with only the start queued.
    pub fn try_new(terrain: Terrain, from: Square, to: Square) -> Result<Self> {
        terrain.try_check("start", from)?;
        terrain.try_check("target", to)?;
        let mut search = Self {
            from,
            to,
            progress: Progress { event: Event::Start, taken: 0, queued_before: 0, queued: 0 },
            order: Vec::new(),
            indexes: Grid::new(Arc::new(terrain)),
            wave_ends: vec![1],
        };
        search.queue_if_unseen(from);
        Ok(search)
    }

    fn queue_if_unseen(&mut self, square: Square) {
        if self.progress.queued < self.order.len() {
            // This step has been taken before, so the list already says which square is next.
            self.progress.queued += usize::from(self.square_at(self.progress.queued) == square);
        } else if let Some(slot) = self.indexes.claim(square, self.order.len() as u32) {
            self.order.push(slot);
            self.progress.queued += 1;
        }
    }

    /// What the last step did.
    pub fn event(&self) -> Event {
        self.progress.event
    }

    /// How many squares have been taken.
    pub fn visited(&self) -> u64 {
        self.progress.taken as u64
    }

    /// The distance of the last square taken, which stays when the queue has run out.
    pub fn wave(&self) -> u64 {
        self.distance_at(self.progress.taken.saturating_sub(1))
    }

    /// The square that the last step took.
    pub fn current(&self) -> Option<Square> {
        let took_one = matches!(self.event(), Event::Expand | Event::Found);
        took_one.then(|| self.square_at(self.progress.taken - 1))
    }

    /// The squares that the last step queued. Step 0 queues the start.
    pub fn added(&self) -> impl Iterator<Item = Square> {
        (self.progress.queued_before..self.progress.queued).map(|index| self.square_at(index))
    }

    /// The squares in the queue, each with its distance.
    pub fn queue(&self) -> impl ExactSizeIterator<Item = (Square, u64)> {
        let indexes = self.progress.taken..self.progress.queued;
        indexes.map(|index| (self.square_at(index), self.distance_at(index)))
    }

    /// What the search knows of `square`, if it has come to it.
    pub fn seen(&self, square: Square) -> Option<Seen> {
        let index = self.indexes.get(square)? as usize;
        let distance = self.distance_at(index) as u32;
        (index < self.progress.queued)
            .then_some(Seen { distance, queued: index >= self.progress.taken })
    }

    /// The path by which the search came from the start to the [current](Self::current) square.
    pub async fn trail(&self) -> Vec<Square> {
        let mut trail = Vec::new();
        let mut pace = Pace::default();
        for square in successors(self.current(), |&square| self.parent(square)) {
            trail.push(square);
            if pace.is_due(Self::STEP_NANOSECONDS) {
                pause().await;
            }
        }
        trail.reverse();
        trail
    }

    /// The square that queued `square`. No parents need to be stored, since it is whichever
    /// neighbour was taken first.
    fn parent(&self, square: Square) -> Option<Square> {
        let first = MOVES.iter().filter_map(|&step| self.indexes.get(square + step)).min()?;
        (square != self.from).then(|| self.square_at(first as usize))
    }

    fn square_at(&self, index: usize) -> Square {
        self.indexes.square(self.order[index])
    }

    fn distance_at(&self, index: usize) -> u64 {
        self.wave_ends.partition_point(|&end| end <= index as u64) as u64
    }
}

impl Replay<BreadthFirst> {
    /// Goes to `step`, or to the end if that comes sooner. Refuses a step past [`VISITED_SQUARES`].
    pub async fn try_show(&mut self, step: u64) -> Result<()> {
        // Running one step further tells whether the next is the last.
        self.look_ahead(step.saturating_add(1).max(LOOK_AHEAD)).await;
        self.seek(step).await;
        if self.step() < step && !self.search().is_over() {
            return Err(search_too_large(self.search().from, self.search().to));
        }
        Ok(())
    }

    /// The known steps that take the last square of a wave. The next after the present step is
    /// among them, unless the search ends first.
    pub fn wave_ends(&self) -> &[u64] {
        let ends = &self.search().wave_ends;
        &ends[..ends.partition_point(|&end| end <= self.last_step().unwrap_or(u64::MAX))]
    }
}
