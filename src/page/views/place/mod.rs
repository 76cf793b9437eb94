//! The Placements view: its controls and edits. `screen` puts its modes together.

mod counts;
mod hand;
mod images;
mod listing;
mod screen;
mod search;
mod solutions;
mod tree;
mod verdict;

pub use tree::TreePicture;
pub(in crate::page) use verdict::Check;

use super::{Context, FieldValue, View};
use crate::board::Square;
use crate::page::edit::{Edit, List, Mode, Subject};
use crate::page::event::Field;
use crate::page::screen::Screen;
use crate::page::tools::Tool;
use crate::placement::Piece;
use crate::position::Place;
use crate::request::PlacementQuery;
use crate::words::{Message, message};

impl View for Place {
    fn title(&self) -> Message {
        message!("view-place")
    }

    fn mode(&self) -> Mode {
        match (self.step, self.hand) {
            (Some(_), _) => Mode::Search,
            (None, true) => Mode::Hand,
            (None, false) => Mode::Answer,
        }
    }

    fn flags(&self) -> Vec<&'static str> {
        let flags = [
            ("marked", self.query.marked() > 0),
            ("counts", self.mode() != Mode::Search),
            ("distinct", self.mode() == Mode::Answer && self.query.piece == Piece::Queen),
        ];
        flags.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
    }

    fn fields(&self) -> Vec<(Field, FieldValue)> {
        vec![
            (Field::Piece, FieldValue::choice(self.query.piece)),
            (Field::N, FieldValue::Number(Some(self.query.n.into()))),
            (Field::Mode, FieldValue::choice(self.mode())),
            (Field::Map, FieldValue::choice(self.map)),
            (Field::Distinct, FieldValue::choice(self.distinct)),
        ]
    }

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Mark(List::Pinned), Tool::Mark(List::Forbidden)]
    }

    fn subjects(&self) -> Vec<(Subject, Square)> {
        Vec::new()
    }

    fn list(&self, list: List) -> &[Square] {
        match list {
            List::Pinned => &self.query.pinned,
            List::Forbidden => &self.query.forbidden,
            List::Blocked => &[],
        }
    }

    fn apply(&mut self, edit: Edit) {
        let before = (self.query.clone(), self.distinct);
        let query = &mut self.query;
        match edit {
            Edit::Piece(piece) => {
                query.piece = piece;
                self.distinct = false;
            }
            Edit::Size(n) => {
                query.n = n;
                query.pinned.keep_within(n, n);
                query.forbidden.keep_within(n, n);
            }
            Edit::Add(List::Pinned, squares) => {
                query.forbidden.remove_all(&squares);
                query.pinned.extend(squares);
            }
            Edit::Add(List::Forbidden, squares) => {
                query.pinned.remove_all(&squares);
                query.forbidden.extend(squares);
            }
            Edit::Remove(List::Pinned, squares) => query.pinned.remove_all(&squares),
            Edit::Remove(List::Forbidden, squares) => query.forbidden.remove_all(&squares),
            Edit::Clear => *query = PlacementQuery::open(query.piece, query.n),
            Edit::Mode(mode) => {
                self.step = (mode == Mode::Search).then_some(0);
                self.hand = mode == Mode::Hand;
            }
            Edit::Map(map) => self.map = map,
            Edit::Distinct(distinct) => self.distinct = distinct,
            Edit::Step(step) => self.step = Some(step),
            Edit::Solution(number) => {
                self.solution = number;
                self.any = None;
            }
            Edit::Seed(seed) => {
                self.solution = 1.into();
                self.any = Some(seed);
            }
            Edit::UnrestrictedSolution(number) => {
                *query = PlacementQuery::open(query.piece, query.n);
                self.distinct = false;
                return self.apply(Edit::Solution(number));
            }
            _ => {}
        }
        // A new problem starts at its first solution, and its search is watched from the start.
        if (&self.query, self.distinct) != (&before.0, before.1) {
            self.apply(Edit::Solution(1.into()));
            self.step = self.step.and(Some(0));
        }
    }

    fn screen(&self, context: &Context) -> Screen {
        self.whole_screen(context)
    }
}
