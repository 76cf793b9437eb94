//! All that a user has set on the page. A link holds exactly one position.
//!
//! Whether a position was clicked, typed or opened, it passes through [`Position::checked`].

mod file;
mod keys;
mod link;

use crate::board::Board;
use crate::notation::Labels;
use crate::placement::Distinct;
use crate::refusal::{Choice, Refusal, Result};
use crate::request::{KnightQuery, PlacementQuery, ReachQuery};
use crate::wire::{Big, Squares};
use crate::words::Language;
use link::{Reader, Writer};
use num_bigint::BigInt;
use num_traits::{Signed, Zero};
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
    pub present: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
}

/// One of the three problems, and how far it has been explored.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Reach(Reach),
    Knight(Knight),
    Place(Place),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    pub query: ReachQuery,
    /// Whether every square shows its own count.
    pub map: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knight {
    pub query: KnightQuery,
    /// Which shortest path is shown, from 1.
    pub path: BigInt,
    /// How many moves the knight has made along it.
    pub hop: u64,
    /// Whether every square shows its distance.
    pub map: bool,
    /// Whether the squares of all shortest paths are marked.
    pub all: bool,
    /// The step of the search, while it is being watched.
    pub step: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub query: PlacementQuery,
    /// Which solution is shown: from 1, or from -1 for the last.
    pub solution: BigInt,
    /// The seed of an unnumbered solution that is shown instead.
    pub any: Option<u64>,
    /// Whether only the first of each family of mirror images counts.
    pub distinct: bool,
    /// Whether solutions are hidden, for solving by hand.
    pub hand: bool,
    /// Whether every square shows how many solutions use it.
    pub map: bool,
    /// The step of the search, while it is being watched.
    pub step: Option<u64>,
}

/// The name of a problem's view in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewName {
    Reach,
    Knight,
    Place,
}

impl Choice for ViewName {
    const ALL: &[Self] = &[Self::Reach, Self::Knight, Self::Place];

    fn name(self) -> &'static str {
        match self {
            Self::Reach => "reach",
            Self::Knight => "knight",
            Self::Place => "place",
        }
    }
}

impl Position {
    /// Reads the part of a link from its `#` on. Keys that are left out give a worked example.
    pub fn read(link: &str) -> Result<Self> {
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
        match &mut self.problem {
            Problem::Reach(Reach { query, .. }) => {
                let terrain = query.terrain()?;
                terrain.try_check("piece-square", query.at)?;
                query.blocked = Squares(terrain.blocked().to_vec());
            }
            Problem::Knight(Knight { query, path, .. }) => {
                let terrain = query.terrain()?;
                terrain.try_check("start", query.from)?;
                terrain.try_check("target", query.to)?;
                if !path.is_positive() {
                    return Err(Refusal::PathBelowOne { value: Big(path.clone()) });
                }
                query.blocked = Squares(terrain.blocked().to_vec());
            }
            Problem::Place(Place { query, solution, distinct, step, .. }) => {
                let puzzle = query.puzzle()?;
                if solution.is_zero() {
                    return Err(Refusal::SolutionZero { name: "solution".into() });
                }
                if *distinct {
                    Distinct::try_of(&puzzle)?;
                }
                if step.is_some() {
                    puzzle.try_check_ordered()?;
                }
                query.pinned = Squares(puzzle.pinned().to_vec());
                query.forbidden = Squares(puzzle.forbidden().to_vec());
            }
        }
        Ok(self)
    }
}

impl Problem {
    pub fn view_name(&self) -> ViewName {
        match self {
            Self::Reach(_) => ViewName::Reach,
            Self::Knight(_) => ViewName::Knight,
            Self::Place(_) => ViewName::Place,
        }
    }

    /// The board of a position that has been checked.
    pub fn board(&self) -> Board {
        let board = match self {
            Self::Reach(Reach { query, .. }) => Board::try_bounded(query.rows, query.cols),
            Self::Knight(Knight { query, .. }) => Board::try_from_sides(query.rows, query.cols),
            Self::Place(Place { query, .. }) => Board::try_bounded(query.n, query.n),
        };
        board.expect("the position has been checked")
    }
}

/// Browsers and mail programs put escapes such as `%2C` into links.
fn unescaped(link: &str) -> String {
    percent_decode_str(link.strip_prefix('#').unwrap_or(link)).decode_utf8_lossy().into()
}
