//! One worker's part of a count.

use crate::{Refusal, Result};

/// One of several parts of a count. The parts are independent and their results add up to the
/// total, so they can be spread over workers, and one that is lost can be done again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Share {
    index: u32,
    of: u32,
}

impl Share {
    /// All of the work.
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    /// Part `index`, counted from 0, of `of` parts.
    pub fn new(index: u32, of: u32) -> Result<Self> {
        if index >= of {
            return Err(Refusal::NoSuchShare { index, of }.into());
        }
        Ok(Self { index, of })
    }

    /// The same, for a caller who knows that there is such a part.
    pub(crate) fn nth(index: usize, of: u32) -> Self {
        Self { index: index as u32, of }
    }

    /// Whether the piece of work numbered `item` belongs to this share. Dealing the pieces out in
    /// turn keeps the shares alike in size.
    pub fn owns(self, item: u64) -> bool {
        item % u64::from(self.of) == u64::from(self.index)
    }

    /// Which share this is, counted from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shares there are.
    pub fn of(self) -> u32 {
        self.of
    }
}
