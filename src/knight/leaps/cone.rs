//! A *cone* is two moves that are next to each other round the compass. Counted in those moves, the
//! squares that they reach form a plain grid, on which a path goes only right and up.

use crate::board::{Offset, Square};

/// The knight's moves, clockwise. Cone `i` has the moves `i` and `i + 1`.
pub const COMPASS: [Offset; 8] = [
    Offset::new(-2, 1),
    Offset::new(-1, 2),
    Offset::new(1, 2),
    Offset::new(2, 1),
    Offset::new(2, -1),
    Offset::new(1, -2),
    Offset::new(-1, -2),
    Offset::new(-2, -1),
];

/// A cone's moves reach a third or a quarter of the squares, so it has three or four *lattices*.
/// Those of cone `i` are numbered from `4 * i`.
pub const LATTICES: usize = 4 * COMPASS.len();

/// A square on its lattice. The cone's first move adds 1 to `x`, and its second adds 1 to `y`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    /// The lattice of `cone` that `square` lies on, and where.
    pub fn of(square: Square, cone: usize) -> (usize, Self) {
        let (first, second) = (COMPASS[cone], COMPASS[(cone + 1) % COMPASS.len()]);
        // Cramer's rule. Constant divisors are much quicker than the determinant as a variable.
        let x = second.down * square.col - second.right * square.row;
        let y = first.right * square.row - first.down * square.col;
        let divide = |by: i64| {
            let point = Self { x: x.div_euclid(by), y: y.div_euclid(by) };
            (4 * cone + x.rem_euclid(by) as usize, point)
        };
        if cone.is_multiple_of(2) { divide(3) } else { divide(4) }
    }

    /// Every move of the cone adds 1 to this, so a leap takes as many moves as it gains.
    pub fn level(self) -> i64 {
        self.x + self.y
    }
}

/// The points from `low` to `high`, both included. On the board it is a parallelogram.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub low: Point,
    pub high: Point,
}

impl Rectangle {
    /// All that the cone reaches from `low`.
    pub fn beyond(low: Point) -> Self {
        Self { low, high: Point { x: i64::MAX, y: i64::MAX } }
    }

    pub fn is_empty(self) -> bool {
        self.low.x > self.high.x || self.low.y > self.high.y
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        self.low.x <= x && x <= self.high.x && self.low.y <= y && y <= self.high.y
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            low: Point { x: self.low.x.max(other.low.x), y: self.low.y.max(other.low.y) },
            high: Point { x: self.high.x.min(other.high.x), y: self.high.y.min(other.high.y) },
        }
    }

    /// The smallest region that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self {
            low: Point { x: self.low.x.min(other.low.x), y: self.low.y.min(other.low.y) },
            high: Point { x: self.high.x.max(other.high.x), y: self.high.y.max(other.high.y) },
        }
    }

    /// The two parts that go on past `hit`: one below `shadow` and one to its left. What lies right
    /// of and above `hit` is reached through it, so `shadow` is `hit` or a point before it.
    pub fn past(self, hit: Point, shadow: Point) -> impl Iterator<Item = Self> {
        let (mut below, mut left) = (self, self);
        below.low.x = hit.x + 1;
        below.high.y = shadow.y - 1;
        left.low.y = hit.y + 1;
        left.high.x = shadow.x - 1;
        [below, left].into_iter().filter(|part| !part.is_empty())
    }
}
