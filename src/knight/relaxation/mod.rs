//! Distances and first paths among many obstacles, found by heeding only those that are in the way.
//!
//! Leaving obstacles out can only shorten paths, so the distance round some of them is a lower
//! bound. If a real path of that length turns up, it is the distance round all. If none does, heed
//! more and try again. Each round takes a few times as long as the one before, so the last counts.

mod certify;
mod corridor;
mod free;
mod heeded;
mod path;
mod rim;

use super::leaps::{Arrival, Leaps, lookup};
use super::walk;
use crate::board::{Square, Terrain, Window};
use crate::job::Pace;
use corridor::Stretch;
use free::FreeSquares;
use heeded::Heeded;
use std::sync::Arc;

/// The first path is sought through so many dead ends, or as many as the zone has squares.
const DEAD_ENDS: usize = 100_000;
/// Looking up and checking a square of a window takes as long as solving so many of the zone.
const LOOK_UP_COST: usize = 16;
/// A solver keeps up to six relaxations, so one that takes over about 30 MB is not kept solved.
const MAX_KEPT_SIZE: usize = 500_000;

/// The obstacles in the way need a larger zone than was allowed.
#[derive(Debug, PartialEq)]
pub struct TooLarge {
    /// Some square that was asked for is at least so many moves away, or out of reach.
    pub at_least: u64,
}

pub struct Relaxation {
    terrain: Arc<Terrain>,
    origin: Square,
    heeded: Heeded,
    /// The distances round the heeded obstacles, if they have been worked out.
    leaps: Option<Leaps>,
}

impl Relaxation {
    pub fn new(terrain: Arc<Terrain>, origin: Square) -> Self {
        Self { heeded: Heeded::none(terrain.clone()), terrain, origin, leaps: None }
    }

    /// Whether it heeds no obstacle yet.
    pub fn is_fresh(&self) -> bool {
        self.heeded.is_empty()
    }

    /// The distance of each square of `window`, unless that takes a zone of over `max_size`.
    pub async fn distances(
        &mut self,
        window: Window,
        max_size: usize,
    ) -> Result<Vec<Option<u64>>, TooLarge> {
        let (terrain, pace) = (self.terrain.clone(), &mut Pace::default());
        let mut at_least = 0;
        loop {
            self.solve(max_size).await;
            let leaps = self.leaps.as_ref().ok_or(TooLarge { at_least })?;
            let mut arrivals = Vec::new();
            for square in rim::squares(window).filter(|&square| terrain.is_free(square)) {
                let hint = arrivals.last().copied();
                arrivals.extend(lookup::arrival(leaps, square, 0, u64::MAX, hint, pace).await);
            }
            at_least = arrivals.iter().map(|arrival| arrival.distance).max().unwrap_or(0);

            let size = leaps.size().max(LOOK_UP_COST * arrivals.len());
            let corridor = certify::corridor_of(leaps, &arrivals, pace).await;
            let hits = self.in_the_way(leaps, &arrivals, &corridor, size, pace).await;
            if hits.is_empty() {
                let on_rim = arrivals.iter().map(|arrival| (arrival.tail[2], arrival.distance));
                let distances = rim::fill(&terrain, window, on_rim.chain([(self.origin, 0)])).await;
                self.leaps.take_if(|leaps| leaps.size() > MAX_KEPT_SIZE);
                return Ok(distances);
            }
            self.leaps = None;
            self.heeded.grow(&hits, &corridor, size, pace).await;
        }
    }

    /// The first shortest path to the origin from `from`, both ends included, unless that takes a
    /// zone of over `max_size`. `from` must be exactly `moves` away.
    pub async fn first_path(
        &mut self,
        from: Square,
        moves: u64,
        max_size: usize,
    ) -> Option<Vec<Square>> {
        let pace = &mut Pace::default();
        loop {
            self.solve(max_size).await;
            let leaps = self.leaps.as_ref()?;
            if lookup::arrival(leaps, from, 0, moves, None, pace).await.is_some() {
                // The distance was found in another way, but the walk needs the leaps to agree.
                self.distances(Window::new(from, 1, 1).ok()?, max_size).await.ok()?;
                continue;
            }
            let size = leaps.size().max(moves as usize);
            let real = walk_by(leaps, &self.terrain, from, moves, DEAD_ENDS.max(size)).await;
            if real.is_some() {
                self.leaps.take_if(|leaps| leaps.size() > MAX_KEPT_SIZE);
                return real;
            }
            let mut path = walk_by(leaps, &self.heeded.terrain(), from, moves, 0).await?;
            let corridor: Vec<_> = path.iter().map(|&square| Stretch::round(square, 0)).collect();
            path.retain(|&square| !self.terrain.is_free(square));
            self.leaps = None;
            self.heeded.grow(&path, &corridor, size, pace).await;
        }
    }

    /// Some obstacles that keep the paths of the `arrivals` from being real, if any do.
    async fn in_the_way(
        &self,
        leaps: &Leaps,
        arrivals: &[Arrival],
        corridor: &[Stretch],
        size: usize,
        pace: &mut Pace,
    ) -> Vec<Square> {
        let others = self.heeded.others();
        let nearby = corridor::within(corridor, &others, pace).await;
        if nearby.is_empty() {
            return nearby;
        }
        let (free, enough) = (FreeSquares::of(&self.terrain), self.heeded.room_for_hits(size));
        let mut hits = certify::undodged(&free, leaps, arrivals, &nearby, enough, pace).await;
        if let [arrival] = arrivals
            && !hits.is_empty()
            && certify::passes_aside(&free, leaps, arrival, &others, pace).await
        {
            hits.clear();
        }
        hits
    }

    async fn solve(&mut self, max_size: usize) {
        if self.leaps.is_none() {
            self.leaps = Leaps::new(&self.heeded.terrain(), self.origin, max_size).await;
        }
    }
}

/// [`walk::first_path`] on `terrain`, by the distances of `leaps`.
async fn walk_by(
    leaps: &Leaps,
    terrain: &Terrain,
    from: Square,
    moves: u64,
    max_dead_ends: usize,
) -> Option<Vec<Square>> {
    let (mut hint, mut pace) = (None, Pace::default());
    let is_within = async |square, left| {
        let arrival = lookup::arrival(leaps, square, left, left + 1, hint, &mut pace).await;
        hint = arrival.or(hint);
        arrival.is_some()
    };
    let free = FreeSquares::of(terrain);
    let is_free = |square| free.contains(square);
    walk::first_path(is_free, from, moves, is_within, max_dead_ends, &mut Pace::default()).await
}
