//! The fewest moves from one square to any others, by whichever method is cheapest: the formula
//! when nothing is blocked, a flood nearby or among many obstacles, and sightlines otherwise.

use std::sync::Arc;

use super::flood::{Flood, Outcome, flood_cost};
use super::grid::search_too_large;
use super::sightlines::Sightlines;
use super::strategy::{BreadthFirst, try_show_step};
use super::{open_distance, walk};
use crate::board::{Square, Terrain, Window};
use crate::job::{Pace, pause};
use crate::limits::VISITED_SQUARES;
use crate::refusal::Result;
use crate::search::Replay;

/// A flood of this many squares takes a few milliseconds, so it is tried before anything else.
const SMALL_FLOOD: u64 = 1 << 18;
/// Surveying sightlines takes as long as flooding about so many squares for each obstacle.
const SURVEY_COST: u64 = 256;
/// A survey gives up before it has taken as long as flooding so many squares.
const MAX_SURVEY_COST: u64 = 2_000_000;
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
    is_surveyed: bool,
    /// `None` before the survey, and after it if the obstacles are too many.
    sightlines: Option<Sightlines>,
}

impl DistanceMap {
    /// The map from `from`, which must be a free square. Nothing is searched yet.
    pub fn try_new(terrain: Terrain, from: Square) -> Result<Self> {
        terrain.try_check("start", from)?;
        Ok(Self::from_free_square(Arc::new(terrain), from))
    }

    pub(super) fn from_free_square(terrain: Arc<Terrain>, origin: Square) -> Self {
        let flood = Flood::new(terrain.clone(), origin);
        Self { terrain, origin, flood, is_surveyed: false, sightlines: None }
    }

    /// The fewest moves to each square of `window`, or `None` where it is off the board, blocked or
    /// out of reach. Refuses only if the obstacles are many and the window is far away too.
    pub async fn try_distances(&mut self, window: Window) -> Result<Vec<Option<u64>>> {
        let mut distances = Vec::with_capacity(window.area());
        for square in window.squares() {
            distances.push(open_distance(self.terrain.board(), self.origin, square));
        }
        if self.terrain.blocked().is_empty() {
            return Ok(distances);
        }

        let mut budget = self.flood_budget();
        while let Some(beyond) = self.flood_window(window, &mut distances, budget).await {
            if !self.is_surveyed {
                self.sightlines = Sightlines::survey(&self.terrain, self.origin).await;
                self.is_surveyed = true;
            }
            let larger = self.flood_budget();
            let is_promising = flood_cost(self.terrain.board(), self.origin, beyond) < larger;
            if larger > budget && (is_promising || self.sightlines.is_none()) {
                budget = larger;
            } else if let Some(sightlines) = &mut self.sightlines {
                sightlines.solve().await;
                return Ok(sightlines.distances(window).await);
            } else {
                return Err(search_too_large(self.origin, beyond));
            }
        }
        Ok(distances)
    }

    /// The first shortest path to the origin from `from`, both ends included.
    /// [`try_distances`](Self::try_distances) must have found that `from` is `moves` away.
    pub(super) async fn first_path(&self, from: Square, moves: u64) -> Result<Vec<Square>> {
        if self.known_distance(from).is_some() {
            let is_within = |square, left| self.known_distance(square) == Some(left);
            Ok(walk::first_path(&self.terrain, from, moves, is_within, LOOK_UP_NANOSECONDS).await)
        } else if let Some(sightlines) = &self.sightlines {
            Ok(sightlines.first_path(&self.terrain, from, moves).await)
        } else {
            // Only a search from the other end got through. The textbook one takes each wave in the
            // order of its squares' first paths, so its trail is the first path.
            let mut replay =
                Replay::new(BreadthFirst::new(self.terrain.clone(), from, self.origin));
            try_show_step(&mut replay, u64::MAX, [from, self.origin]).await?;
            Ok(replay.search().trail().await)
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

    /// A flood may take as long as the next stage of the sightlines would. Whichever method turns
    /// out the cheaper, that at most doubles the time.
    fn flood_budget(&self) -> u64 {
        let survey_cost = SURVEY_COST * self.terrain.blocked().len() as u64;
        match &self.sightlines {
            Some(sightlines) => sightlines.cost().min(VISITED_SQUARES),
            None if self.is_surveyed => VISITED_SQUARES,
            None => survey_cost.clamp(SMALL_FLOOD, MAX_SURVEY_COST),
        }
    }

    /// Corrects each `Some` of `distances`, or stops and returns a square beyond the `budget`.
    async fn flood_window(
        &mut self,
        window: Window,
        distances: &mut [Option<u64>],
        budget: u64,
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
            match self.flood_both_ways(square, budget).await {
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
    async fn flood_both_ways(&mut self, square: Square, budget: u64) -> Reachability {
        // Most squares are not walled in, so that side gets little effort, except as a last resort.
        const GROWTH: u64 = 16;
        let is_last_resort = self.is_surveyed && self.sightlines.is_none();
        let pocket_budget = if is_last_resort { budget } else { budget / GROWTH };
        let mut pocket = None;
        let mut effort = 256;
        loop {
            let allowed = budget.min(self.flood.visited() + GROWTH * effort);
            if self.flood.reach(square, allowed).await != Outcome::OverBudget {
                return Reachability::Distance(self.flood.distance(square));
            }
            let mut back = pocket.unwrap_or_else(|| Flood::new(self.terrain.clone(), square));
            let is_last_turn = effort >= pocket_budget;
            match back.reach(self.origin, effort.min(pocket_budget)).await {
                Outcome::Exhausted => return Reachability::WalledIn(back),
                Outcome::Reached(moves) if is_last_turn && is_last_resort => {
                    return Reachability::FoundBackwards(moves);
                }
                _ if is_last_turn => return Reachability::OverBudget,
                _ => {}
            }
            pocket = Some(back);
            effort *= GROWTH;
            pause().await;
        }
    }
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
