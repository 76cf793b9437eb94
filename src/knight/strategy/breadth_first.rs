//! The textbook breadth-first search, a step at a time.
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

use super::{Exploring, KnightEvent, Region, Seen};
use crate::board::{Square, Terrain};
use crate::job::{Pace, pause};
use crate::knight::MOVES;
use crate::knight::visits::Visits;
use crate::search::Search;
use std::iter::successors;
use std::sync::Arc;

/// How far a breadth-first search has got through its list of squares.
#[derive(Clone, Copy)]
pub struct Progress {
    event: KnightEvent,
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
    order: Visits,
    /// Where in `order` each wave ends. A wave is all squares at one distance.
    wave_ends: Vec<u64>,
}

impl Search for BreadthFirst {
    type Checkpoint = Progress;

    fn step_nanoseconds(&self) -> usize {
        80
    }

    fn forward(&mut self) {
        self.progress.queued_before = self.progress.queued;
        if self.progress.taken == self.progress.queued {
            self.progress.event = KnightEvent::Exhausted;
            return;
        }
        let square = self.order.square_at(self.progress.taken);
        self.progress.taken += 1;
        if square == self.to {
            self.progress.event = KnightEvent::Found;
            return;
        }
        self.progress.event = KnightEvent::Expand;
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
        matches!(self.progress.event, KnightEvent::Found | KnightEvent::Exhausted)
    }

    fn is_full(&self) -> bool {
        self.order.is_full(self.progress.taken)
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
    pub(crate) fn new(terrain: Arc<Terrain>, from: Square, to: Square) -> Self {
        let progress =
            Progress { event: KnightEvent::Start, taken: 0, queued_before: 0, queued: 0 };
        let mut search =
            Self { from, to, progress, order: Visits::new(terrain), wave_ends: vec![1] };
        search.queue_if_unseen(from);
        search
    }

    fn queue_if_unseen(&mut self, square: Square) {
        self.progress.queued += usize::from(self.order.visit(square, self.progress.queued));
    }

    /// Whether the last step took the last square at its distance.
    pub(super) fn has_ended_a_wave(&self) -> bool {
        self.wave_ends.binary_search(&(self.progress.taken as u64)).is_ok()
    }

    pub(super) fn just_queued(&self) -> impl Iterator<Item = Square> {
        (self.progress.queued_before..self.progress.queued).map(|index| self.order.square_at(index))
    }

    fn distance_at(&self, index: usize) -> u64 {
        self.wave_ends.partition_point(|&end| end <= index as u64) as u64
    }

    /// The whole path by which it came from the start to the square just taken, with both ends.
    pub async fn trail(&self) -> Vec<Square> {
        let (mut trail, mut pace) = (Vec::new(), Pace::default());
        for square in successors(self.current(), |&square| self.parent(square)) {
            trail.push(square);
            if pace.is_due(self.step_nanoseconds()) {
                pause().await;
            }
        }
        trail.reverse();
        trail
    }
}

impl Region for BreadthFirst {
    fn seen(&self, square: Square) -> Option<Seen> {
        let index = self.order.number_of(square).filter(|&index| index < self.progress.queued)?;
        let queued = index >= self.progress.taken;
        Some(Seen { distance: self.distance_at(index) as u32, queued })
    }

    /// No parents need to be stored: a square was queued by whichever neighbour was taken first.
    fn parent(&self, square: Square) -> Option<Square> {
        let numbered = |before| Some((self.order.number_of(before)?, before));
        let first = MOVES.iter().filter_map(|&step| numbered(square + step)).min()?;
        (square != self.from).then_some(first.1)
    }

    fn frontier_length(&self) -> Option<usize> {
        Some(self.progress.queued - self.progress.taken)
    }

    fn frontier(&self, stride: usize, most: usize) -> Vec<(Square, u64)> {
        let indexes = (self.progress.taken..self.progress.queued).step_by(stride).take(most);
        indexes.map(|index| (self.order.square_at(index), self.distance_at(index))).collect()
    }

    fn newest(&self, most: usize) -> Vec<(Square, u64)> {
        let Progress { taken, queued, .. } = self.progress;
        let indexes = queued.saturating_sub(most).max(taken)..queued;
        indexes.map(|index| (self.order.square_at(index), self.distance_at(index))).collect()
    }
}

impl Exploring for BreadthFirst {
    fn last_event(&self) -> KnightEvent {
        self.progress.event
    }

    fn expanded(&self) -> u64 {
        self.progress.taken as u64 - u64::from(self.progress.event == KnightEvent::Found)
    }

    fn current(&self) -> Option<Square> {
        let took_one = matches!(self.progress.event, KnightEvent::Expand | KnightEvent::Found);
        took_one.then(|| self.order.square_at(self.progress.taken - 1))
    }

    fn distance(&self) -> u64 {
        self.distance_at(self.progress.taken.saturating_sub(1))
    }

    fn added(&self) -> Vec<Square> {
        self.just_queued().collect()
    }

    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)> {
        vec![(self, self.current())]
    }

    fn wave_ends(&self) -> Vec<u64> {
        self.wave_ends.clone()
    }
}
