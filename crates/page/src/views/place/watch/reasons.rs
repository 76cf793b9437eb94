//! What a step of a search for placements did, and why.

use crate::views::replay::Explanation;
use protocol::position::Place;
use protocol::request::PlacementFrame;
use protocol::words::{Fact, Message, message};
use solver::board::Square;
use solver::placement::Objection;
use solver::placement::strategy::{
    Attacks, Counters, OpenSquares, PlacementEvent as Event, PlacementStrategy as Strategy,
};

pub(super) fn explain(place: &Place, strategy: Strategy, frame: &PlacementFrame) -> Explanation {
    let (piece, n) = (place.query.piece, place.query.n);
    let Counters { placed, solutions, .. } = frame.counters;
    // Forward checking tests nothing: each of its tries is a piece put down.
    let tries = frame.counters.tries.max(placed);
    let attacks = || Attacks::of(piece, &frame.pieces);
    match frame.event {
        Event::Start => (
            message!("search-start"),
            message!("back-aim", piece = piece, n = n, how = how(strategy)),
        ),
        Event::Try(square) => {
            (message!("back-try", square = square), message!("back-try-detail", piece = piece))
        }
        Event::Reject(square, objection) => {
            (message!("back-reject", square = square), explain_objection(place, objection, square))
        }
        Event::Choose(row) => {
            let open = frame.open.as_ref().map_or(0, |open| open.after[row as usize - 1]);
            let detail = message!("fewest-choose-detail", count = open.count_ones());
            (message!("fewest-choose", row = Fact::Row(row)), detail)
        }
        Event::Place(square) => {
            let reason = match &frame.open {
                _ if frame.pieces.len() as i64 == n => message!("back-place-last"),
                Some(open) => closing(open, square),
                None => message!("back-place-detail", row = Fact::Row(square.row + 1)),
            };
            (message!("back-place", square = square), reason)
        }
        Event::DeadEnd(square, row) => (
            message!("forward-dry", row = Fact::Row(row)),
            message!("forward-dry-detail", piece = piece, square = square),
        ),
        Event::Backtrack(square, row) => (
            message!("back-backtrack", row = Fact::Row(square.row)),
            message!("back-backtrack-detail", row = Fact::Row(row), piece = piece, square = square),
        ),
        Event::Solution if strategy == Strategy::Repair => {
            (message!("repair-solved"), message!("repair-solved-detail", placed = placed))
        }
        Event::Solution => (
            message!("back-solution", number = solutions),
            message!("back-solution-detail", piece = piece, tries = tries),
        ),
        Event::Done(row) => (message!("back-over"), summary(place, row, tries, solutions)),
        Event::Scatter(1) => (message!("repair-scatter"), message!("repair-scatter-detail")),
        Event::Scatter(number) => {
            (message!("repair-again", number = number), message!("repair-again-detail"))
        }
        Event::Pick(square) => (
            message!("repair-pick", square = square),
            message!("repair-pick-detail", count = attacks().on(square)),
        ),
        Event::Move(from, to) => {
            let headline = match from == to {
                true => message!("repair-stay", square = to),
                false => message!("repair-move", square = to),
            };
            (headline, message!("repair-move-detail", count = attacks().on(to)))
        }
        Event::GiveUp if placed == 0 => (message!("repair-give-up"), message!("repair-no-start")),
        Event::GiveUp => {
            (message!("repair-give-up"), message!("repair-give-up-detail", placed = placed))
        }
    }
}

fn summary(place: &Place, row: i64, tries: u64, solutions: u64) -> Message {
    let row = Fact::Row(row);
    match solutions {
        0 if place.query.marked() > 0 => {
            message!("back-found-none-marked", row = row, tries = tries)
        }
        0 => message!("back-found-none", row = row, tries = tries),
        _ => message!("back-found", row = row, tries = tries, solutions = solutions),
    }
}

pub(crate) fn explain_objection(place: &Place, objection: Objection, square: Square) -> Message {
    let piece = place.query.piece;
    match objection {
        Objection::Attacked(by) if by.col == square.col => {
            message!("back-column", piece = piece, square = by)
        }
        Objection::Attacked(by) => message!("back-diagonal", piece = piece, square = by),
        Objection::PinnedElsewhere(pin) => message!("back-pinned", square = pin),
        Objection::Forbidden => message!("back-forbidden"),
    }
}

fn how(strategy: Strategy) -> Message {
    match strategy {
        Strategy::Backtracking => message!("back-how"),
        Strategy::Forward => message!("forward-how"),
        Strategy::Fewest => message!("fewest-how"),
        Strategy::Repair => message!("repair-how"),
    }
}

/// How many squares of other rows the piece on `square` has closed.
fn closing(open: &OpenSquares, square: Square) -> Message {
    let rows = (1..).zip(open.before.iter().zip(&open.after)).filter(|(row, _)| *row != square.row);
    let count: u32 = rows.map(|(_, (before, after))| (before & !after).count_ones()).sum();
    message!("forward-place-detail", count = count)
}
