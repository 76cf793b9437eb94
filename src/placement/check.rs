//! Checks a listing: are all its boards solutions, each once, and is none missing?

use super::puzzle::indexes;
use super::text::{Assumptions, WrittenBoard, visit_boards};
use super::threats::{conflicts, squares_of};
use super::{Columns, Direction, Piece, Puzzle};
use crate::board::Square;
use crate::error::{Result, too_large};
use crate::job::{Pace, at_most, part, pause};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// The search for the next solution in order is given up after about a second, because it can take
/// hours on a board such as 50 queens.
const PAUSES_PER_SOLUTION: u32 = Pace::PAUSES_PER_SECOND;
/// How many random solutions are looked up in the listing once that search is given up.
const RANDOM_TRIES: u64 = 100;

/// A board worth showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// Its place in the text; for a missing board, its number as a solution, or 0 if the board is
    /// too large to search in order.
    pub number: u32,
    /// The line on which it starts; `None` for a missing board.
    pub line: Option<u32>,
    /// Its side.
    pub n: u32,
    /// Its pieces.
    pub pieces: Vec<Square>,
    /// Its forbidden squares.
    pub forbidden: Vec<Square>,
    /// What is wrong with it, to end a sentence; empty if nothing is.
    pub fault: String,
}

impl Finding {
    fn of(board: WrittenBoard, number: u32, fault: String) -> Self {
        let WrittenBoard { line, n, pieces, forbidden } = board;
        Self { number, line: Some(line), n: n as u32, pieces, forbidden, fault }
    }
}

/// What is right and wrong with a listing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The piece that it was checked for.
    pub piece: Piece,
    /// What was worked out about the text.
    pub assumed: Assumptions,
    /// How many boards it has.
    pub boards: u32,
    /// Its first board, which sets the size and the forbidden squares for the rest.
    pub first: Finding,
    /// The first board that is not a solution.
    pub invalid: Option<Finding>,
    /// The first board that repeats an earlier one.
    pub duplicate: Option<Finding>,
    /// The first solution that it lacks. It is not looked for if there is only one board, or if
    /// the boards are too large to search in order and one of them is invalid or a duplicate.
    pub missing: Option<Finding>,
    /// Whether its solutions come in the order of their numbers.
    pub in_order: bool,
}

/// Checks the boards in `text` as solutions for the piece its letters name, or else for `piece`.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::{Piece, check_listing};
///
/// let verdict = finish(check_listing("2 4 1 3\n2 4 1 3", Piece::Queen))?;
/// assert_eq!(verdict.duplicate.unwrap().line, Some(2));
/// assert_eq!(verdict.missing.unwrap().number, 2);
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub async fn check_listing(text: &str, piece: Piece) -> Result<Verdict> {
    let mut checker: Option<Checker> = None;
    let mut visit = |board: WrittenBoard, assumed| {
        checker.get_or_insert_with(|| Checker::new(&board, assumed, piece)).check(board);
    };
    part(0.0, 0.8, visit_boards(text, &mut visit)).await?;
    let mut checker = checker.expect("a text without boards is refused");
    let Verdict { boards, invalid, duplicate, .. } = &checker.verdict;
    if *boards > 1 {
        let is_wrong = invalid.is_some() || duplicate.is_some();
        checker.verdict.missing = match checker.first_missing().await {
            // A fault that has been found is not lost to a search that gives up.
            Err(_) if is_wrong => None,
            missing => missing?,
        };
    }
    Ok(checker.verdict)
}

struct Checker {
    verdict: Verdict,
    /// Each solution seen, and the line on which it first stands.
    seen: FxHashMap<Box<[u32]>, u32>,
    previous: Columns,
}

impl Checker {
    fn new(first: &WrittenBoard, assumed: Assumptions, piece: Piece) -> Self {
        let verdict = Verdict {
            piece: assumed.piece.unwrap_or(piece),
            assumed,
            boards: 0,
            first: Finding::of(first.clone(), 1, String::new()),
            invalid: None,
            duplicate: None,
            missing: None,
            in_order: true,
        };
        Self { verdict, seen: FxHashMap::default(), previous: Vec::new() }
    }

    fn check(&mut self, board: WrittenBoard) {
        self.verdict.boards += 1;
        let number = self.verdict.boards;
        if let Some(fault) = self.fault(&board) {
            self.verdict.invalid.get_or_insert(Finding::of(board, number, fault));
            return;
        }
        let columns: Columns = board.pieces.iter().map(|square| square.col as u32).collect();
        if let Some(line) = self.seen.get(columns.as_slice()) {
            let fault = format!("it repeats the board on line {line}");
            self.verdict.duplicate.get_or_insert(Finding::of(board, number, fault));
            return;
        }
        self.verdict.in_order &= self.previous < columns;
        self.seen.insert(columns.as_slice().into(), board.line);
        self.previous = columns;
    }

    fn fault(&self, board: &WrittenBoard) -> Option<String> {
        let Verdict { piece, first, .. } = &self.verdict;
        let (n, name) = (board.n, piece.name());
        if n != first.n as usize {
            return Some(format!("it is {n} x {n}, but the first board is {0} x {0}", first.n));
        }
        if let Some([one, other]) = conflicts(*piece, n, &board.pieces).first() {
            let clash = if one.row == other.row { "share a row" } else { "attack each other" };
            return Some(format!("the {name}s on {one} and {other} {clash}"));
        }
        let is_filled =
            |&row: &usize| board.pieces.get(row).is_some_and(|square| indexes(square).0 == row);
        if let Some(row) = (0..n).find(|row| !is_filled(row)) {
            return Some(format!("row {} has no {name}", row + 1));
        }
        let trespasser =
            board.pieces.iter().find(|square| first.forbidden.binary_search(square).is_ok());
        trespasser.map(|square| format!("{square} is forbidden on the first board"))
    }

    async fn first_missing(&self) -> Result<Option<Finding>> {
        let Verdict { piece, first, .. } = &self.verdict;
        let puzzle =
            Puzzle::new(*piece, first.n.into())?.with_forbidden(first.forbidden.clone())?;
        let missing = |number, columns: Columns| {
            Ok(Some(Finding { number, line: None, pieces: squares_of(&columns), ..first.clone() }))
        };
        if let Ok(mut solutions) = puzzle.solutions(Direction::Forward, None) {
            let mut pace = Pace::default();
            let mut number = 1;
            while let Some(next) = at_most(PAUSES_PER_SOLUTION, solutions.advance()).await {
                let Some(columns) = next else { return Ok(None) };
                if !self.seen.contains_key(columns.as_slice()) {
                    return missing(number, columns);
                }
                number += 1;
                if pace.is_due(16 * columns.len()) {
                    pause().await;
                }
            }
        }
        // The order is out of reach, but any solution that is not listed settles the matter.
        for seed in 0..RANDOM_TRIES {
            match puzzle.any_solution(seed).await? {
                None => return Ok(None),
                Some(columns) if !self.seen.contains_key(columns.as_slice()) => {
                    return missing(0, columns);
                }
                Some(_) => pause().await,
            }
        }
        Err(too_large!("The boards are right, but too large to tell whether any is missing."))
    }
}
