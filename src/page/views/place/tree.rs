//! Lays out the search tree as a picture.

use crate::placement::backtracking::{Event, Node};
use crate::request::BacktrackingFrame;
use crate::wire::{apply, outgoing};
use crate::words::{Words, message};

const WIDTH: f64 = 340.0;
const LEVEL_HEIGHT: f64 = 27.0;
const LARGEST_RADIUS: f64 = 9.0;
/// A smaller node has no room for its column.
const LEAST_LABELLED_RADIUS: f64 = 6.0;
/// The part of a tree around a step keeps the room for this many levels, so that it holds still.
const NEARBY_LEVELS: u32 = 5;

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct TreePicture {
    pub name: String,
    pub caption: String,
    pub width: f64,
    pub height: f64,
    pub radius: f64,
    pub nodes: Vec<DrawnNode>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnNode {
    pub point: (f64, f64),
    pub parent: (f64, f64),
    pub look: NodeLook,
    /// Whether it lies on the way from the root to the present step.
    pub is_current: bool,
    pub label: Option<String>,
}

#[apply(outgoing!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeLook {
    Ahead,
    Reject,
    Place,
    Solution,
}

/// The nodes' children and their places across the picture. The root comes after the nodes.
struct Slots {
    children: Vec<Vec<usize>>,
    across: Vec<f64>,
}

impl Slots {
    /// A node's parent is the last node before it in the row above.
    fn linking(nodes: &[Node]) -> Self {
        let mut children = vec![Vec::new(); nodes.len() + 1];
        for (index, node) in nodes.iter().enumerate() {
            let parent = nodes[..index].iter().rposition(|other| other.row + 1 == node.row);
            children[parent.unwrap_or(nodes.len())].push(index);
        }
        Self { across: vec![0.0; children.len()], children }
    }

    /// Gives each leaf a slot of its own and centres each parent. Returns the first slot left free.
    fn spread_leaves(&mut self, node: usize, first: usize) -> usize {
        let children = self.children[node].clone();
        let free = children.iter().fold(first, |next, &child| self.spread_leaves(child, next));
        self.across[node] = match children.first().zip(children.last()) {
            Some((&left, &right)) => (self.across[left] + self.across[right]) / 2.0,
            None => first as f64,
        };
        free.max(first + 1)
    }

    /// Where only one node of each level has children, every level gets the full width.
    fn centre_levels(&mut self, root: usize) -> usize {
        for (slot, &child) in self.children.iter().flat_map(|children| children.iter().enumerate())
        {
            self.across[child] = slot as f64;
        }
        let slots = self.children[root].len().max(1);
        self.across[root] = (slots - 1) as f64 / 2.0;
        slots
    }
}

impl TreePicture {
    pub(super) fn of(frame: &BacktrackingFrame, words: Words) -> Self {
        let (nodes, is_whole) = (&frame.tree.nodes, frame.tree.whole);
        let root = nodes.len();
        let mut layout = Slots::linking(nodes);
        let slots =
            if is_whole { layout.spread_leaves(root, 0) } else { layout.centre_levels(root) }
                as f64;

        let level_of =
            |index: usize| nodes.get(index).map_or(0, |node| node.row + 1 - nodes[0].row);
        let least_depth = if is_whole { 0 } else { NEARBY_LEVELS };
        let depth = f64::from((0..root).map(level_of).fold(least_depth, u32::max));
        let pitch = (WIDTH / slots).min(4.5 * LARGEST_RADIUS);
        let level = LEVEL_HEIGHT.min(6.0 * LEVEL_HEIGHT / depth);
        let radius = LARGEST_RADIUS.min(pitch * 0.46).min(level * 0.4);
        let point = |index: usize| {
            let x = WIDTH / 2.0 + (layout.across[index] - (slots - 1.0) / 2.0) * pitch;
            (x, 4.0 + f64::from(level_of(index)) * level)
        };

        let edges = layout.children.iter().enumerate();
        let edges =
            edges.flat_map(|(parent, children)| children.iter().map(move |&child| (parent, child)));
        let drawn = edges.map(|(parent, child)| DrawnNode {
            point: point(child),
            parent: point(parent),
            look: look(nodes[child], frame),
            is_current: nodes[child].current,
            label: (radius >= LEAST_LABELLED_RADIUS)
                .then(|| words.notation().col_name(nodes[child].col.into())),
        });
        Self {
            name: words.text(message!("tree-name", whole = is_whole)),
            caption: words.text(message!("tree-caption", whole = is_whole)),
            width: WIDTH,
            height: depth * level + LARGEST_RADIUS + 6.0,
            radius,
            nodes: drawn.collect(),
        }
    }
}

fn look(node: Node, frame: &BacktrackingFrame) -> NodeLook {
    let is_in_row_under_test = frame.event == Event::Try
        && frame.square.is_some_and(|square| square.row == i64::from(node.row));
    match node.outcome {
        // A square under test does not give its outcome away.
        _ if node.current && is_in_row_under_test => NodeLook::Place,
        _ if !node.visited => NodeLook::Ahead,
        Event::Reject => NodeLook::Reject,
        Event::Solution => NodeLook::Solution,
        _ => NodeLook::Place,
    }
}
