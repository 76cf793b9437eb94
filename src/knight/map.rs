//! The fewest moves from one square to any others, by whichever method is cheapest: the formula
//! when nothing is blocked, a flood nearby or among many obstacles, and sightlines otherwise.

use std::sync::Arc;

use super::flood::{Flood, Outcome};
use super::grid::search_too_large;
use super::sightlines::Sightlines;
use super::{open_distance, walk};
use crate::board::{Square, Terrain, Window};
use crate::error::Result;
use crate::job::pause;
use crate::limits::VISITED_SQUARES;

/// A flood of this many squares takes a few milliseconds, so it is tried before anything else.
const SMALL_FLOOD: u64 = 1 << 18;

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
    is_surveyed: bool,
    /// `None` before the survey, and after it if the obstacles are too many.
    sightlines: Option<Sightlines>,
}

impl DistanceMap {
    /// The map from `from`, which must be a free square. Nothing is searched yet.
    pub fn new(terrain: Terrain, from: Square) -> Result<Self> {
        terrain.check("start", from)?;
        Ok(Self::from_free_square(Arc::new(terrain), from))
    }

    pub(super) fn from_free_square(terrain: Arc<Terrain>, origin: Square) -> Self {
        let flood = Flood::new(terrain.clone(), origin);
        Self { terrain, origin, flood, is_surveyed: false, sightlines: None }
    }

    /// The fewest moves to each square of `window`, or `None` where it is off the board, blocked or
    /// out of reach. Refuses only if the obstacles are many and the window is far away too.
    pub async fn distances(&mut self, window: Window) -> Result<Vec<Option<u64>>> {
        let mut distances = Vec::with_capacity(window.area());
        for square in window.squares() {
            distances.push(open_distance(self.terrain.board(), self.origin, square));
        }
        if self.terrain.blocked().is_empty() {
            return Ok(distances);
        }

        let mut budget = SMALL_FLOOD;
        while let Err(missing) = self.flood_window(window, &mut distances, budget).await {
            if !self.is_surveyed {
                self.sightlines = Sightlines::survey(&self.terrain, self.origin).await;
                self.is_surveyed = true;
            }
            // Flood on for as long as the sightlines would take: at worst, that doubles the time.
            let worthwhile = self.sightlines.as_ref().map_or(VISITED_SQUARES, Sightlines::cost);
            if budget < worthwhile.min(VISITED_SQUARES) {
                budget = worthwhile.min(VISITED_SQUARES);
            } else if let Some(sightlines) = &mut self.sightlines {
                sightlines.solve().await;
                return Ok(sightlines.distances(window).await);
            } else {
                return Err(search_too_large(self.origin, missing));
            }
        }
        Ok(distances)
    }

    /// The first shortest path to the origin from `from`, both ends included.
    /// [`distances`](Self::distances) must have found that `from` is `moves` away.
    pub(super) async fn first_path(&self, from: Square, moves: u64) -> Vec<Square> {
        match &self.sightlines {
            Some(sightlines) if self.known_distance(from).is_none() => {
                sightlines.first_path(from, moves).await
            }
            _ => {
                let mut is_within = |square, left| self.known_distance(square) == Some(left);
                walk::first_path(from, moves, &mut is_within).await
            }
        }
    }

    /// Makes [`known_distance`](Self::known_distance) answer for `square` and all nearer squares.
    pub(super) async fn flood_to(&mut self, square: Square) -> Result<()> {
        let is_open = self.terrain.blocked().is_empty();
        if !is_open && self.flood.reach(square, VISITED_SQUARES).await == Outcome::OverBudget {
            return Err(search_too_large(self.origin, square));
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

    /// Corrects each `Some` of `distances`, or returns a square that is beyond the `budget`.
    async fn flood_window(
        &mut self,
        window: Window,
        distances: &mut [Option<u64>],
        budget: u64,
    ) -> std::result::Result<(), Square> {
        for (index, square) in window.squares().enumerate() {
            if index % 32_768 == 32_767 {
                pause().await;
            }
            if distances[index].is_none() {
                continue;
            }
            distances[index] = self.flood.distance(square);
            if distances[index].is_some() || !self.terrain.is_free(square) {
                continue;
            }

            // A flood from the origin may never end, and so never tell that `square` is walled in.
            // A smaller one from `square` does. Take turns, with ever more effort.
            let mut effort = 256;
            loop {
                let allowed = budget.min(self.flood.visited() + 16 * effort);
                if self.flood.reach(square, allowed).await != Outcome::OverBudget {
                    distances[index] = self.flood.distance(square);
                    break;
                }
                let mut pocket = Flood::new(self.terrain.clone(), square);
                if pocket.reach(self.origin, effort.min(budget)).await == Outcome::Exhausted {
                    rule_out(&pocket, window, distances).await;
                    break;
                }
                if effort >= budget {
                    distances[index] = Some(0);
                    return Err(square);
                }
                effort *= 16;
                pause().await;
            }
        }
        Ok(())
    }
}

/// Marks the squares of `pocket` as out of reach.
async fn rule_out(pocket: &Flood, window: Window, distances: &mut [Option<u64>]) {
    for (count, square) in pocket.squares().enumerate() {
        if let Some(index) = window.index_of(square) {
            distances[index] = None;
        }
        if count % 65_536 == 0 {
            pause().await;
        }
    }
}
