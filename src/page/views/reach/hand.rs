//! Practise: the user finds the queen-only squares, and learns why any other is not one.

use super::rays::compass;
use crate::board::Square;
use crate::page::scene::Mark;
use crate::page::screen::Screen;
use crate::position::Reach;
use crate::request::ReachCounts;
use crate::words::{Message, message};

impl Reach {
    pub(super) fn hand_screen(&self, counts: &ReachCounts) -> Screen {
        let is_right = |square: &Square| self.objection(*square, counts).is_none();
        let found: Vec<_> = self.tried.iter().copied().filter(is_right).collect();
        let last = self.tried.last().copied();
        let (is_done, misses) =
            (found.len() as u64 == counts.queen_only, self.tried.len() - found.len());
        let score = is_done.then(|| message!("find-misses", count = misses));
        let headline = match is_done {
            true => message!("find-all", count = counts.queen_only),
            false => message!("find-some", count = found.len()),
        };
        let reason = last.map(|square| {
            self.objection(square, counts).unwrap_or(message!("find-right", square = square))
        });
        let wrong = last.filter(|square| !is_right(square) && *square != self.query.at);
        let scene = self.scene([Mark::QueenOnly.on(found), Mark::Rejected.on(wrong)]);
        Screen { boards: vec![scene], ..Screen::answer(headline, reason.into_iter().chain(score)) }
    }

    /// Why `square` is not a queen-only one.
    pub(super) fn objection(&self, square: Square, counts: &ReachCounts) -> Option<Message> {
        let distance = (square - self.query.at).king_moves();
        let mut rays = compass(&counts.rays).into_iter();
        match rays.find(|ray| self.query.at + ray.step * distance == square) {
            _ if distance == 0 => Some(message!("find-own", square = square)),
            None => Some(message!("find-off-line", square = square)),
            Some(ray) if ray.length < distance as u64 => {
                Some(message!("find-cut", square = square))
            }
            Some(_) if distance == 1 => Some(message!("find-king", square = square)),
            Some(_) => None,
        }
    }
}
