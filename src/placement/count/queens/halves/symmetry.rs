//! Reduces the empty board to a few restricted boards, each of which stands for its rotations and
//! reflections. The left-right mirror is left to `cut.rs` wherever a case still has it.

use super::super::rows::{Row, full_row, open_rows};

/// A board whose solutions each stand for several of the original board's.
pub struct Case {
    pub rows: Vec<Row>,
    /// How many solutions each one stands for.
    pub weight: u64,
    /// Whether each of the two long diagonals doubles that weight if it holds a queen.
    pub long_diagonals_double: bool,
}

/// The cases that add up to the board of side `n` whose open rows are `rows`.
pub fn cases(n: usize, rows: &[Row]) -> Vec<Case> {
    if rows.len() < n || rows.iter().any(|row| row.allowed != full_row(n)) {
        vec![Case { rows: rows.to_vec(), weight: 1, long_diagonals_double: false }]
    } else if n.is_multiple_of(2) {
        vec![even_case(n, rows)]
    } else {
        odd_cases(n)
    }
}

/// A long diagonal holds at most one queen, and reflecting the board in the other long diagonal
/// moves that queen between the top and bottom halves. So keep both diagonals empty at the bottom,
/// and count a solution twice for each one that holds a queen at the top.
fn even_case(n: usize, rows: &[Row]) -> Case {
    let mut rows = rows.to_vec();
    for row in &mut rows[n / 2..] {
        row.allowed &= !(1 << row.index | 1 << (n as u32 - 1 - row.index));
    }
    Case { rows, weight: 1, long_diagonals_double: true }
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
        let weight = if distance == 0 { 1 } else { 8 };
        Some(Case { rows: open_rows(&masks)?, weight, long_diagonals_double: false })
    };
    (0..middle).filter_map(case).collect()
}
