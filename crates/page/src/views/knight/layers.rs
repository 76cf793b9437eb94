//! The knight's board and path as layers of a scene.

use crate::scene::{Layer, Shape};
use protocol::Mark;
use protocol::position::Knight;
use solver::board::Square;

/// What the user has set.
pub(super) fn fixed_layers(knight: &Knight) -> [Layer; 3] {
    [
        Layer::on(Mark::Blocked, knight.query.blocked.iter().copied()),
        Layer::on(Mark::Start, [knight.query.from]),
        Layer::on(Mark::Target, [knight.query.to]),
    ]
}

/// The squares of a path after its first, numbered from 1, and the knight after `hop` moves.
pub(in crate::views) fn move_layers(path: &[Square], hop: u64) -> [Layer; 3] {
    let (made, others) =
        path.iter().copied().zip(0..).skip(1).partition(|&(_, number)| number == hop);
    [
        Layer::shaped(Mark::Move, Shape::Numbered(others)),
        Layer::shaped(Mark::MoveMade, Shape::Numbered(made)),
        Layer::shaped(Mark::Knight, Shape::Piece(path[hop as usize])),
    ]
}
