//! Min-conflicts: start with a piece in every row, and move attacked pieces until none is attacked.
//!
//! A move picks an attacked piece at random, and puts it on its row's least attacked square, drawing
//! lots on a tie. Moves can go round in circles, so the search starts afresh now and then, and in the
//! end gives up. That does not show that there is no solution.

use super::{PlacementEvent as Event, PlacementState, Placing};
use crate::board::{Piece, Square, line_count};
use crate::placement::Puzzle;
use crate::placement::threats::{indexes, square_at};
use crate::search::Search;
use fastrand::Rng;

/// A start is dropped after this many moves for each row.
const MOVES_PER_ROW: usize = 10;
/// It gives up once it has put down this many pieces.
const MOST_PLACED: u64 = 100_000;

/// How many pieces stand on each column and diagonal.
pub struct Attacks {
    piece: Piece,
    /// The column of each row's piece.
    columns: Vec<usize>,
    on_line: Vec<u32>,
}

impl Attacks {
    /// Of one piece in each row, listed from the top.
    pub fn of(piece: Piece, pieces: &[Square]) -> Self {
        let columns = pieces.iter().map(|square| indexes(square).1).collect();
        let mut attacks = Self { piece, columns, on_line: vec![0; line_count(pieces.len())] };
        (0..pieces.len()).for_each(|row| attacks.count(row, 1));
        attacks
    }

    /// How many pieces of other rows attack `square`. One piece does not shield it from another.
    pub fn on(&self, square: Square) -> u32 {
        let (row, col) = indexes(&square);
        let own = u32::from(self.columns[row] == col);
        self.piece.lines(self.columns.len(), row, col).map(|line| self.on_line[line] - own).sum()
    }

    fn move_to(&mut self, square: Square) {
        let (row, col) = indexes(&square);
        self.count(row, -1);
        self.columns[row] = col;
        self.count(row, 1);
    }

    fn count(&mut self, row: usize, change: i32) {
        for line in self.piece.lines(self.columns.len(), row, self.columns[row]) {
            self.on_line[line] = self.on_line[line].wrapping_add_signed(change);
        }
    }
}

pub struct Repair {
    puzzle: Puzzle,
    state: PlacementState,
    random: Rng,
    starts: u32,
    moves_since_start: usize,
    attacks: Attacks,
    /// The pinned column of each row; `None` if the pins cannot all be kept.
    pins: Option<Vec<Option<usize>>>,
}

impl Search for Repair {
    type Checkpoint = (PlacementState, Rng, u32, usize);

    fn step_nanoseconds(&self) -> usize {
        50 + 10 * self.puzzle.n
    }

    fn forward(&mut self) {
        self.state.event = match self.state.event {
            Event::Start => self.scatter().unwrap_or(Event::GiveUp),
            Event::Pick(from) => self.move_piece(from),
            _ => self.pick(),
        };
    }

    fn is_over(&self) -> bool {
        matches!(self.state.event, Event::Solution | Event::GiveUp)
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.state.clone(), self.random.clone(), self.starts, self.moves_since_start)
    }

    fn restore(&mut self, checkpoint: &Self::Checkpoint) {
        (self.state, self.random, self.starts, self.moves_since_start) = checkpoint.clone();
        self.attacks = Attacks::of(self.puzzle.piece, &self.state.pieces);
    }
}

impl Repair {
    pub(super) fn new(puzzle: Puzzle, seed: u64) -> Self {
        let (state, random) = (PlacementState::default(), Rng::with_seed(seed));
        let (attacks, pins) = (Attacks::of(puzzle.piece, &[]), puzzle.pinned_columns());
        Self { puzzle, state, random, starts: 0, moves_since_start: 0, attacks, pins }
    }

    /// Fills every row at random; `None` if the marks leave some row no square.
    fn scatter(&mut self) -> Option<Event> {
        let rows = 0..self.puzzle.n;
        let pieces = rows.map(|row| self.draw(&self.allowed(row))).collect::<Option<Vec<_>>>()?;
        self.attacks = Attacks::of(self.puzzle.piece, &pieces);
        self.state.counters.placed += pieces.len() as u64;
        self.state.pieces = pieces;
        self.starts += 1;
        self.moves_since_start = 0;
        Some(Event::Scatter(self.starts))
    }

    /// Pins do not attack each other, so if no other piece is attacked, the board is solved.
    fn pick(&mut self) -> Event {
        let mut attacked = self.state.pieces.clone();
        attacked.retain(|piece| {
            self.attacks.on(*piece) > 0 && self.puzzle.pinned.binary_search(piece).is_err()
        });
        match self.draw(&attacked) {
            None => self.state.count_solution(),
            Some(_) if self.state.counters.placed >= MOST_PLACED => Event::GiveUp,
            Some(_) if self.moves_since_start == MOVES_PER_ROW * self.puzzle.n => {
                self.scatter().unwrap_or(Event::GiveUp)
            }
            Some(piece) => Event::Pick(piece),
        }
    }

    fn move_piece(&mut self, from: Square) -> Event {
        let row = indexes(&from).0;
        let mut best = self.allowed(row);
        let least = best.iter().map(|&square| self.attacks.on(square)).min();
        best.retain(|&square| Some(self.attacks.on(square)) == least);
        let to = self.draw(&best).unwrap_or(from);
        self.attacks.move_to(to);
        self.state.pieces[row] = to;
        self.state.counters.placed += 1;
        self.moves_since_start += 1;
        Event::Move(from, to)
    }

    /// The squares of `row` that its piece may stand on.
    fn allowed(&self, row: usize) -> Vec<Square> {
        let Some(pins) = &self.pins else { return Vec::new() };
        let columns = pins[row].map_or(0..self.puzzle.n, |pin| pin..pin + 1);
        let allowed = columns.filter(|&col| !self.puzzle.is_forbidden(row, col));
        allowed.map(|col| square_at(row, col)).collect()
    }

    /// Draws 32 bits whatever the width of `usize`, so that a seed means the same on every machine.
    fn draw(&mut self, squares: &[Square]) -> Option<Square> {
        let count = squares.len() as u32;
        (count > 0).then(|| squares[self.random.u32(..count) as usize])
    }
}

impl Placing for Repair {
    fn state(&self) -> &PlacementState {
        &self.state
    }
}
