//! Checks a matrix with a number for each square: a knight's distances, or a queen's counts.

use super::findings::{Findings, Mismatch, Printed, Witness};
use super::matrix_reader::Matrix;
use super::pasted::Pasted;
use crate::{ExampleBoard, Labels, ReachGoal, Refusal, Result};
use itertools::Itertools;
use solver::board::{Offset, Square, Terrain, Window};
use solver::knight::{DistanceMap, KnightQuery};
use solver::reach::{DIRECTIONS, ReachQuery, queen_only_map};

/// Programs write such a number for a square that was never reached.
const LEAST_INFINITY: u64 = 999;

/// What a matrix should be.
struct Truth {
    /// Whatever stands on a blocked square is taken for its mark.
    terrain: Terrain,
    window: Window,
    values: Vec<Option<u64>>,
    /// The answer for the position itself.
    answer: i64,
    /// A search that ends at this square leaves others without a value.
    target: Option<Square>,
}

fn window_at(corner: Square, matrix: &Matrix) -> Result<Window> {
    Ok(Window::new(corner, matrix.lines.len() as u32, matrix.cols as u32)?)
}

/// Refuses a matrix that is not the size of the board.
fn whole_board(matrix: &Matrix, (board_rows, board_cols): (i64, i64)) -> Result<Window> {
    match (matrix.lines.len() as i64, matrix.cols as i64) {
        size if size == (board_rows, board_cols) => window_at(Square::new(1, 1), matrix),
        (rows, cols) => Err(Refusal::MatrixSize { rows, cols, board_rows, board_cols }),
    }
}

pub(super) async fn examine_distances(
    mut matrix: Matrix,
    pasted: Pasted,
    query: &KnightQuery,
    labels: Labels,
) -> Result<Findings> {
    let zeros = matrix.cells.iter().positions(|&cell| cell == Some(0)).collect_vec();
    let window = match (query.rows.zip(query.cols), zeros.first()) {
        (Some(size), _) => whole_board(&matrix, size)?,
        // On the infinite board, its 0 says where it lies.
        (None, Some(zero)) => {
            let (down, right) = ((zero / matrix.cols) as i64, (zero % matrix.cols) as i64);
            window_at(query.from + Offset::new(-down, -right), &matrix)?
        }
        (None, None) => return Err(Refusal::MatrixWithoutStart),
    };
    let terrain = query.terrain()?;
    let values = DistanceMap::new(terrain.clone(), query.from)?.distances(window).await?;
    if let [zero] = zeros[..]
        && values[zero].is_some_and(|moves| moves > 0)
    {
        return Err(Refusal::OtherPosition.on_line(matrix.lines[zero / matrix.cols]));
    }
    let infinity = LEAST_INFINITY.max(2 * matrix.cells.len() as u64);
    matrix.cells.iter_mut().for_each(|cell| *cell = cell.filter(|&moves| moves < infinity));
    let answer = query.route()?.distance().await?.map_or(-1, |fewest| fewest as i64);
    let truth = Truth { terrain, window, values, answer, target: Some(query.to) };
    let shown = |values, wrong| ExampleBoard::Distances { query: query.clone(), values, wrong };
    compare(&matrix, pasted, &truth, shown, labels)
}

pub(super) async fn examine_counts(
    matrix: Matrix,
    pasted: Pasted,
    query: &ReachQuery,
    goal: ReachGoal,
    labels: Labels,
) -> Result<Findings> {
    let (window, terrain) = (whole_board(&matrix, (query.rows, query.cols))?, query.terrain()?);
    let mut values = queen_only_map(&terrain, window).await?;
    if goal == ReachGoal::Queen {
        for (square, count) in window.squares().zip(&mut values) {
            let king = DIRECTIONS.iter().filter(|&&step| terrain.is_free(square + step)).count();
            *count = count.map(|count| count + king as u64);
        }
    }
    let answer = goal.count_in(&query.reach()?) as i64;
    let truth = Truth { terrain, window, values, answer, target: None };
    let shown = |values, wrong| ExampleBoard::Counts { query: query.clone(), values, wrong };
    compare(&matrix, pasted, &truth, shown, labels)
}

fn compare(
    matrix: &Matrix,
    mut pasted: Pasted,
    truth: &Truth,
    shown: impl FnOnce(Vec<(Square, u64)>, Vec<Square>) -> ExampleBoard,
    labels: Labels,
) -> Result<Findings> {
    let cells = || {
        let all = truth.window.squares().enumerate();
        let free = all.filter(|(_, square)| truth.terrain.is_free(*square));
        free.map(|(index, square)| {
            (square, matrix.cells[index], truth.values[index], matrix.lines[index / matrix.cols])
        })
    };
    let mut wrong: Vec<_> = cells().filter(|(_, given, due, _)| given != due).collect();
    let has_target =
        cells().any(|(square, given, ..)| Some(square) == truth.target && given.is_some());
    let unfilled = wrong.len();
    if has_target && wrong.iter().all(|cell| cell.1.is_none()) {
        wrong.clear();
    }
    // A picture of a path or of the squares under attack is mostly one value, which says nothing.
    let is_ground =
        |ground| 2 * wrong.iter().filter(|cell| cell.1 == ground).count() > cells().count().max(9);
    let is_drawing = cells().all(|cell| cell.1 <= Some(2)) && cells().any(|cell| cell.2 > Some(4));
    let is_picture = is_ground(Some(0)) || is_ground(None) && truth.target.is_none() || is_drawing;
    if !wrong.is_empty() && is_picture {
        return Err(Refusal::NotUnderstood.on_line(matrix.lines[0]));
    }

    // The nearest wrong distance is the one from which the others follow.
    let first = wrong.iter().min_by_key(|cell| cell.2.unwrap_or(u64::MAX));
    let first = first.map(|&(square, given, due, line)| Witness {
        line: Some(line),
        mismatch: Mismatch::Cell { square, given, due },
    });
    let witnesses = first.into_iter().chain(pasted.miscounts(truth.answer, true)?).collect();
    let values = cells().filter_map(|(square, given, ..)| Some((square, given?))).collect();
    let example = shown(values, wrong.iter().map(|cell| cell.0).collect());
    let printed = Printed::Matrix { cells: cells().count(), wrong: wrong.len(), unfilled, example };
    let (board, skipped) = (truth.terrain.board(), pasted.skipped);
    Ok(Findings { witnesses, is_complete: unfilled == 0, skipped, board, labels, printed })
}
