//! Lines up the splits of a board, estimates what they cost, and finds those of a share.

use super::super::probe::probe;
use super::super::rows::{OpenRows, usable_columns};
use super::cut::Cut;
use super::symmetry::{Case, Symmetry, cases, rank};
use crate::placement::count::Share;
use crate::placement::count::stretch::{LINE, stretches};
use std::ops::Range;
use std::rc::Rc;

/// With more open rows, the fillings of one quadrant can take over a hundred megabytes. Such boards
/// take years by either method.
const MOST_ROWS: usize = 24;
/// Each stretch fills some quadrants anew, so it should last about this long at least.
const STRETCH_SECONDS: f64 = 0.6;
const MOST_STRETCHES: u32 = 32;
/// Every share makes the plan again, so its estimates are kept cheap.
const WALKS: u32 = 128;
/// The time of one step in [`split_seconds`], fitted by the benchmark's `costs` section.
const STEP_SECONDS: f64 = 0.58e-9;

/// All the splits of a board, in blocks.
pub struct Plan {
    cuts: Vec<(Cut, Vec<SplitBlock>)>,
}

/// The splits that give the top half `left_set`, and one of the first `len` of `right_sets`.
pub struct SplitBlock {
    pub left_set: u32,
    pub right_sets: Rc<[u32]>,
    len: usize,
    /// The estimated time of a split, on average.
    pub seconds_each: f64,
}

/// Consecutive splits of one block.
pub struct SplitRange<'a> {
    pub cut: &'a Cut,
    pub block: &'a SplitBlock,
    pub splits: Range<usize>,
}

impl SplitRange<'_> {
    pub fn seconds(&self) -> f64 {
        self.block.seconds_each * self.splits.len() as f64
    }

    pub fn has_right_sets_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.block.right_sets, &other.block.right_sets)
    }
}

impl Plan {
    /// Plans the `board`, unless the method cannot take it. See [`cases`] for `may_mirror`.
    pub fn new(board: &OpenRows, may_mirror: bool) -> Option<Self> {
        let mut cuts = Vec::new();
        for case in cases(board, may_mirror) {
            if !(2..=MOST_ROWS).contains(&case.rows.len()) {
                return None;
            }
            let cut = Cut::new(&case)?;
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
    #[inline(never)]
    pub fn runs(&self, share: Share) -> Vec<SplitRange<'_>> {
        let seconds = self.seconds();
        let affordable = (seconds / f64::from(share.of()) / STRETCH_SECONDS) as u32;
        let turns = if share == Share::WHOLE { 1 } else { affordable.clamp(1, MOST_STRETCHES) };
        // Stopping a little short of the end leaves room for rounding.
        let length_per_second = 0.999_999_999 * LINE as f64 / seconds;
        let mut runs = Vec::new();
        for stretch in stretches(share, turns) {
            let mut start = 0;
            for SplitRange { cut, block, .. } in self.whole_blocks() {
                let length = ((block.seconds_each * length_per_second) as u64).max(1);
                let splits_before = |point: u64| {
                    point.saturating_sub(start).div_ceil(length).min(block.len as u64) as usize
                };
                let splits = splits_before(stretch.start)..splits_before(stretch.end);
                if !splits.is_empty() {
                    runs.push(SplitRange { cut, block, splits });
                }
                start += length * block.len as u64;
            }
        }
        runs
    }

    fn whole_blocks(&self) -> impl Iterator<Item = SplitRange<'_>> {
        self.cuts.iter().flat_map(|(cut, blocks)| {
            blocks.iter().map(move |block| SplitRange { cut, block, splits: 0..block.len })
        })
    }
}

/// One block for each set of the left columns that the top half can take.
#[inline(never)]
fn blocks(case: &Case, cut: &Cut) -> Vec<SplitBlock> {
    let lines = cut.left.top.height();
    let mut right_sets = cut.right.top_sets();
    right_sets.truncate(lines as usize + 1);
    let sets: Vec<_> = cut.left.top_sets().into_iter().zip(right_sets.into_iter().rev()).collect();
    let splits: usize = sets.iter().map(|(left, right)| left.len() * right.len()).sum();
    let halves = halves(case).map(|halves| halves / splits.max(1) as f64);

    let is_full = cut.symmetry == Symmetry::Full;
    let mut blocks = Vec::new();
    for (left_sets, mut right_sets) in sets {
        // This puts the sets that symmetry leaves out last, whatever the left set.
        right_sets.sort_by_key(|&set| if is_full { rank(set, lines) } else { set });
        let right_sets: Rc<[u32]> = right_sets.into();
        for left_set in left_sets {
            let len = right_sets.partition_point(|&right_set| cut.weight(left_set, right_set) > 0);
            if len > 0 {
                // As large a part of the top and bottom arms is ranked low enough as of the right.
                let kept = if is_full { len as f64 / right_sets.len() as f64 } else { 1.0 };
                let seconds_each = split_seconds(halves.map(|halves| kept * halves), kept, lines);
                blocks.push(SplitBlock {
                    left_set,
                    right_sets: right_sets.clone(),
                    len,
                    seconds_each,
                });
            }
        }
    }
    blocks
}

/// About how many top halves and bottom halves there are, over all splits.
fn halves(case: &Case) -> [f64; 2] {
    let (top, bottom) = case.rows.split_at(case.rows.len() / 2);
    [(top, bottom), (bottom, top)].map(|(rows, other_rows)| {
        probe(rows, usable_columns(rows) & !usable_columns(other_rows), WALKS).completions
    })
}

/// The time of a split that joins the part `kept` of the sets of its halves' `lines` rows.
fn split_seconds([tops, bottoms]: [f64; 2], kept: f64, lines: u32) -> f64 {
    let row_sets = kept * f64::from(1 << lines);
    // The sieve makes the tables that a half meets grow as about the square root of their number.
    // Unlike `powf`, that gives the same bits on every machine, so all shares plan alike.
    let tables = (tops.min(bottoms) / 512.0).sqrt();
    let steps =
        1200.0 + 10.0 * row_sets + 5.0 * (tops + bottoms) + 9.0 * tops.max(bottoms) * tables;
    STEP_SECONDS * steps
}
