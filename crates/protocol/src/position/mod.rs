//! All that a user has set on the page. A link holds exactly one position.
//!
//! Whether a position was clicked, typed or opened, it passes through [`Position::checked`].

mod activity;
mod display;
pub mod file;
mod knight;
mod link;
mod place;
mod problem;
mod reach;
mod value;

pub use activity::{Activity, Aside, Exercise, Mode, Testing};
pub use display::{Code, Display};
pub use knight::Knight;
pub use place::{Image, Place};
pub use problem::{Problem, ViewName};
pub use reach::Reach;

use crate::words::Words;
use crate::{Choice, Result};
use link::{FieldReader, FieldWriter, Link, Reader, Writer};
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub problem: Problem,
    pub display: Display,
}

impl Position {
    /// Reads the part of a link from its `#` on. Keys that are left out give a worked example.
    pub fn read(link: &str) -> Result<Self> {
        Self::read_with(link, &[])
    }

    /// Reads a link in which `changes` replace the values of their keys.
    pub fn read_with(link: &str, changes: &[(&str, &str)]) -> Result<Self> {
        let link = unescaped(link);
        let (view, query) = link.split_once('?').unwrap_or((&link, ""));
        let view = if link.is_empty() { ViewName::Reach } else { ViewName::named("view", view)? };
        let problem = match view {
            ViewName::Reach => Problem::Reach(Reach::default()),
            ViewName::Knight => Problem::Knight(Knight::default()),
            ViewName::Place => Problem::Place(Place::default()),
        };
        let mut position = Self { problem, display: Display::default() };
        let mut reader = Reader::new(query)?;
        changes.iter().for_each(|&(key, text)| reader.set(key, text));
        position.keys(&mut reader)?;
        reader.refuse_unknown_keys()?;
        position.checked()
    }

    /// What can be shown for a link that is refused: its view's worked example, with as much of its
    /// display as can be read, so that the refusal comes in the link's language.
    pub fn salvage(link: &str) -> Self {
        let link = unescaped(link);
        let (view, query) = link.split_once('?').unwrap_or((&link, ""));
        let mut position = Self::read(view).or(Self::read("")).expect("the examples are sound");
        let mut display = Display::default();
        if Reader::new(query).and_then(|mut reader| display.keys(&mut reader)).is_ok() {
            position.display = display;
        }
        position
    }

    /// The link that [`read`](Self::read) reads back.
    pub fn link(&self) -> String {
        let mut writer = Writer::default();
        self.clone().keys(&mut writer).expect("writing refuses nothing");
        format!("#{}?{}", self.problem.view_name().name(), writer.pairs.join("&"))
    }

    /// Gives one key the value that is `typed`, without checking the result.
    pub fn set(&mut self, key: &str, typed: &str, words: Words) -> Result<()> {
        self.keys(&mut FieldReader { key, typed, words })
    }

    /// Each key with its value as a field shows it. Lists of squares are left out.
    pub fn fields(&self, words: Words) -> Vec<(&'static str, String)> {
        let mut writer = FieldWriter { fields: Vec::new(), words };
        self.clone().keys(&mut writer).expect("showing refuses nothing");
        writer.fields
    }

    /// Refuses a position that makes no sense, and puts its lists of squares in order.
    pub fn checked(mut self) -> Result<Self> {
        self.problem.check()?;
        Ok(self)
    }

    fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        match &mut self.problem {
            Problem::Reach(reach) => reach.keys(link)?,
            Problem::Knight(knight) => knight.keys(link)?,
            Problem::Place(place) => place.keys(link)?,
        }
        self.display.keys(link)
    }
}

/// Browsers and mail programs put escapes such as `%2C` into links.
fn unescaped(link: &str) -> String {
    percent_decode_str(link.strip_prefix('#').unwrap_or(link)).decode_utf8_lossy().into()
}
