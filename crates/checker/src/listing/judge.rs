//! Looks at the boards of a listing one by one, and keeps the first of each kind of bad one.

use super::seen::Seen;
use super::task::Task;
use crate::Refusal;
use crate::boards::Written;
use solver::board::Square;
use solver::placement::{Columns, Puzzle, conflicts, images};
use std::mem::discriminant;

/// What is wrong with one board.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Misshapen(Refusal),
    OtherSize,
    Knights,
    OffBoard(Square),
    SharedRow([Square; 2]),
    SharedColumn([Square; 2]),
    SharedDiagonal([Square; 2]),
    EmptyRow(i64),
    Forbidden(Square),
    PinLeftOut(Square),
    /// The board on this line is the same or, among distinct solutions, an image of it.
    Repeats(u32),
}

/// The boards that have one kind of fault.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub count: u32,
    /// The first of them, its place in the text and its fault.
    pub board: Written,
    pub number: u32,
    pub fault: Fault,
}

#[derive(Default)]
pub struct Judge {
    pub boards: u32,
    /// How many different solutions there are among them.
    pub solutions: u32,
    /// The line of the first solution that belongs before the one above it, and that of the last.
    pub out_of_order: Option<u32>,
    pub last_line: u32,
    /// The place of the last solution among the boards.
    pub last_solution: u32,
    pub first: Option<Written>,
    /// In the order in which the kinds first come.
    pub evidence: Vec<Evidence>,
    /// The last new solution.
    pub latest: Columns,
    /// A bit for each column in which a piece stands. Those past the 64th share the last.
    pub columns_used: u64,
    pub(super) seen: Seen,
    columns: Columns,
    holders: Vec<u32>,
}

impl Judge {
    pub(super) fn new(n: usize) -> Self {
        Self { seen: Seen::new(n), ..Self::default() }
    }

    pub(super) fn take(&mut self, board: &Written, task: &Task) {
        self.boards += 1;
        self.first.get_or_insert_with(|| board.clone());
        board.pieces.iter().for_each(|square| self.columns_used |= 1 << square.col.clamp(0, 63));
        let fault = self.fault(board, &task.puzzle).or_else(|| self.note_solution(board, task));
        let Some(fault) = fault else { return };
        let (kind, number) = (discriminant(&fault), self.boards);
        match self.evidence.iter_mut().find(|known| discriminant(&known.fault) == kind) {
            Some(known) => known.count += 1,
            None => self.evidence.push(Evidence { count: 1, board: board.clone(), number, fault }),
        }
    }

    fn note_solution(&mut self, board: &Written, task: &Task) -> Option<Fault> {
        self.columns.clear();
        self.columns.extend(board.pieces.iter().map(|square| square.col as u32));
        let family =
            task.is_distinct.then(|| images(&self.columns)).flatten().into_iter().flatten();
        let is_unmarked = task.puzzle.pinned().is_empty() && task.puzzle.forbidden().is_empty();
        let first_image =
            family.filter(|image| is_unmarked || task.puzzle.is_solution(image)).min();
        let key = first_image.as_ref().unwrap_or(&self.columns);
        if let Some(line) = self.seen.insert(key, board.line) {
            return Some(Fault::Repeats(line));
        }
        self.solutions += 1;
        self.out_of_order =
            self.out_of_order.or((self.latest > self.columns).then_some(board.line));
        (self.last_line, self.last_solution) = (board.line, self.boards);
        std::mem::swap(&mut self.latest, &mut self.columns);
        None
    }

    fn fault(&mut self, board: &Written, puzzle: &Puzzle) -> Option<Fault> {
        if let Some(misshape) = &board.misshape {
            return Some(Fault::Misshapen(misshape.clone()));
        }
        if board.n != puzzle.n() {
            return Some(Fault::OtherSize);
        }
        if board.has_knights {
            return Some(Fault::Knights);
        }
        if let Some(square) = board.first_off_board() {
            return Some(Fault::OffBoard(square));
        }
        let (piece, empty_row) = (puzzle.piece(), board.first_empty_row());
        let clash = if empty_row.is_none() && board.pieces.len() == board.n {
            board.first_attack(piece, &mut self.holders)
        } else {
            conflicts(piece, board.n, &board.pieces).first().copied()
        };
        let is_forbidden = |square: &&Square| puzzle.forbidden().binary_search(square).is_ok();
        let is_left_out = |pin: &&Square| board.pieces[pin.row as usize - 1] != **pin;
        Some(match (clash, empty_row) {
            (Some(pair @ [one, other]), _) if one.row == other.row => Fault::SharedRow(pair),
            (Some(pair @ [one, other]), _) if one.col == other.col => Fault::SharedColumn(pair),
            (Some(pair), _) => Fault::SharedDiagonal(pair),
            (None, Some(row)) => Fault::EmptyRow(row),
            (None, None) => match board.pieces.iter().find(is_forbidden) {
                Some(&square) => Fault::Forbidden(square),
                None => Fault::PinLeftOut(*puzzle.pinned().iter().find(is_left_out)?),
            },
        })
    }
}
