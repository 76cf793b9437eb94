//! Says which solutions may be left out because a rotation or reflection of them is counted.
//!
//! An odd empty board is reduced to a few restricted boards. An even one is reduced by its *arms*:
//! the left columns, the right columns, the top rows and the bottom rows. The queens of an arm fall
//! on one side or the other of the cut along it, which divides the arm's lines into two sets. That
//! division gives the arm its [`rank`], which no symmetry changes. So turn a solution until the left
//! arm has the highest rank, and flip it so that the arm's top set [`comes_first`]. Only that one of
//! its eight images is listed, unless arms tie.

use super::super::rows::{OpenRows, Row, Solution, full_row};
use std::cmp::Ordering;

/// A board whose solutions each stand for several of the original board's.
pub struct Case {
    pub rows: Vec<Row>,
    pub pinned: Solution,
    /// How many solutions each one stands for.
    pub weight: u64,
    pub symmetry: Symmetry,
}

/// What a case has left to exploit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    /// The cut between left and right is a mirror.
    Mirror,
    /// All eight.
    Full,
}

impl Symmetry {
    /// The weight of the split that gives the top half these two sets of a side's `lines`, or 0 if
    /// its images are counted instead.
    ///
    /// A solution counts half as much if the top or the bottom arm ties with the left one, which they
    /// do only with full symmetry. The images that are listed then add up to eight: one of 8, two of 4,
    /// one of 4 and two of 2, or four of 2.
    pub fn weight(self, left: u32, right: u32, lines: u32) -> u64 {
        let (order, if_tied) = match self {
            Self::None => return 1,
            Self::Mirror => (size_first(right).cmp(&size_first(left)), 1),
            Self::Full if !comes_first(left, lines) => return 0,
            Self::Full => (rank(right, lines).cmp(&rank(left, lines)), 4),
        };
        match order {
            Ordering::Less => 2 * if_tied,
            Ordering::Equal => if_tied,
            Ordering::Greater => 0,
        }
    }

    /// Which of the ways to divide the top or the bottom arm are wanted, given the left arm's.
    pub fn arm(self, row_sets: &[u16], left: u32, lines: u32) -> Arm {
        let order = |&rows: &u16| match self {
            Self::Full => rank(rows.into(), lines).cmp(&rank(left, lines)),
            Self::None | Self::Mirror => Ordering::Less,
        };
        let wanted = row_sets.iter().map(order).enumerate().filter(|(_, order)| order.is_le());
        wanted.map(|(place, order)| (place, order.is_eq())).collect()
    }
}

/// Places in a list of sets of rows, each with whether it ties with the left arm.
pub type Arm = Vec<(usize, bool)>;

fn size_first(set: u32) -> (u32, u32) {
    (set.count_ones(), set)
}

/// Whether `set` stands for the division of `lines` lines into it and the rest.
fn comes_first(set: u32, lines: u32) -> bool {
    size_first(set) < size_first(set ^ full_row(lines as usize))
}

/// A number of its own for the division of `lines` lines into `set` and the rest. The line at the
/// board's edge is bit 0.
pub fn rank(set: u32, lines: u32) -> u32 {
    set.min(set ^ full_row(lines as usize))
}

impl Case {
    fn new(board: OpenRows, weight: u64, symmetry: Symmetry) -> Self {
        Self { rows: board.rows, pinned: board.pinned, weight, symmetry }
    }
}

/// The cases that add up to the `board`. Unless it is empty, they use symmetry only if `may_mirror`.
pub fn cases(board: &OpenRows, may_mirror: bool) -> Vec<Case> {
    let OpenRows { n, rows, .. } = board;
    let is_symmetric = |row: &Row| row.allowed.reverse_bits() >> (32 - n) == row.allowed;
    let has_mirror = may_mirror && rows.len().is_multiple_of(2) && rows.iter().all(is_symmetric);
    let symmetry = match board.is_empty_board() {
        true if n.is_multiple_of(2) => Symmetry::Full,
        true => return odd_cases(*n),
        false if has_mirror => Symmetry::Mirror,
        false => Symmetry::None,
    };
    vec![Case::new(board.clone(), 1, symmetry)]
}

/// Unless a queen has the centre, one stands in the middle row and one in the middle column, at
/// different distances from the centre, or they would share a diagonal. Exactly one of the eight
/// images of a solution has the nearer of them left of the centre and the farther above it.
fn odd_cases(n: usize) -> Vec<Case> {
    let middle = n / 2;
    let case = |distance: usize| {
        let mut masks = vec![full_row(n); n];
        masks[middle - distance..].fill(full_row(n) ^ 1 << middle);
        masks[middle] = 1 << (middle - distance);
        let board = OpenRows::of(&masks)?;
        Some(match distance {
            // The middle lines drop out, and leave an even board with every symmetry.
            0 => Case::new(board, 1, Symmetry::Full),
            _ => Case::new(board, 8, Symmetry::None),
        })
    };
    (0..middle).filter_map(case).collect()
}
