//! The code and the variables beside a search for placements.

use super::backtracking::{self, MOST_ENTRIES, Now};
use super::board::is_filled;
use crate::frame::Block;
use crate::program::Program;
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::{cells, light};
use protocol::position::Place;
use protocol::request::PlacementFrame;
use protocol::words::{Words, message};
use solver::placement::strategy::{
    Attacks, PlacementEvent as Event, PlacementStrategy as Strategy,
};

pub(super) fn add_code<'a>(
    place: &Place,
    screen: &mut Screen,
    frame: &'a PlacementFrame,
    context: &Context,
) -> Now<'a> {
    let (text, points): (_, &[_]) = match place.strategy {
        Strategy::Backtracking => {
            return backtracking::add_backtracking(place, screen, frame, context);
        }
        Strategy::Forward => {
            (message!("forward-code"), &["start", "report", "", "place", "dry", "", "return"])
        }
        Strategy::Fewest => (
            message!("fewest-code"),
            &["start", "report", "choose", "", "place", "dry", "", "return"],
        ),
        Strategy::Repair => (
            message!("repair-code"),
            &["start scatter", "", "pick", "move", "again return", "report"],
        ),
    };
    let point = match frame.event {
        Event::Start => "start",
        Event::Choose(_) => "choose",
        Event::Try(_) | Event::Reject(..) | Event::Place(_) => "place",
        Event::DeadEnd(..) => "dry",
        Event::Backtrack(..) | Event::Done(_) | Event::GiveUp => "return",
        Event::Solution => "report",
        Event::Scatter(1) => "scatter",
        Event::Scatter(_) => "again",
        Event::Pick(_) => "pick",
        Event::Move(..) => "move",
    };
    light(&Program::pseudo(text, points, context.words), &[point], screen);
    screen.parts.insert("memory", vec![counts_by_row(place, frame, context.words)]);
    Now { frame, compared: None }
}

/// For each row, its open squares or else the attacks on its piece.
fn counts_by_row(place: &Place, frame: &PlacementFrame, words: Words) -> Block {
    let lit_row = match frame.event {
        Event::Choose(row) | Event::DeadEnd(_, row) => Some(row),
        event => event.square().map(|square| square.row),
    };
    let (name, counts): (_, Vec<_>) = match &frame.open {
        Some(open) => {
            let count =
                |(row, open): (i64, &u64)| (!is_filled(frame, row)).then(|| open.count_ones());
            (message!("forward-open-by-row"), (1..).zip(&open.after).map(count).collect())
        }
        None => {
            let attacks = Attacks::of(place.query.piece, &frame.pieces);
            let counts = frame.pieces.iter().map(|&piece| Some(attacks.on(piece)));
            (message!("repair-attacks-by-row"), counts.collect())
        }
    };
    let cut = (counts.len() > MOST_ENTRIES).then(|| ("…".into(), false));
    let cell = |(row, count): (i64, Option<u32>)| {
        (count.map_or("–".into(), |count| count.to_string()), lit_row == Some(row))
    };
    cells(words.text(name), (1..).zip(counts).take(MOST_ENTRIES).map(cell).chain(cut))
}
