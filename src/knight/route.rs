//! The shortest paths between two squares. A path includes both of its ends.

use super::DistanceMap;
use super::layers::Layers;
use crate::board::{Square, Terrain, Window};
use crate::limits::{COUNTED_MOVES, LISTED_MOVES};
use crate::{Refusal, Result};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::sync::Arc;

/// The shortest paths between two squares, numbered from 1 in the order of their squares. It keeps
/// what it has worked out, so stepping through the paths is cheap.
///
/// ```
/// use chessboard_lab::board::{Board, Square};
/// use chessboard_lab::job::finish;
/// use chessboard_lab::knight::Route;
///
/// let mut route = Route::new(Board::bounded(8, 8)?.into(), Square::new(1, 1), Square::new(8, 8))?;
/// assert_eq!(finish(route.distance())?, Some(6));
/// assert_eq!(finish(route.count_paths())?, 108u32.into());
/// let last = finish(route.path(&108u32.into()))?.unwrap();
/// assert_eq!(last[..3], [Square::new(1, 1), Square::new(3, 2), Square::new(5, 3)]);
/// assert_eq!(finish(route.path(&109u32.into()))?, None);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct Route {
    terrain: Arc<Terrain>,
    from: Square,
    from_start: DistanceMap,
    /// Paths are ordered from the start, so each move is chosen by how far it leaves the target.
    to_target: DistanceMap,
    distance: Option<Result<Option<u64>>>,
    first_path: Option<Vec<Square>>,
    layers: Option<Layers>,
}

impl Route {
    /// The route from `from` to `to`, which must be free squares. Nothing is searched yet.
    pub fn new(terrain: Terrain, from: Square, to: Square) -> Result<Self> {
        terrain.check("start", from)?;
        terrain.check("target", to)?;
        let terrain = Arc::new(terrain);
        let from_start = DistanceMap::from_free_square(terrain.clone(), from);
        let to_target = DistanceMap::from_free_square(terrain.clone(), to);
        Ok(Self {
            terrain,
            from,
            from_start,
            to_target,
            distance: None,
            first_path: None,
            layers: None,
        })
    }

    /// The fewest moves, or `None` if there is no route.
    pub async fn distance(&mut self) -> Result<Option<u64>> {
        if let Some(known) = &self.distance {
            return known.clone();
        }
        let start = Window::new(self.from, 1, 1)?;
        let distance = self.to_target.distances(start).await.map(|distances| distances[0]);
        self.distance.insert(distance).clone()
    }

    /// How many shortest paths there are. Refuses a route of more than [`COUNTED_MOVES`].
    pub async fn count_paths(&mut self) -> Result<BigUint> {
        let Some(moves) = self.distance().await? else { return Ok(BigUint::ZERO) };
        Ok(self.layers(moves).await?.count().clone())
    }

    /// The `k`-th shortest path, or `None` if there are fewer. Refuses a route of more than
    /// [`LISTED_MOVES`] for the first path, and of more than [`COUNTED_MOVES`] for the others.
    pub async fn path(&mut self, k: &BigUint) -> Result<Option<Vec<Square>>> {
        if k.is_zero() {
            return Err(Refusal::BelowOne { name: "path-number", value: 0 }.into());
        }
        let Some(moves) = self.distance().await? else { return Ok(None) };
        if k.is_one() {
            if moves > LISTED_MOVES {
                return Err(Refusal::TooLongToList { moves, limit: LISTED_MOVES }.into());
            }
            if self.first_path.is_none() {
                self.first_path = Some(self.to_target.first_path(self.from, moves).await?);
            }
            return Ok(self.first_path.clone());
        }
        let layers = self.layers(moves).await?;
        Ok(if k <= layers.count() { Some(layers.path(k - 1u32).await) } else { None })
    }

    /// For each square of `window` that lies on some shortest path, its distance from the start.
    /// Refuses only a route of more than [`COUNTED_MOVES`] with very many obstacles in the way.
    pub async fn squares_on_paths(&mut self, window: Window) -> Result<Vec<Option<u64>>> {
        let Some(moves) = self.distance().await? else { return Ok(vec![None; window.area()]) };
        if moves <= COUNTED_MOVES && !self.terrain.blocked().is_empty() {
            // Unlike the maps below, the layers never search beyond the route, wherever the window.
            return Ok(self.layers(moves).await?.hops(window));
        }
        let mut hops = self.from_start.distances(window).await?;
        let moves_left = self.to_target.distances(window).await?;
        for (hop, left) in hops.iter_mut().zip(moves_left) {
            *hop = hop.filter(|&hop| left.is_some_and(|left| hop + left == moves));
        }
        Ok(hops)
    }

    async fn layers(&mut self, moves: u64) -> Result<&Layers> {
        if moves > COUNTED_MOVES {
            return Err(Refusal::TooLongToCount { moves, limit: COUNTED_MOVES }.into());
        }
        let layers = match self.layers.take() {
            Some(layers) => layers,
            None => {
                self.to_target.flood_to(self.from).await?;
                Layers::new(self.from, moves, |square| self.to_target.known_distance(square)).await
            }
        };
        Ok(self.layers.insert(layers))
    }
}
