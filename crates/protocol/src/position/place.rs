//! All that a user can set in Placements, and its keys in a link.

use super::activity::Aside;
use super::link::Link;
use super::value::choices;
use super::{Activity, Exercise, Mode};
use crate::Result;
use crate::refusal::invalid;
use checker::Goal;
use checker::listing::Settings;
use num_bigint::BigInt;
use num_traits::Zero;
use solver::board::{Piece, Square};
use solver::placement::strategy::PlacementStrategy;
use solver::placement::strategy::faulty::Faulty;
use solver::placement::{
    Distinct, Level, Mistakes, PUZZLE_SIZES, PlacementQuery, Puzzle, no_such_puzzle,
};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub query: PlacementQuery,
    pub activity: Activity,
    pub exercise: Exercise,
    pub aside: Aside,
    /// Which solution is shown: from 1, or from -1 for the last.
    pub solution: BigInt,
    /// The seed of an unnumbered solution that is shown instead.
    pub any: Option<u64>,
    /// How that solution is turned and mirrored.
    pub image: Image,
    /// Whether only the first of each family of mirror images counts.
    pub distinct: bool,
    /// Whether every square shows how many solutions use it.
    pub map: bool,
    /// Whether the solutions are on show as small boards.
    pub gallery: bool,
    pub strategy: PlacementStrategy,
    /// A second strategy, to run beside it.
    pub versus: Option<PlacementStrategy>,
    /// Whether the board is a puzzle with one completion.
    pub puzzle: bool,
    pub level: Level,
    /// The pins that came with the puzzle. While there are none, it is still to be made.
    pub given: Vec<Square>,
    /// The mistakes in the program that is watched.
    pub mistakes: Mistakes,
    /// In Check, whether the piece is left for each file to say, and the same for n.
    pub has_auto_piece: bool,
    pub has_auto_size: bool,
    pub goal: Option<Goal>,
}

impl Place {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        let query = &mut self.query;
        link.main_key("piece", &mut query.piece, Piece::Queen)?;
        link.main_key("n", &mut query.n, 8)?;
        link.main_key("solution", &mut self.solution, 1.into())?;
        link.key("pinned", &mut query.pinned, Vec::new())?;
        link.key("forbidden", &mut query.forbidden, Vec::new())?;
        link.key("any", &mut self.any, None)?;
        link.key("image", &mut self.image, Image::default())?;
        link.key("distinct", &mut self.distinct, false)?;
        link.key("map", &mut self.map, false)?;
        link.key("gallery", &mut self.gallery, false)?;
        link.key("strategy", &mut self.strategy, Default::default())?;
        link.key("versus", &mut self.versus, None)?;
        self.activity.keys(link)?;
        self.exercise.keys(link)?;
        link.key("puzzle", &mut self.puzzle, false)?;
        link.key("level", &mut self.level, Level::Medium)?;
        link.key("given", &mut self.given, Vec::new())?;
        link.key("mistake", &mut self.mistakes, Default::default())?;
        if !self.mistakes.is_empty() && self.activity == Activity::default() {
            self.activity.step = Some(0);
        }
        let [has_piece, has_size] = ["piece", "n"].map(|key| link.has(key));
        link.key("auto-piece", &mut self.has_auto_piece, !has_piece)?;
        link.key("auto-n", &mut self.has_auto_size, !has_size)?;
        link.key("goal", &mut self.goal, None)?;
        link.key("aside-pinned", &mut self.aside.pinned, Vec::new())?;
        link.key("aside-forbidden", &mut self.aside.forbidden, Vec::new())?;
        link.key("aside-distinct", &mut self.aside.distinct, false)
    }

    /// The first solution to `query`.
    pub fn of(query: PlacementQuery) -> Self {
        Self { query, solution: 1.into(), level: Level::Medium, ..Self::default() }
    }

    /// The strategy of each board in Watch.
    pub fn strategies(&self) -> impl Iterator<Item = PlacementStrategy> + use<> {
        [self.strategy].into_iter().chain(self.versus)
    }

    /// Repair draws lots, so nobody could predict it.
    pub fn predicted_strategy(&self) -> PlacementStrategy {
        match self.strategy {
            PlacementStrategy::Repair => PlacementStrategy::Backtracking,
            other => other,
        }
    }

    pub fn is_puzzle_unmade(&self) -> bool {
        self.puzzle && self.given.is_empty()
    }

    /// The switch is kept in the other modes, but only Explore has a gallery.
    pub fn shows_gallery(&self) -> bool {
        self.gallery && self.activity.mode() == Mode::Explore
    }

    pub fn can_be_a_puzzle(&self) -> bool {
        self.query.piece == Piece::Queen && PUZZLE_SIZES.contains(&self.query.n)
    }

    pub(super) fn check(&mut self) -> Result<()> {
        let puzzle = self.query.puzzle()?;
        if self.solution.is_zero() {
            return Err(invalid!("refused-solution-zero", name = "solution"));
        }
        if self.distinct {
            Distinct::of(&puzzle)?;
        }
        let mode = self.activity.mode();
        self.has_auto_size &= mode == Mode::Check;
        self.has_auto_piece &= mode == Mode::Check && !self.distinct;
        if mode != Mode::Watch {
            self.mistakes = Mistakes::default();
        }
        if !self.mistakes.is_empty() {
            Faulty::new(puzzle.clone(), self.mistakes)?;
            self.strategy = PlacementStrategy::Backtracking;
            self.versus = None;
            self.activity.line = None;
        }
        if self.activity.step.is_some() {
            self.strategies().try_for_each(|strategy| strategy.check(&puzzle))?;
        } else if self.activity.hand && self.exercise.predict {
            self.predicted_strategy().check(&puzzle)?;
        }
        if self.puzzle && !self.can_be_a_puzzle() {
            return Err(no_such_puzzle().into());
        }
        self.given.retain(|square| self.puzzle && puzzle.pinned().binary_search(square).is_ok());
        self.query.pinned = puzzle.pinned().to_vec();
        self.query.forbidden = puzzle.forbidden().to_vec();
        Ok(())
    }

    /// What Check holds a listing to.
    pub fn settings(&self) -> Settings {
        Settings {
            piece: (!self.has_auto_piece).then_some(self.query.piece),
            n: (!self.has_auto_size).then_some(self.query.n),
            pinned: self.query.pinned.clone(),
            forbidden: self.query.forbidden.clone(),
            is_distinct: self.distinct,
            goal: self.goal,
            ..Settings::default()
        }
    }

    /// That of a position that has been checked.
    pub fn checked_puzzle(&self) -> Puzzle {
        self.query.puzzle().expect("the position has been checked")
    }
}

/// One of a solution's eight [`images`](solver::placement::images), in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Image {
    #[default]
    #[strum(serialize = "0")]
    AsFound,
    #[strum(serialize = "90")]
    Turned90,
    #[strum(serialize = "180")]
    Turned180,
    #[strum(serialize = "270")]
    Turned270,
    #[strum(serialize = "0m")]
    Mirrored,
    #[strum(serialize = "90m")]
    Mirrored90,
    #[strum(serialize = "180m")]
    Mirrored180,
    #[strum(serialize = "270m")]
    Mirrored270,
}

choices!(Image);
