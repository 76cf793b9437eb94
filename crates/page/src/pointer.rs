//! The edit that a click or a drag makes, with a tool on a view.

use super::edit::{Edit, List};
use super::views::View;
use crate::tools::{Drag, Tool};
use solver::board::Square;

pub fn click(tool: Tool, view: &dyn View, square: Square) -> Edit {
    match tool {
        Tool::Move(subject) => Edit::Move(subject, square),
        Tool::Mark(list) if view.list(list).contains(&square) => Edit::Remove(list, vec![square]),
        Tool::Mark(list) => Edit::Add(list, vec![square]),
        Tool::Try => Edit::Try(square),
        Tool::Guess => Edit::Guess(square),
    }
}

/// The drag that begins on `square`, unless it only pans. A tool that edits can drag a subject.
pub fn grab(tool: Tool, view: &dyn View, square: Square) -> Option<Drag> {
    let subject = view.subjects().into_iter().rfind(|&(_, at)| at == square);
    match (subject, tool) {
        (_, Tool::Try | Tool::Guess) => None,
        (Some((subject, _)), _) => Some(Drag::Move(subject)),
        (None, Tool::Move(_) | Tool::Mark(List::Pinned)) => None,
        (None, Tool::Mark(list)) => {
            Some(Drag::Paint { list, first: square, erases: view.list(list).contains(&square) })
        }
    }
}

/// A subject passes over blocked squares, and a stroke spares subjects and pins.
pub fn dragged(drag: Drag, view: &dyn View, entered: &[Square]) -> Option<Edit> {
    match drag {
        Drag::Move(subject) => {
            let is_free = |square: &&Square| !view.list(List::Blocked).contains(square);
            Some(Edit::Move(subject, *entered.iter().rfind(is_free)?))
        }
        Drag::Paint { list, first, erases } => {
            let mut stroke = [&[first], entered].concat();
            stroke.retain(|square| {
                let is_subject = view.subjects().iter().any(|(_, at)| at == square);
                !is_subject && view.list(List::Pinned).binary_search(square).is_err()
            });
            Some(if erases { Edit::Remove(list, stroke) } else { Edit::Add(list, stroke) })
        }
    }
}
