//! The eight images of a queens solution, and which of them keep to a puzzle's marks.
//!
//! An image is numbered by three bits: the solution is transposed if it has 4, then turned upside
//! down if it has 2, and mirrored if it has 1. A set of images is a byte. Columns count from 0.

use super::candidates::bits;
use super::constraints::Constraints;
use super::threats::{conflicts, indexes, square_at};
use std::cmp::Ordering;

/// Where the square of a solution lies in one of its images, on a board whose last row is `last`.
#[inline]
pub(super) fn moved((row, col): (usize, usize), image: usize, last: usize) -> (usize, usize) {
    let (row, col) = if image & 4 == 0 { (row, col) } else { (col, row) };
    let flip = |index, bit| if image & bit == 0 { index } else { last - index };
    (flip(row, 2), flip(col, 1))
}

/// The images of `solution` that have a queen on a square.
#[inline]
fn images_on(solution: &[u32], (row, col): (usize, usize)) -> u8 {
    let last = solution.len() - 1;
    let holds = |row: usize, col: usize| u8::from(solution[row] as usize == col);
    let corners = [(row, col), (row, last - col), (last - row, col), (last - row, last - col)];
    (0..).zip(corners).fold(0, |images, (image, (row, col))| {
        images | (holds(row, col) | holds(col, row) << 4) << image
    })
}

/// The images of `solution` that are solutions of `puzzle`.
#[inline]
pub(super) fn fitting_images(puzzle: &Constraints, solution: &[u32]) -> u8 {
    let mut fitting = u8::MAX;
    for pin in &puzzle.pinned {
        fitting &= images_on(solution, indexes(pin));
    }
    puzzle
        .forbidden
        .iter()
        .fold(fitting, |fitting, square| fitting & !images_on(solution, indexes(square)))
}

/// How many of its images are `solution` itself: 1, or 2 or 4 if a turn leaves it unchanged. No
/// reflection does, unless the board is one square.
#[inline]
pub(super) fn repeats(solution: &[u32]) -> u32 {
    let last = solution.len() - 1;
    let is_unchanged = |image| {
        let mut squares =
            solution.iter().enumerate().map(|(row, &col)| moved((row, col as usize), image, last));
        squares.all(|(row, col)| solution[row] as usize == col)
    };
    match is_unchanged(3) {
        false => 1,
        true if last == 0 => 8,
        true => 2 + 2 * u32::from(is_unchanged(5)),
    }
}

/// The one `among` some images of `solution` that comes first in order, and the lowest of equals.
pub(super) fn first_image(solution: &[u32], among: u8, transposed: &mut Vec<u32>) -> usize {
    if among.is_power_of_two() {
        return among.trailing_zeros() as usize;
    }
    let last = solution.len() - 1;
    transposed.resize(solution.len(), 0);
    (0..).zip(solution).for_each(|(row, &col)| transposed[col as usize] = row);
    let column = |image: usize, row| {
        let columns = if image & 4 == 0 { solution } else { &transposed[..] };
        moved((0, columns[moved((row, 0), image & 2, last).0] as usize), image & 1, last).1
    };
    let order = |&one: &usize, &other: &usize| {
        let mut rows = (0..=last).map(|row| column(one, row).cmp(&column(other, row)));
        rows.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    };
    bits(among.into()).min_by(order).unwrap_or(0)
}

/// Whether no image of a solution of `puzzle` comes before it and is a solution too. These `columns`
/// count from 1.
pub(super) fn is_first_of_family(puzzle: &Constraints, columns: &[u32]) -> bool {
    let solution = Vec::from_iter(columns.iter().map(|col| col - 1));
    first_image(&solution, fitting_images(puzzle, &solution), &mut Vec::new()) == 0
}

/// Whether the pins clash with each of their own images, so that no two solutions are of one family.
pub(super) fn has_no_families(puzzle: &Constraints) -> bool {
    (1..8).all(|image| {
        let images = puzzle.pinned.iter().map(|pin| moved(indexes(pin), image, puzzle.n - 1));
        let mut pinned = Vec::from_iter(images.map(|(row, col)| square_at(row, col)));
        pinned.extend(&puzzle.pinned);
        pinned.sort_unstable();
        pinned.dedup();
        !conflicts(puzzle.piece, puzzle.n, &pinned).is_empty()
    })
}
