//! The search tree: all of it for a small search, and otherwise the part around the current node.

use super::{Backtracking, Event};
use crate::search::Search;
use crate::wire::{apply, readable};
use serde::Serialize;

/// A search of at most this many steps is shown whole: 6 queens take 2,093.
const WHOLE_STEPS: u64 = 2_200;
/// A whole tree of more nodes than this leaves out the rejected squares.
const UNCROWDED_NODES: usize = 64;
const MOST_NODES: usize = 160;
/// Rows, and columns in each, that are shown around the current node.
const NEARBY_ROWS: usize = 5;
const NEARBY_COLUMNS: usize = 12;

/// A square that the search tries, given the pieces of the nodes above.
#[apply(readable!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Node {
    /// Its row, from 1. Its parent is the last node before it in the row above.
    pub row: u32,
    /// Its column, from 1.
    pub col: u32,
    /// How trying it ends: [`Event::Reject`], [`Event::Place`] or [`Event::Solution`].
    pub outcome: Event,
    /// Whether the search has got as far as this node.
    pub visited: bool,
    /// Whether it is the current node or one of its ancestors.
    pub current: bool,
}

/// Nodes in the order in which the search meets them.
#[apply(readable!)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tree {
    /// Whether it shows the search from start to end.
    pub whole: bool,
    /// The nodes.
    pub nodes: Vec<Node>,
}

impl Backtracking {
    /// The search tree, as seen from the current step.
    pub fn tree(&self) -> Tree {
        match self.whole_tree() {
            Some(nodes) => Tree { whole: true, nodes },
            None => Tree { whole: false, nodes: self.nearby_tree() },
        }
    }

    /// The columns from the root down to the current node.
    fn path(&self) -> Vec<usize> {
        let mut path = self.state.placed.clone();
        if matches!(self.state.event, Event::Try | Event::Reject | Event::Backtrack) {
            path.push(self.state.col);
        }
        path
    }

    /// The node for `col` of the first empty row.
    fn node(&self, col: usize, visited: bool, current: bool) -> Node {
        let row = self.state.placed.len() + 1;
        let outcome = match self.objection_to(col) {
            Some(_) => Event::Reject,
            None if row == self.puzzle.n => Event::Solution,
            None => Event::Place,
        };
        Node { row: row as u32, col: col as u32 + 1, outcome, visited, current }
    }

    fn whole_tree(&self) -> Option<Vec<Node>> {
        let path = self.path();
        let mut scout = self.restarted();
        let mut nodes = Vec::new();
        for _ in 0..WHOLE_STEPS {
            if scout.is_over() {
                break;
            }
            scout.forward();
            if scout.state.event == Event::Try {
                let current = path.starts_with(&scout.path());
                nodes.push(scout.node(
                    scout.state.col,
                    scout.counters().tries <= self.counters().tries,
                    current,
                ));
            }
        }
        if !scout.is_over() {
            return None;
        }
        if nodes.len() > UNCROWDED_NODES {
            nodes.retain(|node| node.outcome != Event::Reject);
        }
        (nodes.len() <= MOST_NODES).then_some(nodes)
    }

    fn nearby_tree(&self) -> Vec<Node> {
        let (n, path) = (self.puzzle.n, self.path());
        let mut scout = self.restarted();
        if path.is_empty() {
            let visited = self.state.event == Event::Done;
            return (0..n.min(NEARBY_COLUMNS)).map(|col| scout.node(col, visited, false)).collect();
        }
        let (mut up_to_path, mut after_path) = (Vec::new(), Vec::new());
        for (row, &chosen) in path.iter().enumerate() {
            if row + NEARBY_ROWS >= path.len() {
                let first =
                    chosen.saturating_sub(NEARBY_COLUMNS / 2).min(n.saturating_sub(NEARBY_COLUMNS));
                let node = |col| scout.node(col, col <= chosen, col == chosen);
                up_to_path.extend((first..=chosen).map(node));
                after_path.splice(..0, (chosen + 1..n.min(first + NEARBY_COLUMNS)).map(node));
            }
            scout.put(chosen);
        }
        up_to_path.extend(after_path);
        up_to_path
    }
}
