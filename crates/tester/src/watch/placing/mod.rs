//! A program for placements on the board: which variable is the board, the moves that it makes there,
//! and the first that goes against the rules.

mod course;
mod lapse;
mod layout;
mod printed;
mod ranking;
mod reports;

pub use course::{Course, Move};
pub(super) use lapse::first_lapse;
pub use layout::{Layout, Reading};
pub(super) use printed::FalseBoard;
pub(super) use ranking::readings;

use crate::sizes::SizeRun;
use checker::Goal;
use solver::board::Square;
use solver::placement::PlacementQuery;
use trace::Limits;

/// What a run had to do, and what its output claims.
#[derive(Clone)]
pub(super) struct Task {
    pub query: PlacementQuery,
    goal: Goal,
    has_failed: bool,
    /// How many boards it has printed, and the total that it states.
    boards: usize,
    total: Option<i64>,
    /// Its first board, and the first of each kind that is false. Their pieces are in order.
    first: Option<Vec<Square>>,
    false_boards: Vec<Vec<Square>>,
    pub first_false: Option<FalseBoard>,
}

impl Task {
    pub fn of(query: PlacementQuery, goal: Goal, run: &SizeRun, has_failed: bool) -> Self {
        let judge = run.examination.as_ref().ok().map(|found| &found.judge);
        let evidence = judge.into_iter().flat_map(|judge| &judge.evidence);
        Self {
            query,
            goal,
            has_failed,
            boards: run.boards() as usize,
            total: run.total().map(|total| total as i64),
            first: judge.and_then(|judge| Some(judge.first.as_ref()?.pieces.clone())),
            first_false: FalseBoard::first_in(run),
            false_boards: evidence.map(|evidence| evidence.board.pieces.clone()).collect(),
        }
    }

    fn n(&self) -> usize {
        self.query.n as usize
    }

    /// Enough for a board that counts from 1, and a piece just off it.
    fn limits(&self) -> Limits {
        Limits { items: self.n() + 2, inner_items: self.n() + 2, depth: 3 }
    }
}
