//! All that a user has set on the page. A link holds exactly one position.
//!
//! Whether a position was clicked, typed or opened, it passes through [`Position::checked`].

mod activity;
mod file;
mod keys;
mod link;
mod naming;
mod problem;

pub use activity::{Activity, Exercise, Mode, Testing};
pub(crate) use naming::{abridged, list_columns, name_columns};
pub use problem::{Aside, Image, Knight, Place, Problem, Reach, ViewName};

use crate::notation::Labels;
use crate::program::Code;
use crate::refusal::{Choice, Result};
use crate::words::Language;
use link::{Reader, Writer};
use percent_encoding::percent_decode_str;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub problem: Problem,
    pub display: Display,
}

/// The settings that every view shares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Display {
    pub labels: Labels,
    pub embed: bool,
    /// Whether an embed has the code, and the tree or the queue.
    pub lesson: bool,
    pub present: bool,
    pub code: Code,
    /// Whether backtracking is written with a loop, and not with recursion.
    pub iterative: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
}

impl Position {
    /// Reads the part of a link from its `#` on. Keys that are left out give a worked example.
    pub fn read(link: &str) -> Result<Self> {
        Self::read_with(link, &[])
    }

    /// Reads a link in which `changes` replace the values of their keys.
    pub(crate) fn read_with(link: &str, changes: &[(&str, &str)]) -> Result<Self> {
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

    /// Refuses a position that makes no sense, and puts its lists of squares in order.
    pub fn checked(mut self) -> Result<Self> {
        self.problem.check()?;
        Ok(self)
    }
}

/// Browsers and mail programs put escapes such as `%2C` into links.
fn unescaped(link: &str) -> String {
    percent_decode_str(link.strip_prefix('#').unwrap_or(link)).decode_utf8_lossy().into()
}
