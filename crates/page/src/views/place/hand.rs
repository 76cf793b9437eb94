//! Solving by hand: only the pins are shown.

use super::counts::{self, Counts};
use super::solutions::{nothing_to_step, number_of};
use crate::screen::Screen;
use crate::views::Context;
use num_traits::Zero;
use protocol::naming::list_columns;
use protocol::position::{Mode, Place};
use protocol::words::{Message, message};
use solver::placement::PlacementQuery;

pub(super) fn hand_screen(place: &Place, counts: &Counts) -> Screen {
    let (n, placed) = (place.query.n, place.query.pinned.len());
    let ban = mention_forbidden(place);
    let Some(total) = &counts.total else {
        return Screen::answer(message!("hand-placed", placed = placed, n = n), ban);
    };
    let headline = match total.is_zero() {
        true if place.query.marked() == 0 => message!("no-solution-exists"),
        true => message!("no-solution-remains"),
        false => message!("hand-remaining", count = total),
    };
    let task = message!("hand-placed-detail", placed = placed, n = n);
    Screen { count: Some(total.clone()), ..Screen::answer(headline, [task].into_iter().chain(ban)) }
}

/// These counts are plainly about the pins, but the forbidden squares narrow them too.
fn mention_forbidden(place: &Place) -> Option<Message> {
    (!place.query.forbidden.is_empty()).then(|| message!("without-forbidden"))
}

/// A full board without conflicts, and its number among the solutions with no pins.
pub(super) fn solved_screen(place: &Place, columns: &[u32], context: &Context) -> Screen {
    let query = PlacementQuery { pinned: Vec::new(), ..place.query.clone() };
    let number = number_of(query.clone(), columns, context);
    let total = counts::counts(&Place::of(query), context).total;
    let headline = match (number, &total) {
        (Some(number), Some(total)) => {
            message!("solution-of", distinct = false, number = number, total = total)
        }
        (Some(number), None) => message!("solution", distinct = false, number = number),
        (None, _) => message!("hand-valid"),
    };
    let solved = message!("hand-solved");
    let details = [solved, list_columns(columns, context.words)];
    let is_exploring = place.activity.mode() == Mode::Explore;
    Screen {
        count: total,
        solution: columns.to_vec(),
        track: is_exploring.then(|| nothing_to_step(message!("all-pinned"))),
        ..Screen::answer(headline, details.into_iter().chain(mention_forbidden(place)))
    }
}
