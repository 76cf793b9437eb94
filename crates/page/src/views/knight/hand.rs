//! Practise: the user moves the knight, and learns at the target whether a path is shorter. A hint
//! says so on the way.

use super::layers::{around, fixed_layers, move_layers};
use super::path;
use crate::questions::Policy;
use crate::scene::{LineStyle, Scene, corners_of};
use crate::screen::Screen;
use crate::views::Context;
use protocol::Mark;
use protocol::position::Knight;
use protocol::request::{KnightDistance, KnightPath};
use protocol::words::message;
use solver::board::Square;
use solver::knight::KnightQuery;

pub(super) fn hand_screen(knight: &Knight, context: &Context) -> Screen {
    let path = [&[knight.query.from], &knight.tried[..]].concat();
    let (moves, square) = (knight.tried.len() as u64, path[knight.tried.len()]);
    let mut screen = match (path::distance(knight, context).value, square == knight.query.to) {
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
            [message!("hops-detail", square = square, to = knight.query.to)],
        ),
    };
    screen.boards = vec![Scene {
        layers: fixed_layers(&knight.query).into_iter().chain(move_layers(&path, moves)).collect(),
        lines: vec![LineStyle::Path.through(&path)],
        follow: Some(square),
        needed: (moves > 0).then(|| around(&knight.query, square, 2)),
        ..Scene::default()
    }];
    if knight.hint && square != knight.query.to {
        add_hint(knight, &mut screen, square, context);
    }
    screen
}

/// Compares the best way on from `square` with a shortest path, and marks its first move.
fn add_hint(knight: &Knight, screen: &mut Screen, square: Square, context: &Context) -> Option<()> {
    let query = KnightQuery { from: square, ..knight.query.clone() };
    let policy = || Policy::named(message!("work-route"));
    let least = (*path::distance(knight, context).value?)?;
    let left = (*context.answers.ask(KnightDistance { query: query.clone() }, policy()).value?)?;
    screen.details = vec![match knight.tried.len() as u64 + left - least {
        0 => message!("hops-hint-on-course", moves = left),
        extra => message!("hops-hint-astray", moves = left, extra = extra, least = least),
    }];
    let path = context.answers.ask(KnightPath { query, number: 1.into() }, policy().quiet());
    let hinted = path.value?.as_ref()?[1];
    screen.boards[0].mark(Mark::Hinted, [hinted]);
    screen.boards[0].needed = corners_of(&[around(&knight.query, square, 1), [hinted; 2]].concat());
    Some(())
}
