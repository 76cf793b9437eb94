//! Counts bishops by meeting in the middle, on each colour.
//!
//! The board is cut between two rows. Only n - 1 diagonals of a colour cross the cut, and they are
//! all that one half needs to know of the other. `sweep` lists the ways each half takes them, and
//! `table` joins all sets of upper rows with 16 sets of lower rows at a time, a *batch*.

use std::iter::zip;

use super::lanes::LANES;
use super::row::BishopRow;
use super::sweep::{HalfSweep, Halves, MAX_WIDTH};
use super::table::{LanePairs, StateCounts};
use crate::job::{Pace, part};
use crate::placement::count::Share;

/// Boards past [`MAX_SIZE`] get fewer slots, as their states can lie much denser and fill memory.
const MAX_WIDTH_ON_WIDE_BOARDS: u32 = 16;
/// Up to this board size, the placements on one colour and one set of rows fit 32 bits: the empty
/// 20 x 20 board, which contains all the others, has at most 22,018,709.
const MAX_SIZE: usize = 20;

/// The sets in a batch differ in this many rows next to the cut.
const LANE_ROWS: usize = LANES.ilog2() as usize;

/// About how long the sweep takes for each state that it lists.
const STATE_NANOSECONDS: usize = 20;

/// A board prepared for this method.
pub struct Meeting {
    /// Light, then dark.
    pub colours: [Halves; 2],
    /// Whether the dark squares are the mirror image of the light ones.
    pub mirrored: bool,
    /// Whether a tally may pass 32 bits. The placements of one half never do.
    pub large: bool,
}

impl Meeting {
    /// Gives `None` for too few rows, or if the tables or their numbers would be too large.
    pub fn new([light, dark]: &[Vec<BishopRow>; 2], n: usize) -> Option<Self> {
        if !(2 * LANE_ROWS..=MAX_SIZE).contains(&light.len()) {
            return None;
        }
        // The upper states are all kept, so that half is the smaller one.
        let cut = (light.len() - 1) / 2;
        let fits_32_bits = |rows: &[BishopRow]| {
            n <= MAX_SIZE
                || rows
                    .iter()
                    .try_fold(1_u32, |all, row| all.checked_mul(row.size().max(1)))
                    .is_some()
        };
        if ![light, dark]
            .iter()
            .all(|rows| fits_32_bits(&rows[..cut]) && fits_32_bits(&rows[cut..]))
        {
            return None;
        }
        let max_width = if n <= MAX_SIZE { MAX_WIDTH } else { MAX_WIDTH_ON_WIDE_BOARDS };
        let mirror = |row: &BishopRow| row.squares.reverse_bits() >> (64 - n);
        Some(Self {
            colours: [Halves::new(light, cut, max_width)?, Halves::new(dark, cut, max_width)?],
            mirrored: light.iter().zip(dark).all(|(light, dark)| mirror(light) == dark.squares),
            large: !(fits_32_bits(light) && fits_32_bits(dark)),
        })
    }

    /// This share of the solutions.
    pub async fn count(&self, share: Share) -> u128 {
        let all_batches = 1 << (self.colours[0].lower.rows() - LANE_ROWS);
        // A mirror that swaps the colours pairs each solution with one whose last row is the other
        // colour, so the first half of the batches is enough.
        let copies = if self.mirrored { 2 } else { 1 };
        let owned = (0..all_batches / copies).filter(|&batch| share.owns(batch as u64));
        let mut batches: Vec<usize> = owned.collect();
        if batches.is_empty() {
            return 0;
        }
        // The dark squares fill the rows that the light ones leave. Those batches go in reverse, so
        // that the tallies pair up from both ends.
        for index in (0..batches.len()).rev() {
            batches.push(all_batches - 1 - batches[index]);
        }
        // On a mirrored board the light squares stand in for the dark ones too.
        let passes = 2 / copies;
        let mut tallies = Vec::new();
        for (pass, batches) in batches.chunks(batches.len() / passes).enumerate() {
            let span = 1.0 / passes as f64;
            let work = tally(&self.colours[pass], batches, self.large);
            tallies.extend(part(pass as f64 * span, span, work).await);
        }
        let (on_light, on_dark) = tallies.split_at(tallies.len() / 2);
        let products = zip(on_light, on_dark.iter().rev())
            .flat_map(|(light, dark)| zip(light, dark.iter().rev()))
            .map(|(&light, &dark)| u128::from(light) * u128::from(dark));
        copies as u128 * products.sum::<u128>()
    }
}

/// The placements on one colour for each of `batches`, each set of upper rows, and each lane.
async fn tally(halves: &Halves, batches: &[usize], large: bool) -> Vec<LanePairs> {
    let upper_sets = 1 << halves.upper.rows();
    // Progress is measured in batches. Listing 100 upper sets takes about as long as one.
    let listing = upper_sets as f64 / 100.0;
    let all_work = listing + batches.len() as f64;
    let mut pace = Pace::default();

    let mut sweep = HalfSweep::new(&halves.upper);
    let mut upper = Vec::with_capacity(upper_sets);
    for filled in 0..upper_sets {
        upper.push(sweep.states(filled).to_vec());
        pace.done += listing / upper_sets as f64 / all_work;
        pace.spend(STATE_NANOSECONDS * upper[filled].len()).await;
    }

    sweep = HalfSweep::new(&halves.lower);
    let mut lower = vec![Vec::new(); LANES];
    let mut table = StateCounts::new(halves.crossing, large);
    let mut tallies = vec![[0; LANES]; batches.len() * upper_sets];
    for (batch, tallies) in batches.iter().zip(tallies.chunks_mut(upper_sets)) {
        for (lane, states) in lower.iter_mut().enumerate() {
            sweep.states(batch * LANES + lane).clone_into(states);
            pace.spend(STATE_NANOSECONDS * states.len()).await;
        }
        table.join(&upper, &lower, tallies, &mut pace).await;
        pace.done += 1.0 / all_work;
    }
    tallies
}
