//! The cells of one row, in each form.

use super::reading::{Form, Grid};
use crate::limits;
use crate::placement::Piece;
use crate::text::words::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// With the piece that its letter names, if it names one.
    Piece(Option<Piece>),
    Empty,
    /// Empty, or forbidden in a grid that has other empty cells too.
    Star,
    Column(i32),
    /// A place in a list that has no column.
    Hole,
    /// As it was written: a row and a column, or a rank and a file.
    Square(i32, i32),
}

impl Cell {
    /// English initials and those of the classic listing, in which N is a bishop.
    #[inline]
    pub fn of(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            '.' | '-' | '_' | '·' | '–' | '−' => Self::Empty,
            '*' => Self::Star,
            'Q' | 'D' | '♛' | '♕' => Self::Piece(Some(Piece::Queen)),
            'R' | 'T' | '♜' | '♖' => Self::Piece(Some(Piece::Rook)),
            'B' | 'N' | '♝' | '♗' => Self::Piece(Some(Piece::Bishop)),
            _ => return None,
        })
    }

    pub fn of_word(word: &str) -> Option<Self> {
        let mut symbols = word.chars();
        symbols.next().filter(|_| symbols.next().is_none()).and_then(Self::of)
    }

    pub fn square(one: i64, other: i64) -> Self {
        Self::Square(clamped(one), clamped(other))
    }
}

fn clamped(number: i64) -> i32 {
    number.clamp(-1_000_000_000, 1_000_000_000) as i32
}

/// How a row of a grid falls into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Symbols,
    Words,
    /// Each cell ends with this symbol, and may be blank.
    Boxes(char),
}

impl Split {
    /// Stops at the first cell that `take` declines, and says whether there was none.
    pub fn all(self, text: &str, mut take: impl FnMut(&str) -> bool) -> bool {
        match self {
            Self::Symbols => text
                .char_indices()
                .all(|(at, symbol)| is_gap(symbol) || take(&text[at..at + symbol.len_utf8()])),
            Self::Words => fields(text, take),
            Self::Boxes(wall) => {
                let inside = match wall {
                    ',' | ';' | '\t' => Some(text),
                    ']' => text.trim_matches(is_space).strip_suffix(wall),
                    _ => {
                        let text = text.trim_matches(is_space);
                        let text = text.strip_prefix(wall).unwrap_or(text);
                        Some(text.strip_suffix(wall).unwrap_or(text))
                    }
                };
                let content = |symbol| is_space(symbol) || symbol == '[';
                text.contains(wall)
                    && inside.is_some_and(|inside| {
                        inside.split(wall).all(|cell| take(cell.trim_matches(content)))
                    })
            }
        }
    }
}

/// The words of `text`, and an empty one for each field between two that is left empty. Skipping
/// such a gap would shift the rest of the row, and could make it another valid board.
fn fields(text: &str, mut take: impl FnMut(&str) -> bool) -> bool {
    let text = text.trim_matches(is_gap);
    if has_decimal_commas(text) {
        return text
            .split(|symbol| symbol != ',' && is_gap(symbol))
            .all(|word| word.is_empty() || take(&word.replace(',', ".")));
    }
    let (mut start, mut walls) = (0, 0);
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_gap(symbol)) {
        if start < at {
            walls = 0;
            if !take(&text[start..at]) {
                return false;
            }
        }
        start = at + symbol.len_utf8();
        walls += u32::from(matches!(symbol, ',' | ';'));
        if walls > 1 && matches!(symbol, ',' | ';') && !take("") {
            return false;
        }
    }
    text.is_empty() || take(&text[start..])
}

/// Whether `text` is like `2,00;4,00`. In `1,0 2,3` the commas set numbers apart.
fn has_decimal_commas(text: &str) -> bool {
    let numbers =
        || text.split(|symbol| symbol != ',' && is_gap(symbol)).filter(|word| !word.is_empty());
    text.as_bytes().windows(2).any(|pair| pair == b",0")
        && numbers().nth(1).is_some()
        && (text.contains(",00") && text.contains(';')
            || numbers().all(|word| read_number(&word.replace(',', ".")).is_some()))
}

/// What the cells of a grid stand for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Alphabet {
    /// The pieces' letters, with dots, dashes and stars.
    Letters,
    /// 0 is empty, and a number up to this one is a piece.
    Numbers(i64),
    /// Whatever the text itself uses. It has no `piece` if all its boards are empty.
    Own { piece: Option<String>, empties: Vec<String> },
}

impl Alphabet {
    #[inline]
    pub(super) fn cell(&self, word: &str) -> Option<Cell> {
        match self {
            Self::Letters => Cell::of_word(word),
            Self::Numbers(most) => match read_number(word)? {
                0 => Some(Cell::Empty),
                number => (1..=*most).contains(&number).then_some(Cell::Piece(None)),
            },
            Self::Own { piece, empties } if piece.as_deref() == Some(word) => {
                // Beside an F, a T is no rook.
                let has_letters = empties.iter().any(|empty| empty.contains(['F', 'f', 'Y', 'y']));
                let named = Cell::of_word(word)
                    .filter(|cell| matches!(cell, Cell::Piece(_)) && !has_letters);
                named.or(Some(Cell::Piece(None)))
            }
            Self::Own { empties, .. } => {
                empties.iter().any(|empty| empty == word).then_some(Cell::Empty)
            }
        }
    }

    /// The text's own symbol for a piece, if it has one.
    pub fn own_piece(&self) -> Option<&str> {
        if let Self::Own { piece, .. } = self { piece.as_deref() } else { None }
    }

    pub fn has_star_for_piece(&self) -> bool {
        self.own_piece() == Some("*")
    }

    pub fn is_numbers(&self) -> bool {
        matches!(self, Self::Numbers(_))
    }

    /// Among dots alone, a star can be a piece or a forbidden square.
    pub(super) fn with_other_star(&self, blanks: &str) -> Option<Self> {
        let dots: Vec<_> = blanks.chars().filter(|&blank| blank != '*').map(String::from).collect();
        match self {
            Self::Own { empties, .. } if self.has_star_for_piece() => {
                empties.iter().all(|empty| Cell::of_word(empty).is_some()).then_some(Self::Letters)
            }
            Self::Letters if blanks.contains('*') && !dots.is_empty() => {
                Some(Self::Own { piece: Some("*".into()), empties: dots })
            }
            _ => None,
        }
    }
}

impl Form {
    /// Fills `cells` with those of `text`, and says whether all of it is cells.
    pub(super) fn read_cells(&self, text: &str, cells: &mut Vec<Cell>) -> bool {
        cells.clear();
        let mut keep = |cell: Option<Cell>| {
            cells.extend(cell);
            cell.is_some() && cells.len() <= limits::ROW_CELLS
        };
        match self {
            Self::Lists { is_run_together: false, .. } => fields(text, |word| keep(column(word))),
            Self::Lists { is_run_together: true, .. } => {
                words(text).next().is_some_and(|word| word.len() > 1)
                    && symbols(text).all(|digit| {
                        keep(digit.to_digit(10).map(|digit| Cell::Column(digit as i32)))
                    })
            }
            Self::Names => words(text).all(|word| {
                keep(read_square_name(word).map(|(file, rank)| Cell::square(rank, file)))
            }),
            Self::Pairs { .. } => false,
            Self::Grid(Grid { split: split @ Split::Boxes(_), alphabet, .. }) => split
                .all(text, |word| {
                    keep(if word.is_empty() { Some(Cell::Empty) } else { alphabet.cell(word) })
                }),
            Self::Grid(Grid { split, alphabet, .. }) => {
                split.all(text, |word| keep(alphabet.cell(word))) && !has_blank_box(text)
            }
        }
    }
}

fn column(word: &str) -> Option<Cell> {
    match read_number(word) {
        Some(number) => Some(Cell::Column(clamped(number))),
        None => (word.is_empty() || is_hole(word)).then_some(Cell::Hole),
    }
}

/// Whether two walls stand side by side with no cell between them.
pub(super) fn has_blank_box(text: &str) -> bool {
    let has_walls = text.bytes().any(|byte| matches!(byte, b'|' | b',' | b';'));
    let is_blank = |field: &str| field.trim().is_empty();
    has_walls
        && (text
            .trim_matches(is_space)
            .split('|')
            .any(|field| !field.is_empty() && is_blank(field))
            || text.trim_matches(is_gap).split([',', ';']).any(is_blank))
}
