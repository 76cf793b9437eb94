//! Lays out the search tree as a picture.

use crate::page::event::Room;
use crate::placement::backtracking::{Event, Node};
use crate::request::BacktrackingFrame;
use crate::wire::{apply, outgoing};
use crate::words::{Words, message};

/// The radius of a node with its label, and the least that holds one, in sizes of the text.
const LARGEST_RADIUS: f64 = 0.9;
const LEAST_LABELLED_RADIUS: f64 = 0.62;
/// The longest edge down and the widest gap between neighbours, in the same unit.
const WIDEST_SPACING: f64 = 4.5;
/// The part of a tree around a step keeps the room for this many levels, so that it holds still.
const NEARBY_LEVELS: u32 = 5;

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct TreePicture {
    pub name: String,
    pub caption: String,
    /// The width and the height that it was laid out for.
    pub room: (f64, f64),
    pub nodes: Vec<DrawnNode>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnNode {
    pub point: (f64, f64),
    pub parent: (f64, f64),
    pub radius: f64,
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
    pub(super) fn of(frame: &BacktrackingFrame, n: i64, room: Room, words: Words) -> Self {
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
        let largest = LARGEST_RADIUS * room.text;
        let margin = largest + 2.0;
        let pitch =
            ((room.width - 2.0 * margin) / (slots - 1.0).max(1.0)).min(WIDEST_SPACING * room.text);
        let level = ((room.height - margin - 2.0) / depth).min(WIDEST_SPACING * room.text);
        // The way to the present step has one node on each level, so those can stay large.
        let radius_of = |node: &Node| {
            let across = if node.current { largest } else { pitch * 0.46 };
            largest.min(across).min(level * 0.46).max(1.0)
        };
        let point = |index: usize| {
            let x = room.width / 2.0 + (layout.across[index] - (slots - 1.0) / 2.0) * pitch;
            (x, 2.0 + f64::from(level_of(index)) * level)
        };

        let edges = layout.children.iter().enumerate();
        let edges =
            edges.flat_map(|(parent, children)| children.iter().map(move |&child| (parent, child)));
        let drawn = edges.map(|(parent, child)| DrawnNode {
            point: point(child),
            parent: point(parent),
            radius: radius_of(&nodes[child]),
            look: look(nodes[child], frame),
            is_current: nodes[child].current,
            label: (radius_of(&nodes[child]) >= LEAST_LABELLED_RADIUS * room.text)
                .then(|| words.notation().col_name(nodes[child].col.into())),
        });
        // The search tries every column under each piece, so a node with fewer children has lost some.
        let lacks_rejections = layout.children.iter().enumerate().any(|(index, children)| {
            nodes.get(index).is_none_or(|node| node.outcome == Event::Place)
                && children.len() < n as usize
        });
        let extent = match (is_whole, lacks_rejections) {
            (false, _) => "nearby",
            (true, true) => "placed",
            (true, false) => "whole",
        };
        Self {
            name: words.text(message!("tree-name", extent = extent)),
            caption: words.text(message!("tree-caption", extent = extent)),
            room: (room.width, room.height),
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
