//! The ways to say which squares carry a mark. Each visits only the squares in view, so the cost of
//! a picture does not depend on the size of the board.

use js::incoming;
use macro_rules_attribute::apply;
use num_bigint::BigInt;
use protocol::Mark;
use solver::board::{Offset, Square, Window};
use std::borrow::Borrow;

/// Marks past this many are specks of under a pixel, and an even sample of them looks the same.
const MOST_VISITS: usize = 12_000;
/// With more squares than this in view, a square is under a pixel.
const MOST_TOLD_APART: f64 = 1_440_000.0;
const MOST_ALONG_A_RAY: i64 = 500;

/// The squares in view. Unlike a [`Window`], it can be as large as a board.
#[apply(incoming!)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Square,
    pub rows: f64,
    pub cols: f64,
}

impl Area {
    pub fn whole(rows: i64, cols: i64) -> Self {
        Self { corner: Square::new(1, 1), rows: rows as f64, cols: cols as f64 }
    }

    /// The bottom right square. A size past 2^53 may have been rounded down, so it gets some slack.
    pub(super) fn last(self) -> Square {
        let length = |size: f64| size as i64 + (size * f64::EPSILON) as i64 - 1;
        self.corner + Offset::new(length(self.rows), length(self.cols))
    }

    fn contains(self, square: Square) -> bool {
        let last = self.last();
        (self.corner.row..=last.row).contains(&square.row)
            && (self.corner.col..=last.col).contains(&square.col)
    }

    /// Its part that is inside `window`.
    pub(super) fn within(self, window: Window) -> Self {
        let ((rows, cols), first, last) = (window.size(), window.corner(), self.last());
        let corner = Square::new(first.row.max(self.corner.row), first.col.max(self.corner.col));
        let rows = ((first.row + i64::from(rows)).min(last.row + 1) - corner.row).max(0);
        let cols = ((first.col + i64::from(cols)).min(last.col + 1) - corner.col).max(0);
        Self { corner, rows: rows as f64, cols: cols as f64 }
    }

    /// The squares of a small area, in reading order.
    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |down| (0..self.cols as i64).map(move |right| Offset::new(down, right));
        (0..self.rows as i64).flat_map(row).map(move |offset| self.corner + offset)
    }

    /// Every how many of `count` marks are worth a visit.
    fn stride(self, count: usize) -> usize {
        if self.rows * self.cols > MOST_TOLD_APART { count.div_ceil(MOST_VISITS).max(1) } else { 1 }
    }
}

/// A value for some squares of a window.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Values {
    Small(Vec<Option<u64>>),
    Large(Vec<Option<BigInt>>),
}

impl Values {
    pub(super) fn at(&self, index: usize) -> Option<BigInt> {
        match self {
            Self::Small(values) => values[index].map(BigInt::from),
            Self::Large(values) => values[index].clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// In reading order.
    Listed(Vec<Square>),
    /// One piece, which slides when it moves.
    Piece(Square),
    Numbered(Vec<(Square, u64)>),
    /// The columns of one piece in each row from the top, which slides along its row.
    Rows(Vec<u32>),
    /// The squares from `first` to `last` steps away from `from`.
    Ray {
        from: Square,
        step: Offset,
        first: i64,
        last: i64,
    },
    Map(Window, Values),
}

/// One kind of mark on some squares.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub(crate) mark: Mark,
    pub(crate) shape: Shape,
}

impl Layer {
    pub(crate) fn is_empty(&self) -> bool {
        match &self.shape {
            Shape::Listed(squares) => squares.is_empty(),
            Shape::Numbered(squares) => squares.is_empty(),
            Shape::Rows(columns) => columns.is_empty(),
            Shape::Ray { first, last, .. } => last < first,
            Shape::Piece(_) | Shape::Map(..) => false,
        }
    }

    /// `None` if it does not mark `square`, and otherwise its value there, if it has one.
    pub(crate) fn at(&self, square: Square) -> Option<Option<BigInt>> {
        let mut found = None;
        let area = Area { corner: square, rows: 1.0, cols: 1.0 };
        self.visit(area, &mut |_, value| found = Some(value));
        found
    }

    /// Visits its squares inside `area` with their values, or a sample if they are too many to see.
    pub(super) fn visit(&self, area: Area, visit: &mut dyn FnMut(Square, Option<BigInt>)) {
        let (first, last) = (area.corner, area.last());
        let mut offer = |square, value| {
            if area.contains(square) {
                visit(square, value);
            }
        };
        match &self.shape {
            Shape::Piece(square) => offer(*square, None),
            Shape::Listed(squares) => {
                let start = squares.partition_point(|square| square.row < first.row);
                let end = squares.partition_point(|square| square.row <= last.row);
                let sample = squares[start..end].iter().step_by(area.stride(end - start));
                sample.for_each(|&square| offer(square, None));
            }
            Shape::Numbered(squares) => {
                let sample = squares.iter().step_by(area.stride(squares.len()));
                for &(square, number) in sample.filter(|(square, _)| area.contains(*square)) {
                    offer(square, Some(number.into()));
                }
            }
            Shape::Rows(columns) => {
                // As many are drawn whatever share of the columns is in view.
                let in_view = area.rows * (area.cols / columns.len() as f64).min(1.0);
                let rows = first.row.max(1)..=last.row.min(columns.len() as i64);
                for row in rows.step_by(area.stride(in_view as usize)) {
                    offer(Square::new(row, columns[row as usize - 1].into()), None);
                }
            }
            &Shape::Ray { from, step, first: mut near, last: mut far } => {
                let (to_first, to_last) = (first - from, last - from);
                let axes = [
                    (step.down, to_first.down, to_last.down),
                    (step.right, to_first.right, to_last.right),
                ];
                for (step, one, other) in axes.into_iter().filter(|axis| axis.0 != 0) {
                    near = near.max((one * step).min(other * step));
                    far = far.min((one * step).max(other * step));
                }
                let stride = 1 + (far - near).max(0) / MOST_ALONG_A_RAY;
                while near <= far {
                    offer(from + step * near, None);
                    near += stride;
                }
            }
            Shape::Map(window, values) => {
                for square in area.within(*window).squares() {
                    if let Some(value) = window.index_of(square).and_then(|index| values.at(index))
                    {
                        offer(square, Some(value));
                    }
                }
            }
        }
    }

    pub(crate) fn on(mark: Mark, squares: impl IntoIterator<Item = impl Borrow<Square>>) -> Self {
        let mut squares: Vec<Square> = squares.into_iter().map(|square| *square.borrow()).collect();
        squares.sort_unstable();
        Self::shaped(mark, Shape::Listed(squares))
    }

    pub(crate) fn along(mark: Mark, from: Square, step: Offset, first: i64, last: i64) -> Self {
        Self::shaped(mark, Shape::Ray { from, step, first, last })
    }

    pub(crate) fn mapped(mark: Mark, window: Window, values: &[Option<u64>]) -> Self {
        Self::shaped(mark, Shape::Map(window, Values::Small(values.to_vec())))
    }

    /// A map of some squares that lie close together.
    pub(crate) fn charted(mark: Mark, values: &[(Square, u64)]) -> Self {
        let squares: Vec<_> = values.iter().map(|entry| entry.0).collect();
        let window = corners_of(&squares).and_then(|[first, last]| {
            let Offset { down, right } = last - first;
            Window::new(first, down as u32 + 1, right as u32 + 1).ok()
        });
        let Some(window) = window else { return Self::shaped(mark, Shape::Listed(Vec::new())) };
        let mut cells = vec![None; window.area()];
        for (square, value) in values {
            window.index_of(*square).into_iter().for_each(|index| cells[index] = Some(*value));
        }
        Self::shaped(mark, Shape::Map(window, Values::Small(cells)))
    }

    pub(crate) fn shaped(mark: Mark, shape: Shape) -> Self {
        Self { mark, shape }
    }
}

/// The top left and bottom right corners of the smallest rectangle around some squares.
pub(crate) fn corners_of(squares: &[Square]) -> Option<[Square; 2]> {
    let rows = || squares.iter().map(|square| square.row);
    let cols = || squares.iter().map(|square| square.col);
    Some([Square::new(rows().min()?, cols().min()?), Square::new(rows().max()?, cols().max()?)])
}
