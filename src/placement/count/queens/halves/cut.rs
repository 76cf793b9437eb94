//! Cuts the open rows and columns of a board into four quadrants, and gives each square a key.

use super::super::rows::{Row, Solution, single_bits, usable_columns};
use super::key::{BOTTOM, PLACE_BITS, key};
use super::quadrant::Quadrant;
use super::symmetry::{Arm, Case, Symmetry};
use super::table::Digits;

/// Diagonals are numbered from 0 in one direction and from 64 in the other.
const DIAGONALS: usize = 128;

/// The columns on one side of the cut, and the two quadrants they run through.
///
/// A set of them is a mask with the column at the board's edge in bit 0, so that the same mask on
/// the other side is its mirror image.
pub struct Side {
    pub top: Quadrant,
    pub bottom: Quadrant,
}

impl Side {
    /// By size, the sets of columns that the top half can take, leaving the rest to the bottom half.
    #[inline(never)]
    pub fn top_sets(&self) -> Vec<Vec<u32>> {
        let (top, bottom) = (self.top.usable_columns(), self.bottom.usable_columns());
        let all = self.top.all_columns();
        let mut sets = vec![Vec::new(); all.count_ones() as usize + 1];
        for set in (0..=all).filter(|set| set & !top == 0 && (all ^ set) & !bottom == 0) {
            sets[set.count_ones() as usize].push(set);
        }
        sets
    }
}

pub struct Cut {
    pub left: Side,
    pub right: Side,
    pub contested: Digits,
    pub symmetry: Symmetry,
    case_weight: u64,
    /// The board's rows of each half, in the order of their places in a key.
    halves: [Vec<u8>; 2],
    pinned: Solution,
}

impl Cut {
    /// Returns `None` if a column has no square left or the keys would need more than 64 bits.
    #[inline(never)]
    pub fn new(case: &Case) -> Option<Self> {
        let mut columns: Vec<u32> = single_bits(usable_columns(&case.rows)).collect();
        if columns.len() != case.rows.len() {
            return None;
        }
        let (top, bottom) = case.rows.split_at(columns.len() / 2);
        let (left, right) = columns.split_at_mut(top.len());
        // Every arm is numbered from the board's edge.
        right.reverse();
        let bottom: &[Row] = &bottom.iter().rev().copied().collect::<Vec<_>>();
        let areas: [(&[Row], &[u32]); 4] =
            [(top, left), (top, right), (bottom, left), (bottom, right)];

        let numbering = Numbering::new(areas.map(squares_per_diagonal))?;
        let quadrant = |area: usize| {
            let (rows, columns) = areas[area];
            let half = if area < 2 { 0 } else { BOTTOM };
            let key = |(place, row): (usize, &Row), column: u32| {
                let [first, second] =
                    diagonals(row.index, column).map(|diagonal| numbering.bits[area][diagonal]);
                let place = half | u64::from(column.trailing_zeros()) << (PLACE_BITS * place);
                (row.allowed & column != 0).then_some(key(first | second, place))
            };
            let rows = rows.iter().enumerate();
            let keys =
                columns.iter().map(|&column| rows.clone().map(|row| key(row, column)).collect());
            Quadrant::new(keys.collect(), numbering.shared)
        };
        Some(Self {
            left: Side { top: quadrant(0), bottom: quadrant(2) },
            right: Side { top: quadrant(1), bottom: quadrant(3) },
            contested: numbering.contested,
            symmetry: case.symmetry,
            case_weight: case.weight,
            halves: [top, bottom].map(|rows| rows.iter().map(|row| row.index as u8).collect()),
            pinned: case.pinned,
        })
    }

    /// The solution that two halves make, given the `places` of each in any order.
    #[inline]
    pub fn solution(&self, places: [u64; 2]) -> Solution {
        let mut columns = self.pinned;
        let [one, other] = places;
        for (rows, mut places) in self.halves.iter().zip([one.min(other), one.max(other)]) {
            for &row in rows {
                columns[usize::from(row) % columns.len()] = places as u32 % (1 << PLACE_BITS);
                places >>= PLACE_BITS;
            }
        }
        columns
    }

    /// The groups of the left quadrants that are wanted when the top half has `left_set`.
    #[inline(never)]
    pub fn top_and_bottom_arms(&self, left_set: u32) -> [Arm; 2] {
        let Side { top, bottom } = &self.left;
        [(top, left_set), (bottom, left_set ^ top.all_columns())].map(|(quadrant, columns)| {
            self.symmetry.arm(quadrant.row_sets(columns.count_ones()), left_set, top.height())
        })
    }

    /// How many solutions each one of a split stands for, as [`Symmetry::weight`] explains.
    pub fn weight(&self, left_set: u32, right_set: u32) -> u64 {
        self.case_weight * self.symmetry.weight(left_set, right_set, self.left.top.height())
    }
}

/// The two diagonals through a square, whose column is given as a bit.
fn diagonals(row: u32, column: u32) -> [usize; 2] {
    let column = column.trailing_zeros();
    [(31 + column - row) as usize, (64 + column + row) as usize]
}

#[inline(never)]
fn squares_per_diagonal((rows, columns): (&[Row], &[u32])) -> [u32; DIAGONALS] {
    let mut squares = [0; DIAGONALS];
    for row in rows {
        for &column in columns.iter().filter(|&column| row.allowed & column != 0) {
            diagonals(row.index, column).into_iter().for_each(|diagonal| squares[diagonal] += 1);
        }
    }
    squares
}

/// The bit of each diagonal. Those that matter to one quadrant only come last, and the four
/// quadrants use the same bits for them, which is what lets large boards fit in 64 bits.
struct Numbering {
    bits: [[u64; DIAGONALS]; 4],
    /// The bits that mean the same in all quadrants.
    shared: u64,
    contested: Digits,
}

impl Numbering {
    /// `squares` counts each diagonal's squares in the two top quadrants, then the two bottom ones.
    #[inline(never)]
    fn new(squares: [[u32; DIAGONALS]; 4]) -> Option<Self> {
        let is_contested = |&diagonal: &usize| {
            let [a, b, c, d] = squares.each_ref().map(|area| area[diagonal]);
            a + b > 0 && c + d > 0
        };
        let mut order: Vec<_> = (0..DIAGONALS).filter(is_contested).collect();
        let contested = Digits::holding(order.len())?;
        let places = contested.places();
        for diagonal in 0..DIAGONALS {
            let areas = squares.iter().filter(|area| area[diagonal] > 0).count();
            if areas > 1 && !order.contains(&diagonal) {
                order.push(diagonal);
            }
        }

        let mut bits = [[0; DIAGONALS]; 4];
        for (bits, squares) in bits.iter_mut().zip(&squares) {
            let own = (0..DIAGONALS).filter(|own| squares[*own] > 1 && !order.contains(own));
            for (place, diagonal) in order.iter().copied().chain(own).enumerate() {
                bits[diagonal] = *places.get(place)?;
            }
        }
        let shared = order.iter().map(|&diagonal| bits[0][diagonal]).sum();
        Some(Self { bits, shared, contested })
    }
}
