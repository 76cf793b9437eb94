//! What a click or a drag on the board does.

use super::edit::{Edit, List, Subject};
use super::scene::Mark;
use super::views::View;
use crate::board::Square;
use crate::words::{Message, message};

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

    pub fn click(self, view: &dyn View, square: Square) -> Edit {
        match self {
            Self::Move(subject) => Edit::Move(subject, square),
            Self::Mark(list) if view.list(list).contains(&square) => {
                Edit::Remove(list, vec![square])
            }
            Self::Mark(list) => Edit::Add(list, vec![square]),
            Self::Try => Edit::Try(square),
            Self::Guess => Edit::Guess(square),
        }
    }

    /// The drag that begins on `square`, unless it only pans. A tool that edits can drag a subject.
    pub fn grab(self, view: &dyn View, square: Square) -> Option<Drag> {
        let subject = view.subjects().into_iter().rfind(|&(_, at)| at == square);
        match (subject, self) {
            (_, Self::Try | Self::Guess) => None,
            (Some((subject, _)), _) => Some(Drag::Move(subject)),
            (None, Self::Move(_) | Self::Mark(List::Pinned)) => None,
            (None, Self::Mark(list)) => {
                Some(Drag::Paint { list, first: square, erases: view.list(list).contains(&square) })
            }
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

impl Drag {
    /// A subject passes over blocked squares, and a stroke spares subjects and pins.
    pub fn edit(self, view: &dyn View, entered: &[Square]) -> Option<Edit> {
        match self {
            Self::Move(subject) => {
                let is_free = |square: &&Square| !view.list(List::Blocked).contains(square);
                Some(Edit::Move(subject, *entered.iter().rfind(is_free)?))
            }
            Self::Paint { list, first, erases } => {
                let mut stroke = [&[first], entered].concat();
                stroke.retain(|square| {
                    let is_subject = view.subjects().iter().any(|(_, at)| at == square);
                    !is_subject && view.list(List::Pinned).binary_search(square).is_err()
                });
                Some(if erases { Edit::Remove(list, stroke) } else { Edit::Add(list, stroke) })
            }
        }
    }
}
