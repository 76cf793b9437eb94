//! Counts bishops by meeting in the middle, on each colour.
//!
//! A placement above the cut fits one below it if they share no diagonal. Only n - 1 diagonals of a
//! colour cross the cut, so a table can hold, for every set of them, how many lower placements
//! avoid that set. Each upper state then costs one look-up. A table entry has a lane for each of 16
//! sets of lower rows, a *batch*, so that the arithmetic runs on vectors.

use super::row::Row;
use super::sweep::{Half, Halves, Sweep};
use crate::job::{part, report};
use crate::placement::count::Share;

/// The most slots a sweep may use, which makes a table of 32 MB. It is enough for n = 20.
const MAX_WIDTH: u32 = 19;
/// The same for larger boards, whose states can lie much denser.
const MAX_WIDTH_ON_WIDE_BOARDS: u32 = 16;
/// Up to this board size, the placements on one colour and one set of rows fit 32 bits.
const MAX_SIZE: usize = 20;

/// The sets in a batch differ in this many rows next to the cut.
const LANE_ROWS: usize = 4;
const LANES: usize = 1 << LANE_ROWS;
type Lanes = [u32; LANES];

/// The table is finished and read this many entries at a time, while they are in the cache.
const BLOCK: usize = 1 << 12;
/// Table entries and states to handle between pauses.
const WORK_PER_PAUSE: usize = 1 << 17;

/// A board prepared for this method.
pub struct Meeting {
    /// Light, then dark.
    pub colours: [Halves; 2],
    /// Whether the dark squares are the mirror image of the light ones.
    pub mirrored: bool,
}

impl Meeting {
    /// Gives `None` if there are too few rows, or if the tables or their numbers would be too large.
    pub fn new([light, dark]: &[Vec<Row>; 2], n: usize) -> Option<Self> {
        let fits_32_bits = |rows: &[Row]| {
            rows.iter().try_fold(1_u32, |bound, row| bound.checked_mul(row.size().max(1))).is_some()
        };
        let fits = n <= MAX_SIZE || fits_32_bits(light) && fits_32_bits(dark);
        if !fits || !(2 * LANE_ROWS..=MAX_SIZE).contains(&light.len()) {
            return None;
        }
        // The upper states are all kept, so that half is the smaller one.
        let cut = (light.len() - 1) / 2;
        let max_width = if n <= MAX_SIZE { MAX_WIDTH } else { MAX_WIDTH_ON_WIDE_BOARDS };
        let mirror = |row: &Row| row.squares.reverse_bits() >> (64 - n);
        Some(Self {
            colours: [Halves::new(light, cut, max_width)?, Halves::new(dark, cut, max_width)?],
            mirrored: light.iter().zip(dark).all(|(light, dark)| mirror(light) == dark.squares),
        })
    }

    /// This share of the solutions.
    pub async fn count(&self, share: Share) -> u128 {
        let [light, dark] = &self.colours;
        let all_batches = 1 << (light.lower.rows() - LANE_ROWS);
        // A mirror that swaps the colours pairs each solution with one whose last row is the other
        // colour, so the first half of the batches is enough.
        let copies = if self.mirrored { 2 } else { 1 };
        let mut batches: Vec<usize> =
            (0..all_batches / copies).filter(|&batch| share.owns(batch as u64)).collect();
        if batches.is_empty() {
            return 0;
        }
        // The dark squares fill the rows that the light ones leave, which reverses every order.
        let complements: Vec<_> =
            batches.iter().rev().map(|batch| all_batches - 1 - batch).collect();
        let tallies = if self.mirrored {
            batches.extend(complements);
            tally(light, &batches).await
        } else {
            let mut tallies = part(0.0, 0.5, tally(light, &batches)).await;
            tallies.extend(part(0.5, 0.5, tally(dark, &complements)).await);
            tallies
        };
        let (on_light, on_dark) = tallies.as_flattened().split_at(tallies.len() * LANES / 2);
        let pairs = on_light.iter().zip(on_dark.iter().rev());
        let products = pairs.map(|(&light, &dark)| u128::from(u64::from(light) * u64::from(dark)));
        copies as u128 * products.sum::<u128>()
    }
}

/// The placements on one colour for each of `batches`, each set of upper rows, and each lane.
async fn tally(halves: &Halves, batches: &[usize]) -> Vec<Lanes> {
    // Listing the upper states takes about as long as this many batches.
    let listing = (1 << halves.upper.rows()) as f64 / (2 * LANES) as f64;
    let stretches = listing + batches.len() as f64;
    let upper = part(0.0, listing / stretches, list_states(&halves.upper)).await;

    let mut lower = Sweep::new(&halves.lower);
    let mut table = vec![[0; LANES]; 1 << halves.crossing];
    let mut tallies = vec![[0; LANES]; batches.len() * upper.len()];
    let mut pace = Pace::default();
    for (done, (batch, tallies)) in batches.iter().zip(tallies.chunks_mut(upper.len())).enumerate()
    {
        pace.done = (listing + done as f64) / stretches;
        // File the lower placements under the crossing diagonals that they leave free.
        let all_crossing = table.len() - 1;
        for lane in 0..LANES {
            let states = lower.states(batch * LANES + lane);
            for state in states {
                table[all_crossing ^ state.taken as usize][lane] = state.ways;
            }
            pace.spend(states.len()).await;
        }
        join(&upper, &mut table, tallies, &mut pace).await;
    }
    tallies
}

/// A state in four bytes: the taken diagonals in the high bits, and the ways in the rest.
#[derive(Clone, Copy)]
struct Packed(u32);

impl Packed {
    const WAYS_BITS: u32 = u32::BITS - MAX_WIDTH;
    const MAX_WAYS: u32 = (1 << Self::WAYS_BITS) - 1;

    fn taken(self) -> usize {
        (self.0 >> Self::WAYS_BITS) as usize
    }

    fn ways(self) -> u32 {
        self.0 & Self::MAX_WAYS
    }
}

/// The states at the cut for every set of rows. One with too many ways to pack is listed in parts.
async fn list_states(half: &Half) -> Vec<Vec<Packed>> {
    let sets = 1 << half.rows();
    let mut sweep = Sweep::new(half);
    let mut lists = Vec::with_capacity(sets);
    let mut pace = Pace::default();
    for filled in 0..sets {
        let states = sweep.states(filled);
        let mut list = Vec::with_capacity(states.len());
        for state in states {
            let mut ways = state.ways;
            while ways > 0 {
                let packed_ways = ways.min(Packed::MAX_WAYS);
                list.push(Packed(state.taken << Packed::WAYS_BITS | packed_ways));
                ways -= packed_ways;
            }
        }
        lists.push(list);
        pace.done = filled as f64 / sets as f64;
        pace.spend(states.len()).await;
    }
    lists
}

/// Adds to each tally the pairs of a state in its `upper` list and a placement in `table` that
/// leaves that state's diagonals free. Leaves `table` zeroed.
async fn join(upper: &[Vec<Packed>], table: &mut [Lanes], tallies: &mut [Lanes], pace: &mut Pace) {
    let block_size = BLOCK.min(table.len());
    let mut unread: Vec<&[Packed]> = upper.iter().map(Vec::as_slice).collect();
    for start in (0..table.len()).step_by(block_size) {
        // Sum over supersets, depth first: this block completes every halving that starts here.
        let mut size = 1 << (start | table.len()).trailing_zeros();
        while size > block_size {
            let (without, with) = table[start..start + size].split_at_mut(size / 2);
            add_entries(without, with);
            size /= 2;
        }
        let block = &mut table[start..start + block_size];
        sum_over_supersets(block);
        for (states, tally) in unread.iter_mut().zip(&mut *tallies) {
            *states = look_up(states, block, start, tally);
        }
        block.fill([0; LANES]);
        pace.spend(4 * block_size).await;
    }
}

/// Replaces each entry by the sum of those whose index has at least the same bits.
fn sum_over_supersets(table: &mut [Lanes]) {
    let mut size = table.len();
    while size > 1 {
        for chunk in table.chunks_exact_mut(size) {
            let (without, with) = chunk.split_at_mut(size / 2);
            add_entries(without, with);
        }
        size /= 2;
    }
}

fn add_entries(sums: &mut [Lanes], terms: &[Lanes]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = std::array::from_fn(|lane| sum[lane].wrapping_add(term[lane]));
    }
}

/// Tallies the leading `states` that fall in the `block` at `start`, and returns the others.
fn look_up<'a>(
    mut states: &'a [Packed],
    block: &[Lanes],
    start: usize,
    tally: &mut Lanes,
) -> &'a [Packed] {
    let mut sums = *tally;
    while let Some((state, rest)) = states.split_first()
        && let Some(entry) = block.get(state.taken() - start)
    {
        for (sum, fitting) in sums.iter_mut().zip(entry) {
            *sum = sum.wrapping_add(fitting.wrapping_mul(state.ways()));
        }
        states = rest;
    }
    *tally = sums;
    states
}

/// Reports progress once in a while, however the work is sliced.
#[derive(Default)]
struct Pace {
    done: f64,
    work: usize,
}

impl Pace {
    async fn spend(&mut self, work: usize) {
        self.work += work;
        if self.work >= WORK_PER_PAUSE {
            self.work = 0;
            report(self.done).await;
        }
    }
}
