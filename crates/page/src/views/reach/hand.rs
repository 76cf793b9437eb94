//! Practise: the user finds the queen-only squares, and learns why any other is not one.

use super::answer::scene;
use super::rays::compass;
use crate::scene::Layer;
use crate::screen::Screen;
use protocol::Mark;
use protocol::position::Reach;
use protocol::request::ReachCounts;
use protocol::words::{Message, message};
use solver::board::Square;

pub(super) fn hand_screen(reach: &Reach, counts: &ReachCounts) -> Screen {
    let is_right = |square: &Square| objection(reach, *square, counts).is_none();
    let (mut found, mut misses, mut last) = (Vec::new(), 0usize, None);
    for &square in &reach.tried {
        if found.len() as u64 == counts.queen_only {
            break;
        }
        found.extend(is_right(&square).then_some(square));
        misses += usize::from(!is_right(&square) && square != reach.query.at);
        last = Some(square);
    }
    let is_done = found.len() as u64 == counts.queen_only;
    let score = is_done.then(|| message!("find-misses", count = misses));
    let headline = match is_done {
        true => message!("find-all", count = counts.queen_only),
        false => message!("find-some", count = found.len()),
    };
    let reason = last.map(|square| {
        objection(reach, square, counts).unwrap_or(message!("find-right", square = square))
    });
    let wrong = last.filter(|square| !is_right(square) && *square != reach.query.at);
    let scene =
        scene(&reach.query, [Layer::on(Mark::QueenOnly, found), Layer::on(Mark::Rejected, wrong)]);
    let screen = Screen::answer(headline, reason.into_iter().chain(score));
    Screen { boards: vec![scene], is_round_over: is_done, ..screen }
}

/// Why `square` is not a queen-only one.
pub fn objection(reach: &Reach, square: Square, counts: &ReachCounts) -> Option<Message> {
    let distance = (square - reach.query.at).king_moves();
    let mut rays = compass(&counts.rays).into_iter();
    match rays.find(|ray| reach.query.at + ray.step * distance == square) {
        _ if distance == 0 => Some(message!("find-own", square = square)),
        None => Some(message!("find-off-line", square = square)),
        Some(ray) if ray.length < distance as u64 => Some(message!("find-cut", square = square)),
        Some(_) if distance == 1 => Some(message!("find-king", square = square)),
        Some(_) => None,
    }
}
