//! Places very many queens or bishops by local search, after Sosič and Gu's method for queens.
//!
//! Each row first takes a random safe square, if a few draws find one; that settles all but a
//! handful. Pieces still attacked then try random moves that add no attacks. Queens only ever
//! swap columns, so only their diagonals can clash. The search can fail, and that proves nothing.

use super::draw::{below, shuffled};
use crate::board::{Piece, line_count};
use crate::job::{Pace, pause, report};
use crate::placement::constraints::Constraints;
use fastrand::Rng;

/// Random squares that a row tries before it settles for an attacked one.
const DRAWS: usize = 256;
/// Passes over the rows after which an attempt is taken to be trapped, and a fresh one starts.
const PASSES: usize = 24;
/// Draws after which the repair gives up: a second or two's worth, and more for a large board.
const EFFORT: usize = 10_000_000;
const EFFORT_PER_ROW: usize = 50;

/// A solution that keeps the `pinned` columns, counted from 0, or `None` on giving up.
pub(super) async fn repair(
    puzzle: &Constraints,
    pinned: &[Option<usize>],
    random: &mut Rng,
) -> Option<Vec<usize>> {
    let (movable, fixed): (Vec<usize>, Vec<usize>) =
        (0..puzzle.n).partition(|&row| pinned[row].is_none());
    let mut pace = Pace::default();
    let mut effort = 0;
    loop {
        let columns = shuffled(pinned, random, &mut pace).await;
        let mut board = Assignment { puzzle, columns, occupancy: vec![0; line_count(puzzle.n)] };
        for &row in &fixed {
            board.put(row);
        }
        effort += fixed.len();
        pause().await;

        for (index, &row) in movable.iter().enumerate() {
            let mut draws = 0;
            while draws < DRAWS && board.attacks_on(row) > 0 {
                board.apply(board.random_move(row, &movable[index..], random));
                draws += 1;
            }
            board.put(row);
            effort += 1 + draws;
            if pace.is_due(60 + 30 * draws) {
                report(index as f64 / movable.len() as f64).await;
            }
        }

        for _ in 0..PASSES {
            let mut settled = true;
            for &row in &movable {
                let mut draws = 0;
                while draws < DRAWS && board.is_attacked(row) {
                    board.try_move(board.random_move(row, &movable, random));
                    draws += 1;
                }
                settled &= draws == 0;
                effort += 1 + draws;
                if effort > EFFORT + EFFORT_PER_ROW * puzzle.n {
                    return None;
                }
                if pace.is_due(20 + 100 * draws) {
                    pause().await;
                }
            }
            if settled {
                return Some(board.columns);
            }
        }
    }
}

/// A column for the piece of each row. The pieces may attack each other.
struct Assignment<'a> {
    puzzle: &'a Constraints,
    columns: Vec<usize>,
    /// How many pieces stand on each diagonal, which is never more than a few. Bytes miss the
    /// processor's cache less often.
    occupancy: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Move {
    Swap(usize, usize),
    Shift { row: usize, col: usize },
}

impl Assignment<'_> {
    fn diagonals(&self, row: usize) -> impl Iterator<Item = usize> + use<> {
        Piece::Bishop.lines(self.puzzle.n, row, self.columns[row])
    }

    /// Pieces on the diagonals of `row`'s square, and one more if it is forbidden.
    #[inline]
    fn attacks_on(&self, row: usize) -> u32 {
        let pieces: u32 = self.diagonals(row).map(|line| u32::from(self.occupancy[line])).sum();
        pieces + u32::from(self.puzzle.is_forbidden(row, self.columns[row]))
    }

    /// Whether the piece of `row` is attacked. It is on the board, so it counts itself twice.
    #[inline]
    fn is_attacked(&self, row: usize) -> bool {
        self.attacks_on(row) > 2
    }

    /// Puts the piece of `row` on the board, and returns the number of attacks that this adds.
    #[inline]
    fn put(&mut self, row: usize) -> u32 {
        let attacks = self.attacks_on(row);
        self.diagonals(row).for_each(|line| self.occupancy[line] += 1);
        attacks
    }

    /// Takes the piece of `row` off the board, and returns the number of attacks that this ends.
    fn lift(&mut self, row: usize) -> u32 {
        self.diagonals(row).for_each(|line| self.occupancy[line] -= 1);
        self.attacks_on(row)
    }

    #[inline]
    fn random_move(&self, row: usize, partners: &[usize], random: &mut Rng) -> Move {
        if self.puzzle.piece.holds_column() {
            Move::Swap(row, partners[below(partners.len(), random)])
        } else {
            Move::Shift { row, col: below(self.puzzle.n, random) }
        }
    }

    /// Moves lifted pieces, and returns the move that undoes it.
    #[inline]
    fn apply(&mut self, change: Move) -> Move {
        match change {
            Move::Swap(one, other) => {
                self.columns.swap(one, other);
                change
            }
            Move::Shift { row, col } => {
                Move::Shift { row, col: std::mem::replace(&mut self.columns[row], col) }
            }
        }
    }

    /// Keeps `change` unless it adds to the attacks: sideways moves lead out of local minima.
    fn try_move(&mut self, change: Move) {
        let rows: &[usize] = match change {
            Move::Swap(one, other) if one == other => return,
            Move::Swap(one, other) => &[one, other],
            Move::Shift { row, .. } => &[row],
        };
        let mut perform = |change| {
            let ended: u32 = rows.iter().map(|&row| self.lift(row)).sum();
            let undo = self.apply(change);
            let added: u32 = rows.iter().map(|&row| self.put(row)).sum();
            (undo, added <= ended)
        };
        if let (undo, false) = perform(change) {
            perform(undo);
        }
    }
}
