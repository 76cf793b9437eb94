//! A*: always take the square of the frontier with the least g + h, and on a tie the least h.
//!
//! g counts the moves from the start, and h is [`least_moves`] to the target. One move changes h by
//! at most 1, so g + h never falls from one square taken to the next, and a square's g is final once
//! it is taken.
//!
//! The order in which squares were taken therefore tells all about an earlier step. Going back only
//! shortens that list, and the heap stays at the furthest step.

use super::{Exploring, KnightEvent, Region, Seen};
use crate::board::{Square, Terrain};
use crate::knight::MOVES;
use crate::knight::visits::Visits;
use crate::search::Search;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// The frontier of a step is listed from the neighbours of this many of the last squares taken.
const MOST_RECALLED: usize = 500;

/// No route between the squares has fewer moves: a move gains at most 2 rows, at most 2 columns,
/// and at most 3 of both together.
pub fn least_moves(from: Square, to: Square) -> u64 {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    rows.max(cols).div_ceil(2).max((rows + cols).div_ceil(3))
}

pub struct AStar {
    terrain: Arc<Terrain>,
    from: Square,
    to: Square,
    event: KnightEvent,
    taken: usize,
    /// Every square that was ever taken, in order, up to the furthest step so far.
    order: Visits,
    /// Each value of g + h, after the place in `order` from which it holds.
    totals: Vec<(usize, u64)>,
    /// The frontier at the furthest step: the least g of each square, and a heap by g + h and h.
    best: FxHashMap<Square, u64>,
    heap: BinaryHeap<Reverse<(u64, u64, Square)>>,
}

impl Search for AStar {
    type Checkpoint = (KnightEvent, usize);

    fn step_nanoseconds(&self) -> usize {
        500
    }

    fn forward(&mut self) {
        if self.taken == self.order.count() && self.take_best().is_none() {
            self.event = KnightEvent::Exhausted;
            return;
        }
        self.taken += 1;
        let is_target = self.order.square_at(self.taken - 1) == self.to;
        self.event = if is_target { KnightEvent::Found } else { KnightEvent::Expand };
    }

    fn is_over(&self) -> bool {
        matches!(self.event, KnightEvent::Found | KnightEvent::Exhausted)
    }

    fn is_full(&self) -> bool {
        self.order.is_full(self.taken)
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.event, self.taken)
    }

    fn restore(&mut self, checkpoint: &Self::Checkpoint) {
        (self.event, self.taken) = *checkpoint;
    }
}

impl AStar {
    pub(super) fn new(terrain: Arc<Terrain>, from: Square, to: Square) -> Self {
        let mut search = Self {
            order: Visits::new(terrain.clone()),
            terrain,
            from,
            to,
            event: KnightEvent::Start,
            taken: 0,
            totals: Vec::new(),
            best: FxHashMap::default(),
            heap: BinaryHeap::new(),
        };
        search.offer(from, 0);
        search
    }

    fn take_best(&mut self) -> Option<()> {
        // A square that was reached again by a shorter way has left a stale entry behind.
        let (total, square, g) = loop {
            let Reverse((total, _, square)) = self.heap.pop()?;
            if let Some(g) = self.best.remove(&square) {
                break (total, square, g);
            }
        };
        if self.totals.last().is_none_or(|last| last.1 < total) {
            self.totals.push((self.taken, total));
        }
        self.order.visit(square, self.taken);
        MOVES.iter().for_each(|&step| self.offer(square + step, g + 1));
        Some(())
    }

    /// Puts `square` on the frontier, unless it has been taken or is there by as short a way.
    fn offer(&mut self, square: Square, g: u64) {
        let is_open = self.order.number_of(square).is_none() && self.terrain.is_free(square);
        if is_open && self.best.get(&square).is_none_or(|&known| g < known) {
            self.best.insert(square, g);
            self.heap.push(Reverse(self.rank(square, g)));
        }
    }

    fn rank(&self, square: Square, g: u64) -> (u64, u64, Square) {
        let h = least_moves(square, self.to);
        (g + h, h, square)
    }

    /// The g of `square` and its place in the order, if it is among the first `count` taken.
    fn settled(&self, square: Square, count: usize) -> Option<(u64, usize)> {
        let number = self.order.number_of(square).filter(|&number| number < count)?;
        let total = self.totals[self.totals.partition_point(|run| run.0 <= number) - 1].1;
        Some((total - least_moves(square, self.to), number))
    }

    /// The g and the place of the expanded neighbour that gives `square` its shortest way so far.
    fn way_in(&self, square: Square) -> Option<(u64, usize, Square)> {
        let through = |before| {
            let (g, number) = self.settled(before, self.expanded() as usize)?;
            Some((g, number, before))
        };
        MOVES.iter().filter_map(|&step| through(square + step)).min()
    }

    fn waiting_around(&self, number: usize) -> impl Iterator<Item = (Square, u64)> {
        let centre = self.order.square_at(number);
        MOVES.iter().filter_map(move |&step| {
            let seen = self.seen(centre + step).filter(|seen| seen.queued)?;
            Some((centre + step, seen.distance.into()))
        })
    }
}

impl Region for AStar {
    fn seen(&self, square: Square) -> Option<Seen> {
        let (g, queued) = match self.settled(square, self.taken) {
            Some((g, _)) => (g, false),
            None if square == self.from => (0, true),
            None => (self.way_in(square).filter(|_| self.terrain.is_free(square))?.0 + 1, true),
        };
        Some(Seen { distance: g as u32, queued })
    }

    fn parent(&self, square: Square) -> Option<Square> {
        self.way_in(square).filter(|_| square != self.from).map(|(_, _, before)| before)
    }

    fn frontier_length(&self) -> Option<usize> {
        (self.taken <= MOST_RECALLED).then(|| self.frontier(1, usize::MAX).len())
    }

    fn frontier(&self, stride: usize, most: usize) -> Vec<(Square, u64)> {
        let recalled = self.taken.saturating_sub(MOST_RECALLED)..self.taken;
        let mut frontier: Vec<_> =
            recalled.flat_map(|number| self.waiting_around(number)).collect();
        frontier.extend((self.taken == 0).then_some((self.from, 0)));
        frontier.sort_unstable_by_key(|&(square, g)| self.rank(square, g));
        frontier.dedup();
        frontier.into_iter().step_by(stride).take(most).collect()
    }
}

impl Exploring for AStar {
    fn last_event(&self) -> KnightEvent {
        self.event
    }

    fn expanded(&self) -> u64 {
        self.taken as u64 - u64::from(self.event == KnightEvent::Found)
    }

    fn current(&self) -> Option<Square> {
        let took_one = matches!(self.event, KnightEvent::Expand | KnightEvent::Found);
        took_one.then(|| self.order.square_at(self.taken - 1))
    }

    fn distance(&self) -> u64 {
        let last = self.taken.checked_sub(1).map(|number| self.order.square_at(number));
        last.and_then(|last| self.settled(last, self.taken)).map_or(0, |(g, _)| g)
    }

    fn added(&self) -> Vec<Square> {
        if self.event != KnightEvent::Expand {
            return Vec::from_iter((self.event == KnightEvent::Start).then_some(self.from));
        }
        let waiting = self.waiting_around(self.taken - 1).map(|(square, _)| square);
        waiting.filter(|&square| self.parent(square) == self.current()).collect()
    }

    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)> {
        vec![(self, self.current())]
    }
}
