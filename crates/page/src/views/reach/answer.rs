//! The answer for Reach, in words and on the board.

use super::rays::compass;
use crate::scene::{Layer, Scene, Shape};
use crate::screen::Screen;
use crate::views::{Context, Pointed};
use protocol::Mark;
use protocol::position::{Problem, Reach};
use protocol::request::{ReachCounts, ReachMap};
use protocol::words::message;
use solver::reach::ReachQuery;

pub(super) fn answer_screen(reach: &Reach, counts: &ReachCounts, context: &Context) -> Screen {
    let mut screen = sum_screen(counts);
    let rays = compass(&counts.rays);
    let call_for = |window| ReachMap { query: reach.query.clone(), window };
    let map = reach.map.then(|| context.map(Mark::QueenOnlyCount, call_for, |call| call.window));
    let marks = rays.iter().flat_map(|ray| ray.layers(reach.query.at));
    screen.boards = vec![scene(&reach.query, map.flatten().into_iter().chain(marks))];
    screen.notes.extend(context.zoom_note(reach.map));
    if let Some(pointed @ Pointed { after: Problem::Reach(after), .. }) = context.pointed {
        let counts = ReachCounts::of(&after.query).expect("the position has been checked");
        screen.forecast =
            Some(Ok(pointed.leaves(message!("reach-answer", count = counts.queen_only))));
    }
    screen
}

/// Some `layers` under what the user has set.
pub(super) fn scene(query: &ReachQuery, layers: impl IntoIterator<Item = Layer>) -> Scene {
    let blocked = Layer::on(Mark::Blocked, &query.blocked);
    let queen = Layer::shaped(Mark::LoneQueen, Shape::Piece(query.at));
    Scene::of(layers.into_iter().chain([blocked, queen]).collect())
}

/// The queen and the squares that she reaches.
pub(crate) fn answer_scene(query: &ReachQuery) -> Scene {
    let rays = ReachCounts::of(query).into_iter().flat_map(|counts| compass(&counts.rays));
    scene(query, rays.flat_map(|ray| ray.layers(query.at)))
}

pub(super) fn sum_screen(&ReachCounts { queen, king, queen_only, .. }: &ReachCounts) -> Screen {
    let sum = message!("reach-sum", queen = queen, king = king, count = queen_only);
    let details = [sum, message!("reach-detail")];
    let screen = Screen::answer(message!("reach-answer", count = queen_only), details);
    Screen { legend: vec![Mark::QueenOnly, Mark::King], ..screen }
}
