//! Hands each board to the counter that is expected to finish first.
//!
//! Each piece has its own counter for masks. A board that is too wide for that, or has little left
//! open, goes to the search for exact covers instead, or as bishops to their clusters.

use super::bishops::Clusters;
use super::{PreparedCount, Share, bishops, queens, rooks};
use crate::board::Piece;
use crate::limits;
use crate::placement::open_squares::OpenSquares;
use crate::placement::pool;
use crate::placement::square_lists::SquareLists;
use crate::placement::subtask::{Subtask, Work};
use num_bigint::BigUint;
use std::mem::discriminant;

/// A count that is shorter than this is not worth trying to beat.
const SHORT_SECONDS: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Counter {
    Masks,
    Clusters { seconds: f64 },
    Search { seconds: f64 },
}

/// A board as its piece's own counter takes it.
enum Masks {
    Queens(Vec<u32>),
    Bishops(Vec<u64>),
    Rooks(Vec<u64>),
}

impl Masks {
    fn of(board: &OpenSquares) -> Option<Self> {
        Some(match (board, board.piece()) {
            (OpenSquares::Masks(masks), Piece::Queen) => Self::Queens(masks.narrow_rows()?),
            (OpenSquares::Masks(masks), Piece::Bishop) => Self::Bishops(masks.rows.clone()),
            (OpenSquares::Masks(masks), Piece::Rook) => Self::Rooks(masks.rows.clone()),
            (OpenSquares::Lists(lists), Piece::Rook) => {
                let open = lists.clone().without_forced_rows()?;
                Self::Rooks((open.rows.len() <= 64).then(|| open.packed())?)
            }
            (OpenSquares::Lists(_), _) => return None,
        })
    }

    fn seconds(&self) -> f64 {
        match self {
            Self::Queens(rows) => queens::estimate_seconds(rows),
            Self::Bishops(rows) => bishops::estimate_seconds(rows),
            Self::Rooks(rows) => rooks::estimate_seconds(rows),
        }
    }

    async fn count(&self, share: Share) -> BigUint {
        match self {
            Self::Queens(rows) => queens::count(rows, share).await.into(),
            Self::Bishops(rows) => bishops::count(rows, share).await.into(),
            Self::Rooks(rows) => rooks::count(rows, share).await,
        }
    }

    /// Whether the board is so open, or so small, that no other counter need be asked.
    fn is_surely_best(&self) -> bool {
        let is_roomy = |sizes: &mut dyn Iterator<Item = u32>| {
            let open = sizes.filter(|&size| size > 1);
            let (rows, squares) =
                open.fold((0, 0), |(rows, squares), size| (rows + 1, squares + size));
            rows <= 14 || 2 * squares > rows * rows
        };
        match self {
            Self::Queens(rows) => is_roomy(&mut rows.iter().map(|row| row.count_ones())),
            Self::Bishops(rows) => rows.len() <= limits::COUNTED_BISHOPS,
            Self::Rooks(rows) => is_roomy(&mut rows.iter().map(|row| row.count_ones())),
        }
    }
}

/// The same on every machine, so that the shares of a count add up.
pub(in crate::placement) fn choose(board: &OpenSquares) -> Counter {
    let mut least = match Masks::of(board) {
        Some(masks) if masks.is_surely_best() => return Counter::Masks,
        Some(masks) => masks.seconds(),
        None => f64::INFINITY,
    };
    if least < SHORT_SECONDS {
        return Counter::Masks;
    }
    let Some(open) = board.to_lists().without_forced_rows() else {
        return Counter::Search { seconds: 0.0 };
    };
    let mut best = least.is_finite().then_some(Counter::Masks);
    let clusters = clusters_of(&open).map(|clusters| clusters.seconds());
    if let Some(seconds) = clusters.filter(|&seconds| seconds < least) {
        (best, least) = (Some(Counter::Clusters { seconds }), seconds);
    }
    let seconds = search_seconds(&open, least);
    best.filter(|_| least <= seconds).unwrap_or(Counter::Search { seconds })
}

fn clusters_of(open: &SquareLists) -> Option<Clusters> {
    (open.piece == Piece::Bishop).then(|| Clusters::new(open))?
}

/// About how long the search for exact covers takes, or infinity if that is plainly more than
/// `most_seconds` or not worth finding out.
pub(in crate::placement) fn search_seconds(board: &SquareLists, most_seconds: f64) -> f64 {
    if most_seconds < SHORT_SECONDS || board.len() > limits::ORDERED_SQUARES {
        return f64::INFINITY;
    }
    board.cover().seconds(most_seconds)
}

/// Counts on all workers, if there is a pool and it pays.
pub(in crate::placement) async fn count(board: &OpenSquares) -> BigUint {
    let counter = choose(board);
    // The parts of the formulas for rooks and clusters are no counts. Rooks deal out their own.
    let is_shared = match counter {
        Counter::Masks => board.piece() != Piece::Rook,
        Counter::Clusters { .. } => false,
        Counter::Search { .. } => true,
    };
    let is_shared = is_shared && pool::workers() > 0;
    let Some(shares) = is_shared.then(|| pool::subtasks_for(seconds(board, counter))).flatten()
    else {
        return count_share(board, counter, Share::WHOLE).await;
    };
    let subtask = |index| Subtask(Work::Count(board.clone(), counter, Share::nth(index, shares)));
    let results = pool::deal(shares as usize, subtask).await;
    results.into_iter().map(|result| result.count().into_parts().1).sum()
}

/// The `counter` must be one that takes the board.
pub(in crate::placement) async fn count_share(
    board: &OpenSquares,
    counter: Counter,
    share: Share,
) -> BigUint {
    if board.is_stuck() {
        return BigUint::ZERO;
    }
    if counter == Counter::Masks {
        return Masks::of(board).expect("it takes the board").count(share).await;
    }
    let Some(open) = board.to_lists().without_forced_rows() else { return BigUint::ZERO };
    match counter {
        Counter::Search { seconds } => {
            let mut count = 0_u64;
            open.cover().visit(seconds, share, |_| count += 1).await;
            count.into()
        }
        _ if share.owns(0) => clusters_of(&open).expect("it takes the board").count().await,
        _ => BigUint::ZERO,
    }
}

pub(in crate::placement) fn count_seconds(board: &OpenSquares) -> f64 {
    seconds(board, choose(board))
}

fn seconds(board: &OpenSquares, counter: Counter) -> f64 {
    match counter {
        _ if board.is_stuck() => 0.0,
        Counter::Masks => Masks::of(board).map_or(0.0, |masks| masks.seconds()),
        Counter::Clusters { seconds } | Counter::Search { seconds } => seconds,
    }
}

/// A trial of each method that can take the board.
pub(in crate::placement) fn trials(board: &OpenSquares) -> Vec<PreparedCount> {
    let chosen = choose(board);
    let mut trials = Masks::of(board).map_or(Vec::new(), |masks| match masks {
        Masks::Queens(rows) => queens::trials(&rows),
        Masks::Bishops(rows) => bishops::trials(&rows),
        Masks::Rooks(rows) => rooks::trials(&rows),
    });
    trials.iter_mut().for_each(|trial| trial.is_chosen &= chosen == Counter::Masks);
    let Some(open) = board.to_lists().without_forced_rows() else { return trials };
    let clusters = clusters_of(&open)
        .map(|clusters| ("bishops clusters", Counter::Clusters { seconds: clusters.seconds() }));
    let search =
        ("exact covers", Counter::Search { seconds: search_seconds(&open, f64::INFINITY) });
    for (method, counter) in clusters.into_iter().chain([search]) {
        let is_chosen = discriminant(&counter) == discriminant(&chosen);
        let (seconds, board) = (seconds(board, counter), board.clone());
        let work = async move { count_share(&board, counter, Share::WHOLE).await };
        trials.push(PreparedCount::new(method, seconds, is_chosen, work));
    }
    trials
}
