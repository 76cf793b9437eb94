//! What the user is doing with a problem.

use super::link::Link;
use crate::Result;
use solver::board::Square;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// The answer is on show.
    Explore,
    /// The search is replayed.
    Watch,
    /// The user solves the problem.
    Practise,
    /// The output of the user's program is judged.
    Check,
}

/// The keys of a link that choose the [`Mode`]. A link may give several, and then the first counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// The step of the search, while it is being watched.
    pub step: Option<u64>,
    /// Set while the search goes line by line: which of the step's lines, from 0 or -1 for the last.
    pub line: Option<i64>,
    /// Whether it is the user's own program that is watched. Each of its lines is then a step.
    pub own: bool,
    pub hand: bool,
    pub check: bool,
}

impl Activity {
    /// Watches `step`. Line by line, a leap lands on the last line, where the step has had its effect.
    pub fn watching(self, step: u64) -> Self {
        let line = self.line.map(|_| if step == 0 { 0 } else { -1 });
        Self { step: Some(step), line, own: self.own, ..Self::default() }
    }

    /// If a search is being watched, returns to its start.
    pub fn rewind(&mut self) {
        if self.step.is_some() {
            *self = self.watching(0);
        }
    }

    pub fn is_own(self) -> bool {
        self.own && self.step.is_some()
    }

    pub fn mode(self) -> Mode {
        match self {
            Self { step: Some(_), .. } => Mode::Watch,
            Self { hand: true, .. } => Mode::Practise,
            Self { check: true, .. } => Mode::Check,
            _ => Mode::Explore,
        }
    }

    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        link.key("hand", &mut self.hand, false)?;
        link.key("check", &mut self.check, false)?;
        link.key("step", &mut self.step, None)?;
        link.key("line", &mut self.line, None)?;
        link.key("own", &mut self.own, false)
    }
}

impl From<Mode> for Activity {
    fn from(mode: Mode) -> Self {
        Self {
            step: (mode == Mode::Watch).then_some(0),
            line: None,
            own: false,
            hand: mode == Mode::Practise,
            check: mode == Mode::Check,
        }
    }
}

/// What Practise sets, and how far the learner has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exercise {
    /// Whether the learner predicts the search, and does not solve the problem by hand.
    pub predict: bool,
    /// Chooses the round and the puzzle, and also where repair starts.
    pub seed: u64,
    /// Every click of the round, in order.
    pub guesses: Vec<Square>,
}

impl Exercise {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        link.key("predict", &mut self.predict, false)?;
        link.key("seed", &mut self.seed, 0)?;
        link.key("guesses", &mut self.guesses, Vec::new())
    }
}

/// How the command tests a program for Knight or Reach. The page finds all this for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Testing {
    pub is_from_zero: bool,
    pub has_large: bool,
}
impl Testing {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        // Stored links have this key, which means nothing now.
        link.key("cases", &mut false, false)?;
        link.key("from-zero", &mut self.is_from_zero, false)?;
        link.key("large", &mut self.has_large, false)
    }
}

/// What the user has set that has no place on the present board, or with the present piece. It
/// comes back as soon as it has one. Each field is named after the one that it stands in for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aside {
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub at: Option<Square>,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub blocked: Vec<Square>,
    pub pinned: Vec<Square>,
    pub forbidden: Vec<Square>,
    pub distinct: bool,
}
