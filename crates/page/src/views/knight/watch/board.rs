//! A step of a knight's search, on the board.

use super::moment::ShownStep;
use crate::scene::{Layer, LineStyle, Scene, Shape, corners_of};
use crate::views::knight::layers::{around, fixed_layers};
use protocol::Mark;
use solver::board::Square;
use solver::knight::KnightQuery;
use solver::knight::strategy::{KnightStrategy, least_moves};

/// The view includes a target that is at most this far beyond the search.
const NEAR_SQUARES: i64 = 8;
/// The view of A* takes in both ends, unless they are further apart than this.
const MOST_FRAMED: i64 = 60;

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

/// `next` is the square that the lit line tests.
pub(super) fn search_scene(shown: ShownStep, next: Option<Square>) -> Scene {
    let ShownStep { knight, strategy, window, frame } = shown;
    let number = |square: Square, g: u64| match strategy {
        KnightStrategy::AStar => g + least_moves(square, knight.query.to),
        KnightStrategy::Breadth | KnightStrategy::BothEnds | KnightStrategy::Depth => g,
    };
    let mut scene = Scene::default();
    for (region, &[visited, frontier]) in frame.regions.iter().zip(region_marks(strategy)) {
        if let Some(window) = window.filter(|_| !region.visited.is_empty()) {
            let number_at = |(square, &g): (_, &Option<u64>)| Some(number(square, g?));
            let numbers = Vec::from_iter(window.squares().zip(&region.frontier).map(number_at));
            scene.layers.push(Layer::mapped(visited, window, &region.visited));
            scene.layers.push(Layer::mapped(frontier, window, &numbers));
        }
        let sample = region.sample.iter().map(|&(at, g)| (at, number(at, g)));
        scene.layers.push(Layer::shaped(frontier, Shape::Numbered(sample.collect())));
        let trail = (region.trail.len() > 1).then(|| LineStyle::Path.through(&region.trail));
        scene.lines.extend(trail);
    }
    scene.mark(Mark::Added, frame.added.iter().copied());
    scene.layers.extend(fixed_layers(&knight.query));
    let at = frame.current.unwrap_or(knight.query.from);
    if let Some(next) = next {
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
