//! A step of a search for placements, on the board.

use crate::scene::{Layer, LineStyle, Polyline, Scene, Shape};
use protocol::Mark;
use protocol::position::Place;
use protocol::request::PlacementFrame;
use solver::board::{Offset, Piece, Square, Window};
use solver::placement::Objection;
use solver::placement::strategy::{
    Attacks, OpenSquares, PlacementEvent as Event, PlacementStrategy as Strategy,
};

/// On a wider board, lines to every square of an exhausted row would hide it.
const MOST_REASONS: i64 = 12;

/// Pieces that fill the rows from the top can slide along them.
pub(crate) fn pieces_layer(piece: Piece, pieces: &[Square]) -> Layer {
    if !(1..).zip(pieces).all(|(row, piece)| piece.row == row) {
        return Layer::on(piece.into(), pieces);
    }
    Layer::shaped(piece.into(), Shape::Rows(pieces.iter().map(|piece| piece.col as u32).collect()))
}

/// The first `length` squares of a row.
fn from_left(mark: Mark, row: i64, length: i64) -> Layer {
    Layer::along(mark, Square::new(row, 0), Offset::new(0, 1), 1, length)
}

pub(super) fn legend(place: &Place, strategy: Strategy) -> Vec<Mark> {
    let ghost = Mark::taken_back(place.query.piece);
    let forward = [Mark::Closed, Mark::JustClosed, Mark::Exhausted, ghost];
    match strategy {
        Strategy::Backtracking => {
            vec![Mark::Trying, Mark::Rejected, Mark::Tried, Mark::Exhausted, ghost]
        }
        Strategy::Forward => forward.into(),
        Strategy::Fewest => [&forward[..], &[Mark::OpenCount]].concat(),
        Strategy::Repair => vec![Mark::Attackers, Mark::Conflict, ghost],
    }
}

pub(super) fn search_scene(
    place: &Place,
    strategy: Strategy,
    frame: &PlacementFrame,
    window: Option<Window>,
) -> Scene {
    let (n, ghost) = (place.query.n, Mark::taken_back(place.query.piece));
    let mut scene = Scene::default();
    if strategy == Strategy::Repair {
        add_attacks(place, &mut scene, frame, window);
    } else {
        let tried = |square: &Square| from_left(Mark::Tried, square.row, square.col - 1);
        let in_hand = frame.event.square().filter(|square| !frame.pieces.contains(square));
        let tried = frame.pieces.iter().chain(&in_hand).map(tried);
        scene.layers.extend(tried.filter(|_| strategy == Strategy::Backtracking));
    }
    if let Event::Choose(row) = frame.event {
        scene.layers.push(from_left(Mark::ChosenRow, row, n));
    }
    scene.layers.extend(frame.open.iter().flat_map(|open| closed_squares(open, frame)));
    match frame.event {
        Event::Try(square) => scene.mark(Mark::Trying, [square]),
        Event::Reject(square, objection) => {
            scene.mark(Mark::Rejected, [square]);
            if let Objection::Attacked(by) | Objection::PinnedElsewhere(by) = objection {
                scene.lines.push(LineStyle::Conflict.through(&[by, square]));
            }
        }
        Event::DeadEnd(square, row) | Event::Backtrack(square, row) => {
            scene.layers.extend([Layer::on(ghost, [square]), from_left(Mark::Exhausted, row, n)]);
            let tried = from_left(Mark::Tried, row, n);
            scene.layers.extend((strategy == Strategy::Backtracking).then_some(tried));
            scene.lines = reason_lines(place, &[&frame.pieces[..], &[square]].concat(), row);
        }
        Event::Done(row) => scene.layers.push(from_left(Mark::Exhausted, row, n)),
        Event::Move(from, to) if from != to => scene.mark(ghost, [from]),
        _ => {}
    }
    scene.layers.push(pieces_layer(place.query.piece, &frame.pieces));
    scene.follow = frame.event.square();
    scene
}

/// Joins each attacked square of an exhausted `row` to the piece that rules it out.
fn reason_lines(place: &Place, pieces: &[Square], row: i64) -> Vec<Polyline> {
    if place.query.n > MOST_REASONS || !place.mistakes.is_empty() {
        return Vec::new();
    }
    let puzzle = place.checked_puzzle();
    let reason = |square| match puzzle.objection(pieces, square)? {
        Objection::Attacked(by) => Some(LineStyle::Reason.through(&[by, square])),
        Objection::Forbidden | Objection::PinnedElsewhere(_) => None,
    };
    (1..=place.query.n).map(|col| Square::new(row, col)).filter_map(reason).collect()
}

/// Repair's count on every square in view, its attacked pieces, and the one that it has picked.
fn add_attacks(place: &Place, scene: &mut Scene, frame: &PlacementFrame, window: Option<Window>) {
    if frame.pieces.is_empty() {
        return;
    }
    let (attacks, puzzle) = (Attacks::of(place.query.piece, &frame.pieces), place.checked_puzzle());
    if let Some(window) = window {
        let count = |square| puzzle.board().contains(square).then(|| attacks.on(square).into());
        let counts = Vec::from_iter(window.squares().map(count));
        scene.layers.push(Layer::mapped(Mark::Attackers, window, &counts));
    }
    scene.mark(Mark::Conflict, frame.pieces.iter().copied().filter(|&piece| attacks.on(piece) > 0));
    if let Event::Pick(picked) = frame.event {
        let attackers =
            frame.pieces.iter().filter(|&&piece| place.query.piece.attacks(piece, picked));
        scene.lines.extend(attackers.map(|&piece| LineStyle::Conflict.through(&[piece, picked])));
    }
}

/// What forward checking has closed in the unfilled rows, and the counts by which a row is chosen.
fn closed_squares(open: &OpenSquares, frame: &PlacementFrame) -> [Layer; 3] {
    let (mut closed, mut just_closed, mut counted) = (Vec::new(), Vec::new(), Vec::new());
    for (row, (before, after)) in (1..).zip(open.before.iter().zip(&open.after)) {
        if is_filled(frame, row) {
            continue;
        }
        for bit in 0..open.after.len() {
            let square = Square::new(row, bit as i64 + 1);
            match (before >> bit & 1, after >> bit & 1, frame.event) {
                (0, ..) => closed.push(square),
                (_, 0, _) => just_closed.push(square),
                (.., Event::Choose(_)) => counted.push((square, after.count_ones().into())),
                _ => {}
            }
        }
    }
    [
        Layer::on(Mark::Closed, closed),
        Layer::on(Mark::JustClosed, just_closed),
        Layer::shaped(Mark::OpenCount, Shape::Numbered(counted)),
    ]
}

/// The piece of a dead end still counts, though it has been taken back.
pub(super) fn is_filled(frame: &PlacementFrame, row: i64) -> bool {
    let is_dead_end = matches!(frame.event, Event::DeadEnd(square, _) if square.row == row);
    is_dead_end || frame.pieces.iter().any(|piece| piece.row == row)
}
