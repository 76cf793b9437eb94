//! The knight's board and path as layers of a scene.

use crate::resize::Resize;
use crate::scene::{Layer, Shape};
use protocol::Mark;
use solver::board::Square;
use solver::knight::KnightQuery;

/// What the user has set.
pub(crate) fn fixed_layers(query: &KnightQuery) -> [Layer; 3] {
    [
        Layer::on(Mark::Blocked, &query.blocked),
        Layer::on(Mark::Start, [query.from]),
        Layer::on(Mark::Target, [query.to]),
    ]
}

/// The squares of a path after its first, numbered from 1, and the knight after `hop` moves.
pub(crate) fn move_layers(path: &[Square], hop: u64) -> [Layer; 3] {
    let (made, others) =
        path.iter().copied().zip(0..).skip(1).partition(|&(_, number)| number == hop);
    [
        Layer::shaped(Mark::Move, Shape::Numbered(others)),
        Layer::shaped(Mark::MoveMade, Shape::Numbered(made)),
        Layer::shaped(Mark::Knight, Shape::Piece(path[hop as usize])),
    ]
}

/// The corners of the part of the board that is within `radius` of `centre`.
pub(super) fn around(query: &KnightQuery, centre: Square, radius: i64) -> [Square; 2] {
    Resize::to(query.rows.zip(query.cols)).around(centre, radius)
}
