//! All that a user can set in Reach, and its keys in a link.

use super::activity::Aside;
use super::link::Link;
use super::{Activity, Exercise, Testing};
use crate::Result;
use checker::ReachGoal;
use num_bigint::BigInt;
use solver::board::Square;
use solver::reach::ReachQuery;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reach {
    pub query: ReachQuery,
    pub activity: Activity,
    pub exercise: Exercise,
    pub aside: Aside,
    /// Whether every square shows its own count.
    pub map: bool,
    /// The squares that the user has taken for queen-only ones, the latest last.
    pub tried: Vec<Square>,
    /// The answer of the user's program.
    pub claim: Option<BigInt>,
    pub goal: ReachGoal,
    pub testing: Testing,
}

impl Reach {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        let query = &mut self.query;
        link.main_key("rows", &mut query.rows, 8)?;
        link.main_key("cols", &mut query.cols, 8)?;
        link.main_key("at", &mut query.at, Square::new(query.rows.min(4), query.cols.min(4)))?;
        link.key("blocked", &mut query.blocked, Vec::new())?;
        link.key("map", &mut self.map, false)?;
        self.activity.keys(link)?;
        self.exercise.keys(link)?;
        link.key("tried", &mut self.tried, Vec::new())?;
        link.key("answer", &mut self.claim, None)?;
        link.key("goal", &mut self.goal, Default::default())?;
        self.testing.keys(link)?;
        link.key("aside-at", &mut self.aside.at, None)?;
        link.key("aside-blocked", &mut self.aside.blocked, Vec::new())
    }

    pub(super) fn check(&mut self) -> Result<()> {
        let terrain = self.query.terrain()?;
        terrain.check("piece-square", self.query.at)?;
        self.tried.iter().try_for_each(|&square| terrain.board().check("square", square))?;
        self.query.blocked = terrain.blocked().to_vec();
        Ok(())
    }
}
