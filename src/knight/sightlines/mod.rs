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
//! [`HUG`] of the line, and each point of the line is within `HUG` of one of its squares. Such a
//! path has two kinds of move, which can be mixed evenly, and at most a few others. How far those
//! few make it stray is not derived here: the tests check `HUG` by exhaustive search.
//!
//! So every leap stands for a real path. Conversely, take a stretch of a true shortest path that
//! leaves the zone at a portal and stays outside until it ends. If the portal sees the end, a leap
//! is as short. If not, go along the stretch for as long as the portal sees it. One more move would
//! break the line of sight, so that line passes within `HUG + 2` of an obstacle's box, and the path
//! that hugs it passes within `2 * HUG + 2`, which is deeper in the zone than any portal. Swap that
//! path in, cut it at that square, and repeat the argument on the two shorter stretches.

mod cover;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use self::cover::{Cover, Rectangle};
use super::{MOVES, open_distance, walk};
use crate::board::{Board, Offset, Square, Terrain, Window};
use crate::job::{Pace, pause};

/// How many rows or columns a shortest path may have to stray from the straight line.
const HUG: i64 = 3;
/// How far the zone extends round an obstacle's box. Its two outer rings are the portals.
const MARGIN: i64 = 2 * HUG + 4;

// Beyond either of these, setting up or leaping between all pairs of portals would take seconds.
const MAX_ZONE: usize = 400_000;
const MAX_PORTALS: usize = 20_000;

/// About how long it takes to try one leap, or to look up one square of the zone.
const EDGE_NANOSECONDS: usize = 20;
const UNREACHED: u64 = u64::MAX;

/// Indices, the one with the least distance first.
type Queue = BinaryHeap<Reverse<(u64, usize)>>;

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
    cover: Cover,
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
            cover: Cover::new(terrain.blocked())?,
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
        let mut pace = Pace::default();
        for index in 0..this.cover.boxes().len() {
            let Rectangle { first, last } = this.cover.boxes()[index].widened(MARGIN);
            for row in first.row..=last.row {
                for col in first.col..=last.col {
                    this.add_node(Square::new(row, col));
                }
            }
            if this.nodes.len() > MAX_ZONE {
                return None;
            }
            let area = (last.row - first.row + 1) * (last.col - first.col + 1);
            if pace.is_due(area as usize * EDGE_NANOSECONDS) {
                pause().await;
            }
        }
        for index in 0..this.nodes.len() {
            let square = this.nodes[index].square;
            if MOVES.iter().any(|&step| this.is_outside_zone(square + step)) {
                this.nodes[index].is_portal = true;
                this.open_portals.push(index);
            }
            if pace.is_due(MOVES.len() * EDGE_NANOSECONDS) {
                pause().await;
            }
        }
        this.shorten(0, 0);
        (this.open_portals.len() <= MAX_PORTALS).then_some(this)
    }

    /// Roughly how many squares a flood visits in the time that [`solve`](Self::solve) still needs.
    pub fn cost(&self) -> u64 {
        if self.queue.is_empty() { 0 } else { cost(self.nodes.len(), self.open_portals.len()) }
    }

    /// A quick guess at the [`cost`](Self::cost), or `None` if the obstacles are surely too many.
    pub fn guess_cost(terrain: &Terrain) -> Option<u64> {
        // As in a straight wall, where each box adds a slice to the zone and four rows of portals.
        let length = Cover::new(terrain.blocked())?.boxes().len() * cover::BLOCK as usize;
        Some(cost(length * 2 * MARGIN as usize, length * 4))
    }

    /// Finds the distance of every square of the zone. The methods below need this done.
    pub async fn solve(&mut self) {
        let mut pace = Pace::default();
        while let Some(Reverse((distance, index))) = self.queue.pop() {
            let is_current = distance == self.nodes[index].distance;
            let edges = if is_current { self.settle(index) } else { 1 };
            if pace.is_due(edges * EDGE_NANOSECONDS) {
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
        let mut pace = Pace::default();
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
            let edges = if on_rim { 1 + self.settled_portals.len() } else { 1 };
            if pace.is_due(edges * EDGE_NANOSECONDS) {
                pause().await;
            }
        }
        while let Some(Reverse((distance, index))) = queue.pop() {
            let square = window.corner() + Offset::new(index as i64 / cols, index as i64 % cols);
            for &step in &MOVES {
                if let Some(next) = window.index_of(square + step).filter(|&next| !is_known[next]) {
                    distances[next] = Some(distance + 1);
                    is_known[next] = true;
                    queue.push(Reverse((distance + 1, next)));
                }
            }
            if pace.is_due(100) {
                pause().await;
            }
        }
        distances
    }

    /// The first shortest path to the origin from `from`, `moves` away, both ends included.
    pub async fn first_path(&self, terrain: &Terrain, from: Square, moves: u64) -> Vec<Square> {
        // The portal that served for one square mostly serves for the next, so it is tried first.
        let mut last_used = 0;
        let is_within = |square: Square, left: u64| {
            if let Some(&index) = self.index_of.get(&square) {
                return self.nodes[index].distance <= left;
            }
            let portals = &self.settled_portals;
            let serves = |&index: &usize| self.leap(&portals[index], square, left + 1).is_some();
            let found = (last_used..portals.len()).chain(0..last_used).find(serves);
            last_used = found.unwrap_or(last_used);
            found.is_some()
        };
        let test_nanoseconds = self.settled_portals.len() * EDGE_NANOSECONDS;
        walk::first_path(terrain, from, moves, is_within, test_nanoseconds).await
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
        let distance = portal.distance + open_distance(self.board, portal.square, square)?;
        (distance < to_beat && !self.cover.hides(portal.square, square)).then_some(distance)
    }
}

/// The time that so many nodes and portals take, as the squares that a flood visits meanwhile.
fn cost(nodes: usize, portals: usize) -> u64 {
    16 * nodes as u64 + (portals as u64).pow(2) / 8
}
