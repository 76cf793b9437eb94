//! Requests about a knight's shortest paths.

use super::{KnightQuery, Solver};
use crate::board::{Square, Window};
use crate::knight::{DistanceMap, Route};
use crate::refusal::Result;
use crate::wire::{Big, SquareValues, apply, wire};

fn new_route(query: &KnightQuery) -> Result<Route> {
    Route::try_new(query.terrain()?, query.from, query.to)
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightDistance {
    pub query: KnightQuery,
}

impl KnightDistance {
    pub(super) async fn solve(self, solver: &Solver) -> Result<Option<u64>> {
        solver.routes.lend_or_make(self.query, new_route)?.try_distance().await
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CountKnightPaths {
    pub query: KnightQuery,
}

impl CountKnightPaths {
    pub(super) async fn solve(self, solver: &Solver) -> Result<Big> {
        solver.routes.lend_or_make(self.query, new_route)?.try_count_paths().await.map(Big::from)
    }
}

/// The shortest path with this `number`, from 1.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightPath {
    pub query: KnightQuery,
    pub number: Big,
}

impl KnightPath {
    pub(super) async fn solve(self, solver: &Solver) -> Result<Option<Vec<Square>>> {
        // A new route is not kept, or previewing paths would push out the one on the board.
        match solver.routes.lend(&self.query) {
            Some(mut route) => route.try_path(self.number.magnitude()).await,
            None => new_route(&self.query)?.try_path(self.number.magnitude()).await,
        }
    }
}

/// The distance from the start to each square of a window.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct DistancesMap {
    pub query: KnightQuery,
    pub window: Window,
}

impl DistancesMap {
    pub(super) async fn solve(self, solver: &Solver) -> Result<SquareValues> {
        let make = |query: &KnightQuery| DistanceMap::try_new(query.terrain()?, query.from);
        let mut map = solver.distance_maps.lend_or_make(self.query, make)?;
        map.try_distances(self.window).await.map(SquareValues)
    }
}

/// The squares of a window that lie on some shortest path.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PathsMap {
    pub query: KnightQuery,
    pub window: Window,
}

impl PathsMap {
    pub(super) async fn solve(self, solver: &Solver) -> Result<SquareValues> {
        let mut route = solver.routes.lend_or_make(self.query, new_route)?;
        route.try_squares_on_paths(self.window).await.map(SquareValues)
    }
}
