//! The distance of each square of the zone, by Dijkstra's algorithm over moves and leaps.
//!
//! Two long walls have millions of leaps between them, so the leaps are never listed. A square on
//! the zone's rim sends a *wave* into each cone, which is queued at the first portal that it will
//! hit. There it splits in two, and gives up what a better wave has already covered. This is the
//! "continuous Dijkstra" method of computational geometry.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};

use super::cone::{COMPASS, Point, Rectangle};
use super::portals::Portals;
use super::zone::{NodeId, Zone};
use crate::board::{Board, Square};
use crate::job::{Pace, pause};

/// The distance of a node that has none.
pub const UNREACHED: u64 = u64::MAX;
/// About how long it takes to try a node's moves, and to find and queue a wave's next hit.
const NODE_NANOSECONDS: usize = 150;
const WAVE_NANOSECONDS: usize = 400;

/// The leaps from `source` into `region` that are still to be made.
struct Wave {
    source: NodeId,
    lattice: u8,
    region: Rectangle,
    /// The index of the first portal in the region.
    hit: u32,
    /// The distance that the wave gives that portal, and how much of it is the leap.
    arrival: u64,
    length: u64,
}

impl Wave {
    /// Greater is sooner. Ties must fall the same way at every portal, or two waves could each give
    /// way to the other.
    fn priority(&self) -> Reverse<(u64, u64, NodeId)> {
        Reverse((self.arrival, self.length, self.source))
    }
}

impl Ord for Wave {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority().cmp(&other.priority())
    }
}

impl PartialOrd for Wave {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Wave {
    fn eq(&self, other: &Self) -> bool {
        self.priority() == other.priority()
    }
}

impl Eq for Wave {}

struct Dijkstra<'a> {
    board: Board,
    zone: &'a Zone,
    portals: &'a [Portals],
    distances: Vec<u64>,
    parents: Vec<NodeId>,
    /// Nodes that have their distance but have not been expanded, nearest first.
    queue: VecDeque<NodeId>,
    waves: BinaryHeap<Wave>,
    /// For each portal of each lattice, the source of the last wave to hit it.
    last_sources: Vec<Vec<Option<NodeId>>>,
    /// Nanoseconds of work that the pace has not been told of.
    work: usize,
}

/// The distance and the parent of each node. `exits` says which of its moves leave the zone.
pub async fn run(
    board: Board,
    zone: &Zone,
    exits: &[[bool; 8]],
    portals: &[Portals],
    origin: Square,
) -> (Vec<u64>, Vec<NodeId>) {
    let mut search = Dijkstra {
        board,
        zone,
        portals,
        distances: vec![UNREACHED; zone.len()],
        parents: vec![0; zone.len()],
        queue: VecDeque::new(),
        waves: BinaryHeap::new(),
        last_sources: portals.iter().map(|lattice| vec![None; lattice.len()]).collect(),
        work: 0,
    };
    let start = zone.node_at(origin).expect("the origin lies in its own zone");
    search.reach(start, 0, start);
    let mut pace = Pace::default();
    loop {
        let next = search.queue.front().map_or(UNREACHED, |&node| search.distances[node as usize]);
        if search.waves.peek().is_some_and(|wave| wave.arrival <= next) {
            search.land_next_wave();
        } else if let Some(node) = search.queue.pop_front() {
            search.expand(node, exits[node as usize]);
        } else {
            return (search.distances, search.parents);
        }
        if pace.is_due(NODE_NANOSECONDS + std::mem::take(&mut search.work)) {
            pause().await;
        }
    }
}

impl Dijkstra<'_> {
    /// Moves and waves are taken in order of distance, so the first to reach a node is the best.
    fn reach(&mut self, node: NodeId, distance: u64, parent: NodeId) {
        if self.distances[node as usize] == UNREACHED && !self.zone.is_blocked(node) {
            self.distances[node as usize] = distance;
            self.parents[node as usize] = parent;
            self.queue.push_back(node);
        }
    }

    fn expand(&mut self, node: NodeId, leads_out: [bool; 8]) {
        let square = self.zone.square(node);
        for (cone, &step) in COMPASS.iter().enumerate() {
            if let Some(next) = self.zone.node_at(square + step) {
                self.reach(next, self.distances[node as usize] + 1, node);
            }
            let second = (cone + 1) % COMPASS.len();
            if leads_out[cone] || leads_out[second] {
                let (lattice, apex) = Point::of(square, cone);
                let mut region = Rectangle::beyond(apex);
                // A move that stays in the zone leaves just the straight line of the other.
                if !leads_out[cone] && self.board.contains(square + step) {
                    region.high.x = apex.x;
                }
                if !leads_out[second] && self.board.contains(square + COMPASS[second]) {
                    region.high.y = apex.y;
                }
                self.send_wave(node, lattice, apex, region);
            }
        }
    }

    fn send_wave(&mut self, source: NodeId, lattice: usize, apex: Point, region: Rectangle) {
        self.work += WAVE_NANOSECONDS;
        let Some(hit) = self.portals[lattice].nearest(region, apex) else { return };
        let length = (self.portals[lattice].get(hit).point.level() - apex.level()) as u64;
        let arrival = self.distances[source as usize] + length;
        let (lattice, hit) = (lattice as u8, hit as u32);
        self.waves.push(Wave { source, lattice, region, hit, arrival, length });
    }

    fn land_next_wave(&mut self) {
        let Some(wave) = self.waves.pop() else { return };
        let (lattice, hit) = (usize::from(wave.lattice), wave.hit as usize);
        let portal = self.portals[lattice].get(hit);
        self.reach(portal.node, wave.arrival, wave.source);

        // A wave that came here earlier is at least as good wherever both can go.
        let point_of = |node: NodeId| Point::of(self.zone.square(node), lattice / 4).1;
        let earlier = self.last_sources[lattice][hit].replace(wave.source);
        let (apex, shadow) = (point_of(wave.source), earlier.map_or(portal.point, point_of));
        for part in wave.region.past(portal.point, shadow) {
            self.send_wave(wave.source, lattice, apex, part);
        }
    }
}
