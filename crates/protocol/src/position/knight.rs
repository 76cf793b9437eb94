//! All that a user can set in Knight, and its keys in a link.

use super::activity::Aside;
use super::link::Link;
use super::{Activity, Exercise, Mode, Testing};
use crate::refusal::invalid;
use crate::{Refusal, Result};
use num_bigint::BigInt;
use num_traits::Signed;
use solver::board::{Square, Terrain};
use solver::knight::strategy::KnightStrategy;
use solver::knight::{KnightQuery, MOVES};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knight {
    pub query: KnightQuery,
    pub activity: Activity,
    pub exercise: Exercise,
    pub aside: Aside,
    /// Which shortest path is shown, from 1.
    pub path: BigInt,
    /// How many moves the knight has made along it.
    pub hop: u64,
    /// Whether every square shows its distance.
    pub map: bool,
    /// Whether the moves of all shortest paths are drawn.
    pub all: bool,
    /// Whether they are on show as small boards.
    pub gallery: bool,
    /// Whether the search plays a whole wave at a time.
    pub waves: bool,
    pub strategy: KnightStrategy,
    /// A second strategy, to run beside it.
    pub versus: Option<KnightStrategy>,
    /// Whether the user has asked how the moves so far compare with a shortest path.
    pub hint: bool,
    /// The squares to which the user has moved the knight, in order.
    pub tried: Vec<Square>,
    /// The answer of the user's program.
    pub claim: Option<BigInt>,
    pub testing: Testing,
}

impl Knight {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        let query = &mut self.query;
        link.key("rows", &mut query.rows, None)?;
        link.key("cols", &mut query.cols, None)?;
        let (start, target) = match query.rows.zip(query.cols) {
            Some((rows, cols)) => (Square::new(1, 1), Square::new(rows, cols)),
            None => (Square::new(0, 0), Square::new(3, 5)),
        };
        link.main_key("from", &mut query.from, start)?;
        link.main_key("to", &mut query.to, target)?;
        link.key("blocked", &mut query.blocked, Vec::new())?;
        link.key("path", &mut self.path, 1.into())?;
        link.key("hop", &mut self.hop, 0)?;
        link.key("map", &mut self.map, false)?;
        link.key("all", &mut self.all, false)?;
        link.key("gallery", &mut self.gallery, false)?;
        link.key("waves", &mut self.waves, false)?;
        link.key("strategy", &mut self.strategy, Default::default())?;
        link.key("versus", &mut self.versus, None)?;
        self.activity.keys(link)?;
        self.exercise.keys(link)?;
        link.key("tried", &mut self.tried, Vec::new())?;
        link.key("hint", &mut self.hint, false)?;
        link.key("answer", &mut self.claim, None)?;
        self.testing.keys(link)?;
        link.key("aside-rows", &mut self.aside.rows, None)?;
        link.key("aside-cols", &mut self.aside.cols, None)?;
        link.key("aside-from", &mut self.aside.from, None)?;
        link.key("aside-to", &mut self.aside.to, None)?;
        link.key("aside-blocked", &mut self.aside.blocked, Vec::new())
    }

    pub(super) fn check(&mut self) -> Result<()> {
        let terrain = self.query.terrain()?;
        terrain.check("start", self.query.from)?;
        terrain.check("target", self.query.to)?;
        if !self.path.is_positive() {
            return Err(invalid!("refused-path-below-one", value = self.path.clone()));
        }
        if let Some((_, refusal)) = self.first_bad_move(&terrain) {
            return Err(refusal);
        }
        self.query.blocked = terrain.blocked().to_vec();
        Ok(())
    }

    /// The switch is kept in the other modes, but only Explore has a gallery.
    pub fn shows_gallery(&self) -> bool {
        self.gallery && self.activity.mode() == Mode::Explore
    }

    /// The index of the first of the user's moves that cannot be made, and why.
    pub fn first_bad_move(&self, terrain: &Terrain) -> Option<(usize, Refusal)> {
        let starts = [&self.query.from].into_iter().chain(self.tried.iter());
        starts.zip(self.tried.iter()).enumerate().find_map(|(index, (&from, &to))| {
            let refusal = terrain.check("square", to).err().map(Refusal::from).or_else(|| {
                (!MOVES.contains(&(to - from))).then_some(invalid!(
                    "refused-not-a-knight-move",
                    from = from,
                    to = to
                ))
            });
            refusal.map(|refusal| (index, refusal))
        })
    }
}
