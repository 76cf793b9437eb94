//! Depth-first search, as a warning: go to the first unseen square a move away, and go back a move
//! when there is none. Its route is rarely a shortest one.
//!
//! On the infinite board the first move nearly always leads to an unseen square, so the knight
//! repeats it for ever. Once nothing lies on that line, its squares are computed and not stored.

use super::{Exploring, KnightEvent, Region, Seen};
use crate::board::{Board, Square, Terrain};
use crate::knight::MOVES;
use crate::knight::visits::Visits;
use crate::search::Search;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// How far a depth-first search has got.
#[derive(Clone, Copy)]
pub struct Descent {
    event: KnightEvent,
    at: Square,
    /// Moves from the start to `at`.
    depth: u64,
    /// How many squares it has been on.
    entered: u64,
    /// The topmost row among them.
    top: i64,
    /// The square from which it ran away.
    escape: Option<Square>,
}

pub struct DepthFirst {
    to: Square,
    state: Descent,
    /// Every square that it was ever on before it ran away, in order.
    order: Visits,
    /// For each [`line_of`] the first move, the topmost row that has the target or a blocked square.
    /// `None` on a bounded board, where an edge ends every line.
    stops: Option<FxHashMap<i64, i64>>,
}

/// Two squares share this number if repeating the first move leads from one to the other.
fn line_of(square: Square) -> i64 {
    square.col * MOVES[0].down - square.row * MOVES[0].right
}

impl Search for DepthFirst {
    type Checkpoint = Descent;

    fn step_nanoseconds(&self) -> usize {
        100
    }

    fn forward(&mut self) {
        let Descent { at, entered, .. } = self.state;
        if self.state.escape.is_none() && self.has_clear_run() {
            self.state.escape = Some(at);
        }
        let visit = |&next: &Square| self.order.visit(next, entered as usize);
        self.state.event = if at == self.to {
            KnightEvent::Found
        } else if self.state.escape.is_some() {
            self.enter(at + MOVES[0]);
            KnightEvent::RunAway
        } else if let Some(next) = MOVES.iter().map(|&step| at + step).find(visit) {
            self.enter(next);
            if next == self.to { KnightEvent::Found } else { KnightEvent::Advance }
        } else if let Some(before) = self.parent(at) {
            self.state.at = before;
            self.state.depth -= 1;
            KnightEvent::Retreat(at)
        } else {
            KnightEvent::Exhausted
        };
    }

    fn is_over(&self) -> bool {
        matches!(self.state.event, KnightEvent::Found | KnightEvent::Exhausted)
    }

    fn is_full(&self) -> bool {
        self.order.is_full(self.state.entered as usize)
    }

    fn checkpoint(&self) -> Descent {
        self.state
    }

    fn restore(&mut self, state: &Descent) {
        self.state = *state;
    }
}

impl DepthFirst {
    pub(super) fn new(terrain: Arc<Terrain>, from: Square, to: Square) -> Self {
        let stops = (terrain.board() == Board::INFINITE).then(|| {
            let mut stops = FxHashMap::default();
            for &square in terrain.blocked().iter().chain([&to]) {
                let top = stops.entry(line_of(square)).or_insert(square.row);
                *top = square.row.min(*top);
            }
            stops
        });
        let mut order = Visits::new(terrain);
        order.visit(from, 0);
        let event = KnightEvent::Start;
        let state = Descent { event, at: from, depth: 0, entered: 1, top: from.row, escape: None };
        Self { to, state, order, stops }
    }

    /// Whether the knight is above all that it has seen, with nothing ahead on its line.
    fn has_clear_run(&self) -> bool {
        let Descent { at, top, .. } = self.state;
        let is_clear =
            |stops: &FxHashMap<_, _>| stops.get(&line_of(at)).is_none_or(|&row| row > at.row);
        at.row == top && self.stops.as_ref().is_some_and(is_clear)
    }

    fn enter(&mut self, square: Square) {
        self.state.at = square;
        self.state.depth += 1;
        self.state.entered += 1;
        self.state.top = self.state.top.min(square.row);
    }

    /// How many squares it had been on before `square`, if it has been there.
    fn turn_of(&self, square: Square) -> Option<u64> {
        let is_on_run = |from: &Square| line_of(*from) == line_of(square) && square.row < from.row;
        let turn = match self.state.escape.filter(is_on_run) {
            Some(from) => self.order.number_of(from)? as u64 + from.col.abs_diff(square.col),
            None => self.order.number_of(square)? as u64,
        };
        (turn < self.state.entered).then_some(turn)
    }
}

impl Region for DepthFirst {
    fn seen(&self, square: Square) -> Option<Seen> {
        Some(Seen { distance: self.turn_of(square)? as u32, queued: false })
    }

    /// It never leaves a square for good while a neighbour is unseen. So all the neighbours entered
    /// before `square` lie on the way to it, and the last of them led to it.
    fn parent(&self, square: Square) -> Option<Square> {
        let own = self.turn_of(square)?;
        let neighbours = MOVES.iter().map(|&step| (self.turn_of(square + step), square + step));
        let earlier = neighbours.filter(|(turn, _)| turn.is_some_and(|turn| turn < own));
        earlier.max().map(|(_, before)| before)
    }
}

impl Exploring for DepthFirst {
    fn last_event(&self) -> KnightEvent {
        self.state.event
    }

    /// A square that has just been entered has its neighbours listed in the next step.
    fn expanded(&self) -> u64 {
        let is_listed =
            matches!(self.state.event, KnightEvent::Retreat(_) | KnightEvent::Exhausted);
        self.state.entered - u64::from(!is_listed)
    }

    fn current(&self) -> Option<Square> {
        (self.state.event != KnightEvent::Exhausted).then_some(self.state.at)
    }

    fn distance(&self) -> u64 {
        self.state.depth
    }

    fn regions(&self) -> Vec<(&dyn Region, Option<Square>)> {
        vec![(self, self.current())]
    }
}
