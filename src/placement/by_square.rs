//! The counts on squares for rooks and bishops: one count with a piece on each.

use super::constraints::Constraints;
use super::count::{Share, dispatch};
use super::family::moved;
use super::open_squares::{OpenSquares, pins_left_out};
use super::subtask::{Subtask, SubtaskResult, Work};
use super::threats::{indexes, square_at};
use super::{SquareCounts, pool};
use crate::board::Square;
use crate::job::{part, pause};
use num_bigint::BigUint;

const SAMPLED_SQUARES: usize = 7;

/// The `board` is what `puzzle` leaves open.
pub(super) async fn count(puzzle: &Constraints, board: &OpenSquares) -> SquareCounts {
    let (mirrors, squares) = squares_to_count(puzzle, board);
    let counts = match pool::subtasks_for(seconds(puzzle, board)) {
        None => count_on(board, &squares, Share::WHOLE).await,
        Some(subtasks) => {
            let hands = Vec::from_iter(squares.chunks(squares.len().div_ceil(subtasks as usize)));
            let shares = subtasks.div_ceil(hands.len() as u32);
            let subtask = |index: usize| {
                let share = Share::nth(index / hands.len(), shares);
                Subtask(Work::CountOn(board.clone(), hands[index % hands.len()].to_vec(), share))
            };
            let results = pool::deal(hands.len() * shares as usize, subtask).await;
            results.into_iter().flat_map(SubtaskResult::squares).collect()
        }
    };
    let mut all = Vec::new();
    for (square, count) in counts {
        let mut images =
            Vec::from_iter(mirrors.iter().map(|&image| image_of(square, image, puzzle)));
        images.sort_unstable();
        images.dedup();
        all.extend(images.into_iter().map(|image| (image, count.clone())));
    }
    // Every solution has one piece in any row, and one on each pin.
    let in_first_row = all.iter().filter(|(square, _)| square.row == all[0].0.row);
    let total: BigUint = in_first_row.map(|(_, count)| count).sum();
    all.into_iter().chain(pins_left_out(puzzle).iter().map(|&pin| (pin, total.clone()))).collect()
}

/// For each of `squares`, the share of the count with a piece there.
pub(super) async fn count_on(
    board: &OpenSquares,
    squares: &[Square],
    share: Share,
) -> Vec<(Square, BigUint)> {
    let (span, mut counts) = (1.0 / squares.len() as f64, Vec::new());
    for (index, &square) in squares.iter().enumerate() {
        let pinned = placing(board, square);
        let count = dispatch::count_share(&pinned, dispatch::choose(&pinned), share);
        counts.push((square, part(index as f64 * span, span, count).await));
        pause().await;
    }
    counts
}

/// From the counts with a piece on a few of the squares.
pub(super) fn seconds(puzzle: &Constraints, board: &OpenSquares) -> f64 {
    let (_, squares) = squares_to_count(puzzle, board);
    let sample = squares.iter().step_by(squares.len() / SAMPLED_SQUARES + 1);
    let seconds = sample.clone().map(|&square| dispatch::count_seconds(&placing(board, square)));
    seconds.sum::<f64>() * squares.len() as f64 / sample.count().max(1) as f64
}

/// The mirror images that leave the puzzle as it is, and the open squares that they do not stand for.
fn squares_to_count(puzzle: &Constraints, board: &OpenSquares) -> (Vec<usize>, Vec<Square>) {
    let keeps = |image, marks: &[Square]| {
        marks.iter().all(|&mark| marks.binary_search(&image_of(mark, image, puzzle)).is_ok())
    };
    let is_symmetry =
        |&image: &usize| keeps(image, &puzzle.pinned) && keeps(image, &puzzle.forbidden);
    // Where only the top row is listed, it stands for no other.
    let images = if puzzle.unpinned_rows() == 0 { 0..1 } else { 0..4 };
    let mirrors = Vec::from_iter(images.filter(is_symmetry));
    let is_first =
        |&square: &Square| mirrors.iter().all(|&image| square <= image_of(square, image, puzzle));
    let squares =
        board.to_lists().squares().map(|(row, col)| square_at(row, col)).filter(is_first).collect();
    (mirrors, squares)
}

fn image_of(square: Square, image: usize, puzzle: &Constraints) -> Square {
    let (row, col) = moved(indexes(&square), image, puzzle.n - 1);
    square_at(row, col)
}

fn placing(board: &OpenSquares, square: Square) -> OpenSquares {
    let ((row, col), mut pinned) = (indexes(&square), board.clone());
    let row = match board {
        OpenSquares::Masks(_) => row,
        OpenSquares::Lists(lists) => lists.rows.partition_point(|listed| listed.index < row),
    };
    pinned.place(row, col as u32);
    pinned
}
