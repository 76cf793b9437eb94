//! Counts queens, by whichever of two methods is expected to finish first.
//!
//! - `sweep` backtracks on many boards at once. It wins on small and tightly constrained boards.
//! - `halves` meets in the middle. It wins on large, open ones.
//! - `plain` is the textbook recursion that both are tested against, and the place to start reading.

mod halves;
mod plain;
mod probe;
mod rows;
mod sweep;

use super::{PreparedCount, Share};
pub use plain::count_plainly;
use rows::OpenRows;

/// A board with no more squares left than this is counted before an estimate could pay for itself.
const FEW_SQUARES: u32 = 120;
/// A sweep that is shorter than this is not worth trying to beat.
const SHORT_SECONDS: f64 = 2e-3;
/// The random walks behind an estimate that is shown. Choosing a method makes do with fewer.
const CAREFUL_WALKS: u32 = 4096;
/// How many times as long the halves take to tell each solution as to count them, fitted by the
/// benchmark's `costs` section.
const VISITING_SLOWDOWN: f64 = 3.0;

/// Counts the share's part of the solutions on a board of 1 to 32 rows, reporting progress.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::count::{Share, queens};
///
/// let mut rows = [0xff; 8];
/// assert_eq!(finish(queens::count(&rows, Share::WHOLE)), 92);
/// rows[0] = 1; // Pin a queen in the corner.
/// assert_eq!(finish(queens::count(&rows, Share::WHOLE)), 4);
/// ```
pub async fn count(rows: &[u32], share: Share) -> u64 {
    let Some(open) = OpenRows::of(rows) else {
        return 0;
    };
    if open.rows.is_empty() {
        return u64::from(share.owns(0));
    }
    match Method::choose(&open) {
        Method::Sweep { seconds } => sweep::count(&open.rows, seconds, share).await,
        Method::Halves(plan) => halves::count(&plan, share).await,
    }
}

/// Roughly how long [`count`] takes for the whole board, as WebAssembly on one thread of a
/// present-day desktop.
pub fn estimate_seconds(rows: &[u32]) -> f64 {
    OpenRows::of(rows).map_or(0.0, |open| match Method::choose(&open) {
        Method::Sweep { .. } => sweep::seconds(&open.rows, CAREFUL_WALKS),
        Method::Halves(plan) => plan.seconds(),
    })
}

/// Calls `found` with the columns, from 0, of solutions of the share, each with the number of solutions
/// that it stands for. That is 1 unless the board is empty. [`visit_seconds`] must have taken the board.
pub(crate) async fn visit(rows: &[u32], share: Share, mut found: impl FnMut(&[u32], u64)) {
    let plan = visiting_plan(rows).expect("the board has a plan");
    halves::visit(&plan, share, |solution, weight| found(&solution[..rows.len()], weight)).await;
}

/// Roughly how long [`visit`] takes for the whole board, if it can take the board.
pub(crate) fn visit_seconds(rows: &[u32]) -> Option<f64> {
    Some(VISITING_SLOWDOWN * visiting_plan(rows)?.seconds())
}

fn visiting_plan(rows: &[u32]) -> Option<halves::Plan> {
    halves::Plan::new(&OpenRows::of(rows)?, false)
}

/// A trial of each method that can take the board.
pub(crate) fn trials(rows: &[u32]) -> Vec<PreparedCount> {
    let Some(open) = OpenRows::of(rows).filter(|open| !open.rows.is_empty()) else {
        return Vec::new();
    };
    let is_swept = matches!(Method::choose(&open), Method::Sweep { .. });
    let halves = halves::Plan::new(&open, true).map(|plan| {
        let seconds = plan.seconds();
        let work = async move { halves::count(&plan, Share::WHOLE).await };
        PreparedCount::new("queens halves", seconds, !is_swept, work)
    });
    let name = if sweep::fits_narrow_lanes(&open.rows) {
        "queens sweep, 16-bit"
    } else {
        "queens sweep, 32-bit"
    };
    let seconds = sweep::seconds(&open.rows, CAREFUL_WALKS);
    let work = async move { sweep::count(&open.rows, seconds, Share::WHOLE).await };
    [PreparedCount::new(name, seconds, is_swept, work)].into_iter().chain(halves).collect()
}

enum Method {
    Sweep { seconds: f64 },
    Halves(halves::Plan),
}

impl Method {
    /// Looks no closer at the board than the size of the count justifies.
    fn choose(board: &OpenRows) -> Self {
        let open = &board.rows;
        if open.iter().map(|row| row.allowed.count_ones()).sum::<u32>() <= FEW_SQUARES {
            return Self::Sweep { seconds: 0.0 };
        }
        let seconds = sweep::seconds(open, 16);
        if seconds < SHORT_SECONDS {
            return Self::Sweep { seconds };
        }
        let seconds = sweep::seconds(open, 256);
        match halves::Plan::new(board, true) {
            Some(plan) if plan.seconds() < seconds => Self::Halves(plan),
            _ => Self::Sweep { seconds },
        }
    }
}
