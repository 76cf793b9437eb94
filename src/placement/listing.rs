//! Writes solutions as text.

use super::{Direction, Piece, Puzzle, Solutions};
use crate::error::{Result, grouped, too_large};
use crate::limits;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::fmt::Write;

/// How a listing is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The text file of the Pascal school exercise: a numbered grid for each solution.
    Classic,
    /// A header, then one line of columns for each solution.
    Csv,
}

impl Format {
    /// The file's usual name.
    pub fn file_name(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Classic => format!("{}.txt", classic_names(puzzle.piece).0),
            Self::Csv => format!("{}s-{}.csv", puzzle.piece.name(), puzzle.n),
        }
    }

    /// The size of a listing of `count` solutions. It is exact, except that a CSV of ten or more
    /// bishops is taken to use every column equally.
    pub fn bytes(self, puzzle: &Puzzle, count: &BigUint) -> BigUint {
        let n = puzzle.n as u32;
        match self {
            Self::Classic => {
                count * ("solutia \n\n".len() as u32 + n * (2 * n + 1)) + digits_up_to(count)
            }
            Self::Csv => count * (digits_up_to(&n.into()) + n) + self.header(puzzle.n).len() as u32,
        }
    }

    /// Refuses a listing of `count` solutions that is too large for the page to save.
    pub fn check_savable(self, puzzle: &Puzzle, count: &BigUint) -> Result<()> {
        let bytes = self.bytes(puzzle, count);
        if bytes.to_u64().is_some_and(|bytes| bytes <= limits::SAVED_BYTES) {
            return Ok(());
        }
        let megabytes = (bytes + ((1u32 << 20) - 1)) >> 20u32;
        let size = megabytes.to_u64().map_or("over 10^19".into(), grouped);
        let limit = limits::SAVED_BYTES >> 20;
        Err(too_large!("The listing would take {size} MB, but at most {limit} MB can be saved."))
    }

    fn header(self, n: usize) -> String {
        match self {
            Self::Classic => String::new(),
            Self::Csv => {
                (1..=n).map(|row| format!("row {row}")).collect::<Vec<_>>().join(",") + "\n"
            }
        }
    }
}

/// The exercise is Romanian: its rooks are *ture*, its bishops *nebuni* and its queens *dame*.
fn classic_names(piece: Piece) -> (&'static str, &'static str) {
    match piece {
        Piece::Rook => ("ture", "T "),
        Piece::Bishop => ("nebuni", "N "),
        Piece::Queen => ("dame", "D "),
    }
}

/// How many digits it takes to write all the numbers from 1 to `last`.
fn digits_up_to(last: &BigUint) -> BigUint {
    let powers = std::iter::successors(Some(BigUint::from(1u32)), |power| Some(power * 10u32));
    powers.take_while(|power| power <= last).map(|power| last - power + 1u32).sum()
}

/// A listing, written one solution at a time.
///
/// ```
/// use chessboard_lab::job::finish;
/// use chessboard_lab::placement::listing::{Format, Listing};
/// use chessboard_lab::placement::{Piece, Puzzle};
///
/// let mut listing = Listing::new(&Puzzle::new(Piece::Rook, 2)?, Format::Classic)?;
/// assert_eq!(finish(listing.next_entry()).unwrap(), "solutia 1\nT * \n* T \n\n");
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
pub struct Listing {
    solutions: Solutions,
    format: Format,
    piece: Piece,
    header: String,
    written: u64,
}

impl Listing {
    /// The listing of all of `puzzle`'s solutions.
    pub fn new(puzzle: &Puzzle, format: Format) -> Result<Self> {
        let solutions = puzzle.solutions(Direction::Forward, None)?;
        Ok(Self {
            solutions,
            format,
            piece: puzzle.piece,
            header: format.header(puzzle.n),
            written: 0,
        })
    }

    /// The header if there is one, then the text of each solution, then `None`.
    pub async fn next_entry(&mut self) -> Option<String> {
        if !self.header.is_empty() {
            return Some(std::mem::take(&mut self.header));
        }
        let columns = self.solutions.advance().await?;
        self.written += 1;
        let mut entry = String::new();
        match self.format {
            Format::Classic => {
                _ = writeln!(entry, "solutia {}", self.written);
                for &col in &columns {
                    let cell = |at| if at == col { classic_names(self.piece).1 } else { "* " };
                    entry.extend((1..=columns.len() as u32).map(cell).chain(["\n"]));
                }
            }
            Format::Csv => {
                columns.iter().for_each(|col| _ = write!(entry, "{col},"));
                entry.pop();
            }
        }
        entry.push('\n');
        Some(entry)
    }
}
