//! What one mode adds to the screen of Placements.

use crate::screen::Screen;

/// A mode's own share of the screen, and the solution that it has on the board.
pub(super) struct ModeScreen<'a> {
    pub screen: Screen,
    pub columns: &'a [u32],
}

impl From<Screen> for ModeScreen<'_> {
    fn from(screen: Screen) -> Self {
        Self { screen, columns: &[] }
    }
}
