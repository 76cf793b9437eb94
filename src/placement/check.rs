//! Checks a listing: are all its boards solutions, each once, and is none missing?

use super::puzzle::indexes;
use super::text::{Assumptions, WrittenBoard, try_visit_boards};
use super::threats::{conflicts, squares_of};
use super::{Columns, Direction, Piece, Puzzle};
use crate::board::Square;
use crate::job::{Pace, at_most, part, pause};
use crate::refusal::{Refusal, Result};
use crate::wire::{apply, wire};
use rustc_hash::FxHashMap;

/// The search for the next solution in order is given up after about a second, because it can take
/// hours on a board such as 50 queens.
const PAUSES_PER_SOLUTION: u32 = Pace::PAUSES_PER_SECOND;
/// How many random solutions are looked up in the listing once that search is given up.
const RANDOM_TRIES: u64 = 100;

/// What is wrong with one board of a listing.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The first board has this other side.
    OtherSize(u32),
    /// Two pieces stand in one row.
    SharedRow(Square, Square),
    /// Two pieces attack each other.
    Attack(Square, Square),
    /// This row has no piece.
    EmptyRow(u32),
    /// A piece stands on a square that the first board forbids.
    Forbidden(Square),
    /// The board on this line is the same.
    Repeats(u32),
}

/// A board worth showing.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// Its place in the text; for a missing board, its number as a solution, unless the board
    /// is too large to search in order.
    pub number: Option<u32>,
    /// The line on which it starts; `None` for a missing board.
    pub line: Option<u32>,
    /// Its side.
    pub n: u32,
    /// Its pieces.
    pub pieces: Vec<Square>,
    /// Its forbidden squares.
    pub forbidden: Vec<Square>,
    /// What is wrong with it.
    pub fault: Option<Fault>,
}

impl Example {
    fn of(board: WrittenBoard, number: u32, fault: Option<Fault>) -> Self {
        let WrittenBoard { line, n, pieces, forbidden } = board;
        Self { number: Some(number), line: Some(line), n: n as u32, pieces, forbidden, fault }
    }
}

/// What is right and wrong with a listing.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// The piece that it was checked for.
    pub piece: Piece,
    /// What was worked out about the text.
    pub assumed: Assumptions,
    /// How many boards it has.
    pub boards: u32,
    /// Its first board, which sets the size and the forbidden squares for the rest.
    pub first: Example,
    /// The first board that is not a solution.
    pub invalid: Option<Example>,
    /// The first board that repeats an earlier one.
    pub duplicate: Option<Example>,
    /// The first solution that it lacks. It is not looked for if there is only one board, or if
    /// the boards are too large to search in order and one of them is invalid or a duplicate.
    pub missing: Option<Example>,
    /// Whether its solutions come in the order of their numbers.
    pub in_order: bool,
}

/// Checks the boards in `text` as solutions for the piece its letters name, or else for `piece`.
pub async fn try_check_listing(text: &str, piece: Piece) -> Result<Assessment> {
    let mut checker: Option<Checker> = None;
    let mut visit = |board: WrittenBoard, assumed| {
        checker.get_or_insert_with(|| Checker::new(&board, assumed, piece)).check(board);
    };
    part(0.0, 0.8, try_visit_boards(text, &mut visit)).await?;
    let mut checker = checker.expect("a text without boards is refused");
    let Assessment { boards, invalid, duplicate, .. } = &checker.assessment;
    if *boards > 1 {
        let is_wrong = invalid.is_some() || duplicate.is_some();
        checker.assessment.missing = match checker.first_missing().await {
            // A fault that has been found is not lost to a search that gives up.
            Err(_) if is_wrong => None,
            missing => missing?,
        };
    }
    Ok(checker.assessment)
}

struct Checker {
    assessment: Assessment,
    /// Each solution seen, and the line on which it first stands.
    seen: FxHashMap<Box<[u32]>, u32>,
    previous: Columns,
}

impl Checker {
    fn new(first: &WrittenBoard, assumed: Assumptions, piece: Piece) -> Self {
        let assessment = Assessment {
            piece: assumed.piece.unwrap_or(piece),
            assumed,
            boards: 0,
            first: Example::of(first.clone(), 1, None),
            invalid: None,
            duplicate: None,
            missing: None,
            in_order: true,
        };
        Self { assessment, seen: FxHashMap::default(), previous: Vec::new() }
    }

    fn check(&mut self, board: WrittenBoard) {
        self.assessment.boards += 1;
        let number = self.assessment.boards;
        if let Some(fault) = self.fault(&board) {
            self.assessment.invalid.get_or_insert(Example::of(board, number, Some(fault)));
            return;
        }
        let columns: Columns = board.pieces.iter().map(|square| square.col as u32).collect();
        if let Some(&line) = self.seen.get(columns.as_slice()) {
            let fault = Fault::Repeats(line);
            self.assessment.duplicate.get_or_insert(Example::of(board, number, Some(fault)));
            return;
        }
        self.assessment.in_order &= self.previous < columns;
        self.seen.insert(columns.as_slice().into(), board.line);
        self.previous = columns;
    }

    fn fault(&self, board: &WrittenBoard) -> Option<Fault> {
        let Assessment { piece, first, .. } = &self.assessment;
        let n = board.n;
        if n != first.n as usize {
            return Some(Fault::OtherSize(first.n));
        }
        if let Some(&[one, other]) = conflicts(*piece, n, &board.pieces).first() {
            let clash = if one.row == other.row { Fault::SharedRow } else { Fault::Attack };
            return Some(clash(one, other));
        }
        let is_filled =
            |&row: &usize| board.pieces.get(row).is_some_and(|square| indexes(square).0 == row);
        if let Some(row) = (0..n).find(|row| !is_filled(row)) {
            return Some(Fault::EmptyRow(row as u32 + 1));
        }
        let trespasser =
            board.pieces.iter().find(|square| first.forbidden.binary_search(square).is_ok());
        trespasser.map(|&square| Fault::Forbidden(square))
    }

    async fn first_missing(&self) -> Result<Option<Example>> {
        let Assessment { piece, first, .. } = &self.assessment;
        let puzzle =
            Puzzle::try_new(*piece, first.n.into())?.try_with_forbidden(first.forbidden.clone())?;
        let missing = |number, columns: Columns| {
            Ok(Some(Example {
                number,
                line: None,
                pieces: squares_of(&columns).collect(),
                ..first.clone()
            }))
        };
        if let Ok(mut solutions) = puzzle.try_solutions(Direction::Forward, None) {
            let mut pace = Pace::default();
            let mut number = 1;
            while let Some(next) = at_most(PAUSES_PER_SOLUTION, solutions.advance()).await {
                let Some(columns) = next else { return Ok(None) };
                if !self.seen.contains_key(columns.as_slice()) {
                    return missing(Some(number), columns);
                }
                number += 1;
                if pace.is_due(16 * columns.len()) {
                    pause().await;
                }
            }
        }
        // The order is out of reach, but any solution that is not listed settles the matter.
        for seed in 0..RANDOM_TRIES {
            match puzzle.try_any_solution(seed).await? {
                None => return Ok(None),
                Some(columns) if !self.seen.contains_key(columns.as_slice()) => {
                    return missing(None, columns);
                }
                Some(_) => pause().await,
            }
        }
        Err(Refusal::CannotTellMissing)
    }
}
