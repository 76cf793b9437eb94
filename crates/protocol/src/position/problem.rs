//! The three problems, each with all that a user can set in it.

use super::knight::Knight;
use super::place::Place;
use super::reach::Reach;
use super::{Activity, Exercise};
use crate::Result;
use solver::board::Board;
use strum::{IntoStaticStr, VariantArray};

/// One of the three problems, and how far it has been explored.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Reach(Reach),
    Knight(Knight),
    Place(Place),
}

/// The name of a problem's view in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ViewName {
    Reach,
    Knight,
    Place,
}

impl Problem {
    pub fn view_name(&self) -> ViewName {
        match self {
            Self::Reach(_) => ViewName::Reach,
            Self::Knight(_) => ViewName::Knight,
            Self::Place(_) => ViewName::Place,
        }
    }

    pub fn activity(&self) -> Activity {
        match self {
            Self::Reach(Reach { activity, .. })
            | Self::Knight(Knight { activity, .. })
            | Self::Place(Place { activity, .. }) => *activity,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        match self {
            Self::Reach(Reach { exercise, .. })
            | Self::Knight(Knight { exercise, .. })
            | Self::Place(Place { exercise, .. }) => exercise,
        }
    }

    /// Whether Check takes a function's answers to the test cases.
    pub fn is_on_cases(&self) -> bool {
        matches!(self, Self::Reach(Reach { testing, .. }) | Self::Knight(Knight { testing, .. }) if testing.is_on)
    }

    /// Whether Check has a number that was typed for the position.
    pub fn has_claim(&self) -> bool {
        !self.is_on_cases()
            && matches!(
                self,
                Self::Reach(Reach { claim: Some(_), .. })
                    | Self::Knight(Knight { claim: Some(_), .. })
            )
    }

    /// Whether both have the same search to watch.
    pub fn searches_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Reach(one), Self::Reach(other)) => one.query == other.query,
            (Self::Knight(one), Self::Knight(other)) => {
                (&one.query, one.strategy, one.versus)
                    == (&other.query, other.strategy, other.versus)
            }
            (Self::Place(one), Self::Place(other)) => {
                (&one.query, one.strategy, one.versus, one.mistakes)
                    == (&other.query, other.strategy, other.versus, other.mistakes)
            }
            _ => false,
        }
    }

    /// The board of a position that has been checked.
    pub fn board(&self) -> Board {
        let board = match self {
            Self::Reach(Reach { query, .. }) => Board::bounded(query.rows, query.cols),
            Self::Knight(Knight { query, .. }) => Board::from_sides(query.rows, query.cols),
            Self::Place(Place { query, .. }) => Board::bounded(query.n, query.n),
        };
        board.expect("the position has been checked")
    }

    pub(super) fn check(&mut self) -> Result<()> {
        match self {
            Self::Reach(reach) => reach.check()?,
            Self::Knight(knight) => knight.check()?,
            Self::Place(place) => place.check()?,
        }
        let board = self.board();
        Ok(self.exercise().guesses.iter().try_for_each(|&square| board.check("square", square))?)
    }
}
