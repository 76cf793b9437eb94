//! Lays out the search tree. Every node is large enough for its label, so the picture has as much of
//! the tree as its room allows: all of it, all but the rejected squares, or the part around the step.

use crate::action::Action;
use crate::event::FigureSpace;
use crate::figure::{Figure, FigureNode, Stroke};
use crate::frame::Block;
use crate::screen::Screen;
use protocol::words::{Words, message};
use solver::board::Square;
use solver::placement::strategy::{Node, Outcome, PlacementEvent as Event, Tree, around};

/// In sizes of the text: the least and the greatest height of a node, the width of one of its
/// letters, and the longest edge.
const HEIGHTS: (f64, f64) = (1.3, 1.9);
const LETTER: f64 = 0.58;
const WIDEST_SPACING: f64 = 4.5;
/// The room that a node takes, as a multiple of its width and of its height.
const PITCH: (f64, f64) = (1.08, 1.45);
/// The part of a tree around a step keeps the room for this many levels, so that it holds still.
const NEARBY_LEVELS: usize = 5;
/// Its edges fan out widely, so its levels stand at least this many sizes of the text apart.
const NEARBY_DROP: f64 = 2.6;

/// A tree at one step.
pub(super) struct ShownTree<'a> {
    pub tree: &'a Tree,
    pub event: Event,
    /// The most levels that it can have.
    pub n: i64,
    /// Whether the part that is still to come is left out.
    pub hides_rest: bool,
    /// Where the levels are not the rows, a column alone would not say which square is meant.
    pub names_rows: bool,
    /// Goes to a node, given the squares down to it.
    pub go_to: &'a dyn Fn(&Node, Vec<Square>) -> Action,
}

pub(super) fn add_tree(shown: ShownTree, screen: &mut Screen, space: FigureSpace, words: Words) {
    let ShownTree { tree, event, n, hides_rest, names_rows, go_to } = shown;
    let so_far = hides_rest.then(|| reached_part(tree));
    let tree = so_far.as_ref().unwrap_or(tree);
    let label = |node: &Node| match names_rows {
        true => words.notation().square_name(node.square).replace(' ', ""),
        false => words.notation().col_name(node.square.col),
    };
    let letters =
        tree.nearby.iter().chain(tree.whole.iter().flatten()).map(|node| label(node).len()).max();
    let least_width = (letters.unwrap_or(1) as f64 * LETTER + 0.5).max(HEIGHTS.0) * space.text;
    let fits = |length: f64, pitch: f64| ((length / pitch) as usize).max(1);
    let across = fits(space.width, least_width * PITCH.0);
    let down = fits(space.height, HEIGHTS.0 * PITCH.1 * space.text);
    let nearby_levels = fits(space.height, NEARBY_DROP * space.text).min(NEARBY_LEVELS);
    let (extent, nodes) = select(tree, across, down, nearby_levels);

    let levels = levels_of(&nodes);
    let depth = if extent == "nearby" { nearby_levels.min(n as usize) } else { levels.len() };
    let widest = levels.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let drop = (space.height / depth.max(1) as f64).min(WIDEST_SPACING * space.text);
    let scale = (space.width / widest / PITCH.0 / least_width)
        .min(drop / PITCH.1 / (HEIGHTS.0 * space.text))
        .min(HEIGHTS.1 / HEIGHTS.0);
    let size = (least_width * scale, HEIGHTS.0 * space.text * scale);
    let parents = parents_of(&nodes);
    let across = match extent {
        "nearby" => centred(&levels, nodes.len(), space),
        _ => spread(&levels, &parents, size.0 * PITCH.0, space),
    };
    let centre = |index: usize| {
        let level = f64::from(nodes[index].level - nodes[0].level + 1);
        (across[index], level * drop - size.1 / 2.0 - 2.0)
    };

    let extent = if so_far.is_some() && extent != "nearby" { "reached" } else { extent };
    let name = message!("tree-name", extent = extent);
    let mut figure =
        Figure { name: words.text(name), room: (space.width, space.height), ..Figure::default() };
    let mut path = tree.path.clone();
    for (index, node) in nodes.iter().enumerate() {
        path.truncate(node.level as usize - 1);
        path.push(node.square);
        let look = look(node, event);
        // From rim to rim, so that an edge crosses no sibling.
        let rim = |index, side: f64| (centre(index).0, centre(index).1 + side * size.1 / 2.0);
        let parent = parents[index].map_or((space.width / 2.0, 0.0), |parent| rim(parent, 1.0));
        let points = vec![parent, rim(index, -1.0)];
        let edge_look = if node.is_current { "current" } else { look };
        figure.strokes.push(Stroke { points, look: edge_look });
        figure.nodes.push(FigureNode {
            centre: centre(index),
            size,
            is_square: matches!(look, "reject" | "dead"),
            look,
            is_current: node.is_current,
            text: label(node),
            name: words.text(message!("tree-node", square = node.square, look = look)),
            action: screen.add_action(go_to(node, path.clone())),
        });
    }
    screen.parts.insert("tree", vec![Block::Figure { figure }]);
    screen.set_text("caption", words.text(message!("tree-caption", extent = extent)));
}

fn reached_part(tree: &Tree) -> Tree {
    let reached =
        |nodes: &Vec<Node>| nodes.iter().copied().filter(|node| node.is_visited).collect();
    Tree { whole: tree.whole.as_ref().map(reached), nearby: reached(&tree.nearby), ..tree.clone() }
}

/// The most nodes that fit into so many across and so many levels, and the catalogues' name for them.
fn select(
    tree: &Tree,
    across: usize,
    down: usize,
    nearby_levels: usize,
) -> (&'static str, Vec<Node>) {
    let fits = |nodes: &[Node]| {
        let levels = levels_of(nodes);
        levels.len() <= down && levels.iter().all(|level| level.len() <= across)
    };
    if let Some(whole) = &tree.whole {
        let kept: Vec<_> =
            whole.iter().copied().filter(|node| node.outcome != Outcome::Rejected).collect();
        if fits(whole) && !tree.is_thinned {
            return ("whole", whole.clone());
        } else if fits(&kept) {
            return ("placed", kept);
        }
    }
    let levels = levels_of(&tree.nearby);
    let near_current = |level: &Vec<usize>| {
        let current = level.iter().position(|&index| tree.nearby[index].is_current);
        around(level, current.unwrap_or(0), across).to_vec()
    };
    let mut kept: Vec<_> = levels.iter().rev().take(nearby_levels).flat_map(near_current).collect();
    kept.sort_unstable();
    ("nearby", kept.into_iter().map(|index| tree.nearby[index]).collect())
}

/// The indexes of the nodes on each level, from the top and from the left.
fn levels_of(nodes: &[Node]) -> Vec<Vec<usize>> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let level = (node.level - nodes[0].level) as usize;
        levels.resize(levels.len().max(level + 1), Vec::new());
        levels[level].push(index);
    }
    levels
}

fn parents_of(nodes: &[Node]) -> Vec<Option<usize>> {
    let parent = |index: usize| {
        nodes[..index].iter().rposition(|other| other.level + 1 == nodes[index].level)
    };
    (0..nodes.len()).map(parent).collect()
}

/// Where only one node of each level has children, every level gets the full width.
fn centred(levels: &[Vec<usize>], count: usize, space: FigureSpace) -> Vec<f64> {
    let widest = levels.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let pitch = (space.width / widest).min(WIDEST_SPACING * space.text);
    let mut across = vec![0.0; count];
    for level in levels {
        for (slot, &index) in level.iter().enumerate() {
            across[index] =
                space.width / 2.0 + (slot as f64 - (level.len() - 1) as f64 / 2.0) * pitch;
        }
    }
    across
}

/// Starts from the leaves evenly spaced. Then, level by level from the bottom, it centres each parent
/// over its children and pushes the nodes `gap` apart.
fn spread(
    levels: &[Vec<usize>],
    parents: &[Option<usize>],
    gap: f64,
    space: FigureSpace,
) -> Vec<f64> {
    let leaves: Vec<_> =
        (0..parents.len()).filter(|&index| !parents.contains(&Some(index))).collect();
    let mut across = centred(&[leaves], parents.len(), space);
    for level in levels.iter().rev() {
        let wanted = level.iter().map(|&index| {
            let mut children = (0..parents.len()).filter(|&child| parents[child] == Some(index));
            let first = children.next().unwrap_or(index);
            (across[first] + across[children.next_back().unwrap_or(first)]) / 2.0
        });
        let places = pushed_apart(wanted.collect(), gap, space.width);
        level.iter().zip(places).for_each(|(&index, place)| across[index] = place);
    }
    across
}

/// Pushing from the left and from the right both keep the gaps, and so does their mean, which is fair.
fn pushed_apart(wanted: Vec<f64>, gap: f64, width: f64) -> Vec<f64> {
    let push_right = |places: Vec<f64>| {
        let mut least = gap / 2.0;
        let room_after = (0..places.len()).rev().map(|others| (others as f64 + 0.5) * gap);
        let push = |(place, space): (f64, f64)| {
            let place = place.min(width - space).max(least);
            least = place + gap;
            place
        };
        places.into_iter().zip(room_after).map(push).collect::<Vec<_>>()
    };
    let mirrored = |places: Vec<f64>| places.into_iter().rev().map(|place| width - place).collect();
    let from_right: Vec<f64> = mirrored(push_right(mirrored(wanted.clone())));
    push_right(wanted).into_iter().zip(from_right).map(|(one, other)| (one + other) / 2.0).collect()
}

fn look(node: &Node, event: Event) -> &'static str {
    let is_in_hand = node.is_current && event.square() == Some(node.square);
    match node.outcome {
        // A square under test does not give its outcome away.
        _ if is_in_hand && matches!(event, Event::Try(_) | Event::Place(_)) => "place",
        _ if is_in_hand && matches!(event, Event::Backtrack(..)) => "dead",
        _ if !node.is_visited => "ahead",
        Outcome::Rejected => "reject",
        Outcome::DeadEnd => "dead",
        Outcome::Placed => "place",
        Outcome::Solution => "solution",
    }
}
