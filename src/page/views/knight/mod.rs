//! The Knight view: its controls, and the choice between a path and the search for it.

mod path;
mod search;

use super::{Context, FieldValue, View};
use crate::board::Square;
use crate::page::edit::{Edit, List, Mode, Subject, nearest};
use crate::page::event::Field;
use crate::page::scene::{Layer, Mark};
use crate::page::screen::Screen;
use crate::page::tools::Tool;
use crate::position::Knight;
use crate::words::{Message, message};

const USUAL_SIDE: i64 = 8;

impl View for Knight {
    fn title(&self) -> Message {
        message!("view-knight")
    }

    fn mode(&self) -> Mode {
        if self.step.is_some() { Mode::Search } else { Mode::Answer }
    }

    fn flags(&self) -> Vec<&'static str> {
        self.query.rows.is_none().then_some("infinite").into_iter().collect()
    }

    fn fields(&self) -> Vec<(Field, FieldValue)> {
        vec![
            (Field::Mode, FieldValue::choice(self.mode())),
            (Field::Infinite, FieldValue::choice(self.query.rows.is_none())),
            (Field::Rows, FieldValue::Number(self.query.rows.map(Into::into))),
            (Field::Cols, FieldValue::Number(self.query.cols.map(Into::into))),
            (Field::From, FieldValue::Square(self.query.from)),
            (Field::To, FieldValue::Square(self.query.to)),
            (Field::Path, FieldValue::Number(Some(self.path.clone()))),
            (Field::Map, FieldValue::choice(self.map)),
            (Field::All, FieldValue::choice(self.all)),
        ]
    }

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Move(Subject::Target), Tool::Move(Subject::Start), Tool::Mark(List::Blocked)]
    }

    fn hint(&self, tool: Tool, touch: bool) -> Message {
        match tool {
            Tool::Mark(List::Blocked) => message!("hint-block-knight", touch = touch),
            _ => tool.hint(touch),
        }
    }

    fn subjects(&self) -> Vec<(Subject, Square)> {
        vec![(Subject::Start, self.query.from), (Subject::Target, self.query.to)]
    }

    fn list(&self, list: List) -> &[Square] {
        if list == List::Blocked { &self.query.blocked } else { &[] }
    }

    fn apply(&mut self, edit: Edit) {
        let before = self.query.clone();
        match edit {
            Edit::Rows(rows) => self.resize(rows, self.query.cols.unwrap_or(rows)),
            Edit::Cols(cols) => self.resize(self.query.rows.unwrap_or(cols), cols),
            Edit::Infinite(false) => self.resize(USUAL_SIDE, USUAL_SIDE),
            Edit::Infinite(true) => {
                self.query.rows = None;
                self.query.cols = None;
            }
            Edit::Move(Subject::Start, square) => self.query.from = square,
            Edit::Move(Subject::Target, square) => self.query.to = square,
            Edit::Add(List::Blocked, squares) => self.query.blocked.extend(squares),
            Edit::Remove(List::Blocked, squares) => self.query.blocked.remove_all(&squares),
            Edit::Clear => self.query.blocked.clear(),
            Edit::Mode(mode) => self.step = (mode == Mode::Search).then_some(0),
            Edit::Map(map) => self.map = map,
            Edit::AllPaths(all) => self.all = all,
            Edit::Path(number) => {
                self.path = number;
                self.hop = 0;
            }
            Edit::Hop(hop) => self.hop = hop,
            Edit::Step(step) => self.step = Some(step),
            _ => {}
        }
        // A new route starts at its first path, with the knight at home.
        if self.query != before {
            self.path = 1.into();
            self.hop = 0;
        }
    }

    fn screen(&self, context: &Context) -> Screen {
        let mut screen = match self.step {
            Some(step) => self.search_screen(step, context),
            None => self.path_screen(context),
        };
        screen.parts.insert("tally", context.tally(self.query.blocked.len()));
        screen
    }
}

impl Knight {
    fn resize(&mut self, rows: i64, cols: i64) {
        let query = &mut self.query;
        query.rows = Some(rows);
        query.cols = Some(cols);
        query.from = nearest(query.from, rows, cols);
        query.to = nearest(query.to, rows, cols);
        query.blocked.keep_within(rows, cols);
        query.blocked.remove_all(&[query.from, query.to]);
    }

    /// What the user has set.
    fn fixed_layers(&self) -> [Layer; 3] {
        [
            Mark::Blocked.on(self.query.blocked.iter().copied()),
            Mark::Start.on([self.query.from]),
            Mark::Target.on([self.query.to]),
        ]
    }
}
