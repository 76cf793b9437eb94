//! The search tree: all of it for a small search, and always the part around the present step.

use super::placing::Outcome;
use super::{PlacementEvent as Event, Placing};
use crate::board::Square;

/// A search that tries at most this many squares is shown whole: backtracking on 6 queens tries 894.
const MOST_TRIED: usize = 1_100;
/// A whole tree of more nodes than this leaves out the rejected squares.
const UNCROWDED_NODES: usize = 64;
const MOST_NODES: usize = 160;
/// Levels, and nodes on each, that are shown around the present step.
const NEARBY_LEVELS: usize = 5;
const NEARBY_NODES: usize = 12;

/// A square that the search tries, given the pieces of the nodes above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// Its level, from 1. Its parent is the last node before it on the level above.
    pub level: u32,
    /// The square.
    pub square: Square,
    /// How trying it ends.
    pub outcome: Outcome,
    /// Whether the search has got as far as this node.
    pub is_visited: bool,
    /// Whether it is the present node or one of its ancestors.
    pub is_current: bool,
}

/// Nodes in the order in which the search meets them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tree {
    /// The squares from the root down to the present node.
    pub path: Vec<Square>,
    /// The search from start to end, if it is small.
    pub whole: Option<Vec<Node>>,
    /// Whether that is so crowded that its rejected squares are left out.
    pub is_thinned: bool,
    /// The last few nodes of the path, with their nearest siblings.
    pub nearby: Vec<Node>,
}

impl Tree {
    /// The tree of `search`, as seen from its present step.
    pub fn of(search: &dyn Placing) -> Self {
        let builder = TreeBuilder { search, path: Self::path_of(search) };
        let mut whole = builder.whole();
        let mut is_thinned = false;
        if let Some(nodes) = whole.as_mut().filter(|nodes| nodes.len() > UNCROWDED_NODES) {
            is_thinned = nodes.iter().any(|node| node.outcome == Outcome::Rejected);
            nodes.retain(|node| node.outcome != Outcome::Rejected);
        }
        Self { whole, is_thinned, nearby: builder.nearby(), path: builder.path }
    }

    /// The squares from the root down to the node that the last step was about.
    pub fn path_of(search: &dyn Placing) -> Vec<Square> {
        let mut path = search.pieces();
        if let Event::Try(square)
        | Event::Reject(square, _)
        | Event::DeadEnd(square, _)
        | Event::Backtrack(square, _) = search.last_event()
        {
            path.push(square);
        }
        path
    }
}

struct TreeBuilder<'a> {
    search: &'a dyn Placing,
    path: Vec<Square>,
}

impl TreeBuilder<'_> {
    /// The children of the node at the end of `above`. Siblings share a row and come from the left,
    /// so the search meets the nodes in the order of their paths.
    fn children(&self, above: &[Square]) -> Vec<Node> {
        let is_on_path = self.path.starts_with(above);
        let chosen = self.path.get(above.len()).copied().filter(|_| is_on_path);
        let node = |(square, outcome)| {
            let is_visited = match (self.search.last_event(), chosen) {
                (Event::Done(_), _) => true,
                (_, Some(chosen)) => square <= chosen,
                (event, _) if above.starts_with(&self.path) => {
                    matches!(event, Event::Backtrack(..))
                }
                _ => above < &self.path[..],
            };
            let level = above.len() as u32 + 1;
            Node { level, square, outcome, is_visited, is_current: chosen == Some(square) }
        };
        self.search.branches(above).into_iter().map(node).collect()
    }

    fn whole(&self) -> Option<Vec<Node>> {
        let (mut nodes, mut path, mut placed) = (Vec::new(), Vec::new(), 0);
        let mut waiting: Vec<_> = self.children(&[]).into_iter().rev().collect();
        while let Some(node) = waiting.pop() {
            nodes.push(node);
            path.truncate(node.level as usize - 1);
            path.push(node.square);
            if node.outcome == Outcome::Placed {
                waiting.extend(self.children(&path).into_iter().rev());
            }
            placed += usize::from(node.outcome != Outcome::Rejected);
            if placed > MOST_NODES || nodes.len() + waiting.len() > MOST_TRIED {
                return None;
            }
        }
        Some(nodes)
    }

    fn nearby(&self) -> Vec<Node> {
        let (mut up_to_path, mut after_path) = (Vec::new(), Vec::new());
        for depth in self.path.len().saturating_sub(NEARBY_LEVELS)..self.path.len().max(1) {
            let siblings = self.children(&self.path[..depth]);
            let chosen = siblings.iter().position(|node| node.is_current).unwrap_or(0);
            let shown = around(&siblings, chosen, NEARBY_NODES);
            let (before, after) = shown
                .split_at(shown.partition_point(|node| node.square <= siblings[chosen].square));
            up_to_path.extend(before);
            after_path.splice(..0, after.iter().copied());
        }
        up_to_path.extend(after_path);
        up_to_path
    }
}

/// At most `count` of the `items`, with the one at `index` as near their middle as can be.
pub fn around<T>(items: &[T], index: usize, count: usize) -> &[T] {
    let first = index.saturating_sub(count / 2).min(items.len().saturating_sub(count));
    &items[first..items.len().min(first + count)]
}
