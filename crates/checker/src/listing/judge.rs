//! Looks at the boards of a listing one by one, and keeps the first of each kind of bad one.

use super::seen::Seen;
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

pub struct Judge {
    pub puzzle: Puzzle,
    /// Whether a solution's mirror images count as that solution.
    pub is_distinct: bool,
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
    seen: Seen,
    columns: Columns,
    holders: Vec<u32>,
}

impl Judge {
    pub fn new(puzzle: Puzzle, is_distinct: bool) -> Self {
        Self {
            seen: Seen::new(puzzle.n()),
            puzzle,
            is_distinct,
            boards: 0,
            solutions: 0,
            out_of_order: None,
            last_line: 0,
            last_solution: 0,
            first: None,
            evidence: Vec::new(),
            latest: Vec::new(),
            columns: Vec::new(),
            holders: Vec::new(),
        }
    }

    pub fn take(&mut self, board: &Written) {
        self.boards += 1;
        self.first.get_or_insert_with(|| board.clone());
        let Some(fault) = self.fault(board).or_else(|| self.note_solution(board)) else { return };
        match self
            .evidence
            .iter_mut()
            .find(|kind| discriminant(&kind.fault) == discriminant(&fault))
        {
            Some(kind) => kind.count += 1,
            None => self.evidence.push(Evidence {
                count: 1,
                board: board.clone(),
                number: self.boards,
                fault,
            }),
        }
    }

    pub fn has_seen(&mut self, solution: &[u32]) -> bool {
        self.seen.contains(solution)
    }

    fn note_solution(&mut self, board: &Written) -> Option<Fault> {
        self.columns.clear();
        self.columns.extend(board.pieces.iter().map(|square| square.col as u32));
        let family =
            self.is_distinct.then(|| images(&self.columns)).flatten().into_iter().flatten();
        let is_unmarked = self.puzzle.pinned().is_empty() && self.puzzle.forbidden().is_empty();
        let first_image =
            family.filter(|image| is_unmarked || self.puzzle.is_solution(image)).min();
        if let Some(line) =
            self.seen.insert(first_image.as_ref().unwrap_or(&self.columns), board.line)
        {
            return Some(Fault::Repeats(line));
        }
        self.solutions += 1;
        self.out_of_order =
            self.out_of_order.or((self.latest > self.columns).then_some(board.line));
        (self.last_line, self.last_solution) = (board.line, self.boards);
        std::mem::swap(&mut self.latest, &mut self.columns);
        None
    }

    fn fault(&mut self, board: &Written) -> Option<Fault> {
        if let Some(misshape) = &board.misshape {
            return Some(Fault::Misshapen(misshape.clone()));
        }
        if board.n != self.puzzle.n() {
            return Some(Fault::OtherSize);
        }
        if board.has_knights {
            return Some(Fault::Knights);
        }
        if let Some(square) = board.first_off_board() {
            return Some(Fault::OffBoard(square));
        }
        let (piece, empty_row) = (self.puzzle.piece(), board.first_empty_row());
        let clash = if empty_row.is_none() && board.pieces.len() == board.n {
            board.first_attack(piece, &mut self.holders)
        } else {
            conflicts(piece, board.n, &board.pieces).first().copied()
        };
        match clash {
            Some(pair @ [one, other]) if one.row == other.row => {
                return Some(Fault::SharedRow(pair));
            }
            Some(pair @ [one, other]) if one.col == other.col => {
                return Some(Fault::SharedColumn(pair));
            }
            Some(pair) => return Some(Fault::SharedDiagonal(pair)),
            None => {}
        }
        let is_forbidden = |square: &&Square| self.puzzle.forbidden().binary_search(square).is_ok();
        let is_left_out = |pin: &&Square| board.pieces[pin.row as usize - 1] != **pin;
        empty_row
            .map(Fault::EmptyRow)
            .or_else(|| board.pieces.iter().find(is_forbidden).copied().map(Fault::Forbidden))
            .or_else(|| {
                self.puzzle.pinned().iter().find(is_left_out).copied().map(Fault::PinLeftOut)
            })
    }
}
