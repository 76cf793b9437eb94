//! Sweeps half a board of one colour, from its outer edge to the cut, and says for any set of its
//! rows how many placements take each set of the diagonals that cross the cut.
//!
//! A diagonal matters only between its first and its last square. For that stretch it gets a
//! *slot*, one bit of a small integer, which another diagonal may use afterwards. Placements that
//! agree on the slots are merged, as the remaining rows cannot tell them apart.

use std::mem::take;

use super::row::{BishopRow, DIAGONALS};

/// The most slots a sweep can use. It is enough for n = 20.
pub const MAX_WIDTH: u32 = 19;

/// Placements that take the same diagonals. There are millions, so each is packed in four bytes.
#[derive(Clone, Copy)]
pub struct State(u32);

impl State {
    const WAYS_BITS: u32 = u32::BITS - MAX_WIDTH;
    /// More placements than this are listed as several states.
    const MAX_WAYS: u32 = (1 << Self::WAYS_BITS) - 1;

    fn new(taken: u32, ways: u32) -> Self {
        Self(taken << Self::WAYS_BITS | ways)
    }

    /// One bit for each slot.
    pub fn taken(self) -> u32 {
        self.0 >> Self::WAYS_BITS
    }

    /// How many placements this stands for.
    pub fn ways(self) -> u32 {
        self.0 & Self::MAX_WAYS
    }
}

/// A square, as the slots of its diagonals on either side of its row.
struct SquareSlots {
    /// The slots that must be free before this row.
    needs: u32,
    /// The slots that a bishop here takes for the rows after it.
    takes: u32,
}

/// What one row does to the slots.
struct Step {
    squares: Vec<SquareSlots>,
    /// The slots whose diagonals go on past this row.
    lasting: u32,
}

/// The rows on one side of the cut.
pub struct Half {
    /// From the cut outwards.
    steps: Vec<Step>,
    /// How many slots are needed.
    pub width: u32,
}

/// The squares on one colour, cut between two rows.
pub struct Halves {
    pub upper: Half,
    pub lower: Half,
    /// How many diagonals have squares on both sides. Both halves give them the lowest slots.
    pub crossing: u32,
}

impl Halves {
    /// Cuts above `rows[cut]`. Gives `None` if more than `max_width` slots would be needed.
    pub fn new(rows: &[BishopRow], cut: usize, max_width: u32) -> Option<Self> {
        let mut upper = rows[..cut].to_vec();
        upper.reverse();
        let lower = &rows[cut..];
        let (above, below) = (reach(&upper), reach(lower));
        let mut slots = [0; DIAGONALS];
        let mut crossing = 0;
        for diagonal in (0..DIAGONALS).filter(|&each| above[each] > 0 && below[each] > 0) {
            slots[diagonal] = (crossing < max_width).then(|| 1 << crossing)?;
            crossing += 1;
        }
        let upper = Half::new(&upper, slots, max_width)?;
        let lower = Half::new(lower, slots, max_width)?;
        Some(Self { upper, lower, crossing })
    }
}

/// For each diagonal, how many of `rows` it takes to pass its last square.
fn reach(rows: &[BishopRow]) -> [u8; DIAGONALS] {
    let mut reach = [0; DIAGONALS];
    for (passed, row) in (1..).zip(rows) {
        row.diagonals().flatten().for_each(|diagonal| reach[diagonal] = passed);
    }
    reach
}

impl Half {
    /// Hands out slots from the cut outwards, against the direction of the sweep, so that it can
    /// start from the `slots` of the crossing diagonals.
    fn new(rows: &[BishopRow], mut slots: [u32; DIAGONALS], max_width: u32) -> Option<Self> {
        let reach = reach(rows);
        let mut in_use = slots.iter().fold(0, |all, slot| all | slot);
        let mut width = in_use.count_ones();
        let mut steps = Vec::new();
        for (passed, row) in (1..).zip(rows) {
            let mut squares = Vec::new();
            for diagonals in row.diagonals() {
                squares.push(SquareSlots {
                    needs: 0,
                    takes: slots[diagonals[0]] | slots[diagonals[1]],
                });
                for diagonal in diagonals.into_iter().filter(|&each| reach[each] == passed) {
                    in_use &= !take(&mut slots[diagonal]);
                }
            }
            let lasting = in_use;
            for (square, diagonals) in squares.iter_mut().zip(row.diagonals()) {
                for diagonal in diagonals.into_iter().filter(|&each| reach[each] > passed) {
                    if slots[diagonal] == 0 {
                        let free = in_use.trailing_ones();
                        slots[diagonal] = (free < max_width).then(|| 1 << free)?;
                        in_use |= slots[diagonal];
                        width = width.max(free + 1);
                    }
                    square.needs |= slots[diagonal];
                }
            }
            steps.push(Step { squares, lasting });
        }
        Some(Self { steps, width })
    }

    pub fn rows(&self) -> usize {
        self.steps.len()
    }
}

/// Finds the states of one set of rows after another.
pub struct HalfSweep<'a> {
    steps: &'a [Step],
    /// `stages[i]` holds the states before row `i` counted from the cut is swept, and after the
    /// rows beyond it are. So `stages[0]` is at the cut.
    stages: Vec<Vec<State>>,
    /// The set of rows that `stages` is for.
    current: Option<usize>,
    merger: Merger,
}

impl<'a> HalfSweep<'a> {
    pub fn new(half: &'a Half) -> Self {
        let mut stages = vec![Vec::new(); half.rows()];
        stages.push(vec![State::new(0, 1)]);
        Self { steps: &half.steps, stages, current: None, merger: Merger::new(half.width) }
    }

    /// The states at the cut, in increasing order, when exactly the rows in `filled` hold a bishop.
    /// Bit 0 is the row next to the cut. Outer rows that are as in the last call are not redone.
    pub fn states(&mut self, filled: usize) -> &[State] {
        let stale = match self.current.replace(filled) {
            Some(previous) => (usize::BITS - (previous ^ filled).leading_zeros()) as usize,
            None => self.steps.len(),
        };
        for (row, step) in self.steps[..stale].iter().enumerate().rev() {
            let before = &self.stages[row + 1];
            if filled >> row & 1 == 0 {
                for state in before {
                    self.merger.add(state.taken() & step.lasting, state.ways());
                }
            } else {
                for square in &step.squares {
                    for state in before {
                        if state.taken() & square.needs == 0 {
                            let taken = state.taken() & step.lasting | square.takes;
                            self.merger.add(taken, state.ways());
                        }
                    }
                }
            }
            self.merger.drain_into(&mut self.stages[row]);
        }
        &self.stages[0]
    }
}

/// Adds up the ways of equal states. A bitmap finds the few in use again, and sorts them for free.
struct Merger {
    ways: Box<[u32]>,
    in_use: Box<[u64]>,
}

impl Merger {
    fn new(width: u32) -> Self {
        let states = 1_usize << width;
        Self { ways: vec![0; states].into(), in_use: vec![0; states.div_ceil(64)].into() }
    }

    fn add(&mut self, taken: u32, ways: u32) {
        self.ways[taken as usize] += ways;
        self.in_use[taken as usize / 64] |= 1 << (taken % 64);
    }

    fn drain_into(&mut self, states: &mut Vec<State>) {
        states.clear();
        for (word, bits) in (0..).zip(&mut self.in_use) {
            let mut bits = take(bits);
            while bits != 0 {
                let taken = 64 * word + bits.trailing_zeros();
                bits &= bits - 1;
                let mut ways = take(&mut self.ways[taken as usize]);
                while ways > State::MAX_WAYS {
                    states.push(State::new(taken, State::MAX_WAYS));
                    ways -= State::MAX_WAYS;
                }
                states.push(State::new(taken, ways));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_ways_than_one_state_holds_are_all_listed() {
        // Seven rows of four squares, no two of them on one diagonal.
        let rows: Vec<_> =
            (0..7).map(|index| BishopRow { index, squares: 0b101_0101 << (9 * index) }).collect();
        let halves = Halves::new(&rows, 0, MAX_WIDTH).unwrap();
        let mut sweep = HalfSweep::new(&halves.lower);
        let states = sweep.states(0b111_1111);
        assert!(states.len() > 1);
        assert_eq!(states.iter().map(|state| state.ways()).sum::<u32>(), 4_u32.pow(7));
    }
}
