//! Clicks and drags on the board. A drag reaches the browser's history only when it ends, so that
//! one which turns out to be a pinch leaves no trace.

use crate::action::Action;
use crate::edit::{Edit, History, List, Subject};
use crate::history::{self, edited};
use crate::own_program;
use crate::state::{Dragging, Page};
use crate::tools::{Drag, Tool};
use crate::views::{Pointed, view};
use protocol::Refusal;
use protocol::position::Mode;
use protocol::watch::RunGoal;
use solver::board::Square;

/// What a click does; `None` if the board takes none.
pub(super) fn click(
    page: &mut Page,
    board: usize,
    square: Square,
) -> Result<Option<Action>, Refusal> {
    let Some(tool) = page.tool().filter(|_| !page.shown.is_round_over) else { return Ok(None) };
    let problem = &page.position.problem;
    if let Some(edit) = tool.edit(problem, square) {
        return Ok(Some(Action::Edit(edit)));
    }
    page.player.stop();
    if let Some(program) = own_program::of(page) {
        let run = program.run(problem, page.position.display, page.language());
        let goal = RunGoal::Touch(problem.activity().step.unwrap_or(0), square);
        return Ok(Some(program.going_to(run, goal)));
    }
    view(problem).go_to_touch(board, square).map(Some)
}

/// What a click would do in Explore, where the answers are no secret.
pub(super) fn pointed(page: &Page, square: Square) -> Option<Result<Pointed, Refusal>> {
    let problem = &page.position.problem;
    let is_idle = page.dragging.as_ref().is_none_or(|dragging| dragging.before.is_none());
    let is_wanted =
        page.mode() == Mode::Explore && is_idle && !history::is_too_large_for_a_link(page);
    let edit = page.tool().filter(|_| is_wanted)?.edit(problem, square)?;
    let after = edited(&page.position, edit.clone());
    Some(after.map(|position| Pointed { square, edit, after: position.problem }))
}

/// Says whether a drag from `square` would change the position. A tool that edits can drag a subject.
pub(super) fn grab(page: &mut Page, square: Square) -> bool {
    let problem = &page.position.problem;
    let subject = Subject::all_in(problem).into_iter().rfind(|&(_, at)| at == square);
    let drag = page.tool().and_then(|tool| match (tool, subject) {
        (Tool::Try | Tool::Guess | Tool::Seek, _) => None,
        (_, Some((subject, _))) => Some(Drag::Move(subject)),
        (Tool::Move(_) | Tool::Mark(List::Pinned), _) => None,
        (Tool::Mark(list), _) if list.of(problem).contains(&square) => {
            Some(Drag::Erase(list, square))
        }
        (Tool::Mark(list), _) => Some(Drag::Paint(list, square)),
    });
    page.dragging = drag.map(|drag| Dragging { drag, before: None });
    page.dragging.is_some()
}

/// A subject passes over blocked squares, and a stroke spares subjects and pins.
pub(super) fn drag(page: &mut Page, entered: &[Square]) -> Result<bool, Refusal> {
    let Some(Dragging { drag, before }) = &mut page.dragging else { return Ok(false) };
    let problem = &page.position.problem;
    let (subjects, pins) = (Subject::squares_in(problem), List::Pinned.of(problem));
    let is_markable = |at: &Square| !subjects.contains(at) && pins.binary_search(at).is_err();
    let stroke = |first| [first].iter().chain(entered).copied().filter(is_markable).collect();
    let edit = match *drag {
        Drag::Move(subject) => {
            let free = entered.iter().rfind(|at| !List::Blocked.of(problem).contains(at));
            let Some(&square) = free else { return Ok(false) };
            Edit::Move(subject, square)
        }
        Drag::Paint(list, first) => Edit::Add(list, stroke(first)),
        Drag::Erase(list, first) => Edit::Remove(list, stroke(first)),
    };
    let position = edited(&page.position, edit)?;
    before.get_or_insert_with(|| page.position.clone());
    page.player.stop();
    history::show(page, position);
    Ok(true)
}

pub(super) fn release(page: &mut Page) {
    page.dragging = None;
    history::record(page, History::NewEntry);
}

pub(super) fn abandon(page: &mut Page) {
    if let Some(before) = page.dragging.take().and_then(|dragging| dragging.before) {
        history::show(page, before);
    }
}
