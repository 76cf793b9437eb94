//! The verdict on a listing, with its faults as English phrases.

use crate::Result;
use crate::board::Square;
use crate::placement::text::Assumptions;
use crate::placement::{Assessment, Example, Fault, Piece, try_check_listing};
use serde::Serialize;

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
    let Assessment { piece, assumed, boards, first, invalid, duplicate, missing, in_order } =
        try_check_listing(text, piece).await?;
    let finding = |Example { number, line, n, pieces, forbidden, fault }| Finding {
        number: number.unwrap_or(0),
        line,
        n,
        pieces,
        forbidden,
        fault: fault.map_or(String::new(), |fault| phrase(fault, piece.name(), n)),
    };
    Ok(Verdict {
        piece,
        assumed,
        boards,
        first: finding(first),
        invalid: invalid.map(finding),
        duplicate: duplicate.map(finding),
        missing: missing.map(finding),
        in_order,
    })
}

fn phrase(fault: Fault, piece: &str, n: u32) -> String {
    match fault {
        Fault::OtherSize(first) => {
            format!("it is {n} x {n}, but the first board is {first} x {first}")
        }
        Fault::SharedRow(one, other) => format!("the {piece}s on {one} and {other} share a row"),
        Fault::Attack(one, other) => format!("the {piece}s on {one} and {other} attack each other"),
        Fault::EmptyRow(row) => format!("row {row} has no {piece}"),
        Fault::Forbidden(square) => format!("{square} is forbidden on the first board"),
        Fault::Repeats(line) => format!("it repeats the board on line {line}"),
    }
}
