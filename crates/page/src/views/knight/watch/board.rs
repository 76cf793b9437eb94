//! A step of a knight's search, on the board.

use crate::scene::{Layer, LineStyle, Scene, Shape, corners_of};
use crate::views::knight::layers::{around, fixed_layers};
use protocol::Mark;
use protocol::position::Knight;
use protocol::request::KnightFrame;
use solver::board::{Square, Window};
use solver::knight::KnightQuery;
use solver::knight::strategy::{KnightStrategy, least_moves};

/// The view includes a target that is at most this far beyond the search.
const NEAR_SQUARES: i64 = 8;
/// The view of A* takes in both ends, unless they are further apart than this.
const MOST_FRAMED: i64 = 60;

/// A frame, with what is needed to read it.
#[derive(Clone, Copy)]
pub(super) struct ShownStep<'a> {
    pub knight: &'a Knight,
    pub strategy: KnightStrategy,
    /// The squares that its maps cover.
    pub window: Option<Window>,
    pub frame: &'a KnightFrame,
}

/// The marks of each region's visited squares and of its frontier.
fn region_marks(strategy: KnightStrategy) -> &'static [[Mark; 2]] {
    match strategy {
        KnightStrategy::Breadth => &[[Mark::Visited, Mark::Frontier]],
        KnightStrategy::BothEnds => {
            &[[Mark::Visited, Mark::Frontier], [Mark::VisitedBack, Mark::FrontierBack]]
        }
        KnightStrategy::AStar => &[[Mark::Visited, Mark::Estimate]],
        KnightStrategy::Depth => &[[Mark::Entered, Mark::Entered]],
    }
}

pub(super) fn legend(strategy: KnightStrategy) -> Vec<Mark> {
    let mut marks = vec![Mark::Start, Mark::Target];
    marks.extend(region_marks(strategy).concat());
    marks.extend((strategy != KnightStrategy::Depth).then_some(Mark::Added));
    marks
}

/// `tried` is set part of the way through the step.
pub(super) fn search_scene(shown: ShownStep, tried: Option<MovesTried>) -> Scene {
    let ShownStep { knight, strategy, window, frame } = shown;
    let (added, to_come) =
        frame.added.split_at(tried.map_or(frame.added.len(), |tried| tried.added));
    let number = |square: Square, g: u64| match strategy {
        _ if to_come.contains(&square) => None,
        KnightStrategy::AStar => Some(g + least_moves(square, knight.query.to)),
        KnightStrategy::Breadth | KnightStrategy::BothEnds | KnightStrategy::Depth => Some(g),
    };
    let mut scene = Scene::default();
    for (region, &[visited, frontier]) in frame.regions.iter().zip(region_marks(strategy)) {
        if let Some(window) = window.filter(|_| !region.visited.is_empty()) {
            let number_at = |(square, &g): (_, &Option<u64>)| number(square, g?);
            let numbers = Vec::from_iter(window.squares().zip(&region.frontier).map(number_at));
            scene.layers.push(Layer::mapped(visited, window, &region.visited));
            scene.layers.push(Layer::mapped(frontier, window, &numbers));
        }
        let sample = region.sample.iter().filter_map(|&(at, g)| Some((at, number(at, g)?)));
        scene.layers.push(Layer::shaped(frontier, Shape::Numbered(sample.collect())));
        let trail = (region.trail.len() > 1).then(|| LineStyle::Path.through(&region.trail));
        scene.lines.extend(trail);
    }
    scene.mark(Mark::Added, added.iter().copied());
    scene.layers.extend(fixed_layers(&knight.query));
    let at = frame.current.unwrap_or(knight.query.from);
    if let Some(next) = tried.and_then(|tried| tried.next) {
        scene.mark(Mark::Trying, [next]);
        scene.lines.push(LineStyle::Preview.through(&[at, next]));
    }
    scene.layers.push(Layer::shaped(Mark::Knight, Shape::Piece(at)));
    scene.outline = spread(shown);
    scene.follow = scene.outline.is_none().then_some(at);
    scene
}

/// The corners of what should be in view, unless the view is to follow the knight. It opens out
/// now and then, and holds still in between.
fn spread(ShownStep { knight, strategy, frame, .. }: ShownStep) -> Option<[Square; 2]> {
    let KnightQuery { from, to, .. } = knight.query;
    let around = |centre, radius| around(&knight.query, centre, radius);
    // A move goes two squares at most.
    let radius = 2 * (frame.distance as i64 + 1);
    let apart = (to - from).king_moves();
    let corners = match strategy {
        KnightStrategy::Depth => return None,
        KnightStrategy::AStar if apart > MOST_FRAMED => return None,
        KnightStrategy::AStar => {
            let radius = 2 * (1 + frame.expanded.max(1).ilog(8) as i64);
            [around(from, radius), around(to, radius)]
        }
        KnightStrategy::BothEnds if apart <= MOST_FRAMED + 2 * radius => {
            [around(from, radius), around(to, radius)]
        }
        // A far target would shrink the search to a speck.
        KnightStrategy::Breadth | KnightStrategy::BothEnds => {
            [around(from, radius), [if apart <= radius + NEAR_SQUARES { to } else { from }; 2]]
        }
    };
    corners_of(&corners.concat())
}

/// How far breadth-first search has come within a step.
#[derive(Clone, Copy, Default)]
pub(super) struct MovesTried {
    pub level: u64,
    pub has_taken: bool,
    /// The index of the move in hand, and the square that it leads to.
    pub index: Option<usize>,
    pub next: Option<Square>,
    /// How many squares the step has queued.
    pub added: usize,
    pub test: Option<Condition>,
}

#[derive(Clone, Copy)]
pub(super) enum Condition {
    Target,
    OffBoard,
    Free(bool),
    Unseen(bool),
}
