//! What the page needs of each of its views.

use super::context::Context;
use crate::edit::{Edit, List, Subject};
use crate::screen::Screen;
use crate::tools::Tool;
use protocol::position::Problem;
use protocol::words::Message;
use solver::board::Square;

pub(crate) trait View {
    fn title(&self) -> Message;

    /// It names no square, so that a click never changes its length and moves the board under it.
    fn question(&self) -> Message;

    /// The conditions that `data-when` may name besides the view and the mode, and whether each holds.
    fn flags(&self) -> Vec<(&'static str, bool)>;

    /// Whether the learner has done something by hand that Start again would undo.
    fn has_tried(&self) -> bool;

    /// The fields that are no key of its link, or that show something else than the key holds.
    fn fields(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The tools of its present mode.
    fn tools(&self) -> &'static [Tool];

    fn hint(&self, tool: Tool, is_touch: bool) -> Message {
        tool.hint(is_touch)
    }

    /// The squares that can be dragged, and that the board keeps in view.
    fn subjects(&self) -> Vec<(Subject, Square)>;

    /// One of its lists of squares, in order; empty if it has no such list.
    fn list(&self, list: List) -> &[Square];

    /// Makes an edit, without checking the result. It ignores an edit meant for another view.
    fn apply(&mut self, edit: Edit);

    /// Makes all that follows from a change, whether by an edit or to one key.
    fn follow(&mut self, before: &Problem);

    /// How many boards its screen has.
    fn board_count(&self) -> usize {
        1
    }

    fn screen(&self, context: &Context) -> Screen;
}
