//! Writes solutions as text.

use super::{Columns, Direction, Distinct, Piece, Puzzle, Solutions};
use crate::Result;
use num_bigint::BigUint;
use std::fmt::Write;

/// How a listing is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// The size of a listing of `count` solutions, less any header. It is exact, except that a CSV of
    /// ten or more bishops is taken to use every column equally.
    pub fn bytes(self, puzzle: &Puzzle, count: &BigUint) -> BigUint {
        let n = puzzle.n as u32;
        match self {
            Self::Classic => {
                count * ("solutia \n\n".len() as u32 + n * (2 * n + 1)) + digits_up_to(count)
            }
            Self::Csv => count * (digits_up_to(&n.into()) + n),
        }
    }
}

/// The stem of the file's name, and the piece's cell. The exercise is Romanian:
/// its rooks are *ture*, its bishops *nebuni* and its queens *dame*.
pub fn classic_names(piece: Piece) -> (&'static str, &'static str) {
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
    bookmark: Option<Bookmark>,
    /// The puzzle, if only its distinct solutions are listed.
    distinct_of: Option<Puzzle>,
}

/// The last solution that a listing has written.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bookmark {
    /// Its number, from 1.
    pub number: u64,
    columns: Columns,
}

impl Listing {
    /// The listing of all of `puzzle`'s solutions.
    pub fn new(puzzle: &Puzzle, format: Format) -> Result<Self> {
        let solutions = puzzle.solutions(Direction::Forward, None)?;
        let rows = (1..=puzzle.n).map(|row| format!("row {row}"));
        let header = match format {
            Format::Classic => String::new(),
            Format::Csv => Vec::from_iter(rows).join(",") + "\n",
        };
        let piece = puzzle.piece;
        Ok(Self { solutions, format, piece, header, bookmark: None, distinct_of: None })
    }

    /// The rest of a listing that was left at `bookmark`.
    pub fn resume(puzzle: &Puzzle, format: Format, bookmark: Bookmark) -> Result<Self> {
        let solutions = puzzle.solutions(Direction::Forward, Some(&bookmark.columns))?;
        let (header, bookmark) = (String::new(), Some(bookmark));
        Ok(Self { solutions, header, bookmark, ..Self::new(puzzle, format)? })
    }

    /// Replaces the header, which is in English.
    pub fn with_header(self, header: String) -> Self {
        Self { header, ..self }
    }

    /// Leaves out the mirror images of earlier solutions.
    pub fn keep_distinct(&mut self, puzzle: &Puzzle) -> Result<()> {
        Distinct::of(puzzle)?;
        self.distinct_of = Some(puzzle.clone());
        Ok(())
    }

    /// Where the listing stands, once it has written a solution.
    pub fn bookmark(&self) -> Option<&Bookmark> {
        self.bookmark.as_ref()
    }

    /// The header if there is one, then the text of each solution, then `None`.
    pub async fn next_entry(&mut self) -> Option<String> {
        if !self.header.is_empty() {
            return Some(std::mem::take(&mut self.header));
        }
        let columns = match self.distinct_of.as_ref().and_then(|puzzle| Distinct::of(puzzle).ok()) {
            Some(distinct) => distinct.advance_past(&mut self.solutions, BigUint::ZERO).await?,
            None => self.solutions.advance().await?,
        };
        let number = self.bookmark.as_ref().map_or(1, |last| last.number + 1);
        let mut entry = String::new();
        match self.format {
            Format::Classic => {
                _ = writeln!(entry, "solutia {number}");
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
        self.bookmark = Some(Bookmark { number, columns });
        Some(entry)
    }
}
