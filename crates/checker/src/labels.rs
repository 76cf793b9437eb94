//! The ways to name rows and columns.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// How rows and columns are named. It changes display and typing only.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Labels {
    /// Counted from 1, from the top left.
    #[default]
    One,
    /// Counted from 0, from the top left.
    Zero,
    /// Lettered columns and numbered rows, with a1 at the bottom left.
    Chess,
}
