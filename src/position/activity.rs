//! What the user is doing with a problem.

use crate::refusal::Choice;
use crate::wire::Squares;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Choice for Mode {
    const ALL: &[Self] = &[Self::Explore, Self::Watch, Self::Practise, Self::Check];

    fn name(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Watch => "watch",
            Self::Practise => "practise",
            Self::Check => "check",
        }
    }
}

/// The keys of a link that choose the [`Mode`]. A link may give several, and then the first counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// The step of the search, while it is being watched.
    pub step: Option<u64>,
    /// Set while the search goes line by line: which of the step's lines, from 0 or -1 for the last.
    pub line: Option<i64>,
    pub hand: bool,
    pub check: bool,
}

impl Activity {
    /// Watches `step`. Line by line, a leap lands on the last line, where the step has had its effect.
    pub fn watching(self, step: u64) -> Self {
        let line = self.line.map(|_| if step == 0 { 0 } else { -1 });
        Self { step: Some(step), line, ..Self::default() }
    }

    /// If a search is being watched, returns to its start.
    pub fn rewind(&mut self) {
        if self.step.is_some() {
            *self = self.watching(0);
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self { step: Some(_), .. } => Mode::Watch,
            Self { hand: true, .. } => Mode::Practise,
            Self { check: true, .. } => Mode::Check,
            _ => Mode::Explore,
        }
    }
}

impl From<Mode> for Activity {
    fn from(mode: Mode) -> Self {
        Self {
            step: (mode == Mode::Watch).then_some(0),
            line: None,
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
    pub guesses: Squares,
}

/// How Check tests a function for Knight or Reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Testing {
    /// Whether it is tested on the test cases, and not on the position.
    pub is_on: bool,
    pub is_from_zero: bool,
    pub has_large: bool,
}
