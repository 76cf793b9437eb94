//! The vector kernel of the sweep: gives each of a batch of partial boards one more queen.
//!
//! A board takes one lane of `LANE` bytes in each of four arrays. The loop has no branch that
//! depends on a board: it writes all lanes, with the live ones packed to the front, and moves on
//! by as many as were live.

use super::super::rows::{AttackMasks, Row};
use crate::placement::count::vector::{BYTES, Packing, Vector};
use std::ops::Range;

/// How many rows a new board must leave a free square in. Testing a row is cheaper than visiting it.
const AHEAD: usize = 3;
/// The bytes of each array that one call of [`TreeLevel::advance`] works through.
const BATCH: usize = 512;
/// A level receives at most a batch, and only while it holds less than one.
const CAPACITY: usize = 2 * BATCH;

/// One vector from each of a level's arrays.
type Boards = [Vector; 4];

/// The partial boards that wait for a queen in one row.
#[derive(Clone)]
pub struct TreeLevel<const LANE: usize> {
    /// The three kinds of [`AttackMasks`], then the free squares not yet tried, of which every
    /// board has at least one. The spare vector lets a write start anywhere below `CAPACITY`.
    arrays: [[u8; CAPACITY + BYTES]; 4],
    /// The bytes in use in each array.
    used: usize,
}

impl<const LANE: usize> TreeLevel<LANE> {
    pub const EMPTY: Self = Self { arrays: [[0; CAPACITY + BYTES]; 4], used: 0 };

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn has_batch(&self) -> bool {
        self.used >= BATCH
    }

    /// Empties the level and says how many boards it held.
    pub fn take_count(&mut self) -> u64 {
        (std::mem::take(&mut self.used) / LANE) as u64
    }

    /// Adds one board. The level must not hold a batch.
    pub fn push(&mut self, attacks: AttackMasks, free: u32) {
        let board = [attacks.columns, attacks.rising, attacks.falling, free];
        self.write(self.used, board.map(Vector::splat::<LANE>));
        self.used += LANE;
    }

    /// Tries the first free square of each of the last batch of boards. The results go to `below`,
    /// which must not hold a batch, unless they leave no square in one of the rows ahead.
    /// `rows` are the open rows from this level's on, at least two.
    pub fn advance(&mut self, below: &mut Self, rows: &[Row]) {
        // Near the bottom the last row repeats, which tests nothing new.
        let row = |ahead: usize| rows[ahead.min(rows.len() - 1)];
        let [here, first, second, third] = [0, 1, 2, 3].map(row);
        let allowed = [first.allowed, second.allowed, third.allowed];
        let gaps =
            [first.index - here.index, second.index - first.index, third.index - second.index];
        // The usual case gets its own copy of the loop, since shifts by a constant are cheaper.
        if let [1, 1, 1] = gaps {
            self.advance_by(below, allowed, [1; AHEAD]);
        } else {
            self.advance_by(below, allowed, gaps);
        }
    }

    /// For each row ahead, `allowed` is its mask and `gaps` its distance from the row before.
    #[inline(always)] // Each call needs its own copy of the loop.
    fn advance_by(&mut self, below: &mut Self, allowed: [u32; AHEAD], gaps: [u32; AHEAD]) {
        let allowed = allowed.map(Vector::splat::<LANE>);

        // Fill the last vector up with boards that are attacked everywhere.
        let end = self.used;
        let everywhere = Vector::splat::<LANE>(u32::MAX);
        self.write(end, [everywhere, everywhere, everywhere, Vector::ZERO]);

        let mut at = end.saturating_sub(BATCH);
        let (mut kept, mut passed) = (at, below.used);
        while at < end {
            let [columns, rising, falling, free] = self.read(at);
            at += BYTES;
            let queen = free.lowest_bit::<LANE>();
            let untried = free ^ queen;
            let exhausted = untried.is_zero::<LANE>();
            kept += self.write_live(kept, [columns, rising, falling, untried], exhausted);

            let placed = [columns | queen, rising | queen, falling | queen, queen];
            let first = Self::descend(placed, gaps[0], allowed[0]);
            let second = Self::descend(first, gaps[1], allowed[1]);
            let third = Self::descend(second, gaps[2], allowed[2]);
            let stuck = Self::stuck(first) | Self::stuck(second) | Self::stuck(third);
            passed += below.write_live(passed, first, stuck);
        }
        self.used = kept;
        below.used = passed;
    }

    /// The same boards `gap` rows further down, in a row that has the mask `allowed`.
    fn descend([columns, rising, falling, _]: Boards, gap: u32, allowed: Vector) -> Boards {
        let (rising, falling) = (rising.shift_up::<LANE>(gap), falling.shift_down::<LANE>(gap));
        [columns, rising, falling, allowed.without(columns | rising | falling)]
    }

    /// Marks the boards that have no free square.
    fn stuck([.., free]: Boards) -> Vector {
        free.is_zero::<LANE>()
    }

    /// Writes the boards whose lane of `dead` is zero, and returns the bytes they take.
    fn write_live(&mut self, at: usize, boards: Boards, dead: Vector) -> usize {
        let packing =
            Packing::of::<LANE>(dead.top_bits::<LANE>() ^ (u8::MAX >> (8 - BYTES / LANE)));
        self.write(at, boards.map(|vector| packing.pack(vector)));
        LANE * packing.lanes
    }

    /// One vector from each array, from the byte `at`.
    fn read(&self, at: usize) -> Boards {
        self.arrays.each_ref().map(|array| Vector::from_bytes(array[slot(at)].try_into().unwrap()))
    }

    /// Writes one vector to each array, from the byte `at`.
    fn write(&mut self, at: usize, boards: Boards) {
        for (array, vector) in self.arrays.iter_mut().zip(boards) {
            array[slot(at)].copy_from_slice(&vector.to_bytes());
        }
    }
}

/// The bytes of the vector that starts at `at` in one of a level's arrays.
fn slot(at: usize) -> Range<usize> {
    debug_assert!(at < CAPACITY);
    // The remainder changes nothing, but it lets the compiler drop the bounds checks.
    let start = at % CAPACITY;
    start..start + BYTES
}
