//! The cases on which a program for Knight or Reach is run: those that its form can express.

use super::feed::{Boards, CHESSBOARD, Feed};
use crate::source::Problem;
use checker::answers::{Case, Function, Suite};
use fastrand::Rng;
use solver::board::{Offset, Square};
use solver::knight::KnightQuery;
use solver::reach::{DIRECTIONS, ReachQuery};

/// A board of more squares may be more than a program's arrays are meant for.
const MOST_SMALL: i64 = 72;
/// On the infinite board, a target further off may be too.
const FURTHEST_SMALL: i64 = 6;
const SEEDED: usize = 12;

/// The rows, the columns, the start and the target. They are away from the edges, so that they do not
/// depend on how squares are counted, and near, so that a slow program ends.
const KNIGHT_PROBES: [[i64; 6]; 6] = [
    [7, 9, 2, 3, 4, 3],
    [7, 9, 3, 2, 3, 3],
    [7, 9, 2, 2, 3, 4],
    [7, 9, 2, 2, 4, 4],
    [7, 9, 4, 4, 2, 3],
    [7, 9, 4, 2, 3, 3],
];
const REACH_PROBES: [[i64; 4]; 6] =
    [[6, 9, 2, 3], [7, 8, 4, 4], [5, 9, 3, 2], [9, 6, 2, 5], [8, 8, 4, 5], [4, 10, 3, 2]];
const LARGER_KNIGHT: [[i64; 6]; 3] =
    [[100, 100, 1, 1, 31, 51], [300, 300, 300, 300, 1, 2], [400, 400, 399, 396, 1, 1]];
const LARGER_REACH: [[i64; 4]; 2] = [[1000, 1000, 500, 500], [100_000, 100_000, 4187, 5068]];

impl Feed {
    pub(crate) fn probes(&self) -> Vec<Case> {
        let cases = match self.function() {
            Function::Reach(_) => REACH_PROBES.map(|row| self.reach(row)),
            _ => KNIGHT_PROBES.map(knight),
        };
        let blocked = |case| match case {
            Case::Reach(query, goal) if self.form.has("obstacles") => Case::Reach(
                ReachQuery { blocked: vec![Square::new(1, query.at.col)], ..query },
                goal,
            ),
            case => case,
        };
        cases.into_iter().map(blocked).filter_map(|case| self.expressed(case, true)).collect()
    }

    /// The small cases and the larger, each from the smallest on. `board` is the user's.
    pub(crate) fn cases(&self, board: Option<(i64, i64)>) -> (Vec<Case>, Vec<Case>) {
        let suite = Suite { function: self.function(), is_from_zero: false, has_large: false };
        let board =
            if let Boards::Fixed(rows, cols) = self.boards { Some((rows, cols)) } else { board };
        let mut all = match board {
            Some((rows, cols)) => suite.cases_on(rows, cols),
            None => suite.cases(),
        };
        all.extend(self.more_cases(board));
        let mut cases: Vec<Case> = Vec::new();
        for case in all.into_iter().filter_map(|case| self.expressed(case, false)) {
            if !cases.contains(&case) {
                cases.push(case);
            }
        }
        cases.sort_by_key(|case| (case.size(), distance(case)));
        cases.into_iter().partition(|case| match self.boards {
            Boards::Infinite => case.size() <= FURTHEST_SMALL,
            _ => case.size() <= MOST_SMALL || board.is_some() && distance(case) < CHESSBOARD,
        })
    }

    fn more_cases(&self, board: Option<(i64, i64)>) -> Vec<Case> {
        let mut random = Rng::with_seed(1);
        let (rows, cols) = board.unwrap_or((CHESSBOARD, CHESSBOARD));
        let mut square = || [random.i64(1..=rows), random.i64(1..=cols)];
        let is_open = board.is_none();
        if !matches!(self.function(), Function::Reach(_)) {
            let seeded = (0..SEEDED).map(|_| (square(), square()));
            let seeded = seeded.map(|([r1, c1], [r2, c2])| [rows, cols, r1, c1, r2, c2]);
            let most = if self.boards == Boards::Infinite { 1 } else { LARGER_KNIGHT.len() };
            let larger = LARGER_KNIGHT.into_iter().take(most).filter(|_| is_open);
            return seeded.chain(larger).map(knight).collect();
        }
        let larger = LARGER_REACH.into_iter().filter(|_| is_open).map(|row| self.reach(row));
        let mut cases = Vec::from_iter(larger);
        if self.form.has("obstacles") {
            let with = |[rows, cols, row, col]: [i64; 4], mut blocked: Vec<Square>| {
                let at = Square::new(row, col);
                blocked.retain(|&other| other != at);
                Case::Reach(ReachQuery { rows, cols, at, blocked }, self.goal)
            };
            // On each ray: one obstacle, then two in either order, of which only the nearer counts.
            for step in DIRECTIONS.into_iter().filter(|_| is_open) {
                let at = |far| Square::new(4, 4) + Offset::new(far * step.down, far * step.right);
                let lists = [vec![at(1)], vec![at(2), at(3)], vec![at(3), at(2)]];
                cases.extend(lists.map(|blocked| with([7, 7, 4, 4], blocked)));
            }
            for count in 1..=SEEDED {
                let [row, col] = square();
                let blocked =
                    (0..2 * count).map(|_| square()).map(|[row, col]| Square::new(row, col));
                cases.push(with([rows, cols, row, col], blocked.collect()));
            }
        }
        cases
    }

    fn reach(&self, [rows, cols, row, col]: [i64; 4]) -> Case {
        Case::Reach(
            ReachQuery { rows, cols, at: Square::new(row, col), blocked: Vec::new() },
            self.goal,
        )
    }

    /// Whether this form can ask `case` as it is.
    pub(crate) fn can_ask(&self, case: &Case) -> bool {
        let (problem, is_blocked) = match case {
            Case::Reach(query, _) => (Problem::Reach, !query.blocked.is_empty()),
            Case::Knight(query) => (Problem::Knight, !query.blocked.is_empty()),
        };
        problem == self.form.problem
            && (!is_blocked || self.form.has("obstacles"))
            && self.expressed(case.clone(), false).as_ref() == Some(case)
    }

    /// `case` as this form can ask it, or `None`. A probe's board is made square where it must be.
    fn expressed(&self, case: Case, is_probe: bool) -> Option<Case> {
        let (rows, cols) = case.board().size().unwrap_or_default();
        let size = match self.boards {
            Boards::Infinite => None,
            Boards::Fixed(rows, cols) => Some((rows, cols)),
            Boards::Given if self.form.has("n") && is_probe => Some((rows.max(5), rows.max(5))),
            Boards::Given if self.form.has("n") && rows != cols => return None,
            Boards::Given
                if !self.form.sides.contains(&rows) || !self.form.sides.contains(&cols) =>
            {
                return None;
            }
            Boards::Given => Some((rows, cols)),
        };
        let case = match case {
            Case::Reach(query, goal) => {
                Case::Reach(ReachQuery { rows: size?.0, cols: size?.1, ..query }, goal)
            }
            Case::Knight(KnightQuery { mut from, mut to, .. }) => {
                let has_start = self.layout.to_lowercase().contains("from");
                if !has_start && size.is_none() {
                    (from, to) = (Square::new(0, 0), Square::new(0, 0) + (to - from));
                } else if !has_start {
                    from = Square::new(1, 1);
                }
                let (rows, cols) = size.unzip();
                let to = if self.form.is_matrix { from } else { to };
                Case::Knight(KnightQuery { rows, cols, from, to, blocked: Vec::new() })
            }
        };
        let is_sound = match &case {
            Case::Reach(query, _) => query.reach().is_ok(),
            Case::Knight(query) => query.route().is_ok(),
        };
        is_sound.then_some(case)
    }
}

fn knight([rows, cols, r1, c1, r2, c2]: [i64; 6]) -> Case {
    let (from, to) = (Square::new(r1, c1), Square::new(r2, c2));
    Case::Knight(KnightQuery { rows: Some(rows), cols: Some(cols), from, to, blocked: Vec::new() })
}

/// Of two cases on one board, that with the nearer target or the fewer obstacles is the smaller.
fn distance(case: &Case) -> i64 {
    match case {
        Case::Reach(query, _) => query.blocked.len().min(CHESSBOARD as usize - 1) as i64,
        Case::Knight(query) => (query.to - query.from).king_moves(),
    }
}
