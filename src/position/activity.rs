//! What the user is doing with a problem.

use crate::refusal::Choice;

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
    pub hand: bool,
    pub check: bool,
}

impl Activity {
    pub fn watching(step: u64) -> Self {
        Self { step: Some(step), ..Self::default() }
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
            hand: mode == Mode::Practise,
            check: mode == Mode::Check,
        }
    }
}
