//! Counts placements of one bishop in each row.
//!
//! Bishops on light squares never meet those on dark squares. So the count is the sum, over all
//! sets of rows, of the light placements that fill exactly that set times the dark placements that
//! fill the other rows. `walk` finds those factors by enumeration and `meet` by joining half
//! boards; `cost` says which will be quicker. `clusters` is for a few rows of a board of any width.

mod clusters;
mod cost;
mod lanes;
mod meet;
mod plain;
mod row;
mod sweep;
mod table;
mod walk;

use super::{PreparedCount, Share};
pub(in crate::placement) use clusters::Clusters;
use meet::Meeting;
pub use plain::count_plainly;
use row::{BishopRow, open_rows, split_by_colour};

/// A walk of fewer seconds than this is not worth weighing against the other method.
const NEGLIGIBLE_SECONDS: f64 = 2e-5;

/// This share of the ways to put one bishop in each of up to 64 rows.
///
/// It takes seconds up to n = 20. On larger boards it is quick only if few rows are open.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::count::{Share, bishops};
///
/// assert_eq!(finish(bishops::count(&[0b11111; 5], Share::WHOLE)), 125);
/// ```
pub async fn count(rows: &[u64], share: Share) -> u128 {
    let Some(open) = open_rows(rows) else { return 0 };
    if open.is_empty() {
        return share.owns(0).into();
    }
    let colours = split_by_colour(&open);
    match quickest(&colours, rows.len()).meeting {
        Some(meeting) => meeting.count(share).await,
        None => walk::count(&colours, share).await,
    }
}

/// Roughly how long the whole [`count`] takes on one thread in WebAssembly.
pub fn estimate_seconds(rows: &[u64]) -> f64 {
    const SET_UP_SECONDS: f64 = 1e-6;
    let open = open_rows(rows).unwrap_or_default();
    SET_UP_SECONDS + quickest(&split_by_colour(&open), rows.len()).seconds
}

/// A trial of each method that can take the board.
pub(crate) fn trials(rows: &[u64]) -> Vec<PreparedCount> {
    let Some(open) = open_rows(rows).filter(|open| !open.is_empty()) else { return Vec::new() };
    let colours = split_by_colour(&open);
    let is_walked = quickest(&colours, rows.len()).meeting.is_none();
    let meet = Meeting::new(&colours, rows.len()).map(|meeting| {
        let seconds = cost::meet(&meeting, &colours);
        let work = async move { meeting.count(Share::WHOLE).await };
        PreparedCount::new("bishops meet", seconds, !is_walked, work)
    });
    let seconds = cost::walk(&colours);
    let work = async move { walk::count(&colours, Share::WHOLE).await };
    [PreparedCount::new("bishops walk", seconds, is_walked, work)].into_iter().chain(meet).collect()
}

/// The quicker method for a board.
struct Quickest {
    /// `None` stands for the walk.
    meeting: Option<Meeting>,
    seconds: f64,
}

fn quickest(colours: &[Vec<BishopRow>; 2], n: usize) -> Quickest {
    let at_most = cost::walk_at_most(colours);
    if at_most < NEGLIGIBLE_SECONDS {
        return Quickest { meeting: None, seconds: at_most };
    }
    let walk = Quickest { meeting: None, seconds: cost::walk(colours) };
    let Some(meeting) = Meeting::new(colours, n) else { return walk };
    let seconds = cost::meet(&meeting, colours);
    if seconds < walk.seconds { Quickest { meeting: Some(meeting), seconds } } else { walk }
}
