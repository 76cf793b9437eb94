//! Solving by hand: only the pins are shown.

use super::counts::Counts;
use super::screen::ModeScreen;
use super::solutions::nothing_to_step;
use crate::page::questions::Policy;
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::position::{Mode, Place, list_columns};
use crate::request::{PlacementNumber, PlacementQuery};
use crate::wire::Squares;
use crate::words::{Message, message};
use num_traits::Zero;

impl Place {
    pub(super) fn hand_screen(&self, counts: &Counts) -> Screen {
        let (piece, n, placed) = (self.query.piece, self.query.n, self.query.pinned.len());
        let ban = self.mention_forbidden();
        let Some(total) = &counts.total else {
            let task = message!("hand-task", piece = piece, n = n);
            return Screen::answer(
                message!("hand-placed", placed = placed, n = n),
                [task].into_iter().chain(ban),
            );
        };
        let headline = match total.is_zero() {
            true if self.query.marked() == 0 => message!("no-solution-exists"),
            true => message!("no-solution-remains"),
            false => message!("hand-remaining", count = total),
        };
        let task = message!("hand-task-placed", piece = piece, n = n, placed = placed);
        Screen {
            count: Some(total.clone()),
            ..Screen::answer(headline, [task].into_iter().chain(ban))
        }
    }

    /// These counts are plainly about the pins, but the forbidden squares narrow them too.
    fn mention_forbidden(&self) -> Option<Message> {
        (!self.query.forbidden.is_empty()).then(|| message!("without-forbidden"))
    }

    /// A full board without conflicts, and its number among the solutions with no pins.
    pub(super) fn solved_screen<'a>(
        &self,
        columns: &'a [u32],
        context: &Context,
    ) -> ModeScreen<'a> {
        let query = PlacementQuery { pinned: Squares::default(), ..self.query.clone() };
        let call = PlacementNumber { query: query.clone(), columns: columns.to_vec() };
        let number = context.answers.ask(call, Policy::named(message!("work-number"))).value;
        let total = Self::of(query).counts(context).total;
        let headline = match (number.and_then(Option::as_ref), &total) {
            (Some(number), Some(total)) => {
                message!("solution-of", distinct = false, number = &number.0, total = total)
            }
            (Some(number), None) => message!("solution", distinct = false, number = &number.0),
            (None, _) => message!("hand-valid"),
        };
        let solved = message!("hand-solved", piece = self.query.piece, n = self.query.n);
        let details = [solved, list_columns(columns, context.words)];
        let is_exploring = self.activity.mode() == Mode::Explore;
        let screen = Screen {
            count: total,
            track: is_exploring.then(|| nothing_to_step(message!("all-pinned"))),
            ..Screen::answer(headline, details.into_iter().chain(self.mention_forbidden()))
        };
        ModeScreen { screen, columns }
    }
}
