//! The boards that a run goes through, as a tree, and the steps at which it moves from one to another.

use super::Task;
use super::layout::{Follower, Layout, Reading};
use crate::watch::recording::Recording;
use crate::watch::variables::{Followed, follow};
use solver::board::{Piece, Square};
use solver::placement::strategy::{self, Outcome, Tree, around};

/// The node of the empty board.
pub(super) const ROOT: usize = 0;
/// A tree of more nodes is not shown whole, and one of more than the first without its rejected squares.
const SHOWN_NODES: (usize, usize) = (64, 1100);
/// The levels, and the nodes on each, that are shown around the present one.
const NEARBY: (usize, usize) = (5, 12);

/// A board: that of its parent, and one more piece.
pub(super) struct Node {
    pub square: Square,
    pub parent: usize,
    pub depth: usize,
    /// In the order in which the run meets them.
    pub children: Vec<usize>,
    pub first_step: u32,
    /// Whether all its pieces are on the board, and none attacks another.
    pub is_sound: bool,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub step: u32,
    pub node: usize,
}

pub struct Course {
    pub piece: Piece,
    pub n: usize,
    /// Whether its last piece is only the square that a loop has come to.
    pub is_of_tries: bool,
    /// Whether the board is always full, and its pieces only change places.
    pub is_of_permutations: bool,
    pub(super) nodes: Vec<Node>,
    pub moves: Vec<Move>,
    /// The least number that the program has for a row, and for a column.
    pub(super) firsts: [i64; 2],
}

impl Course {
    pub(super) fn new(task: &Task, reading: &Reading) -> Self {
        let (square, children) = (Square::default(), Vec::new());
        let root = Node { square, parent: ROOT, depth: 0, children, first_step: 0, is_sound: true };
        let firsts = [reading.first_row, reading.first_col];
        Self {
            piece: task.query.piece,
            n: task.n(),
            is_of_tries: reading.name.is_stacked,
            is_of_permutations: reading.layout == Layout::Permutation,
            nodes: vec![root],
            moves: Vec::new(),
            firsts,
        }
    }

    pub(in crate::watch) async fn of(
        recording: &Recording,
        reading: &Reading,
        task: &Task,
    ) -> Self {
        let mut follower = Follower::new(reading, Self::new(task, reading));
        let variable = Vec::from_iter(Followed::named(&recording.start, &reading.name));
        follow(recording, &variable, task.limits(), |_, change, _| {
            follower.take(&change);
            true
        })
        .await;
        follower.finish()
    }

    pub(super) fn go_to(&mut self, step: u32, pieces: impl Iterator<Item = Square>) {
        let node = pieces.fold(ROOT, |parent, square| {
            self.child(parent, square).unwrap_or_else(|| self.add(parent, square, step))
        });
        if node != self.moves.last().map_or(ROOT, |last| last.node) {
            self.moves.pop_if(|last| last.step == step);
            self.moves.push(Move { step, node });
        }
    }

    fn add(&mut self, parent: usize, square: Square, first_step: u32) -> usize {
        let is_sound = self.nodes[parent].is_sound
            && self.holds(square)
            && self.attacker(&self.pieces(parent), square).is_none();
        let (node, depth) = (self.nodes.len(), self.nodes[parent].depth + 1);
        self.nodes.push(Node { square, parent, depth, children: Vec::new(), first_step, is_sound });
        self.nodes[parent].children.push(node);
        node
    }

    /// A list that is first filled with one number, or with its own indexes, has had no piece yet. That
    /// is done by the time at which the search starts.
    pub(super) fn drop_setting_up(&mut self, search_start: u32) {
        let is_filling = |one: &&Move| {
            let pieces = self.pieces(one.node);
            let is_even = |by: i64| {
                pieces.windows(2).all(|pair| {
                    let step = pair[1] - pair[0];
                    step.down.min(step.right) == by && step.down.max(step.right) == 1
                })
            };
            one.step <= search_start && (is_even(0) || is_even(1))
        };
        let depth = |one: &Move| self.nodes[one.node].depth;
        let filling = &self.moves[..self.moves.iter().take_while(is_filling).count()];
        let last = (0..filling.len()).rfind(|&at| {
            let starts_anew = |next: &Move| depth(next) <= 1;
            depth(&filling[at]) >= self.n && self.moves.get(at + 1).map_or(at == 0, starts_anew)
        });
        let Some(last) = last.filter(|_| self.n > 1) else { return };
        let moves = self.moves.split_off(last + 1);
        let boards = Vec::from_iter(moves.iter().map(|one| (one.step, self.pieces(one.node))));
        self.moves.clear();
        self.nodes.truncate(1);
        self.nodes[ROOT].children.clear();
        boards.into_iter().for_each(|(step, pieces)| self.go_to(step, pieces.into_iter()));
    }

    pub fn holds(&self, square: Square) -> bool {
        [square.row, square.col].iter().all(|at| (1..=self.n as i64).contains(at))
    }

    /// The first of `pieces` that rules `square` out. Each row has one piece, also of bishops.
    pub fn attacker(&self, pieces: &[Square], square: Square) -> Option<Square> {
        pieces.iter().copied().find(|&by| by.row == square.row || self.piece.attacks(by, square))
    }

    pub(super) fn child(&self, parent: usize, square: Square) -> Option<usize> {
        let mut children = self.nodes[parent].children.iter().copied();
        children.find(|&child| self.nodes[child].square == square)
    }

    /// From the first piece to that of `node`.
    pub(super) fn path(&self, node: usize) -> Vec<usize> {
        let up = std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent));
        Vec::from_iter(up.take(self.nodes[node].depth)).into_iter().rev().collect()
    }

    /// In the order in which they were put down.
    pub fn pieces(&self, node: usize) -> Vec<Square> {
        self.path(node).into_iter().map(|node| self.nodes[node].square).collect()
    }

    pub(super) fn sorted_pieces(&self, node: usize) -> Vec<Square> {
        let mut pieces = self.pieces(node);
        pieces.sort();
        pieces
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.nodes[node].is_sound && self.nodes[node].depth == self.n
    }

    /// Whether `node` has all the pieces of `above`, as it has its own.
    pub(super) fn extends(&self, node: usize, above: usize) -> bool {
        let extra = self.nodes[node].depth.checked_sub(self.nodes[above].depth);
        extra.is_some_and(|extra| (0..extra).fold(node, |node, _| self.nodes[node].parent) == above)
    }

    /// How many moves have been made by the end of `step`.
    pub fn moves_by(&self, step: u32) -> usize {
        self.moves.partition_point(|one| one.step <= step)
    }

    pub fn node_at(&self, step: u32) -> usize {
        self.moves_by(step).checked_sub(1).map_or(ROOT, |last| self.moves[last].node)
    }

    /// The first step at which the board has these pieces, put down in this order.
    pub fn first_step_of(&self, pieces: &[Square]) -> Option<u32> {
        let node = pieces.iter().try_fold(ROOT, |parent, &square| self.child(parent, square))?;
        Some(self.nodes[node].first_step)
    }

    /// The next step after `step` that puts a piece on `square`.
    pub fn next_touch(&self, step: u32, square: Square) -> Option<u32> {
        let later = self.moves_by(step)..self.moves.len();
        let is_new = |&at: &usize| {
            let has = |at: usize| self.pieces(self.moves[at].node).contains(&square);
            has(at) && !at.checked_sub(1).is_some_and(has)
        };
        Some(self.moves[later.into_iter().find(is_new)?].step)
    }

    /// The step at which it first comes back to a board that it goes on to put down so many `times`.
    pub(in crate::watch) fn first_return(&self, times: usize) -> Option<u32> {
        let mut steps = vec![Vec::new(); self.nodes.len()];
        let placings =
            self.moves.windows(2).filter(|pair| !self.extends(pair[0].node, pair[1].node));
        placings.for_each(|pair| steps[pair[1].node].push(pair[1].step));
        steps.iter().filter(|steps| steps.len() >= times).map(|steps| steps[1]).min()
    }

    /// As it is seen from `step`.
    pub fn tree(&self, step: u32) -> Tree {
        let mut path = self.path(self.node_at(step));
        path.pop_if(|node| !self.is_shown(*node));
        let shown = |&node: &usize| {
            let Node { square, depth, ref children, first_step, is_sound, .. } = self.nodes[node];
            let outcome = match () {
                _ if self.is_solution(node) => Outcome::Solution,
                _ if !is_sound && children.is_empty() => Outcome::Rejected,
                _ => Outcome::Placed,
            };
            let (is_visited, is_current) = (first_step <= step, path.contains(&node));
            strategy::Node { level: depth as u32, square, outcome, is_visited, is_current }
        };
        let whole = (self.nodes.len() <= SHOWN_NODES.1).then(|| self.below(ROOT, &|_| true));
        let mut whole = whole.map(|nodes| Vec::from_iter(nodes.iter().map(shown)));
        let mut is_thinned = false;
        if let Some(nodes) = whole.as_mut().filter(|nodes| nodes.len() > SHOWN_NODES.0) {
            is_thinned = nodes.iter().any(|node| node.outcome == Outcome::Rejected);
            nodes.retain(|node| node.outcome != Outcome::Rejected);
        }
        let top = path.len().checked_sub(NEARBY.0 + 1).map_or(ROOT, |level| path[level]);
        let nearby = self.below(top, &|node| path.contains(&node) && Some(&node) != path.last());
        let is_near = |node: &&usize| {
            let siblings = &self.nodes[self.nodes[**node].parent].children;
            let current = siblings.iter().position(|sibling| path.contains(sibling));
            around(siblings, current.unwrap_or(0), NEARBY.1).contains(node)
        };
        Tree {
            whole,
            is_thinned,
            nearby: nearby.iter().filter(is_near).map(shown).collect(),
            path: path.iter().map(|&node| self.nodes[node].square).collect(),
        }
    }

    /// A loop's variable ends one past the last column, which is no try.
    fn is_shown(&self, node: usize) -> bool {
        self.holds(self.nodes[node].square) || !self.nodes[node].children.is_empty()
    }

    /// Depth first, and on into each node that `is_open`.
    fn below(&self, top: usize, is_open: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let children = self.nodes[top].children.iter().filter(|&&child| self.is_shown(child));
        let with_own = |&child: &usize| {
            let own = if is_open(child) { self.below(child, is_open) } else { Vec::new() };
            [child].into_iter().chain(own)
        };
        children.flat_map(with_own).collect()
    }
}
