//! Counts rooks by inclusion and exclusion over the forbidden squares.
//!
//! If there are r(k) ways to put k rooks on forbidden squares, the *rook numbers*, the count is
//! the sum of (-1)^k r(k) (n - k)!. Groups of forbidden squares that share no row or column are
//! independent, so the time depends only on the shorter side of the largest group.

use super::open_board::OpenBoard;
use crate::job::{Pace, part};
use crate::placement::candidates::bits;
use num_bigint::BigUint;

/// The longest short side of a group. Its table takes 16 MB, and 64^20 fits 128 bits.
const MAX_SHORT_SIDE: u32 = 20;

// The time of one step on big numbers and of one on a group's table, fitted by the benchmark's
// `costs` section.
const BIG_STEP_SECONDS: f64 = 1.6e-8;
const TABLE_STEP_SECONDS: f64 = 1.4e-9;

/// Forbidden squares that hang together by their rows and columns.
pub struct Group {
    /// One mask for each line of the longer side, with a bit for each line of the shorter side.
    lines: Vec<u64>,
    short_side: u32,
}

/// Sorts the forbidden squares of `board` into groups.
pub fn groups(board: &OpenBoard) -> Vec<Group> {
    let mut left: Vec<u64> =
        board.rows.iter().map(|row| board.columns & !row).filter(|&row| row != 0).collect();
    let mut groups = Vec::new();
    while let Some(mut columns) = left.pop() {
        let mut rows = vec![columns];
        while let Some(linked) = left.iter().position(|row| row & columns != 0) {
            columns |= left[linked];
            rows.push(left.swap_remove(linked));
        }
        // Transposing also closes the gaps between the lines.
        let by_column = transpose(&rows, columns);
        groups.push(if rows.len() <= by_column.len() {
            Group { lines: by_column, short_side: rows.len() as u32 }
        } else {
            let lines = transpose(&by_column, u64::MAX >> (64 - rows.len()));
            Group { lines, short_side: columns.count_ones() }
        });
    }
    groups
}

/// For each of `columns`, the mask of the `rows` that contain it.
fn transpose(rows: &[u64], columns: u64) -> Vec<u64> {
    let rows_with = |column| rows.iter().rev().fold(0, |mask, row| mask << 1 | row >> column & 1);
    bits(columns).map(rows_with).collect()
}

/// The time of [`count`], or infinity if a group is too large for it.
pub fn seconds(groups: &[Group], size: usize) -> f64 {
    let big_arithmetic = BIG_STEP_SECONDS * (size * (groups.len() + 2)) as f64;
    big_arithmetic + groups.iter().map(Group::seconds).sum::<f64>()
}

/// The count on a board of `size` rows with these groups of forbidden squares.
pub async fn count(groups: &[Group], size: usize) -> BigUint {
    let all_seconds = seconds(groups, size);
    let mut done = 0.0;
    let mut numbers = vec![BigUint::from(1_u32)];
    for group in groups {
        let span = group.seconds() / all_seconds;
        numbers = convolve(&numbers, &part(done, span, group.rook_numbers()).await);
        done += span;
    }
    // The even and the odd terms, with the factorials built up as in Horner's rule.
    let mut sums = [BigUint::ZERO, BigUint::ZERO];
    for rooks in 0..=size {
        sums.iter_mut().for_each(|sum| *sum *= size + 1 - rooks);
        if let Some(number) = numbers.get(rooks) {
            sums[rooks % 2] += number;
        }
    }
    let [even, odd] = sums;
    even - odd
}

/// The rook numbers of two independent groups together.
fn convolve(first: &[BigUint], second: &[u128]) -> Vec<BigUint> {
    let mut numbers = vec![BigUint::ZERO; first.len() + second.len() - 1];
    for (rooks, number) in first.iter().enumerate() {
        for (sum, &other) in numbers[rooks..].iter_mut().zip(second) {
            *sum += number * other;
        }
    }
    numbers
}

impl Group {
    fn seconds(&self) -> f64 {
        if self.short_side > MAX_SHORT_SIDE {
            return f64::INFINITY;
        }
        let squares: u32 = self.lines.iter().map(|line| line.count_ones()).sum();
        TABLE_STEP_SECONDS * f64::from(squares) * f64::from(1 << self.short_side)
    }

    /// The ways to put 0, 1, 2, ... rooks on these squares.
    async fn rook_numbers(&self) -> Vec<u128> {
        // For each set of short-side lines, the ways to fill exactly those from the lines so far.
        let mut ways = vec![0_u128; 1 << self.short_side];
        ways[0] = 1;
        let mut pace = Pace::default();
        for (done, &line) in self.lines.iter().enumerate() {
            pace.done = done as f64 / self.lines.len() as f64;
            // Larger sets first, so that the smaller ones they read do not yet use this line.
            for set in (0..ways.len()).rev() {
                for rook in bits(line & set as u64) {
                    ways[set] += ways[set ^ 1 << rook];
                }
                if pace.is_due(4 + 8 * (line & set as u64).count_ones() as usize) {
                    pace.report().await;
                }
            }
        }
        let mut numbers = vec![0; self.short_side as usize + 1];
        for (set, ways) in ways.iter().enumerate() {
            numbers[set.count_ones() as usize] += ways;
        }
        numbers
    }
}
