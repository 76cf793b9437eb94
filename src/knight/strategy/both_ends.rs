//! Two breadth-first searches, one from each end, which take turns a whole wave at a time.
//!
//! They stop when one queues a square that the other has seen. Until then no square is within the
//! finished waves of both, so no route is as short as their depths together. The route through that
//! square is one move longer, and so a shortest one.

use super::breadth_first::{BreadthFirst, Progress};
use super::{Exploring, KnightEvent, Region};
use crate::board::{Square, Terrain};
use crate::limits::VISITED_SQUARES;
use crate::search::Search;
use std::sync::Arc;

pub struct BothEnds {
    /// From the start, and from the target.
    sides: [BreadthFirst; 2],
    /// The index of the side that took the last step.
    turn: usize,
    meeting: Option<Square>,
}

impl Search for BothEnds {
    type Checkpoint = ([Progress; 2], usize, Option<Square>);

    fn step_nanoseconds(&self) -> usize {
        self.side().step_nanoseconds() * 3 / 2
    }

    fn forward(&mut self) {
        if self.side().has_ended_a_wave() {
            self.turn = 1 - self.turn;
        }
        self.sides[self.turn].forward();
        let (side, other) = (self.side(), &self.sides[1 - self.turn]);
        // The square taken is the meeting only where the two ends are one square.
        let is_shared = |&square: &Square| other.seen(square).is_some();
        let meeting = side.just_queued().chain(side.current()).find(is_shared);
        self.meeting = meeting;
    }

    fn is_over(&self) -> bool {
        self.meeting.is_some() || self.side().is_over()
    }

    fn is_full(&self) -> bool {
        self.expanded() >= VISITED_SQUARES || self.sides.iter().any(Search::is_full)
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.sides.each_ref().map(Search::checkpoint), self.turn, self.meeting)
    }

    fn restore(&mut self, (sides, turn, meeting): &Self::Checkpoint) {
        self.sides[0].restore(&sides[0]);
        self.sides[1].restore(&sides[1]);
        self.turn = *turn;
        self.meeting = *meeting;
    }
}

impl BothEnds {
    pub(super) fn new(terrain: Arc<Terrain>, from: Square, to: Square) -> Self {
        let from_start = BreadthFirst::new(terrain.clone(), from, to);
        Self { sides: [from_start, BreadthFirst::new(terrain, to, from)], turn: 0, meeting: None }
    }

    fn side(&self) -> &BreadthFirst {
        &self.sides[self.turn]
    }
}

impl Exploring for BothEnds {
    fn last_event(&self) -> KnightEvent {
        if self.meeting.is_some() { KnightEvent::Found } else { self.side().last_event() }
    }

    fn expanded(&self) -> u64 {
        self.sides.iter().map(Exploring::expanded).sum()
    }

    fn current(&self) -> Option<Square> {
        self.side().current()
    }

    fn distance(&self) -> u64 {
        self.side().distance()
    }

    fn is_from_target(&self) -> bool {
        self.turn == 1
    }

    fn added(&self) -> Vec<Square> {
        self.side().added()
    }

    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)> {
        let tip = |index| self.meeting.or(self.current().filter(|_| index == self.turn));
        vec![(&self.sides[0], tip(0)), (&self.sides[1], tip(1))]
    }

    fn route_length(&self) -> Option<u64> {
        let moves = |side: &BreadthFirst| Some(u64::from(side.seen(self.meeting?)?.distance));
        self.sides.iter().map(moves).sum()
    }

    fn wave_ends(&self) -> Vec<u64> {
        let ends = self.sides.each_ref().map(Exploring::wave_ends);
        let mut taken = [0, 0];
        let end_of = |turn: usize| {
            taken[turn % 2] = *ends[turn % 2].get(turn / 2)?;
            Some(taken[0] + taken[1])
        };
        (0..).map_while(end_of).collect()
    }
}
