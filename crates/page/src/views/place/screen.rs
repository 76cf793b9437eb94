//! Puts together what Explore, Watch and Practise show in Placements: pins, conflicts, attacks and counts.

use super::counts::{self, Counts};
use super::{forecast, gallery, hand, images, listing, predict, solutions, watch};
use crate::scene::{Layer, LineStyle, Scene, Shape};
use crate::screen::Screen;
use crate::views::Context;
use protocol::Mark;
use protocol::position::{Mode, Place};
use protocol::request::{CheckPins, PinReport, RuledOutMap};
use protocol::words::{Message, message};
use solver::board::{Board, Square, Terrain};
use solver::limits;
use solver::reach::{DIRECTIONS, reach};

pub(super) fn whole_screen(place: &Place, context: &Context) -> Screen {
    let (query, mode) = (&place.query, place.activity.mode());
    let has_pins = !query.pinned.is_empty();
    let pins =
        has_pins.then(|| context.answers.value(CheckPins { query: query.clone() })).flatten();
    let solved = pins.and_then(|pins| pins.solution.as_deref());
    let is_predicting = mode == Mode::Practise && place.exercise.predict;
    let is_answering = mode != Mode::Watch && !is_predicting;
    let counts = match solved {
        Some(_) => Counts { total: Some(1.into()), distinct: Some(1.into()), ..Counts::default() },
        None if is_answering || context.is_unfolded("formats") => counts::counts(place, context),
        None => Counts::default(),
    };
    let mut screen = match (mode, solved) {
        (Mode::Watch, _) => watch::watch_screen(place, context),
        _ if is_predicting => predict::round_screen(place, context),
        (_, Some(columns)) => hand::solved_screen(place, columns, context),
        (Mode::Practise, None) => hand::hand_screen(place, &counts),
        (_, None) => solutions::solutions_screen(place, &counts, context),
    };

    let image = images::show_image(place, &mut screen, context);
    let has_map = is_answering && solved.is_none() && image.is_none();
    let (piece, columns) = (Mark::from(query.piece), &screen.solution);
    for (board, scene) in screen.boards.iter_mut().enumerate() {
        let shown = image.as_ref().unwrap_or(columns);
        scene.layers.push(Layer::shaped(piece, Shape::Rows(shown.clone())));
        let is_lifted = |pin| scene.has(Mark::taken_back(query.piece), pin);
        let is_loose = |&pin: &Square| image.is_none() && !holds(columns, pin) && !is_lifted(pin);
        let loose = Vec::from_iter(query.pinned.iter().copied().filter(is_loose));
        scene.mark(piece, loose);
        add_marks(place, scene, pins, context.board_view(board).inspected);
    }
    if has_map {
        screen.boards[0].layers.splice(..0, map_layer(place, context));
        screen.notes.extend(counts.limit.clone().filter(|_| place.map).map(Into::into));
        let is_windowed = query.n > limits::ORDERED as i64 && counts.limit.is_none();
        screen.notes.extend(context.zoom_note(place.map && is_windowed));
    }

    screen.details.extend(pins.and_then(|pins| describe_conflicts(place, pins)));
    context.note_aside(&mut screen, &place.aside);
    if place.shows_gallery() {
        gallery::add(place, &counts, &mut screen, context);
    }
    screen.forecast =
        context.pointed.map(|pointed| forecast::forecast(place, &counts, pointed, context));
    if context.is_unfolded("formats") {
        listing::add_buttons(place, &mut screen, &counts, context.words);
    }
    screen
}

/// The counts on each square, or else the squares that the pins rule out.
fn map_layer(place: &Place, context: &Context) -> Option<Layer> {
    let usage = place.map.then(|| counts::usage(place, context)).flatten();
    // In a puzzle, finding the squares that are ruled out is the task.
    if usage.is_some() || place.query.pinned.is_empty() || place.puzzle {
        return usage;
    }
    let call_for = |window| RuledOutMap { query: place.query.clone(), window };
    context.map(Mark::RuledOut, call_for, |call| call.window)
}

/// Puts the user's marks under what a mode has drawn.
fn add_marks(
    place: &Place,
    scene: &mut Scene,
    pins: Option<&PinReport>,
    inspected: Option<Square>,
) {
    let conflicts = pins.map_or(&[][..], |pins| &pins.conflicts);
    let piece_at = inspected.filter(|&at| scene.has(place.query.piece.into(), at));
    let Scene { mut layers, mut lines, .. } =
        piece_at.map(|at| attacks(place, at)).unwrap_or_default();
    let own_pins = place.query.pinned.iter().filter(|pin| !place.given.contains(pin));
    layers.push(Layer::on(Mark::Forbidden, &place.query.forbidden));
    layers.push(Layer::on(Mark::Pinned, own_pins));
    layers.push(Layer::on(Mark::Given, &place.given));
    layers.push(Layer::on(Mark::Conflict, conflicts.iter().flatten()));
    scene.layers.splice(..0, layers);
    lines.extend(conflicts.iter().map(|pair| LineStyle::Conflict.through(pair)));
    scene.lines.splice(..0, lines);
}

/// The squares and the lines that the piece under the pointer or the keyboard attacks.
fn attacks(place: &Place, at: Square) -> Scene {
    let empty = Board::bounded(place.query.n, place.query.n).map(Terrain::from);
    let lengths = empty.and_then(|empty| reach(&empty, at)).map_or([0; 8], |reach| reach.rays);
    let mut scene = Scene::default();
    for (step, length) in DIRECTIONS.into_iter().zip(lengths) {
        if length > 0 && place.query.piece.attacks_along(step) {
            scene.layers.push(Layer::along(Mark::Attacked, at, step, 1, length as i64));
            scene.lines.push(LineStyle::Attack.through(&[at, at + step * length as i64]));
        }
    }
    scene
}

fn describe_conflicts(place: &Place, pins: &PinReport) -> Option<Message> {
    let &[one, other] = pins.conflicts.first()?;
    let (piece, count) = (place.query.piece, pins.conflict_count);
    Some(match (one.row == other.row, count) {
        (true, 1) => message!("conflict-row", piece = piece, one = one, other = other),
        (false, 1) => message!("conflict-attack", piece = piece, one = one, other = other),
        (true, _) => {
            message!("conflicts-row", piece = piece, one = one, other = other, count = count)
        }
        (false, _) => {
            message!("conflicts-attack", piece = piece, one = one, other = other, count = count)
        }
    })
}

/// Whether one of the pieces stands on `square`.
fn holds(columns: &[u32], square: Square) -> bool {
    let col = usize::try_from(square.row - 1).ok().and_then(|row| columns.get(row));
    col.is_some_and(|&col| i64::from(col) == square.col)
}
