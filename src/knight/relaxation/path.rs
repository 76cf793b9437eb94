//! A path that is held as its waypoints, so that its length does not matter. Where it runs into an
//! obstacle, a small search tries to *dodge*: to join the squares a little before and after it in
//! as many moves.

use std::ops::RangeInclusive;

use super::corridor::{self, Stretch};
use super::free::FreeSquares;
use crate::board::Square;
use crate::job::Pace;
use crate::knight::leaps::{Leap, Leaps, NodeId};
use crate::knight::{open_distance, walk};

/// How many moves before an obstacle a dodge starts. Nearly straight paths need a long run-up.
const RUN_UPS: [u64; 3] = [8, 64, 512];
/// A dodge is given up after so many dead ends for each of its moves, or so many in all.
const DEAD_ENDS_PER_MOVE: u64 = 16;
const MAX_DEAD_ENDS: u64 = 100_000;
/// Of the obstacles that one dodge fails to get round, at most so many are named.
const SAMPLE: usize = 64;

pub fn leap(from: Square, to: Square) -> Leap {
    Leap::between(from, to).expect("a path's waypoints are a leap apart")
}

/// The first of the `hits` and those after it that leave no room for a `run_up` out and back in.
fn bunch(hits: &[u64], run_up: u64) -> &[u64] {
    let close = hits.windows(2).take_while(|pair| pair[1] - pair[0] <= 2 * run_up).count();
    &hits[..=close]
}

/// A square of a path, and after how many moves from the origin the path stands on it.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub square: Square,
    pub hop: u64,
}

impl Waypoint {
    pub fn at(leaps: &Leaps, node: NodeId) -> Self {
        Self { square: leaps.square(node), hop: leaps.distance(node) }
    }

    pub fn leap_to(self, square: Square) -> Self {
        Self { square, hop: self.hop + leap(self.square, square).moves() }
    }
}

pub struct Path<'a> {
    free: &'a FreeSquares,
    /// Each is a leap from the one before.
    waypoints: Vec<Waypoint>,
}

impl<'a> Path<'a> {
    /// The path through the `waypoints`, and on through the squares of `rest`.
    pub fn new(free: &'a FreeSquares, mut waypoints: Vec<Waypoint>, rest: &[Square]) -> Self {
        for &square in rest {
            waypoints.push(waypoints[waypoints.len() - 1].leap_to(square));
        }
        Self { free, waypoints }
    }

    fn leap(&self, index: usize) -> Leap {
        leap(self.waypoints[index].square, self.waypoints[index + 1].square)
    }

    pub fn square_at(&self, hop: u64) -> Square {
        let index = self.waypoints[1..].partition_point(|waypoint| waypoint.hop < hop);
        self.leap(index).square_after(hop - self.waypoints[index].hop, self.free.board())
    }

    /// The hops at which it stands on one of the `obstacles`, in order.
    async fn hits(&self, obstacles: &[Square], pace: &mut Pace) -> Vec<u64> {
        let stretch = |pair: &[Waypoint]| Stretch {
            ends: [pair[0].square, pair[1].square],
            radius: Leap::STRAY,
        };
        let corridor: Vec<_> = self.waypoints.windows(2).map(stretch).collect();
        let hop_of = |index: usize, obstacle| {
            Some(self.waypoints[index].hop + self.leap(index).hop_of(obstacle, self.free.board())?)
        };
        let mut hits = corridor::find(&corridor, obstacles, hop_of, pace).await;
        hits.sort_unstable();
        hits
    }

    /// Dodges the `obstacles` that it can, and returns those dodges in order. It adds the others to
    /// `undodged`, until that has `enough`.
    pub async fn dodge_all(
        &self,
        obstacles: &[Square],
        undodged: &mut Vec<Square>,
        enough: usize,
        pace: &mut Pace,
    ) -> Vec<RangeInclusive<u64>> {
        let hits = self.hits(obstacles, pace).await;
        let mut dodges: Vec<RangeInclusive<u64>> = Vec::new();
        let mut ahead = &hits[..];
        while !ahead.is_empty() && undodged.len() < enough {
            let earliest = dodges.last().map_or(self.waypoints[0].hop, |dodge| *dodge.end());
            // One failure means another round, so a long search for the others would be wasted.
            let run_ups = if undodged.is_empty() { &RUN_UPS[..] } else { &RUN_UPS[..1] };
            if let Some(dodge) = self.dodge(ahead, earliest, run_ups, pace).await {
                ahead = &ahead[ahead.partition_point(|hop| hop <= dodge.end())..];
                dodges.push(dodge);
            } else {
                let together = bunch(ahead, RUN_UPS[0]);
                let sample = together.iter().step_by(1 + together.len() / SAMPLE);
                undodged.extend(sample.map(|&hop| self.square_at(hop)));
                ahead = &ahead[together.len()..];
            }
        }
        // With the last one heeded too, the next path keeps off a long row of obstacles altogether.
        undodged.extend(ahead.last().map(|&hop| self.square_at(hop)));
        dodges
    }

    /// The first and last hop of a dodge round the first of the `hits`, from `earliest` or later.
    async fn dodge(
        &self,
        hits: &[u64],
        earliest: u64,
        run_ups: &[u64],
        pace: &mut Pace,
    ) -> Option<RangeInclusive<u64>> {
        let latest = self.waypoints[self.waypoints.len() - 1].hop;
        for &run_up in run_ups {
            let first = hits[0].saturating_sub(run_up).max(earliest);
            let last = (bunch(hits, run_up).last()? + run_up).min(latest);
            let (from, to, moves) = (self.square_at(first), self.square_at(last), last - first);
            let is_within = async |square, left| {
                open_distance(self.free.board(), square, to).is_some_and(|needed| needed <= left)
            };
            let max_dead_ends = (DEAD_ENDS_PER_MOVE * moves).min(MAX_DEAD_ENDS) as usize;
            let found = walk::first_path(
                |square| self.free.contains(square),
                from,
                moves,
                is_within,
                max_dead_ends,
                pace,
            )
            .await;
            if found.is_some() && self.free.contains(from) {
                return Some(first..=last);
            }
        }
        None
    }
}
