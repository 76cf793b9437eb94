//! Practise: the user moves the knight, and learns at the target whether a path is shorter. A hint
//! says so on the way.

use super::path::move_layers;
use crate::board::Square;
use crate::page::questions::Policy;
use crate::page::scene::{LineStyle, Mark, Scene};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::position::Knight;
use crate::request::{KnightDistance, KnightPath, KnightQuery};
use crate::wire::Big;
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
        if self.hint && square != self.query.to {
            self.add_hint(&mut screen, square, context);
        }
        screen
    }

    /// Compares the best way on from `square` with a shortest path, and marks its first move.
    fn add_hint(&self, screen: &mut Screen, square: Square, context: &Context) -> Option<()> {
        let query = KnightQuery { from: square, ..self.query.clone() };
        let policy = || Policy::named(message!("work-route"));
        let least = (*self.distance(context).value?)?;
        let left =
            (*context.answers.ask(KnightDistance { query: query.clone() }, policy()).value?)?;
        screen.details = vec![match self.tried.len() as u64 + left - least {
            0 => message!("hops-hint-on-course", moves = left),
            extra => message!("hops-hint-astray", moves = left, extra = extra, least = least),
        }];
        let path =
            context.answers.ask(KnightPath { query, number: Big(1.into()) }, policy().quiet());
        screen.boards[0].layers.push(Mark::Hinted.on([path.value?.as_ref()?[1]]));
        Some(())
    }
}
