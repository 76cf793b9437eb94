//! Counts queens by backtracking on many partial boards at once, eight or four to a vector.
//!
//! The tree is the textbook's, but each row keeps a buffer of the boards that have reached it, and
//! a whole batch of them moves a step at a time. Working on the deepest full buffer first keeps
//! all of them small. Set-up is next to nothing, so this suits small and tightly constrained boards.

mod level;

use super::probe::probe;
use super::rows::{AttackMasks, Row, single_bits, usable_columns};
use crate::job::{Pace, report};
use crate::placement::count::Share;
use crate::placement::count::stretch::{LINE, stretches};
use level::TreeLevel;
use std::ops::Range;

// The time for each node of the textbook tree, on 16-bit and on 32-bit lanes, fitted by the
// benchmark's `costs` section.
const NARROW_NODE_SECONDS: f64 = 0.59e-9;
const WIDE_NODE_SECONDS: f64 = 0.95e-9;

/// About how long it takes to move one batch a step on.
const BATCH_NANOSECONDS: usize = 500;
/// A stretch starts and ends with half-empty vectors, so it should last about this long at least.
const STRETCH_SECONDS: f64 = 2e-3;
const MOST_STRETCHES: u32 = 1024;

/// Counts the share's part of the ways to fill `rows`, of which there must be at least one.
/// `seconds` is the estimated time of the whole, and must be the same for all shares.
pub async fn count(rows: &[Row], seconds: f64, share: Share) -> u64 {
    // Many stretches even out the shares and the progress.
    let affordable = (seconds / f64::from(share.of()) / STRETCH_SECONDS) as u32;
    let turns = affordable.clamp(1, MOST_STRETCHES);
    if fits_narrow_lanes(rows) {
        Sweep::<2>::new(rows).count(share, turns).await
    } else {
        Sweep::<4>::new(rows).count(share, turns).await
    }
}

/// About how long [`count`] takes for the whole, judging by `walks` random walks.
pub fn seconds(rows: &[Row], walks: u32) -> f64 {
    let seconds_per_node =
        if fits_narrow_lanes(rows) { NARROW_NODE_SECONDS } else { WIDE_NODE_SECONDS };
    seconds_per_node * probe(rows, 0, walks).nodes
}

/// Whether 16 bits hold a row. No two open rows may be 16 apart either, since vector shifts wrap.
pub fn fits_narrow_lanes(rows: &[Row]) -> bool {
    usable_columns(rows) < 1 << 16 && rows.windows(2).all(|pair| pair[1].index - pair[0].index < 16)
}

struct Sweep<'a, const LANE: usize> {
    rows: &'a [Row],
    /// One for each row.
    levels: Vec<TreeLevel<LANE>>,
    solutions: u64,
    pace: Pace,
}

impl<'a, const LANE: usize> Sweep<'a, LANE> {
    fn new(rows: &'a [Row]) -> Self {
        Self {
            rows,
            levels: vec![TreeLevel::EMPTY; rows.len()],
            solutions: 0,
            pace: Pace::default(),
        }
    }

    async fn count(mut self, share: Share, turns: u32) -> u64 {
        let mut roots = Vec::new();
        for (turn, stretch) in (0..turns).zip(stretches(share, turns)) {
            self.find_roots(0, AttackMasks::default(), 0..LINE, &stretch, &mut roots);
            let done = f64::from(turn) / f64::from(turns);
            for (depth, attacks) in roots.drain(..) {
                self.levels[depth].push(attacks, attacks.free(self.rows[depth]));
                self.work_off_batches(depth, done).await;
            }
            // Less than a batch is left on each level. Finish those from the top down.
            for depth in 0..self.rows.len() {
                while !self.levels[depth].is_empty() {
                    let next = self.advance(depth);
                    self.work_off_batches(next, done).await;
                }
            }
        }
        self.solutions
    }

    /// Lists the subtrees that make up `stretch`. The node at hand covers `span` of the line and
    /// divides it equally among its children. One that cannot be divided goes by its start.
    fn find_roots(
        &self,
        depth: usize,
        attacks: AttackMasks,
        span: Range<u64>,
        stretch: &Range<u64>,
        roots: &mut Vec<(usize, AttackMasks)>,
    ) {
        let row = self.rows[depth];
        let free = attacks.free(row);
        if free == 0 || span.start >= stretch.end || span.end <= stretch.start {
            return;
        }
        let step = (span.end - span.start) / u64::from(free.count_ones());
        let inside = stretch.start <= span.start && span.end <= stretch.end;
        if inside || step == 0 || depth + 1 == self.rows.len() {
            if stretch.contains(&span.start) {
                roots.push((depth, attacks));
            }
            return;
        }
        for (child, queen) in (0..).zip(single_bits(free)) {
            let start = span.start + child * step;
            let attacks = attacks.after(queen, row, self.rows[depth + 1]);
            self.find_roots(depth + 1, attacks, start..start + step, stretch, roots);
        }
    }

    /// Works until no level holds a batch, given that only the one at `top` may hold one now.
    async fn work_off_batches(&mut self, top: usize, done: f64) {
        let mut depth = top;
        loop {
            if self.levels[depth].has_batch() {
                depth = self.advance(depth);
                if self.pace.is_due(BATCH_NANOSECONDS) {
                    report(done).await;
                }
            } else if depth > top {
                depth -= 1;
            } else {
                return;
            }
        }
    }

    /// Moves one batch of the level at `depth` a step on, and says which level to look at next.
    fn advance(&mut self, depth: usize) -> usize {
        let last = self.rows.len() - 1;
        let (above, below) = self.levels.split_at_mut(depth + 1);
        if depth == last {
            // One column is left, so a board with a free square is exactly one solution.
            self.solutions += above[depth].take_count();
            return depth;
        }
        above[depth].advance(&mut below[0], &self.rows[depth..]);
        depth + 1
    }
}
