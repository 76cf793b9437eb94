//! The fewest moves between two squares when nothing is blocked, in constant time.

use super::MOVES;
use crate::board::{Board, Square};

/// The fewest moves from `from` to `to` on `board` with nothing blocked, or `None` if there is no
/// route or a square is off the board. Exact for all coordinates within ±2^61.
///
/// ```
/// use chessboard_lab::board::{Board, Square};
/// use chessboard_lab::knight::open_distance;
///
/// let (corner, next_to_it) = (Square::new(1, 1), Square::new(2, 2));
/// assert_eq!(open_distance(Board::INFINITE, corner, next_to_it), Some(2));
/// assert_eq!(open_distance(Board::bounded(8, 8)?, corner, next_to_it), Some(4));
/// assert_eq!(open_distance(Board::bounded(3, 3)?, corner, next_to_it), None);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub fn open_distance(board: Board, from: Square, to: Square) -> Option<u64> {
    if !board.contains(from) || !board.contains(to) {
        return None;
    }
    let transposed = |square: Square| Square::new(square.col, square.row);
    match board.size() {
        None => Some(on_plane(from.row.abs_diff(to.row), from.col.abs_diff(to.col))),
        Some((rows, cols)) if rows <= cols => on_rectangle(rows, cols, from, to),
        Some((rows, cols)) => on_rectangle(cols, rows, transposed(from), transposed(to)),
    }
}

/// The distance on the infinite board between squares that are so many rows and columns apart.
fn on_plane(down: u64, across: u64) -> u64 {
    match (down.max(across), down.min(across)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // A move gains at most 2 along one axis, and at most 3 along both together.
            let at_least = long.div_ceil(2).max(long.saturating_add(short).div_ceil(3));
            // Each move changes the colour of the square, which fixes the parity.
            at_least + ((at_least ^ long ^ short) & 1)
        }
    }
}

/// The distance on a board with no more rows than columns. Edges matter only where they cut off
/// every one of the plane's shortest paths, and those cases are few.
fn on_rectangle(rows: i64, cols: i64, from: Square, to: Square) -> Option<u64> {
    let (down, across) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let in_end_column = |square: Square| square.col == 1 || square.col == cols;
    let in_corner =
        |square: Square| in_end_column(square) && (square.row == 1 || square.row == rows);
    match (rows, down, across) {
        (1, ..) => (across == 0).then_some(0),
        // The only moves go two columns along and into the other row.
        (2, ..) => (across % 4 == 2 * down).then_some(across / 2),
        (3, ..) if cols <= 4 => on_tiny_board(rows, cols, from, to),
        // In each of these, the shorter paths of the plane all leave the board.
        (_, 1, 1) if in_corner(from) || in_corner(to) => Some(4),
        (3, 0, 2) if from.row == 2 => Some(4),
        (4, 3, 0) if in_end_column(from) => Some(5),
        (4, 0, 3) if cols == 4 && in_corner(from) => Some(5),
        _ => Some(on_plane(down, across)),
    }
}

/// Searches 3 x 3 or 3 x 4, where exceptions are the rule. A set of squares is one bit for each.
#[cold]
fn on_tiny_board(rows: i64, cols: i64, from: Square, to: Square) -> Option<u64> {
    let bit = |Square { row, col }| {
        let on_board = (1..=rows).contains(&row) && (1..=cols).contains(&col);
        if on_board { 1u16 << ((row - 1) * 4 + col - 1) } else { 0 }
    };
    let (mut seen, mut wave, mut moves) = (0, bit(from), 0);
    while wave != 0 {
        if wave & bit(to) != 0 {
            return Some(moves);
        }
        seen |= wave;
        let mut next = 0;
        while wave != 0 {
            let index = i64::from(wave.trailing_zeros());
            let square = Square::new(index / 4 + 1, index % 4 + 1);
            next = MOVES.iter().fold(next, |set, &step| set | bit(square + step));
            wave &= wave - 1;
        }
        wave = next & !seen;
        moves += 1;
    }
    None
}
