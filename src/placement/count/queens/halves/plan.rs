//! Lines up the splits of a board, estimates what they cost, and finds those of a share.

use super::super::probe::completions;
use super::super::rows::{Row, usable_columns};
use super::super::stretch::{LINE, stretches};
use super::cut::Cut;
use super::symmetry::{Case, cases};
use crate::placement::count::Share;
use std::ops::Range;

/// With more open rows, the fillings of one quadrant can take over a hundred megabytes. Such boards
/// take years by either method.
const MOST_ROWS: usize = 24;
/// Each stretch fills its quadrants anew, so it should last about this long at least.
const STRETCH_SECONDS: f64 = 0.08;
const MOST_STRETCHES: u32 = 32;
/// Every share makes the plan again, so its estimates are kept cheap.
const WALKS: u32 = 128;
/// The time of one step in [`split_seconds`], fitted by the benchmark's `costs` section.
const STEP_SECONDS: f64 = 0.74e-9;

/// All the splits of a board, in blocks.
pub struct Plan {
    cuts: Vec<(Cut, Vec<Block>)>,
}

/// The splits that give the top half one of `left_sets` and one of `right_sets`. They are numbered
/// by the first, then the second.
pub struct Block {
    pub left_sets: Vec<u32>,
    pub right_sets: Vec<u32>,
    /// The estimated time of a split, on average.
    pub seconds_each: f64,
    weight: u64,
    /// Whether swapping the two sets gives the mirror image, which has as many solutions.
    holds_mirror_images: bool,
}

impl Block {
    /// How many solutions each one of a split stands for, given the places of its two sets.
    pub fn weight(&self, left: usize, right: usize) -> u64 {
        if !self.holds_mirror_images || left == right {
            self.weight
        } else if (left < right) == (left + right).is_multiple_of(2) {
            // Keeping every other split, and not those with `left < right`, spreads the work evenly.
            2 * self.weight
        } else {
            0
        }
    }

    fn len(&self) -> usize {
        self.left_sets.len() * self.right_sets.len()
    }
}

/// Consecutive splits of one block.
pub struct Run<'a> {
    pub cut: &'a Cut,
    pub block: &'a Block,
    pub splits: Range<usize>,
}

impl Run<'_> {
    pub fn seconds(&self) -> f64 {
        self.block.seconds_each * self.splits.len() as f64
    }
}

impl Plan {
    /// Plans the board of side `n` whose open rows are `rows`, unless the method cannot take it.
    pub fn new(n: usize, rows: &[Row]) -> Option<Self> {
        let mut cuts = Vec::new();
        for case in cases(n, rows) {
            if !(2..=MOST_ROWS).contains(&case.rows.len()) {
                return None;
            }
            let cut = Cut::new(n, &case)?;
            let blocks = blocks(&case, &cut);
            cuts.push((cut, blocks));
        }
        Some(Self { cuts })
    }

    /// About how long all the splits take.
    pub fn seconds(&self) -> f64 {
        self.whole_blocks().map(|run| run.seconds()).sum()
    }

    /// The splits of `share`. Each split takes a length of the line in proportion to its estimated
    /// time, and belongs to the stretch in which it starts.
    pub fn runs(&self, share: Share) -> Vec<Run<'_>> {
        let seconds = self.seconds();
        let affordable = (seconds / f64::from(share.of()) / STRETCH_SECONDS) as u32;
        let turns = if share == Share::WHOLE { 1 } else { affordable.clamp(1, MOST_STRETCHES) };
        // Stopping a little short of the end leaves room for rounding.
        let length_per_second = 0.999_999_999 * LINE as f64 / seconds;
        let mut runs = Vec::new();
        for stretch in stretches(share, turns) {
            let mut start = 0;
            for Run { cut, block, .. } in self.whole_blocks() {
                let length = ((block.seconds_each * length_per_second) as u64).max(1);
                let splits_before = |point: u64| {
                    point.saturating_sub(start).div_ceil(length).min(block.len() as u64) as usize
                };
                let splits = splits_before(stretch.start)..splits_before(stretch.end);
                if !splits.is_empty() {
                    runs.push(Run { cut, block, splits });
                }
                start += length * block.len() as u64;
            }
        }
        runs
    }

    fn whole_blocks(&self) -> impl Iterator<Item = Run<'_>> {
        self.cuts.iter().flat_map(|(cut, blocks)| {
            blocks.iter().map(move |block| Run { cut, block, splits: 0..block.len() })
        })
    }
}

/// One block for each number of the top half's queens that stand left of the cut.
fn blocks(case: &Case, cut: &Cut) -> Vec<Block> {
    let queens = cut.left.top.height();
    let mut right_sets = cut.right.top_sets();
    right_sets.truncate(queens as usize + 1);
    let sets: Vec<_> = cut.left.top_sets().into_iter().zip(right_sets.into_iter().rev()).collect();
    let splits: usize = sets.iter().map(|(left, right)| left.len() * right.len()).sum();
    let seconds = split_seconds(case, splits.max(1) as f64);

    // The mirror takes a block with more queens on the left to one with more on the right.
    let most_on_left = if cut.mirrored { queens / 2 } else { queens };
    let block = |(on_left, (left_sets, right_sets))| {
        let holds_mirror_images = cut.mirrored && 2 * on_left == queens;
        let has_mirror_block = cut.mirrored && !holds_mirror_images;
        Block {
            left_sets,
            right_sets,
            seconds_each: if holds_mirror_images { seconds / 2.0 } else { seconds },
            weight: if has_mirror_block { 2 * case.weight } else { case.weight },
            holds_mirror_images,
        }
    };
    (0..=most_on_left).zip(sets).map(block).collect()
}

/// The time of the average split, from the numbers of halves.
fn split_seconds(case: &Case, splits: f64) -> f64 {
    let (top, bottom) = case.rows.split_at(case.rows.len() / 2);
    let halves = |rows: &[Row], other_rows: &[Row]| {
        let needed = usable_columns(rows) & !usable_columns(other_rows);
        completions(rows, needed, WALKS) / splits
    };
    let (tops, bottoms) = (halves(top, bottom), halves(bottom, top));
    let row_sets = f64::from(1 << top.len());
    // The sieve makes the tables that a half meets grow as about the power 3/4 of their number.
    // Unlike `powf`, square roots give the same bits on every machine, so all shares plan alike.
    let root = (tops.min(bottoms) / 512.0).sqrt();
    let tables = root * root.sqrt();
    let steps =
        1200.0 + 10.0 * row_sets + 5.0 * (tops + bottoms) + 9.0 * tops.max(bottoms) * tables;
    STEP_SECONDS * steps
}
