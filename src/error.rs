//! Why a question is refused.

use crate::board::{Piece, Square};
use std::fmt;

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// A refused question. It displays as an English sentence that names the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The question makes no sense, such as a square off the board.
    InvalidInput(Refusal),
    /// The question is sound but lies past one of the [limits](crate::limits).
    TooLarge(Refusal),
}

impl Error {
    /// The name by which programs tell the two kinds apart.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidInput(_) => "invalid-input",
            Self::TooLarge(_) => "too-large",
        }
    }
}

impl std::error::Error for Error {}

/// Declares each refusal under its kind of error, with its facts and its sentence.
macro_rules! refusals {
    ($($kind:ident: {$($name:ident $({ $($field:ident: $type:ty),* })? => $sentence:tt,)*})*) => {
        /// The facts of an [`Error`]. A `name` is that of an argument, and a `role` says what a
        /// square is for.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Refusal {
            $($($name $({ $($field: $type),* })?,)*)*
        }

        impl From<Refusal> for Error {
            fn from(refusal: Refusal) -> Self {
                match refusal {
                    $($(Refusal::$name { .. })|* => Self::$kind(refusal),)*
                }
            }
        }

        impl fmt::Display for Error {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                let (Self::InvalidInput(refusal) | Self::TooLarge(refusal)) = self;
                formatter.write_str(&match refusal {
                    $($(Refusal::$name $({ $($field),* })? => format!$sentence,)*)*
                })
            }
        }
    };
}

refusals! {
    InvalidInput: {
        BelowOne { name: &'static str, value: i64 } => ("{name} is {value}, but must be at least 1."),
        OneSideOnly => ("Only one of rows and cols is given. Give both, or neither for the infinite board."),
        OffBoard { role: &'static str, square: Square, rows: i64, cols: i64 } =>
            ("The {} {square} is off the board: rows run from 1 to {rows} and columns from 1 to {cols}.", noun(role)),
        Blocked { role: &'static str, square: Square } => ("The {} {square} is blocked, but must be a free square.", noun(role)),
        ReachWithoutEdges => ("Reach needs rows and cols: on the infinite board rays never end."),
        SolutionZero { name: &'static str } => ("{name} is 0, but solutions are numbered from 1."),
        DistinctWithoutQueens { piece: Piece } => ("distinct is for queens, but the piece is a {}.", piece.name()),
        NoSuchProgram { piece: Piece } => ("The program for {}s cannot have all those mistakes at once.", piece.name()),
        NoSuchPuzzle { least: i64, most: i64 } => ("Puzzles are for queens, with n from {least} to {most}."),
        StartIsNoSolution => ("The board to go on from is not a solution."),
        NoSuchShare { index: u32, of: u32 } => ("There is no share {index} among {of}: they count from 0."),
    }
    TooLarge: {
        SideTooLong { name: &'static str, value: i64 } => ("{name} is {}, but can be at most 10^18.", grouped(value)),
        TooFarOut { role: &'static str, square: Square } =>
            ("The {} {square} is too far out: coordinates run from -10^18 to 10^18.", noun(role)),
        TooManySquares { role: &'static str, count: usize, limit: usize } =>
            ("There are {} {}s, but at most {} are allowed.", grouped(count), noun(role), grouped(limit)),
        WindowTooLarge { rows: u32, cols: u32, limit: u64 } =>
            ("A map of {} x {} squares is over the limit of {}.", grouped(rows), grouped(cols), grouped(limit)),

        SearchTooLarge { one: Square, other: Square, limit: u64 } =>
            ("The search between {one} and {other} would cover more than the {} squares allowed.", grouped(limit)),
        SearchTooWide { one: Square, other: Square } =>
            ("The search between {one} and {other} would spread over more of the board than its memory holds."),
        TooManyObstacles { one: Square, other: Square } => ("Too many blocked squares lie in the way between {one} and {other}."),
        TooLongToList { moves: u64, limit: u64 } =>
            ("The route takes {} moves, but paths are listed only up to {} moves.", grouped(moves), grouped(limit)),
        TooLongToCount { moves: u64, limit: u64 } =>
            ("The route takes {} moves, but paths are counted and numbered only up to {} moves.", grouped(moves), grouped(limit)),

        SizeTooLarge { n: i64, limit: usize } => ("n is {}, but can be at most {}.", grouped(n), grouped(limit)),
        TooLargeToOrder { n: usize, piece: Piece, hindered: bool, limit: usize } =>
            ("n is {}, but {} are searched in order only up to n = {}.", grouped(n), pieces(*piece, *hindered), grouped(limit)),
        TooLargeToCount { n: usize, piece: Piece, hindered: bool, limit: usize } =>
            ("n is {}, but {} are counted only up to n = {}.", grouped(n), pieces(*piece, *hindered), grouped(limit)),
        TooLargeToCountSquares { n: usize, limit: usize } =>
            ("n is {}, but squares are counted only if at most {limit} rows have no pin.", grouped(n)),
        TooOpenToOrder { n: usize, rows: usize, piece: Piece, hindered: bool, limit: usize } => (
            "n is {}, and {} rows have no pin, which is too much to search in order. Past n = {}, {} are searched only if the marks leave little open: pin more of them.",
            grouped(n), grouped(rows), grouped(limit), pieces(*piece, *hindered)
        ),
        TooOpenToCount { n: usize, rows: usize, piece: Piece, hindered: bool, limit: usize } => (
            "n is {}, and {} rows have no pin, which is too much to count. Past n = {}, {} are counted only if the marks leave little open: pin more of them.",
            grouped(n), grouped(rows), grouped(limit), pieces(*piece, *hindered)
        ),
        TooLargeForStrategy { n: usize, strategy: &'static str, limit: usize } =>
            ("n is {}, but the strategy \"{strategy}\" runs only up to n = {}.", grouped(n), grouped(limit)),
        GaveUp { n: usize, piece: Piece } => (
            "The search for {} {}s around these pinned and forbidden squares gave up. \
             There may still be a solution: try another seed, or fewer such squares.",
            grouped(n), piece.name()
        ),
    }
}

fn noun(role: &'static str) -> String {
    role.replace("piece-", "piece's-").replace("window-", "window's-").replace('-', " ")
}

fn pieces(piece: Piece, is_hindered: bool) -> String {
    format!("{}s{}", piece.name(), if is_hindered { " with forbidden squares" } else { "" })
}

/// A number that is not negative, with commas between its thousands.
fn grouped(number: &impl ToString) -> String {
    let mut digits = number.to_string();
    (1..digits.len().saturating_sub(2)).rev().step_by(3).for_each(|at| digits.insert(at, ','));
    digits
}
