//! Exact distances from one square round a few obstacles, at a cost that does not depend on how far
//! apart they are. It is the knight's version of the visibility graph of computational geometry.
//!
//! The *zone* is the origin and every square near an obstacle. A *portal* is a zone square with a
//! move out of the zone. Dijkstra's algorithm runs over the zone alone, with two kinds of edge:
//! ordinary moves, and *leaps* between portals that see each other, priced by [`open_distance`].
//! One square *sees* another if the straight line between them keeps clear of all obstacles.
//!
//! # Why it is exact
//!
//! With nothing blocked, some shortest path *hugs* the straight line: each of its squares is within
//! [`HUG`] of the line, and each point of the line is within `HUG` of one of its squares.
//!
//! So every leap stands for a real path. Conversely, take a stretch of a true shortest path that
//! leaves the zone at a portal and stays outside until it ends. If the portal sees the end, a leap
//! is as short. If not, go along the stretch for as long as the portal sees it. One more move would
//! break the line of sight, so that line passes within `HUG + 2` of an obstacle's box, and the path
//! that hugs it passes within `2 * HUG + 2`, which is deeper in the zone than any portal. Swap that
//! path in, cut it at that square, and repeat the argument on the two shorter stretches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{MOVES, open_distance, walk};
use crate::board::{Board, Offset, Square, Terrain, Window};
use crate::job::pause;

/// How many rows or columns a shortest path may have to stray from the straight line.
const HUG: i64 = 3;
/// How far the zone extends round an obstacle's box. Its two outer rings are the portals.
const MARGIN: i64 = 2 * HUG + 4;
/// The obstacles in one block of this many rows and columns share a box.
const BLOCK: i64 = 16;

// Beyond any of these, setting up or leaping between all pairs of portals would take seconds.
const MAX_BOXES: usize = 2_000;
const MAX_ZONE: usize = 400_000;
const MAX_PORTALS: usize = 20_000;

/// Leaps tried between two pauses.
const LEAPS_PER_PAUSE: usize = 50_000;
const UNREACHED: u64 = u64::MAX;

/// Indices, the one with the least distance first.
type Queue = BinaryHeap<Reverse<(u64, usize)>>;

/// A rectangle round some blocked squares.
#[derive(Clone, Copy)]
struct ObstacleBox {
    first: Square,
    last: Square,
}

impl ObstacleBox {
    fn widened(self, by: i64) -> Self {
        Self { first: self.first + Offset::new(-by, -by), last: self.last + Offset::new(by, by) }
    }

    /// Whether the straight line from `one` to `other` comes within [`HUG`] of the box.
    fn hides(self, one: Square, other: Square) -> bool {
        let Self { first, last } = self.widened(HUG);
        if one.row.max(other.row) < first.row
            || one.row.min(other.row) > last.row
            || one.col.max(other.col) < first.col
            || one.col.min(other.col) > last.col
        {
            return false;
        }
        // The line misses if the box's centre is farther to its side than the corners stick out.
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

/// A square of the zone.
#[derive(Clone, Copy)]
struct Node {
    square: Square,
    distance: u64,
    is_portal: bool,
}

pub struct Sightlines {
    board: Board,
    origin: Square,
    boxes: Vec<ObstacleBox>,
    nodes: Vec<Node>,
    /// The index in `nodes`. A blocked square has one past their end.
    index_of: FxHashMap<Square, usize>,
    queue: Queue,
    /// The indices of the portals whose distance may still fall.
    open_portals: Vec<usize>,
    /// The portals whose distance is final, nearest first.
    settled_portals: Vec<Node>,
}

impl Sightlines {
    /// Lays out the zone, or returns `None` if there are too many obstacles for this method.
    pub async fn survey(terrain: &Terrain, origin: Square) -> Option<Self> {
        let mut this = Self {
            board: terrain.board(),
            origin,
            boxes: obstacle_boxes(terrain.blocked())?,
            nodes: Vec::new(),
            index_of: FxHashMap::default(),
            queue: Queue::new(),
            open_portals: Vec::new(),
            settled_portals: Vec::new(),
        };
        for &square in terrain.blocked() {
            this.index_of.insert(square, usize::MAX);
        }
        this.add_node(origin);
        for index in 0..this.boxes.len() {
            let ObstacleBox { first, last } = this.boxes[index].widened(MARGIN);
            for row in first.row..last.row + 1 {
                (first.col..last.col + 1).for_each(|col| this.add_node(Square::new(row, col)));
            }
            if this.nodes.len() > MAX_ZONE {
                return None;
            }
            pause().await;
        }
        for index in 0..this.nodes.len() {
            let square = this.nodes[index].square;
            if MOVES.iter().any(|&step| this.is_outside_zone(square + step)) {
                this.nodes[index].is_portal = true;
                this.open_portals.push(index);
            }
            if index % 8192 == 0 {
                pause().await;
            }
        }
        this.shorten(0, 0);
        (this.open_portals.len() <= MAX_PORTALS).then_some(this)
    }

    /// Roughly how many squares a flood visits in the time that [`solve`](Self::solve) still needs.
    pub fn cost(&self) -> u64 {
        if self.queue.is_empty() { 0 } else { (self.open_portals.len() as u64).pow(2) / 8 }
    }

    /// Finds the distance of every square of the zone. The methods below need this done.
    pub async fn solve(&mut self) {
        let mut work = 0;
        while let Some(Reverse((distance, index))) = self.queue.pop() {
            if distance == self.nodes[index].distance {
                work += self.settle(index);
            }
            if work > LEAPS_PER_PAUSE {
                work = 0;
                pause().await;
            }
        }
    }

    /// The fewest moves from the origin to `square`.
    pub fn distance(&self, square: Square) -> Option<u64> {
        let at_least = open_distance(self.board, self.origin, square)?;
        let mut best = UNREACHED;
        if let Some(&index) = self.index_of.get(&square) {
            best = self.nodes.get(index)?.distance;
        } else {
            for portal in &self.settled_portals {
                best = self.leap(portal, square, best).unwrap_or(best);
                if best == at_least {
                    break;
                }
            }
        }
        (best != UNREACHED).then_some(best)
    }

    /// The [`distance`](Self::distance) of each square of `window`.
    pub async fn distances(&self, window: Window) -> Vec<Option<u64>> {
        // Trying every portal is slow, so only the window's rim does. A path to any other square
        // comes from the rim or from the zone, and a search inside the window finds the rest of it.
        let (rows, cols) = (i64::from(window.size().0), i64::from(window.size().1));
        let mut distances = vec![None; window.area()];
        let mut is_known = vec![true; window.area()];
        let mut queue = Queue::new();
        let mut work = 0;
        for (index, square) in window.squares().enumerate() {
            let Offset { down, right } = square - window.corner();
            let on_rim = !(2..rows - 2).contains(&down) || !(2..cols - 2).contains(&right);
            if on_rim || !self.is_outside_zone(square) {
                distances[index] = self.distance(square);
                if let Some(distance) = distances[index] {
                    queue.push(Reverse((distance, index)));
                }
            } else {
                is_known[index] = false;
            }
            work += if on_rim { 1 + self.settled_portals.len() } else { 1 };
            if work > LEAPS_PER_PAUSE {
                work = 0;
                pause().await;
            }
        }
        while let Some(Reverse((distance, index))) = queue.pop() {
            let square = window.corner() + Offset::new(index as i64 / cols, index as i64 % cols);
            for &step in &MOVES {
                if let Some(next) = window.index_of(square + step).filter(|&next| !is_known[next]) {
                    (distances[next], is_known[next]) = (Some(distance + 1), true);
                    queue.push(Reverse((distance + 1, next)));
                }
            }
            work += 1;
            if work % 16_384 == 0 {
                pause().await;
            }
        }
        distances
    }

    /// The first shortest path to the origin from `from`, which is `moves` away. Includes both ends.
    pub async fn first_path(&self, from: Square, moves: u64) -> Vec<Square> {
        let mut portals = self.settled_portals.clone();
        let mut is_within = |square: Square, left: u64| {
            if left.is_multiple_of(64) {
                // A portal that is out of the way stays so. The walk itself is a move from `square`.
                portals.retain(|portal| self.price(portal, square) <= left + 2);
            }
            match self.index_of.get(&square) {
                Some(&index) => self.nodes.get(index).is_some_and(|node| node.distance <= left),
                None => {
                    open_distance(self.board, self.origin, square).is_some_and(|open| open <= left)
                        && portals
                            .iter()
                            .any(|portal| self.leap(portal, square, left + 1).is_some())
                }
            }
        };
        walk::first_path(from, moves, &mut is_within).await
    }

    fn add_node(&mut self, square: Square) {
        if self.is_outside_zone(square) {
            self.index_of.insert(square, self.nodes.len());
            self.nodes.push(Node { square, distance: UNREACHED, is_portal: false });
        }
    }

    /// Whether `square` is on the board but not in the zone, and therefore free.
    fn is_outside_zone(&self, square: Square) -> bool {
        self.board.contains(square) && !self.index_of.contains_key(&square)
    }

    /// Follows the edges from a node whose distance is final. Returns about how many there were.
    fn settle(&mut self, index: usize) -> usize {
        let node = self.nodes[index];
        for &step in &MOVES {
            if let Some(&next) = self.index_of.get(&(node.square + step)) {
                self.shorten(next, node.distance + 1);
            }
        }
        if !node.is_portal {
            return MOVES.len();
        }
        self.settled_portals.push(node);
        self.open_portals.retain(|&open| open != index);
        for position in 0..self.open_portals.len() {
            let next = self.open_portals[position];
            let Node { square, distance, .. } = self.nodes[next];
            if let Some(shorter) = self.leap(&node, square, distance) {
                self.shorten(next, shorter);
            }
        }
        MOVES.len() + self.open_portals.len()
    }

    fn shorten(&mut self, index: usize, distance: u64) {
        if let Some(node) = self.nodes.get_mut(index).filter(|node| distance < node.distance) {
            node.distance = distance;
            self.queue.push(Reverse((distance, index)));
        }
    }

    /// The distance of `square` by a leap from `portal`, if there is one and it is under `to_beat`.
    fn leap(&self, portal: &Node, square: Square, to_beat: u64) -> Option<u64> {
        let distance = self.price(portal, square);
        let is_hidden = || self.boxes.iter().any(|obstacle| obstacle.hides(portal.square, square));
        (distance < to_beat && !is_hidden()).then_some(distance)
    }

    /// The distance of `square` by way of `portal`, if nothing were between the two.
    fn price(&self, portal: &Node, square: Square) -> u64 {
        open_distance(self.board, portal.square, square)
            .map_or(UNREACHED, |open| portal.distance + open)
    }
}

/// Boxes that together cover `blocked`, unless it takes too many.
fn obstacle_boxes(blocked: &[Square]) -> Option<Vec<ObstacleBox>> {
    let mut boxes: Vec<ObstacleBox> = Vec::new();
    let mut box_of_block = FxHashMap::<Square, usize>::default();
    for &square in blocked {
        let block = Square::new(square.row.div_euclid(BLOCK), square.col.div_euclid(BLOCK));
        if let Some(&index) = box_of_block.get(&block) {
            // The squares come row by row, so the box's first row is right already.
            let ObstacleBox { first, last } = &mut boxes[index];
            first.col = first.col.min(square.col);
            *last = Square::new(square.row, last.col.max(square.col));
        } else if boxes.len() == MAX_BOXES {
            return None;
        } else {
            box_of_block.insert(block, boxes.len());
            boxes.push(ObstacleBox { first: square, last: square });
        }
    }
    Some(boxes)
}
