//! The fewest moves from one square to any others, by whichever method is cheapest: the formula
//! when nothing is blocked, a flood nearby, and leaps round the obstacles in the way otherwise.

use super::flood::{Flood, FloodEnd, flood_cost};
use super::relaxation::{Relaxation, TooLarge};
use super::strategy::BreadthFirst;
use super::{open_distance, walk};
use crate::board::{Square, Terrain, Window};
use crate::job::{Pace, pause};
use crate::limits::{VISITED_SQUARES, ZONE_SQUARES};
use crate::search::{Search, run};
use crate::{Refusal, Result};
use std::sync::Arc;

/// The flood and the leaps take turns, each as long as flooding so many squares. Whichever is the
/// cheaper, the other then wastes only a few times as much.
const TURNS: [u64; 4] = [1 << 18, 1 << 20, 1 << 22, VISITED_SQUARES];
/// Leaps take as long for one square of their zone as flooding about so many.
const ZONE_SQUARE_COST: u64 = 32;
/// About how long it takes to look up a distance that is known.
const LOOK_UP_NANOSECONDS: usize = 30;

/// The distances from one square. It keeps its searches, so the next window costs little.
///
/// ```
/// use chessboard_lab::board::{Board, Square, Terrain, Window};
/// use chessboard_lab::job::finish;
/// use chessboard_lab::knight::DistanceMap;
///
/// let terrain = Terrain::new(Board::bounded(8, 8)?, vec![Square::new(1, 3)])?;
/// let mut map = DistanceMap::new(terrain, Square::new(1, 1))?;
/// let top_row = Window::new(Square::new(1, 1), 1, 4)?;
/// assert_eq!(finish(map.distances(top_row))?, [Some(0), Some(3), None, Some(3)]);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct DistanceMap {
    terrain: Arc<Terrain>,
    origin: Square,
    flood: Flood,
    relaxation: Relaxation,
}

impl DistanceMap {
    /// The map from `from`, which must be a free square. Nothing is searched yet.
    pub fn new(terrain: Terrain, from: Square) -> Result<Self> {
        terrain.check("start", from)?;
        Ok(Self::from_free_square(Arc::new(terrain), from))
    }

    pub(super) fn from_free_square(terrain: Arc<Terrain>, origin: Square) -> Self {
        let flood = Flood::new(terrain.clone(), origin);
        let relaxation = Relaxation::new(terrain.clone(), origin);
        Self { terrain, origin, flood, relaxation }
    }

    /// The fewest moves to each square of `window`, or `None` where it is off the board, blocked or
    /// out of reach. Refuses only if the window is far away and very many obstacles are in the way.
    pub async fn distances(&mut self, window: Window) -> Result<Vec<Option<u64>>> {
        let mut distances = Vec::with_capacity(window.area());
        for square in window.squares() {
            distances.push(open_distance(self.terrain.board(), self.origin, square));
        }
        if self.terrain.blocked().is_empty() {
            return Ok(distances);
        }

        let mut farthest = distances.iter().flatten().max().copied().unwrap_or(0);
        let was_fresh = self.relaxation.is_fresh();
        for budget in TURNS {
            // The first turn is quick, and enough if an end is caged or the flood is there already.
            let is_promising = flood_cost(self.terrain.board(), self.origin, farthest) <= budget;
            if (is_promising || budget == TURNS[0])
                && self
                    .flood_window(window, &mut distances, FloodEffort::UpTo(budget))
                    .await
                    .is_none()
            {
                return Ok(distances);
            }
            match self.relaxation.distances(window, (budget / ZONE_SQUARE_COST) as usize).await {
                Ok(found) => return Ok(found),
                Err(TooLarge { at_least }) => farthest = farthest.max(at_least),
            }
        }

        // A large flood and a large zone do not fit in memory together.
        self.flood = Flood::new(self.terrain.clone(), self.origin);
        let mut found = self.relaxation.distances(window, ZONE_SQUARES).await;
        if found.is_err() && !was_fresh {
            // The obstacles that were heeded for other windows may be what takes up the room.
            self.relaxation = Relaxation::new(self.terrain.clone(), self.origin);
            found = self.relaxation.distances(window, ZONE_SQUARES).await;
        }
        if let Ok(found) = found {
            return Ok(found);
        }
        match self.flood_window(window, &mut distances, FloodEffort::LastResort).await {
            None => Ok(distances),
            Some(beyond) => Err(self.too_many_obstacles(beyond).into()),
        }
    }

    /// The first shortest path to the origin from `from`, both ends included.
    /// [`distances`](Self::distances) must have found that `from` is `moves` away.
    pub(super) async fn first_path(&mut self, from: Square, moves: u64) -> Result<Vec<Square>> {
        if self.known_distance(from).is_none()
            && let Some(path) = self.relaxation.first_path(from, moves, ZONE_SQUARES).await
        {
            return Ok(path);
        }
        if self.flood_to(from).await.is_ok() {
            let is_within = async |square, left| self.known_distance(square) == Some(left);
            let pace = &mut Pace::default();
            let is_free = |square| self.terrain.is_free(square);
            let path = walk::first_path(is_free, from, moves, is_within, 0, pace).await;
            return Ok(path.expect("exact distances lead to no dead end"));
        }
        // Only a search from the other end got through. The textbook one takes each wave in the
        // order of its squares' first paths, so its trail is the first path.
        let mut search = BreadthFirst::new(self.terrain.clone(), from, self.origin);
        run(&mut search, |_| false).await;
        if !search.is_over() {
            return Err(self.too_many_obstacles(from).into());
        }
        Ok(search.trail().await)
    }

    /// Makes [`known_distance`](Self::known_distance) answer for `square` and all nearer squares.
    pub(super) async fn flood_to(&mut self, square: Square) -> Result<()> {
        let is_open = self.terrain.blocked().is_empty();
        if !is_open && self.flood.reach(square, VISITED_SQUARES).await == FloodEnd::OverBudget {
            return Err(self.too_many_obstacles(square).into());
        }
        Ok(())
    }

    /// The distance of `square`, if it can be told at once.
    pub(super) fn known_distance(&self, square: Square) -> Option<u64> {
        if self.terrain.blocked().is_empty() {
            open_distance(self.terrain.board(), self.origin, square)
        } else {
            self.flood.distance(square)
        }
    }

    fn too_many_obstacles(&self, square: Square) -> Refusal {
        Refusal::TooManyObstacles { one: self.origin, other: square }
    }

    /// Corrects each `Some` of `distances`, or stops and returns a square beyond the `effort`.
    async fn flood_window(
        &mut self,
        window: Window,
        distances: &mut [Option<u64>],
        effort: FloodEffort,
    ) -> Option<Square> {
        let mut pace = Pace::default();
        for (index, square) in window.squares().enumerate() {
            if pace.is_due(LOOK_UP_NANOSECONDS) {
                pause().await;
            }
            if distances[index].is_none() {
                continue;
            }
            let known = self.flood.distance(square);
            if known.is_some() || !self.terrain.is_free(square) {
                distances[index] = known;
                continue;
            }
            match self.flood_both_ways(square, effort).await {
                Reachability::Distance(distance) => distances[index] = distance,
                Reachability::WalledIn(pocket) => {
                    rule_out(&pocket, window, distances, &mut pace).await
                }
                // A flood of its own is affordable for one square, but not for each of many.
                Reachability::FoundBackwards(moves) if window.area() == 1 => {
                    distances[index] = Some(moves)
                }
                Reachability::FoundBackwards(_) | Reachability::OverBudget => return Some(square),
            }
        }
        None
    }

    /// A flood from the origin may never end, and so never tell that `square` is walled in. One
    /// from `square` does. The two take turns, each turn longer than the one before.
    async fn flood_both_ways(&mut self, square: Square, effort: FloodEffort) -> Reachability {
        // Most squares are not walled in, so that side gets little effort, except as a last resort.
        const GROWTH: u64 = 16;
        let (budget, pocket_budget) = match effort {
            FloodEffort::UpTo(budget) => (budget, budget / GROWTH),
            FloodEffort::LastResort => (VISITED_SQUARES, VISITED_SQUARES),
        };
        let mut pocket = None;
        let mut turn = 256;
        loop {
            let allowed = budget.min(self.flood.visited() + GROWTH * turn);
            if self.flood.reach(square, allowed).await != FloodEnd::OverBudget {
                return Reachability::Distance(self.flood.distance(square));
            }
            let mut back = pocket.unwrap_or_else(|| Flood::new(self.terrain.clone(), square));
            let is_last_turn = turn >= pocket_budget;
            match back.reach(self.origin, turn.min(pocket_budget)).await {
                FloodEnd::Exhausted => return Reachability::WalledIn(back),
                FloodEnd::Reached(moves) if is_last_turn && effort == FloodEffort::LastResort => {
                    return Reachability::FoundBackwards(moves);
                }
                _ if is_last_turn => return Reachability::OverBudget,
                _ => {}
            }
            pocket = Some(back);
            turn *= GROWTH;
            pause().await;
        }
    }
}

/// How much flooding a window is worth.
#[derive(Clone, Copy, PartialEq)]
enum FloodEffort {
    /// So many squares from the origin.
    UpTo(u64),
    /// As many as are allowed, from either end.
    LastResort,
}

/// What flooding has told about one square.
enum Reachability {
    Distance(Option<u64>),
    /// It is cut off from the origin, along with all other squares of this flood.
    WalledIn(Flood),
    /// The flood from the origin ran over its budget, but the one from the square did not.
    FoundBackwards(u64),
    OverBudget,
}

/// Marks the squares of `pocket` as out of reach.
async fn rule_out(pocket: &Flood, window: Window, distances: &mut [Option<u64>], pace: &mut Pace) {
    // Setting up even the smallest flood and listing its squares takes a pass over a whole tile.
    if pace.is_due(10_000) {
        pause().await;
    }
    for square in pocket.squares() {
        if let Some(index) = window.index_of(square) {
            distances[index] = None;
        }
        if pace.is_due(15) {
            pause().await;
        }
    }
}
