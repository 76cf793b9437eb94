//! The Reach view: the squares that a queen reaches and a king does not.

use super::{Context, FieldValue, View};
use crate::board::{Offset, Square};
use crate::page::edit::{Edit, List, Mode, Subject, nearest};
use crate::page::event::Field;
use crate::page::frame::Block;
use crate::page::scene::{Mark, Scene, Shape};
use crate::page::screen::Screen;
use crate::page::tools::Tool;
use crate::position::Reach;
use crate::request::{Rays, ReachCounts, ReachMap};
use crate::words::{Message, message};

/// Longer rays are listed one under another.
const MOST_IN_A_COMPASS: u64 = 9_999_999;

impl View for Reach {
    fn title(&self) -> Message {
        message!("view-reach")
    }

    fn mode(&self) -> Mode {
        Mode::Answer
    }

    fn flags(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn fields(&self) -> Vec<(Field, FieldValue)> {
        vec![
            (Field::Rows, FieldValue::Number(Some(self.query.rows.into()))),
            (Field::Cols, FieldValue::Number(Some(self.query.cols.into()))),
            (Field::At, FieldValue::Square(self.query.at)),
            (Field::Map, FieldValue::choice(self.map)),
        ]
    }

    fn tools(&self) -> &'static [Tool] {
        &[Tool::Move(Subject::Queen), Tool::Mark(List::Blocked)]
    }

    fn subjects(&self) -> Vec<(Subject, Square)> {
        vec![(Subject::Queen, self.query.at)]
    }

    fn list(&self, list: List) -> &[Square] {
        if list == List::Blocked { &self.query.blocked } else { &[] }
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Rows(rows) => self.resize(rows, self.query.cols),
            Edit::Cols(cols) => self.resize(self.query.rows, cols),
            Edit::Move(Subject::Queen, square) => self.query.at = square,
            Edit::Add(List::Blocked, squares) => self.query.blocked.extend(squares),
            Edit::Remove(List::Blocked, squares) => self.query.blocked.remove_all(&squares),
            Edit::Clear => self.query.blocked.clear(),
            Edit::Map(map) => self.map = map,
            _ => {}
        }
    }

    fn screen(&self, context: &Context) -> Screen {
        let Self { query, map } = self;
        let ReachCounts { queen, king, queen_only, rays } =
            query.counts().expect("the position has been checked");
        let sum = message!("reach-sum", queen = queen, king = king, count = queen_only);
        let details = [sum, message!("reach-detail")];
        let mut screen = Screen::answer(message!("reach-answer", count = queen_only), details);

        let counts = map.then(|| context.map::<ReachMap>(Mark::QueenOnlyCount, query.clone()));
        let mut layers = Vec::from_iter(counts.flatten());
        for (step, arrow, name, length) in compass(&rays) {
            layers.push(Mark::QueenOnly.along(query.at, step, 2, length as i64));
            layers.push(Mark::King.along(query.at, step, 1, length.min(1) as i64));
            screen.parts.entry("rays").or_default().push(Block::Ray {
                arrow,
                name: context.words.text(name),
                length: context.words.language().grouped(length),
                is_long: length > MOST_IN_A_COMPASS,
            });
        }
        layers.push(Mark::Blocked.on(query.blocked.iter().copied()));
        layers.push(Mark::LoneQueen.shaped(Shape::Piece(query.at)));
        screen.boards = vec![Scene::of(layers)];
        screen.legend = vec![Mark::QueenOnly, Mark::King];
        screen.parts.insert("tally", context.tally(query.blocked.len()));
        screen.notes.extend(context.zoom_note(*map));
        screen
    }
}

impl Reach {
    fn resize(&mut self, rows: i64, cols: i64) {
        let query = &mut self.query;
        query.rows = rows;
        query.cols = cols;
        query.at = nearest(query.at, rows, cols);
        query.blocked.keep_within(rows, cols);
        query.blocked.remove_all(&[query.at]);
    }
}

/// Each ray's step, arrow, name and length, in the order in which they lie around the piece.
fn compass(rays: &Rays) -> [(Offset, &'static str, Message, u64); 8] {
    [
        (Offset::new(-1, -1), "↖", message!("ray-up-left"), rays.up_left),
        (Offset::new(-1, 0), "↑", message!("ray-up"), rays.up),
        (Offset::new(-1, 1), "↗", message!("ray-up-right"), rays.up_right),
        (Offset::new(0, -1), "←", message!("ray-left"), rays.left),
        (Offset::new(0, 1), "→", message!("ray-right"), rays.right),
        (Offset::new(1, -1), "↙", message!("ray-down-left"), rays.down_left),
        (Offset::new(1, 0), "↓", message!("ray-down"), rays.down),
        (Offset::new(1, 1), "↘", message!("ray-down-right"), rays.down_right),
    ]
}
