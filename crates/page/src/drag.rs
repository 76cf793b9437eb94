//! A drag on the board. It reaches the browser's history only when it ends, so that one which turns
//! out to be a pinch leaves no trace.

use super::Page;
use super::views::view;
use crate::edit::History;
use crate::history::{self, edited};
use crate::pointer;
use crate::state::Dragging;
use protocol::Refusal;
use solver::board::Square;

/// Says whether a drag from `square` would change the position.
pub(super) fn grab(page: &mut Page, square: Square) -> bool {
    let drag =
        page.tool().and_then(|tool| pointer::grab(tool, view(&page.position.problem), square));
    page.dragging = drag.map(|drag| Dragging { drag, before: None });
    page.dragging.is_some()
}

pub(super) fn drag(page: &mut Page, entered: &[Square]) -> Result<bool, Refusal> {
    let Some(Dragging { drag, before }) = &mut page.dragging else { return Ok(false) };
    let Some(edit) = pointer::dragged(*drag, view(&page.position.problem), entered) else {
        return Ok(false);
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
