//! The *portals* of one lattice: the squares at which a move of its cone enters the zone. They are
//! kept in a k-d tree, which finds the best one of a region without looking at the others.

use std::ops::Range;

use super::cone::{Point, Rectangle};
use super::zone::NodeId;
use crate::job::{Pace, pause};

const LEAF_SIZE: usize = 16;

#[derive(Clone, Copy)]
pub struct Portal {
    pub point: Point,
    pub node: NodeId,
}

/// A subtree. The children of branch `i` are `2 * i + 1` and `2 * i + 2`.
struct KdBranch {
    portals: Range<u32>,
    bounds: Rectangle,
    least_level: i64,
    least_total: i64,
}

impl KdBranch {
    fn indices(&self) -> Range<usize> {
        self.portals.start as usize..self.portals.end as usize
    }
}

pub struct Portals {
    portals: Vec<Portal>,
    branches: Vec<KdBranch>,
}

/// A portal's *total* is its level plus its distance. The less, the better it is to leap to.
fn total(portal: &Portal, distances: &[u64]) -> i64 {
    portal.point.level().saturating_add_unsigned(distances[portal.node as usize])
}

impl Portals {
    pub async fn new(mut portals: Vec<Portal>, pace: &mut Pace) -> Self {
        portals.shrink_to_fit();
        let leaves = portals.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let count = if portals.is_empty() { 0 } else { 2 * leaves - 1 };
        let mut branches = Vec::with_capacity(count);
        let mut ranges = Vec::with_capacity(count);
        ranges.push(0..portals.len() as u32);
        for index in 0..count {
            let Range { start, end } = ranges[index];
            let own = &mut portals[start as usize..end as usize];
            let mut bounds = Rectangle { low: own[0].point, high: own[0].point };
            let mut least_level = i64::MAX;
            for &Portal { point, .. } in own.iter() {
                bounds = bounds.hull(Rectangle { low: point, high: point });
                least_level = least_level.min(point.level());
            }
            branches.push(KdBranch {
                portals: start..end,
                bounds,
                least_level,
                least_total: i64::MAX,
            });
            if ranges.len() < count {
                // Always halving the longer side would never part the lines of a thin wall.
                let is_by_x = (index + 1).ilog2().is_multiple_of(2);
                let half = (end - start) / 2;
                own.select_nth_unstable_by_key(half as usize, |Portal { point, .. }| {
                    if is_by_x { (point.x, point.y) } else { (point.y, point.x) }
                });
                ranges.extend([start..start + half, start + half..end]);
            }
            if pace.is_due(15 * own.len()) {
                pause().await;
            }
        }
        Self { portals, branches }
    }

    pub fn len(&self) -> usize {
        self.portals.len()
    }

    pub fn get(&self, index: usize) -> Portal {
        self.portals[index]
    }

    /// Takes note of the nodes' distances, for [`best`](Self::best).
    pub fn rate(&mut self, distances: &[u64]) {
        for index in (0..self.branches.len()).rev() {
            let least = match self.branches.get(2 * index + 1..2 * index + 3) {
                Some(children) => children.iter().map(|child| child.least_total).min(),
                None => {
                    let own = &self.portals[self.branches[index].indices()];
                    own.iter().map(|portal| total(portal, distances)).min()
                }
            };
            self.branches[index].least_total = least.unwrap_or(i64::MAX);
        }
    }

    /// The index of the portal of `region` with the least level, other than one at `apex`.
    pub fn nearest(&self, region: Rectangle, apex: Point) -> Option<usize> {
        self.least(
            region,
            i64::MAX,
            |portal| if portal.point == apex { i64::MAX } else { portal.point.level() },
            |branch, part| branch.least_level.max(part.low.level()),
        )
    }

    /// The index of the portal of `region` with the least total, if that is under `to_beat`.
    pub fn best(&self, region: Rectangle, to_beat: i64, distances: &[u64]) -> Option<usize> {
        let total = |portal: &Portal| total(portal, distances);
        self.least(region, to_beat, total, |branch, _| branch.least_total)
    }

    /// Branch and bound. No portal in that part of a branch has a `value` under its `bound`.
    fn least(
        &self,
        region: Rectangle,
        mut to_beat: i64,
        value: impl Fn(&Portal) -> i64,
        bound: impl Fn(&KdBranch, Rectangle) -> i64,
    ) -> Option<usize> {
        let rated = |index: usize| {
            let branch = &self.branches[index];
            let part = region.intersection(branch.bounds);
            (if part.is_empty() { i64::MAX } else { bound(branch, part) }, index)
        };
        if self.branches.is_empty() || rated(0).0 >= to_beat {
            return None;
        }
        let mut found = None;
        // Each level of the tree leaves at most one branch waiting.
        let (mut stack, mut height) = ([(i64::MIN, 0); 24], 1);
        while height > 0 {
            height -= 1;
            let (at_least, index) = stack[height];
            if at_least >= to_beat {
                continue;
            }
            if 2 * index + 1 < self.branches.len() {
                let (left, right) = (rated(2 * index + 1), rated(2 * index + 2));
                let better_last = if left.0 <= right.0 { [right, left] } else { [left, right] };
                stack[height..height + 2].copy_from_slice(&better_last);
                height += 2;
                continue;
            }
            for index in self.branches[index].indices() {
                let portal = &self.portals[index];
                if region.contains(portal.point) && value(portal) < to_beat {
                    to_beat = value(portal);
                    found = Some(index);
                }
            }
        }
        found
    }
}
