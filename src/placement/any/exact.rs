//! Settles a marked board of any size by its *tight* rows and columns: those with few open squares.
//!
//! If the tight lines cannot all be filled, there is no solution. If they can, and are all the open
//! lines, that is a solution. Otherwise their pieces are pinned, and repair fills the roomy rest.

use super::repair::repair;
use crate::board::Piece;
use crate::job::{Pace, pause};
use crate::placement::constraints::Constraints;
use crate::placement::cover::{Cover, CoverBuilder, Line};
use crate::placement::free_rooks::spare_columns;
use crate::placement::matching::match_rows;
use crate::placement::tightest::Completion;
use fastrand::Rng;
use rustc_hash::FxHashSet;

/// The open rows share this many squares, and a line with no more than its share is tight. So up to
/// 1,000 open rows of queens are all tight.
const LISTED_SQUARES: usize = 1_000_000;

/// The board of `puzzle`, with the `pinned` columns of its rows.
pub(super) async fn settle(
    puzzle: &Constraints,
    pinned: &[Option<usize>],
    mut random: Rng,
) -> Completion {
    let board = OpenLines::new(puzzle, pinned);
    let (tight, squares) = board.tight_lines().await;
    if tight.is_empty() && !board.rows.is_empty() {
        return Completion::GaveUp;
    }
    if puzzle.piece == Piece::Queen && !board.may_hold_rooks().await {
        return Completion::Impossible;
    }
    let Some(chosen) = board.cover(&tight, &squares).await.first(&mut Pace::default()).await else {
        return Completion::Impossible;
    };
    let mut pinned = pinned.to_vec();
    for (row, col) in chosen.into_iter().map(|place| squares[place as usize]) {
        pinned[row] = Some(col);
    }
    // With every row pinned, this only copies the columns.
    repair(puzzle, &pinned, &mut random).await.map_or(Completion::GaveUp, Completion::Found)
}

/// What the pins leave of a board.
struct OpenLines<'a> {
    puzzle: &'a Constraints,
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_open: Box<dyn Fn(usize, usize) -> bool + 'a>,
}

impl<'a> OpenLines<'a> {
    fn new(puzzle: &'a Constraints, pinned: &[Option<usize>]) -> Self {
        let Constraints { piece, n, .. } = *puzzle;
        let rows = (0..n).filter(|&row| pinned[row].is_none()).collect();
        let columns = if piece.holds_column() { spare_columns(pinned) } else { (0..n).collect() };
        Self { puzzle, rows, columns, is_open: Box::new(puzzle.openness()) }
    }

    /// The tight lines, and the open squares on them.
    async fn tight_lines(&self) -> (Vec<Line>, Vec<(usize, usize)>) {
        let most = (LISTED_SQUARES / self.rows.len().max(1)).max(2);
        let columns = if self.puzzle.piece.holds_column() { &self.columns[..] } else { &[] };
        let (mut tight, mut squares) = (Vec::new(), Vec::new());
        let mut tight_rows = FxHashSet::default();
        let mut on_line = Vec::new();
        let mut pace = Pace::default();
        let lines = self.rows.iter().map(|&row| (row, true));
        for (index, is_row) in lines.chain(columns.iter().map(|&col| (col, false))) {
            on_line.clear();
            for &other in if is_row { &self.columns } else { &self.rows } {
                let square = if is_row { (index, other) } else { (other, index) };
                on_line.extend((self.is_open)(square.0, square.1).then_some(square));
                if pace.is_due(50) {
                    pause().await;
                }
                if on_line.len() > most {
                    break;
                }
            }
            if on_line.len() <= most {
                tight.push(if is_row { Line::Row(index) } else { Line::Column(index) });
                // A column leaves out the squares that a tight row has listed.
                squares.extend(on_line.iter().filter(|(row, _)| !tight_rows.contains(row)));
                tight_rows.extend(is_row.then_some(index));
            }
        }
        (tight, squares)
    }

    /// Whether the open rows can each have a column, if they are few enough to ask. A search would
    /// take for ever to see that twenty rows do not fit in nineteen columns.
    async fn may_hold_rooks(&self) -> bool {
        let places: Vec<usize> = (0..self.rows.len()).collect();
        let is_allowed = |row: usize, col: usize| (self.is_open)(self.rows[row], self.columns[col]);
        places.len() > LISTED_SQUARES.isqrt()
            || match_rows(&places, is_allowed, &mut Pace::default()).await.is_some()
    }

    /// The problem of filling the `tight` lines from `squares`.
    async fn cover(&self, tight: &[Line], squares: &[(usize, usize)]) -> Cover {
        let mut cover = CoverBuilder::new(self.puzzle.piece, self.puzzle.n, tight.iter().copied());
        let mut pace = Pace::default();
        for &square in squares {
            cover.add(square);
            if pace.is_due(100) {
                pause().await;
            }
        }
        cover.build()
    }
}

#[cfg(test)]
mod tests {
    //! The seeded search settles small boards first, so only here can they test this one.

    use super::*;
    use crate::board::{Square, Window};
    use crate::job::finish;
    use crate::placement::Puzzle;

    #[test]
    fn crowded_boards_agree_with_the_search_in_order() {
        let mut random = Rng::with_seed(2026);
        let mut solvable = 0;
        for piece in [Piece::Queen, Piece::Bishop].repeat(200) {
            let n = random.u32(1..=30);
            let per_row = if piece == Piece::Queen { random.u32(5..=9) } else { random.u32(2..=5) };
            let board = Window::new(Square::new(1, 1), n, n).unwrap();
            let (open, forbidden): (Vec<_>, _) =
                board.squares().partition(|_| random.u32(..n) < per_row);
            let pins = random.choice(open).into_iter().filter(|_| random.bool()).collect();
            let puzzle = Puzzle::new(piece, n.into()).unwrap();
            let puzzle = puzzle.with_forbidden(forbidden).unwrap().with_pinned(pins).unwrap();

            let first = finish(puzzle.solution(&1_u32.into())).unwrap();
            match finish(settle(&puzzle, &puzzle.pinned_columns().unwrap(), random.fork())) {
                Completion::Found(columns) => {
                    let columns: Vec<_> = columns.iter().map(|&col| col as u32 + 1).collect();
                    assert!(puzzle.is_solution(&columns), "{puzzle:?}");
                    solvable += 1;
                }
                Completion::Impossible => assert_eq!(first, None, "{puzzle:?}"),
                Completion::GaveUp => panic!("{puzzle:?}"),
            }
        }
        assert!((100..300).contains(&solvable), "{solvable}");
    }
}
