//! What the page needs of each of its views.

use super::context::Context;
use crate::action::Action;
use crate::edit::Edit;
use crate::screen::Screen;
use protocol::Result;
use protocol::position::Problem;
use protocol::words::Message;
use solver::board::Square;

pub(crate) trait View {
    /// It names no square, so that a click never changes its length and moves the board under it.
    fn question(&self) -> Message;

    /// The conditions that `data-when` may name besides the view and the mode, and whether each holds.
    fn flags(&self) -> Vec<(&'static str, bool)>;

    /// The fields that are no key of its link, or that show something else than the key holds.
    fn fields(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Makes an edit, without checking the result. It ignores an edit meant for another view.
    fn apply(&mut self, edit: Edit);

    /// Makes all that follows from a change, whether by an edit or to one key.
    fn after_change(&mut self, before: &Problem);

    /// In Watch, the way to the next step that touches `square` on one of the boards.
    fn go_to_touch(&self, board: usize, square: Square) -> Result<Action>;

    fn screen(&self, context: &Context) -> Screen;
}
