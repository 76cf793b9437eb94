//! Exact distances from one square round obstacles, at a cost that follows their number and not how
//! far apart they are. It is the knight's version of computational geometry's visibility graph.
//!
//! Close to the obstacles, in the [`zone`], the knight moves as usual. Elsewhere it only *leaps*:
//! it makes any number of the two moves of one [`cone`], across a parallelogram that has no square
//! of the zone in it. `docs/knight-proof.md` shows that this loses no shortest path.
//!
//! [`search`] finds the distances in the zone, and [`lookup`] gets any other square's from those.

mod cone;
mod leap;
pub(crate) mod lookup;
mod portals;
#[cfg(test)]
mod proof;
mod search;
#[cfg(test)]
mod tests;
mod zone;

use crate::board::{Board, Square, Terrain};
use crate::job::{Pace, pause};
use cone::{COMPASS, LATTICES, Point};
pub use leap::Leap;
pub use lookup::Arrival;
use portals::{Portal, Portals};
pub use zone::NodeId;
use zone::Zone;

/// The distances from one square.
pub struct Leaps {
    board: Board,
    origin: Square,
    zone: Zone,
    /// For each lattice.
    portals: Vec<Portals>,
    /// For each node, the fewest moves by way of moves in the zone and leaps. On the zone's rim a
    /// last move from outside may do better, which [`lookup`] allows for.
    distances: Vec<u64>,
    /// For each node, the one that it was reached from. The origin has itself.
    parents: Vec<NodeId>,
}

impl Leaps {
    /// Solves `terrain`, unless the zone has over `max_size` squares, or over that many portals.
    pub async fn new(terrain: &Terrain, origin: Square, max_size: usize) -> Option<Self> {
        let board = terrain.board();
        let zone = Zone::new(terrain, origin, max_size).await?;
        let mut pace = Pace::default();
        let mut exits = Vec::with_capacity(zone.len());
        let mut lists = vec![Vec::new(); LATTICES];
        let mut portal_count = 0;
        for node in 0..zone.len() as NodeId {
            let square = zone.square(node);
            let is_outside = |next| board.contains(next) && zone.node_at(next).is_none();
            let leads_out = COMPASS.map(|step| is_outside(square + step));
            exits.push(leads_out);
            for cone in 0..COMPASS.len() {
                // The opposite cone's moves are this one's backwards.
                if leads_out[(cone + 4) % 8] || leads_out[(cone + 5) % 8] {
                    let (lattice, point) = Point::of(square, cone);
                    lists[lattice].push(Portal { point, node });
                    portal_count += 1;
                }
            }
            if portal_count > max_size {
                return None;
            }
            if pace.is_due(150) {
                pause().await;
            }
        }
        let mut portals = Vec::new();
        for list in lists {
            portals.push(Portals::new(list, &mut pace).await);
        }

        let (distances, parents) = search::run(board, &zone, &exits, &portals, origin).await;
        for lattice in &mut portals {
            lattice.rate(&distances);
            if pace.is_due(10 * lattice.len()) {
                pause().await;
            }
        }
        Some(Self { board, origin, zone, portals, distances, parents })
    }

    /// The larger of its numbers of squares and of portals, which its time and memory follow.
    pub fn size(&self) -> usize {
        self.zone.len().max(self.portals.iter().map(Portals::len).sum())
    }

    /// The moves of the path to `node` through its parents.
    pub fn distance(&self, node: NodeId) -> u64 {
        self.distances[node as usize]
    }

    /// The square of `node`.
    pub fn square(&self, node: NodeId) -> Square {
        self.zone.square(node)
    }

    /// The node before `node` on its path from the origin, a move or a leap away.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.parents[node as usize]
    }
}
