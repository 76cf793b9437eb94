//! Fits what the user has set to a board of another size. Nothing is dropped: what has no room is
//! set [aside](protocol::position::Aside), and returns when it has.

use checker::Labels;
use solver::board::{Offset, Square};
use solver::limits::COORDINATE;

/// The new board, whose sides have not been checked yet.
#[derive(Clone, Copy)]
pub(super) struct Resize {
    /// `None` for the infinite board.
    size: Option<(i64, i64)>,
    /// How far every square goes.
    shift: Offset,
}

impl Resize {
    pub fn to(size: Option<(i64, i64)>) -> Self {
        Self { size, shift: Offset::new(0, 0) }
    }

    /// Chess labels count rows from the bottom, so rows come and go at the top, and a1 stays a1.
    pub fn keeping_names(self, labels: Labels, old_rows: Option<i64>) -> Self {
        let added = self.size.zip(old_rows).map(|((rows, _), old)| rows.saturating_sub(old));
        let down = added.filter(|_| labels == Labels::Chess).unwrap_or(0);
        Self { shift: Offset::new(down, 0), ..self }
    }

    /// Labels from 0 hold on a bounded board only, so gaining or losing edges moves every square.
    pub fn crossing(self, labels: Labels, was_bounded: bool) -> Self {
        let by = i64::from(self.size.is_some()) - i64::from(was_bounded);
        if labels == Labels::Zero { Self { shift: Offset::new(by, by), ..self } } else { self }
    }

    /// A square that must be on the board waits on the nearest one.
    pub fn fit_subject(self, square: &mut Square, aside: &mut Option<Square>) {
        let wanted = self.shifted(aside.unwrap_or(*square));
        *square = self.nearest(wanted);
        *aside = Some(wanted).filter(|wanted| wanted != square);
    }

    pub fn fit_list(self, list: &mut Vec<Square>, aside: &mut Vec<Square>, occupied: &[Square]) {
        aside.append(list);
        aside.iter_mut().for_each(|square| *square = self.shifted(*square));
        self.bring_back(list, aside, occupied);
    }

    /// Returns to `list` the squares that are on the board and not `occupied`.
    pub fn bring_back(self, list: &mut Vec<Square>, aside: &mut Vec<Square>, occupied: &[Square]) {
        let has_room = |square: &mut Square| self.holds(*square) && !occupied.contains(square);
        list.extend(aside.extract_if(.., has_room));
        aside.sort_unstable();
    }

    pub fn shifted(self, Square { row, col }: Square) -> Square {
        Square::new(row.saturating_add(self.shift.down), col.saturating_add(self.shift.right))
    }

    /// The corners of the part of the board that is within `radius` of `centre`.
    pub fn around(self, centre: Square, radius: i64) -> [Square; 2] {
        [-radius, radius].map(|side| self.nearest(centre + Offset::new(side, side)))
    }

    pub fn holds(self, square: Square) -> bool {
        self.nearest(square) == square
    }

    pub fn nearest(self, square: Square) -> Square {
        let (rows, cols) = self.size.unwrap_or((COORDINATE, COORDINATE));
        let first = if self.size.is_some() { 1 } else { -COORDINATE };
        Square::new(square.row.min(rows).max(first), square.col.min(cols).max(first))
    }
}
