//! A listing in brief, and whether a faulty program prints exactly that.

use crate::boards::Written;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use solver::board::Square;
use solver::job::{Pace, pause};
use solver::placement::Mistake::*;
use solver::placement::strategy::backtracking::Event;
use solver::placement::strategy::faulty::Faulty;
use solver::placement::{Mistakes, Puzzle};
use solver::search::Search;
use std::hash::BuildHasher;

/// So many boards are compared one by one, which soon rules out nearly every program.
const HEAD: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct Digest {
    pub boards: u32,
    /// The side of its boards, if they all have the same.
    pub side: Option<usize>,
    /// The pieces of the board in which it breaks off, if it does.
    pub stump: Option<Vec<Square>>,
    /// Whether a piece off the board would not show.
    is_grid: bool,
    has_misshapen: bool,
    first: Vec<Square>,
    are_all_alike: bool,
    head: Vec<u64>,
    all: u64,
}

/// The steps that programs may still take. One that runs out of them is not named.
pub struct Budget {
    pub steps: u64,
    /// How many of them may pass between one board and the next.
    pub per_board: u64,
    pub pace: Pace,
}

impl Digest {
    pub fn new(is_grid: bool) -> Self {
        Self { is_grid, are_all_alike: true, ..Self::default() }
    }

    pub fn take(&mut self, board: &Written) {
        if self.boards == 0 {
            self.side = Some(board.n);
            self.first = board.pieces.clone();
        }
        self.boards += 1;
        self.side = self.side.filter(|&side| side == board.n);
        self.has_misshapen |= board.misshape.is_some() || board.has_knights;
        self.are_all_alike = self.are_all_alike && board.pieces == self.first;
        let hash = FxBuildHasher.hash_one(&board.pieces);
        self.head.extend((self.head.len() < HEAD).then_some(hash));
        self.all = FxBuildHasher.hash_one((self.all, hash));
    }

    /// Whether the program for `puzzle` with these `mistakes` prints it, in this order.
    pub async fn is_output_of(
        &self,
        puzzle: &Puzzle,
        mistakes: Mistakes,
        budget: &mut Budget,
    ) -> bool {
        let (n, is_shared) = (puzzle.n(), mistakes.has(SharedBoard));
        if !self.may_come_from(n, mistakes) {
            return false;
        }
        let Ok(mut search) = Faulty::new(puzzle.clone(), mistakes) else { return false };
        let (mut boards, mut all, mut waited) = (0, 0, 0);
        let mut remains = Remains::default();
        while !search.is_over() {
            search.forward();
            waited += 1;
            if budget.pace.is_due(search.step_nanoseconds()) {
                pause().await;
            }
            budget.steps = budget.steps.saturating_sub(1);
            if budget.steps == 0 || waited > budget.per_board {
                return false;
            }
            if is_shared {
                remains.note(&search);
            }
            if search.event() != Event::Solution {
                continue;
            }
            let board = self.as_printed(search.placed(), n, mistakes);
            if boards == self.boards {
                let goes_on = |stump: &Vec<Square>| board.starts_with(stump);
                return all == self.all && self.stump.as_ref().is_some_and(goes_on);
            }
            let hash = FxBuildHasher.hash_one(if is_shared { &self.first } else { &board });
            if self.head.get(boards as usize).is_some_and(|&written| written != hash) {
                return false;
            }
            boards += 1;
            all = FxBuildHasher.hash_one((all, hash));
            waited = 0;
        }
        let is_whole = boards == self.boards && all == self.all && self.stump.is_none();
        let is_first = |board: Vec<Square>| self.as_printed(&board, n, mistakes) == self.first;
        is_whole && (!is_shared || remains.boards(n).any(is_first))
    }

    /// Rules out what can be without running the program.
    fn may_come_from(&self, n: usize, mistakes: Mistakes) -> bool {
        let has = |mistake| mistakes.has(mistake);
        let column = |square: &Square| if has(Transposed) { square.row } else { square.col };
        let uses = |col| self.first.iter().map(column).contains(&col);
        let has_side = self.side == Some(n) || has(StopsARowEarly) && self.side == Some(n - 1);
        let is_in_range =
            !(has(MissesFirstColumn) && uses(1) || has(MissesLastColumn) && uses(n as i64));
        has_side
            && (!self.has_misshapen || has(StopsARowEarly) || has(SharedBoard))
            && (!has(StopsARowEarly) || n > 1)
            && if has(SharedBoard) {
                self.are_all_alike && self.stump.is_none() && !has(FirstOnly)
            } else {
                is_in_range
            }
    }

    fn as_printed(&self, pieces: &[Square], n: usize, mistakes: Mistakes) -> Vec<Square> {
        let side = self.side.unwrap_or(n) as i64;
        // The last row is never set, and in an array from 0 that looks like the first column.
        let unset = Square::new(n as i64, 1);
        let shows_unset = mistakes.has(StopsARowEarly)
            && !mistakes.has(Transposed)
            && self.first.last() == Some(&unset)
            && !pieces.is_empty();
        let all = pieces.iter().chain(shows_unset.then_some(&unset));
        let shown = all.filter(|square| !self.is_grid || square.col <= side);
        let turned = |square: &Square| {
            if mistakes.has(Transposed) { Square::new(square.col, square.row) } else { *square }
        };
        shown.map(turned).sorted_unstable().collect()
    }
}

/// What the one shared board holds once the search is over. That depends on when the program writes
/// to it, and whether it clears it.
#[derive(Default)]
struct Remains {
    last_placed: Vec<Square>,
    last_solution: Vec<Square>,
}

impl Remains {
    fn note(&mut self, search: &Faulty) {
        match (search.event(), search.placed()) {
            (Event::Solution, pieces) => pieces.clone_into(&mut self.last_solution),
            (Event::Place, pieces) if pieces.len() > self.last_placed.len() => {
                pieces.clone_into(&mut self.last_placed)
            }
            (Event::Place, [above @ .., piece]) => self.last_placed[above.len()] = *piece,
            _ => {}
        }
    }

    fn boards(self, n: usize) -> impl Iterator<Item = Vec<Square>> {
        let rows = self.last_solution.len() as i64;
        let all_in = |col| (1..=rows).map(|row| Square::new(row, col)).collect();
        [Vec::new(), all_in(1), all_in(n as i64), self.last_placed, self.last_solution].into_iter()
    }
}
