//! The three problems, each with all that a user can set in it.

use super::knight::Knight;
use super::place::Place;
use super::reach::Reach;
use super::{Activity, Exercise};
use crate::Result;
use checker::answers::Asked;
use solver::board::Board;
use strum::{IntoStaticStr, VariantArray};
use tester::Assignment;
use tester::watch::Question;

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

impl ViewName {
    pub fn problem(self) -> tester::source::Problem {
        match self {
            Self::Reach => tester::source::Problem::Reach,
            Self::Knight => tester::source::Problem::Knight,
            Self::Place => tester::source::Problem::Place,
        }
    }

    pub fn of(problem: tester::source::Problem) -> Self {
        let found = Self::VARIANTS.iter().find(|view| view.problem() == problem);
        *found.expect("each problem has its view")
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

    /// Whether Check has a number that was typed for the position.
    pub fn has_claim(&self) -> bool {
        matches!(
            self,
            Self::Reach(Reach { claim: Some(_), .. }) | Self::Knight(Knight { claim: Some(_), .. })
        )
    }

    /// What output for Knight or Reach would answer.
    pub fn asked(&self) -> Option<Asked> {
        match self {
            Self::Reach(reach) => Some(Asked::Reach(reach.query.clone(), reach.goal)),
            Self::Knight(knight) => Some(Asked::Knight(knight.query.clone())),
            Self::Place(_) => None,
        }
    }

    /// What it sets for a program, which is tested on cases and not on the position.
    pub fn assignment(&self) -> Assignment {
        match self {
            Self::Reach(reach) => Assignment { reach_goal: reach.goal, ..Assignment::default() },
            Self::Knight(_) => Assignment::default(),
            Self::Place(place) => {
                Assignment { settings: place.settings(), ..Assignment::default() }
            }
        }
    }

    /// What the user's own program is run on.
    pub fn question(&self) -> Question {
        match self {
            Self::Reach(reach) => Question::Reach(reach.query.clone()),
            Self::Knight(knight) => Question::Knight(knight.query.clone()),
            Self::Place(place) => Question::Size(place.query.n),
        }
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
