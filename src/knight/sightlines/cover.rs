//! Boxes that cover the blocked squares, and whether a straight line keeps clear of them.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::HUG;
use crate::board::{Offset, Square};

/// The obstacles in one block of this many rows and columns share a box.
pub const BLOCK: i64 = 16;
/// Every leap is checked against every box, so there must not be too many.
const MAX_BOXES: usize = 2_000;

/// The squares from the top left one, `first`, to the bottom right one, `last`.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub first: Square,
    pub last: Square,
}

impl Rectangle {
    pub fn widened(self, by: i64) -> Self {
        Self { first: self.first + Offset::new(-by, -by), last: self.last + Offset::new(by, by) }
    }

    /// Whether the straight line from `one` to `other` comes within [`HUG`] of this one.
    fn hides(self, one: Square, other: Square) -> bool {
        let Self { first, last } = self.widened(HUG);
        if one.row.max(other.row) < first.row
            || one.row.min(other.row) > last.row
            || one.col.max(other.col) < first.col
            || one.col.min(other.col) > last.col
        {
            return false;
        }
        // The line misses if the centre is farther to its side than the corners stick out.
        // Both lengths are doubled and scaled by the line's, which keeps them whole.
        let times = |a: i64, b: i64| i128::from(a) * i128::from(b);
        let (line, size) = (other - one, last - first);
        let (to_first, to_last) = (first - one, last - one);
        let centre_aside = times(line.down, to_first.right + to_last.right)
            - times(line.right, to_first.down + to_last.down);
        centre_aside.abs()
            <= times(line.down.abs(), size.right) + times(line.right.abs(), size.down)
    }
}

/// Boxes that together hold every blocked square.
pub struct Cover {
    boxes: Vec<Rectangle>,
    /// Lines come in runs that are much alike, so the box that hid one is tried first on the next.
    last_in_the_way: Cell<usize>,
}

impl Cover {
    /// Covers `blocked`, which is in order, unless that takes too many boxes.
    pub fn new(blocked: &[Square]) -> Option<Self> {
        let mut boxes: Vec<Rectangle> = Vec::new();
        let mut box_of_block = FxHashMap::<Square, usize>::default();
        for &square in blocked {
            let block = Square::new(square.row.div_euclid(BLOCK), square.col.div_euclid(BLOCK));
            if let Some(&index) = box_of_block.get(&block) {
                // The squares come row by row, so the box's first row is right already.
                let Rectangle { first, last } = &mut boxes[index];
                first.col = first.col.min(square.col);
                *last = Square::new(square.row, last.col.max(square.col));
            } else if boxes.len() == MAX_BOXES {
                return None;
            } else {
                box_of_block.insert(block, boxes.len());
                boxes.push(Rectangle { first: square, last: square });
            }
        }
        Some(Self { boxes, last_in_the_way: Cell::new(0) })
    }

    pub fn boxes(&self) -> &[Rectangle] {
        &self.boxes
    }

    /// Whether the straight line from `one` to `other` comes within [`HUG`] of any box.
    pub fn hides(&self, one: Square, other: Square) -> bool {
        let hides = |obstacles: &Rectangle| obstacles.hides(one, other);
        self.boxes.get(self.last_in_the_way.get()).is_some_and(hides)
            || self
                .boxes
                .iter()
                .position(hides)
                .inspect(|&index| self.last_in_the_way.set(index))
                .is_some()
    }
}
