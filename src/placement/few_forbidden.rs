//! Counts queens around a few forbidden squares as the empty board's total, less the solutions that
//! use one of them. A forbidden square leaves no symmetry, and a pin leaves little to count.

use super::Piece;
use super::candidates::Candidates;
use super::constraints::Constraints;
use super::count::dispatch;
use super::open_squares::OpenSquares;
use crate::job::part;
use crate::limits;
use num_bigint::BigUint;

/// Each costs about as much as the total, and a count without symmetry about five times as much.
const MOST_SQUARES: usize = 5;
/// Smaller boards are counted before the estimates are made.
const LEAST_SIZE: usize = 14;

/// The empty board, and then one for each forbidden square, with the time of each.
pub(super) struct Difference(Vec<(OpenSquares, f64)>);

impl Difference {
    /// `None` unless it is quicker than counting `board`, which is what `puzzle` leaves open.
    pub fn of(puzzle: &Constraints, board: &OpenSquares) -> Option<Self> {
        let Constraints { piece, n, pinned, forbidden } = puzzle;
        let suits = *piece == Piece::Queen
            && (LEAST_SIZE..=limits::COUNTED_QUEENS).contains(n)
            && pinned.is_empty()
            && (1..=MOST_SQUARES).contains(&forbidden.len());
        // A solution is taken off for the first forbidden square that it uses.
        let term = |at: Option<usize>| {
            let pinned = Vec::from_iter(at.map(|at| forbidden[at]));
            let forbidden = forbidden[..at.unwrap_or(0)].to_vec();
            let board =
                OpenSquares::Masks(Candidates::of(&Constraints { pinned, forbidden, ..*puzzle }));
            let seconds = dispatch::count_seconds(&board);
            (board, seconds)
        };
        let terms = [None].into_iter().chain((0..forbidden.len()).map(Some));
        let difference = suits.then(|| Self(terms.map(term).collect()))?;
        (difference.seconds() < dispatch::count_seconds(board)).then_some(difference)
    }

    pub fn seconds(&self) -> f64 {
        self.0.iter().map(|(_, seconds)| seconds).sum()
    }

    pub async fn count(&self) -> BigUint {
        let (mut counts, mut done) = (Vec::new(), 0.0);
        for (board, seconds) in &self.0 {
            let span = seconds / self.seconds();
            counts.push(part(done, span, dispatch::count(board)).await);
            done += span;
        }
        &counts[0] - counts[1..].iter().sum::<BigUint>()
    }
}
