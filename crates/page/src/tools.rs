//! The tools with which the user clicks and drags on the board.

use crate::edit::{Edit, List, Subject};
use protocol::Mark;
use protocol::position::{Mode, Problem};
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
    /// A click goes to the next step that touches its square.
    Seek,
}

impl Tool {
    /// Those that a problem has in its present mode.
    pub fn all_for(problem: &Problem) -> &'static [Self] {
        match (problem.activity().mode(), problem) {
            (Mode::Check, _) => &[],
            (Mode::Watch, Problem::Reach(_)) if problem.activity().is_own() => &[],
            (Mode::Watch, _) => &[Self::Seek],
            (Mode::Practise, _) if problem.exercise().predict => &[Self::Guess],
            (_, Problem::Place(_)) => &[Self::Mark(List::Pinned), Self::Mark(List::Forbidden)],
            (Mode::Practise, _) => &[Self::Try],
            (_, Problem::Reach(_)) => &[Self::Move(Subject::Queen), Self::Mark(List::Blocked)],
            (_, Problem::Knight(_)) => &[
                Self::Move(Subject::Target),
                Self::Move(Subject::Start),
                Self::Mark(List::Blocked),
            ],
        }
    }

    /// What a click on `square` changes, unless only the solver can tell.
    pub fn edit(self, problem: &Problem, square: Square) -> Option<Edit> {
        Some(match self {
            Self::Move(subject) => Edit::Move(subject, square),
            Self::Mark(list) if list.of(problem).contains(&square) => {
                Edit::Remove(list, vec![square])
            }
            Self::Mark(list) => Edit::Add(list, vec![square]),
            Self::Try => Edit::Try(square),
            Self::Guess => Edit::Guess(square),
            Self::Seek => return None,
        })
    }

    pub fn mark(self) -> Mark {
        match self {
            Self::Move(Subject::Queen) => Mark::Queen,
            Self::Move(Subject::Start) => Mark::Start,
            Self::Move(Subject::Target) => Mark::Target,
            Self::Mark(List::Blocked) => Mark::Blocked,
            Self::Mark(List::Pinned) => Mark::Pinned,
            Self::Mark(List::Forbidden) => Mark::Forbidden,
            Self::Try | Self::Guess | Self::Seek => Mark::Trying,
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
            Self::Seek => message!("mode-watch"),
        }
    }

    pub fn hint(self, problem: &Problem, touch: bool) -> Message {
        let is_knight = matches!(problem, Problem::Knight(_));
        let is_puzzle = matches!(problem, Problem::Place(place) if place.puzzle)
            && problem.activity().mode() == Mode::Practise;
        match self {
            Self::Move(Subject::Queen) => message!("hint-move", touch = touch),
            Self::Move(Subject::Start) => message!("hint-start", touch = touch),
            Self::Move(Subject::Target) => message!("hint-target", touch = touch),
            Self::Mark(List::Blocked) if is_knight => message!("hint-block-knight", touch = touch),
            Self::Mark(List::Blocked) => message!("hint-block", touch = touch),
            Self::Mark(List::Pinned) if is_puzzle => message!("hint-puzzle", touch = touch),
            Self::Mark(List::Pinned) => message!("hint-pin", touch = touch),
            Self::Mark(List::Forbidden) => message!("hint-forbid", touch = touch),
            Self::Try if is_knight => message!("hint-try-knight", touch = touch),
            Self::Try => message!("hint-try", touch = touch),
            Self::Guess => message!("hint-guess", touch = touch),
            Self::Seek => message!("hint-seek", touch = touch),
        }
    }
}

/// What a drag on the board does.
#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Move(Subject),
    /// A stroke, with its first square.
    Paint(List, Square),
    /// The same, if that square was marked already.
    Erase(List, Square),
}
