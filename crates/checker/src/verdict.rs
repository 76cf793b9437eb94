//! A verdict follows from what was found, and cannot be given in any other way.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    /// Nothing in it is wrong, but it is not all there.
    Partial,
    Wrong,
}

impl Verdict {
    /// A witness is something false that the user can see in their text.
    pub(crate) fn of<T>(witnesses: &[T], is_complete: bool) -> Self {
        match witnesses {
            [] if is_complete => Self::Right,
            [] => Self::Partial,
            _ => Self::Wrong,
        }
    }
}
