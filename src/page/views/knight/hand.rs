//! Practise: the user moves the knight, and learns at the target whether a path is shorter.

use super::path::move_layers;
use crate::page::scene::{LineStyle, Scene};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::position::Knight;
use crate::words::message;

impl Knight {
    pub(super) fn hand_screen(&self, context: &Context) -> Screen {
        let path = [&[self.query.from], &self.tried[..]].concat();
        let (moves, square) = (self.tried.len() as u64, path[self.tried.len()]);
        let mut screen = match (self.distance(context).value, square == self.query.to) {
            (Some(&Some(least)), true) if least == moves => Screen::answer(
                message!("hops-shortest"),
                [message!("hops-shortest-detail", moves = moves)],
            ),
            (Some(&Some(least)), true) => Screen::answer(
                message!("hops-arrived", moves = moves),
                [message!("hops-longer", moves = least)],
            ),
            (Some(None), _) => Screen::answer(message!("no-route"), [message!("hops-no-route")]),
            _ => Screen::answer(
                message!("hops-so-far", moves = moves),
                [message!("hops-detail", square = square, to = self.query.to)],
            ),
        };
        screen.boards = vec![Scene {
            layers: self.fixed_layers().into_iter().chain(move_layers(&path, moves)).collect(),
            lines: vec![LineStyle::Path.through(&path)],
            follow: Some(square),
            outline: None,
        }];
        screen
    }
}
