//! The tools with which the user clicks and drags on the board.

use super::edit::{List, Subject};
use protocol::Mark;
use protocol::words::{Message, message};
use solver::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Move(Subject),
    Mark(List),
    /// A learner answers by clicking.
    Try,
    /// A learner predicts by clicking.
    Guess,
}

impl Tool {
    pub fn mark(self) -> Mark {
        match self {
            Self::Move(Subject::Queen) => Mark::Queen,
            Self::Move(Subject::Start) => Mark::Start,
            Self::Move(Subject::Target) => Mark::Target,
            Self::Mark(List::Blocked) => Mark::Blocked,
            Self::Mark(List::Pinned) => Mark::Pinned,
            Self::Mark(List::Forbidden) => Mark::Forbidden,
            Self::Try | Self::Guess => Mark::Trying,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Move(Subject::Queen) => message!("tool-move"),
            Self::Move(Subject::Start) => message!("tool-start"),
            Self::Move(Subject::Target) => message!("tool-target"),
            Self::Mark(List::Blocked) => message!("tool-block"),
            Self::Mark(List::Pinned) => message!("tool-pin"),
            Self::Mark(List::Forbidden) => message!("tool-forbid"),
            Self::Try | Self::Guess => message!("mode-practise"),
        }
    }

    pub fn hint(self, touch: bool) -> Message {
        match self {
            Self::Move(Subject::Queen) => message!("hint-move", touch = touch),
            Self::Move(Subject::Start) => message!("hint-start", touch = touch),
            Self::Move(Subject::Target) => message!("hint-target", touch = touch),
            Self::Mark(List::Blocked) => message!("hint-block", touch = touch),
            Self::Mark(List::Pinned) => message!("hint-pin", touch = touch),
            Self::Mark(List::Forbidden) => message!("hint-forbid", touch = touch),
            Self::Try => message!("hint-try", touch = touch),
            Self::Guess => message!("hint-guess", touch = touch),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Move(Subject),
    /// A stroke that begins on a marked square erases.
    Paint {
        list: List,
        first: Square,
        erases: bool,
    },
}
