//! Exact cover: choose squares so that each *required* line has exactly one, and no line has two.
//!
//! It holds only the squares that it is given, so the size of the board does not matter. Forced moves
//! are made first (`state`). Then it guesses a square by a `look_ahead`, and closes that square when
//! it comes back. Once the lines have few squares left, the `endgame` takes over.

mod endgame;
mod lanes;
mod look_ahead;
mod stack;
mod state;

use super::Piece;
use super::count::Share;
use super::count::stretch::{LINE, stretches};
use crate::board::line_count;
use crate::job::{Pace, part, pause};
use fastrand::Rng;
use look_ahead::{Guess, LookAhead};
use rustc_hash::FxHashMap;
use state::CoverState;
use std::ops::Range;

/// Each stretch finds its own way down from the top, so it should last about this long at least.
const STRETCH_SECONDS: f64 = 0.02;
const MOST_STRETCHES: u32 = 1024;
/// An estimate takes at least so many walks. It takes more, up to a time, while that is a small part
/// of what it has estimated.
const FEWEST_WALKS: f64 = 4.0;
const ESTIMATING_SECONDS: f64 = 0.04;
const ESTIMATING_PART: f64 = 0.05;
/// The time of a nanosecond that the pace is told of, fitted by the benchmark's `costs` section.
const STEP_SECONDS: f64 = 0.85e-9;

/// A row or a column.
#[derive(Clone, Copy)]
pub(super) enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone)]
pub(super) struct Cover {
    state: CoverState,
    look_ahead: LookAhead,
}

/// Gathers the squares of a [`Cover`], and numbers their lines.
pub(super) struct CoverBuilder {
    piece: Piece,
    n: usize,
    numbers: FxHashMap<usize, u32>,
    required: usize,
    lines_of: Vec<state::Lines>,
}

impl CoverBuilder {
    pub fn new(piece: Piece, n: usize, required: impl Iterator<Item = Line>) -> Self {
        let index = |line| match line {
            Line::Row(row) => line_count(n) + row,
            Line::Column(col) => col,
        };
        let numbers: FxHashMap<_, _> = required.map(index).zip(0..).collect();
        Self { piece, n, required: numbers.len(), numbers, lines_of: Vec::new() }
    }

    /// Squares are numbered from 0 in the order that they are added.
    pub fn add(&mut self, (row, col): (usize, usize)) {
        let Self { piece, n, .. } = *self;
        // More numbers for its row stand in for the lines that the piece does not hold.
        let mut lines = [0, 1, 2, 3].map(|place| line_count(n) + place * n + row);
        let first = if piece.holds_column() { 1 } else { 2 };
        lines[first..]
            .iter_mut()
            .zip(piece.lines(n, row, col))
            .for_each(|(line, held)| *line = held);
        self.lines_of.push(lines.map(|line| {
            let next = self.numbers.len() as u32;
            *self.numbers.entry(line).or_insert(next)
        }));
    }

    pub fn build(self) -> Cover {
        let state = CoverState::new(self.lines_of, self.numbers.len(), self.required);
        Cover { look_ahead: LookAhead::new(&state), state }
    }
}

impl Cover {
    /// The squares of the first cover that the look-ahead leads to. The endgame only spares it the
    /// branches that have none.
    pub async fn first(mut self, pace: &mut Pace) -> Option<Vec<u32>> {
        let Self { state, look_ahead } = &mut self;
        let mut guesses = Vec::new();
        // The last cover that the endgame has found.
        let mut witness = Vec::new();
        loop {
            let mut is_alive = state.follow_forced();
            let is_witnessed = |witness: &[u32]| {
                let is_kept =
                    |square: &u32| state.is_open[*square as usize] || state.chosen.contains(square);
                !witness.is_empty() && witness.iter().all(is_kept)
            };
            if is_alive && endgame::suits(state) && !is_witnessed(&witness) {
                let mut keep = |cover: &[u32]| {
                    cover.clone_into(&mut witness);
                    false
                };
                is_alive = !endgame::search(state, pace, &mut keep).await;
            }
            if !is_alive {
                let (checkpoint, square) = guesses.pop()?;
                state.go_back(checkpoint);
                state.close(square);
            } else if let Some(Guess { square, .. }) = look_ahead.guess(state) {
                guesses.push((state.checkpoint(), square));
                state.choose(square);
                if pace.is_due(look_ahead.nanoseconds(state)) {
                    pause().await;
                }
            } else {
                return Some(self.state.chosen);
            }
        }
    }

    /// Calls `found` with the squares of each of the share's covers. `seconds` is the estimated time
    /// of the whole, and must be the same for all shares.
    pub async fn visit(&self, seconds: f64, share: Share, mut found: impl FnMut(&[u32])) {
        let affordable = (seconds / f64::from(share.of()) / STRETCH_SECONDS) as u32;
        let turns = affordable.clamp(1, MOST_STRETCHES);
        let mut pace = Pace::default();
        let mut found = |cover: &[u32]| {
            found(cover);
            true
        };
        for (turn, stretch) in (0..turns).zip(stretches(share, turns)) {
            let search = self.clone().visit_stretch(stretch, &mut pace, &mut found);
            part(f64::from(turn) / f64::from(turns), 0.0, search).await;
        }
    }

    /// A guess takes its part of the span of the line that its node has, and leaves the rest to the
    /// search without it. A span that cannot be divided goes by its start.
    async fn visit_stretch(
        mut self,
        stretch: Range<u64>,
        pace: &mut Pace,
        found: &mut dyn FnMut(&[u32]) -> bool,
    ) {
        let Self { state, look_ahead } = &mut self;
        let (mut guesses, mut span) = (Vec::new(), 0..LINE);
        while span.start < stretch.end {
            let is_owned = stretch.contains(&span.start);
            if (is_owned || stretch.start < span.end) && state.follow_forced() {
                if is_owned && span.end <= stretch.end && endgame::suits(state) {
                    endgame::search(state, pace, found).await;
                } else if let Some(Guess { square, line }) = look_ahead.guess(state) {
                    let among = state.open_on[line];
                    let middle = span.start + (span.end - span.start) / u64::from(among);
                    guesses.push((state.checkpoint(), square, middle..span.end));
                    state.choose(square);
                    span.end = middle;
                    if pace.is_due(look_ahead.nanoseconds(state)) {
                        pause().await;
                    }
                    continue;
                } else if is_owned {
                    found(&state.chosen);
                }
            }
            let Some((checkpoint, square, rest)) = guesses.pop() else { return };
            state.go_back(checkpoint);
            state.close(square);
            span = rest;
        }
    }

    /// About how long it takes to [`visit`](Self::visit) all covers, by Knuth's random walks. It
    /// looks no closer than a count of `most_seconds` would justify.
    pub fn seconds(mut self, most_seconds: f64) -> f64 {
        if !self.state.follow_forced() {
            return 0.0;
        }
        let (top, mut random) = (self.state.checkpoint(), Rng::with_seed(0));
        let (mut walks, mut sum, mut spent) = (0.0, 0.0, 0.0);
        while walks < FEWEST_WALKS
            || spent < ESTIMATING_SECONDS.min(ESTIMATING_PART * most_seconds.min(sum / walks))
        {
            let [estimated, taken] = self.walk(&mut random).map(|steps| STEP_SECONDS * steps);
            (walks, sum, spent) = (walks + 1.0, sum + estimated, spent + taken);
            self.state.go_back(top);
        }
        sum / walks
    }

    /// Goes down at random. Returns the nanoseconds of a tree whose branches are all like this one,
    /// and those of the walk itself.
    fn walk(&mut self, random: &mut Rng) -> [f64; 2] {
        let Self { state, look_ahead } = self;
        let (mut width, mut estimated, mut taken) = (1.0, 0.0, 0.0);
        let mut is_endgame = false;
        while state.follow_forced() {
            let looking = look_ahead.nanoseconds(state) as f64;
            let [set_up, guessing] = endgame::nanoseconds(state).map(|steps| steps as f64);
            if !is_endgame && endgame::suits(state) {
                is_endgame = true;
                estimated += width * set_up;
            }
            let line = match is_endgame {
                true => state.unfilled().min_by_key(|&line| state.open_on[line]),
                false => look_ahead.guess(state).map(|guess| guess.line),
            };
            taken += if is_endgame { 500.0 } else { looking };
            let Some(line) = line else { break };
            let among = state.open_on[line];
            let Some(square) = state.open_squares(line).nth(random.u32(..among) as usize) else {
                break;
            };
            width *= f64::from(among);
            estimated += width * if is_endgame { guessing } else { looking };
            state.choose(square);
        }
        [estimated, taken]
    }
}
