//! A drag on the board. It reaches the browser's history only when it ends, so that one which turns
//! out to be a pinch leaves no trace.

use super::Page;
use super::navigation::{History, edited};
use super::tools::Drag;
use super::views::view;
use crate::Refusal;
use crate::board::Square;
use crate::position::Position;

pub(super) struct Dragging {
    drag: Drag,
    /// The position before its first change.
    before: Option<Position>,
}

impl Page {
    /// Says whether a drag from `square` would change the position.
    pub(super) fn grab(&mut self, square: Square) -> bool {
        let drag = self.tool().and_then(|tool| tool.grab(view(&self.position.problem), square));
        self.dragging = drag.map(|drag| Dragging { drag, before: None });
        self.dragging.is_some()
    }

    pub(super) fn drag(&mut self, entered: &[Square]) -> Result<bool, Refusal> {
        let Some(Dragging { drag, before }) = &mut self.dragging else { return Ok(false) };
        let Some(edit) = drag.edit(view(&self.position.problem), entered) else { return Ok(false) };
        let position = edited(&self.position, edit)?;
        before.get_or_insert_with(|| self.position.clone());
        self.player.stop();
        self.show(position);
        Ok(true)
    }

    pub(super) fn release(&mut self) {
        self.dragging = None;
        self.record(History::NewEntry);
    }

    pub(super) fn abandon(&mut self) {
        if let Some(before) = self.dragging.take().and_then(|dragging| dragging.before) {
            self.show(before);
        }
    }
}
