//! A puzzle: given queens that leave exactly one solution. They are pins that Practise cannot lift.

use crate::edit::{Edit, List, remove_all};
use crate::screen::Screen;
use crate::views::Context;
use protocol::position::{Aside, Mode, Place};
use protocol::request::NewPuzzle;
use protocol::words::message;
use solver::board::Piece;
use solver::placement::{PUZZLE_SIZES, PlacementQuery};

const USUAL_SIZE: i64 = 8;

/// The link then has the pins themselves, so it gives the same puzzle whatever makes them later.
pub(super) fn puzzle_making(place: &Place, context: &Context) -> Screen {
    let call = NewPuzzle { n: place.query.n, level: place.level, seed: place.exercise.seed };
    let screen = Screen::pending(message!("puzzle-making"), None);
    match context.answers.value(call) {
        Some(given) => screen.corrected(Edit::Given(given.clone()), None),
        None => screen,
    }
}

/// Does what an edit means for the puzzle, and hands back what is left to do.
pub(super) fn apply_to_puzzle(place: &mut Place, mut edit: Edit) -> Option<Edit> {
    let is_solving =
        place.puzzle && place.activity.mode() == Mode::Practise && !place.exercise.predict;
    match edit {
        Edit::NewPuzzle(seed) => {
            place.map = false;
            ask_for_puzzle(place, seed);
        }
        Edit::Reseed(seed) if is_solving => ask_for_puzzle(place, seed),
        Edit::Given(given) => {
            place.given = given;
            clear_to_given(place);
        }
        Edit::Restart if is_solving => clear_to_given(place),
        Edit::Remove(List::Pinned, ref mut squares)
        | Edit::Add(List::Forbidden, ref mut squares)
            if is_solving =>
        {
            remove_all(squares, &place.given);
            return Some(edit);
        }
        other => return Some(other),
    }
    None
}

/// Another board, or a given queen that has gone, makes it a position like any other.
pub(super) fn end_puzzle_if_changed(place: &mut Place, before: &PlacementQuery) {
    let is_same_board = (place.query.piece, place.query.n) == (before.piece, before.n);
    let is_whole = is_same_board && place.given.iter().all(|pin| place.query.pinned.contains(pin));
    place.puzzle &= if place.given.is_empty() { place.can_be_a_puzzle() } else { is_whole };
}

pub(super) fn ask_for_puzzle(place: &mut Place, seed: u64) {
    let n = if PUZZLE_SIZES.contains(&place.query.n) { place.query.n } else { USUAL_SIZE };
    place.query = PlacementQuery::open(Piece::Queen, n);
    place.aside = Aside::default();
    place.distinct = false;
    place.puzzle = true;
    place.given.clear();
    place.exercise.seed = seed;
}

fn clear_to_given(place: &mut Place) {
    place.query.pinned = place.given.clone();
    place.query.forbidden.clear();
}
