//! Which parts of a count belong to a share.
//!
//! Each method lays its work out along a line from 0 to [`LINE`]. The line is cut into equal
//! stretches, which are dealt to the shares in turn. A share goes straight to its own stretches, so
//! its set-up does not grow with the number of shares.

use crate::placement::count::Share;
use std::ops::Range;

/// The length of the line.
pub const LINE: u64 = 1 << 62;

/// The stretches of `share`, when each share gets `each` of them.
pub fn stretches(share: Share, each: u32) -> impl Iterator<Item = Range<u64>> {
    let shares = u64::from(share.of());
    let first = u64::from(share.index());
    let length = LINE.div_ceil(shares * u64::from(each));
    (0..u64::from(each)).map(move |turn| {
        let start = (first + turn * shares) * length;
        start..start + length
    })
}
