//! The ways in which a variable can hold the pieces, and the moves that each of its changes makes.

use super::course::Course;
use crate::watch::variables::{Change, Name, cells, numbers};
use solver::board::Square;
use trace::{Kind, List, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub name: Name,
    pub layout: Layout,
    /// The index of the first row, and the number of the first column: 0 or 1.
    pub first_row: i64,
    pub first_col: i64,
    /// Whether rows and columns are exchanged.
    pub is_turned: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// The column of each row. What follows the row last written is left over from earlier.
    Columns,
    /// The same, where all of it always counts.
    Permutation,
    /// A matrix, in which this stands for a piece.
    Grid(Value),
    Squares,
}

/// Builds the course of a run from the changes of its board.
pub(super) struct Follower<'a> {
    reading: &'a Reading,
    pub course: Course,
    /// Each piece, and the step at which the call that has placed it returns.
    pieces: Vec<(Square, u32)>,
    /// The items of a list, as they last were.
    items: Vec<Value>,
    /// The first step at which it changes within a recursion.
    search_start: u32,
    /// How many columns it has had, and how many of them were far off the board.
    pub columns: (usize, usize),
}

impl<'a> Follower<'a> {
    pub fn new(reading: &'a Reading, course: Course) -> Self {
        Self {
            reading,
            course,
            pieces: Vec::new(),
            items: Vec::new(),
            search_start: u32::MAX,
            columns: (0, 0),
        }
    }

    pub fn take(&mut self, Change { step, until, value }: &Change) {
        let Some(list) = value.as_list() else { return };
        if *until < u32::MAX {
            self.search_start = self.search_start.min(*step);
        }
        let pieces = match &self.reading.layout {
            Layout::Columns | Layout::Permutation => self.columns(list, *step, *until),
            Layout::Grid(marker) => {
                let marked = cells(value).into_iter().filter(|cell| cell.1 == *marker);
                self.in_order(marked.map(|([row, col], _)| self.square(row, col)).collect())
            }
            Layout::Squares => {
                let square = |item| Some(numbers(item)).filter(|pair| pair.len() == 2);
                let pairs = list.items.iter().map_while(square);
                self.in_order(pairs.map(|pair| self.square(pair[0], pair[1])).collect())
            }
        };
        if let Some(pieces) = pieces {
            self.pieces = pieces;
            self.note(*step);
        }
    }

    pub fn finish(mut self) -> Course {
        // A search for one solution returns from all its calls, and only then prints the board.
        if self.pieces.len() < self.course.n {
            self.unwind(u32::MAX - 1);
        }
        if matches!(self.reading.layout, Layout::Columns) && !self.reading.name.is_stacked {
            self.course.drop_setting_up(self.search_start);
        }
        self.course
    }

    fn note(&mut self, step: u32) {
        self.course.go_to(step, self.pieces.iter().map(|piece| piece.0));
    }

    fn square(&self, row: i64, col: i64) -> Square {
        let Reading { first_row, first_col, is_turned, .. } = *self.reading;
        let (row, col) = (row.saturating_add(1 - first_row), col.saturating_add(1 - first_col));
        if is_turned { Square::new(col, row) } else { Square::new(row, col) }
    }

    /// A list of columns keeps those of calls that have returned, and the board does not.
    fn unwind(&mut self, step: u32) {
        while let Some(&(_, until)) = self.pieces.last().filter(|piece| piece.1 <= step) {
            self.pieces.pop();
            // A move at this very step says more.
            if until < step {
                self.note(until);
            }
        }
    }

    /// Those that were there stay first.
    fn in_order(&self, mut squares: Vec<Square>) -> Option<Vec<(Square, u32)>> {
        let old = self.pieces.iter().map(|piece| piece.0);
        let kept = Vec::from_iter(old.filter(|square| squares.contains(square)));
        squares.retain(|square| !kept.contains(square));
        let all = Vec::from_iter(kept.into_iter().chain(squares).map(|square| (square, u32::MAX)));
        (all.len() <= 2 * self.course.n).then_some(all)
    }

    fn columns(&mut self, list: &List, step: u32, until: u32) -> Option<Vec<(Square, u32)>> {
        let (Reading { name, layout, first_row, first_col, .. }, n) = (self.reading, self.course.n);
        let skipped = usize::try_from(first_row - list.first).ok()?;
        let items = list.items.get(skipped..).filter(|_| list.kind != Kind::Set)?;
        let old = std::mem::replace(&mut self.items, items.to_vec());
        let is_fixed = old.len() == items.len() && items.len() >= n;
        let rows = match &list.written {
            _ if name.is_stacked || *layout == Layout::Permutation || !is_fixed => items.len(),
            Some(written) if written.len() >= n => items.len(),
            Some(written) => (written.start + 1).checked_sub(skipped).filter(|&rows| rows > 0)?,
            // Only the call has changed, and perhaps with it the copy of the list.
            None if old == items => return None,
            None => items.iter().zip(&old).position(|(new, old)| new != old)? + 1,
        };
        let is_left_over = is_fixed && !name.is_stacked && rows < items.len();
        if is_left_over {
            self.unwind(step);
        }
        let mut pieces = Vec::new();
        for (index, item) in items.iter().enumerate().take(rows) {
            let Some(col) = item.as_number().filter(|col| col >= first_col) else { break };
            let is_far_off = col - first_col > n as i64;
            self.columns = (self.columns.0 + 1, self.columns.1 + usize::from(is_far_off));
            if is_far_off || index > n {
                break;
            }
            let square = self.square(index as i64 + first_row, col);
            let known = self.pieces.get(index).filter(|known| known.0 == square);
            let until = if is_left_over { until } else { u32::MAX };
            pieces.push(known.copied().filter(|_| index + 1 < rows).unwrap_or((square, until)));
        }
        // What a long array has past the last row is no piece, unless it has just been put there.
        pieces.truncate(if rows == items.len() && items.len() > n + 1 - skipped {
            n
        } else {
            n + 1
        });
        Some(pieces)
    }
}
