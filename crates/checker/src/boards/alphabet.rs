//! What the cells of a grid stand for. The piece is whatever stands once in every row.

use super::cell::Cell;
use crate::text::words::{commonest, read_number, tally};
use itertools::Itertools;
use solver::board::Piece;
use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub enum Alphabet {
    /// The pieces' letters, with dots, dashes and stars.
    Letters,
    /// 1 is a piece, and 0 an empty square.
    Bits,
    /// Whatever the text itself uses.
    Own {
        /// `None` if each piece has a number of its own, or if all the boards are empty.
        piece: Option<Symbol<'static>>,
        empties: Vec<Symbol<'static>>,
        /// What any other number stands for.
        numbers: Option<Cell>,
    },
}

/// A cell as it is written, less what sets it apart from others of its kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Symbol<'a> {
    Number(i64),
    Text(Cow<'a, str>),
}

/// The symbols of a line with their counts, the commonest first.
type Counts<'a> = Vec<(Symbol<'a>, usize)>;

/// English initials and those of the classic listing, in which N is a bishop.
pub fn piece_named(letter: char) -> Option<Piece> {
    match letter.to_ascii_uppercase() {
        'Q' | 'D' | '♛' | '♕' => Some(Piece::Queen),
        'R' | 'T' | '♜' | '♖' => Some(Piece::Rook),
        'B' | 'N' | '♝' | '♗' => Some(Piece::Bishop),
        _ => None,
    }
}

impl<'a> Symbol<'a> {
    /// `Q3` and `#Q#` are a `Q`.
    fn of(word: &'a str) -> Self {
        if let Some(number) = read_number(word) {
            return Self::Number(number);
        }
        let is_letter = |symbol: char| symbol.is_alphabetic() || piece_named(symbol).is_some();
        Self::Text(word.matches(is_letter).exactly_one().unwrap_or(word).into())
    }

    fn owned(&self) -> Symbol<'static> {
        match self {
            Self::Number(number) => Symbol::Number(*number),
            Self::Text(text) => Symbol::Text(text.to_string().into()),
        }
    }

    fn is_among(&self, texts: &[&str]) -> bool {
        matches!(self, Self::Text(text) if texts.contains(&&**text))
    }
}

impl Alphabet {
    #[inline]
    pub(super) fn cell(&self, word: &str) -> Option<Cell> {
        match self {
            Self::Letters => match word.parse::<char>().ok()? {
                '.' | '-' | '_' | '·' | '–' | '−' => Some(Cell::Empty),
                '*' => Some(Cell::Star),
                letter => piece_named(letter).map(|_| Cell::Piece(Some(letter))),
            },
            Self::Bits => match read_number(word)? {
                0 => Some(Cell::Empty),
                number => (number == 1).then_some(Cell::Piece(None)),
            },
            Self::Own { piece, empties, numbers } => match Symbol::of(word) {
                symbol if empties.contains(&symbol) => Some(Cell::Empty),
                symbol if piece.as_ref() == Some(&symbol) => {
                    let Symbol::Text(text) = symbol else { return Some(Cell::Piece(None)) };
                    let letter = text.parse().ok().filter(|&letter| piece_named(letter).is_some());
                    // Beside an F, a T is no rook.
                    let is_truth = |empty: &Symbol| empty.is_among(&["F", "f", "Y", "y"]);
                    Some(Cell::Piece(letter.filter(|_| !empties.iter().any(is_truth))))
                }
                Symbol::Number(_) => *numbers,
                Symbol::Text(_) => None,
            },
        }
    }

    /// The text's own symbol for a piece, if it has one.
    pub fn own_piece(&self) -> Option<String> {
        match self {
            Self::Own { piece: Some(Symbol::Number(number)), .. } => Some(number.to_string()),
            Self::Own { piece: Some(Symbol::Text(text)), .. } => Some(text.to_string()),
            _ => None,
        }
    }

    /// Those that some lines suggest, each given as its cells.
    pub(super) fn suggested_by(lines: &[Vec<&str>]) -> Vec<Self> {
        let tallied = lines.iter().map(|cells| tally(cells.iter().map(|cell| Symbol::of(cell))));
        let is_repetitive = |row: &Counts| {
            let width: usize = row.iter().map(|entry| entry.1).sum();
            width == 2 || width > 2 && row[0].1 > 1 && 4 * row[0].1 >= width
        };
        let rows: Vec<_> = tallied.filter(is_repetitive).collect();
        let mut alphabets = Vec::new();
        // A frame or a heading has another commonest symbol than the rows.
        let mixed = || rows.iter().filter(|row| row.len() > 1);
        for (ground, _) in tally(mixed().map(|row| &row[0].0)).into_iter().take(3) {
            let is_on_ground = |row: &&Counts| row.iter().any(|entry| entry.0 == *ground);
            for alphabet in Self::of_rows(&mixed().filter(is_on_ground).collect_vec(), ground) {
                alphabets.extend((!alphabets.contains(&alphabet)).then_some(alphabet));
            }
        }
        if alphabets.is_empty()
            && let Some(ground @ Symbol::Text(_)) = commonest(rows.iter().map(|row| &row[0].0))
        {
            alphabets.push(Self::Own { piece: None, empties: vec![ground.owned()], numbers: None });
        }
        alphabets
    }

    fn of_rows(rows: &[&Counts], ground: &Symbol) -> Vec<Self> {
        const MOST_PIECES: usize = 4;
        let is_number = |symbol: &Symbol| matches!(symbol, Symbol::Number(_));
        let in_most_rows = |is_piece: &dyn Fn(&Symbol) -> bool| {
            let pieces = |row: &Counts| {
                row.iter().filter(|entry| is_piece(&entry.0)).map(|entry| entry.1).sum::<usize>()
            };
            4 * rows.iter().filter(|row| pieces(row) == 1).count() >= 3 * rows.len()
        };
        // A rare symbol is a slip or a label, and no kind of square.
        let presence = tally(rows.iter().flat_map(|row| row.iter().map(|entry| &entry.0)));
        let common = presence.into_iter().filter(|entry| 3 * entry.1 > rows.len());
        let lost = Symbol::Text("\u{fffd}".into());
        let symbols = common.map(|entry| entry.0).filter(|&symbol| *symbol != lost).collect_vec();
        // Any lists of columns would pass for a grid with many kinds of number.
        let has_many_numbers = symbols.iter().filter(|symbol| is_number(symbol)).count() > 2;
        let is_once_a_row = |piece: &Symbol| in_most_rows(&|symbol| symbol == piece);
        let may_be_piece = |&piece: &&Symbol| {
            !piece.is_among(&[""])
                && (piece != ground || symbols.len() == 2 && is_once_a_row(ground))
                && (!has_many_numbers || is_once_a_row(piece))
        };
        let (mut alphabets, numbers) = (Vec::new(), has_many_numbers.then_some(Cell::Empty));
        for piece in symbols.iter().copied().filter(may_be_piece).take(MOST_PIECES) {
            let others = symbols.iter().filter(|&&other| other != piece);
            let empties = others.map(|other| other.owned()).collect();
            alphabets.push(Self::Own { piece: Some(piece.owned()), empties, numbers });
        }
        if !symbols.iter().any(|piece| is_once_a_row(piece))
            && in_most_rows(&|symbol| is_number(symbol) && symbol != ground)
        {
            let numbers = Some(Cell::Piece(None));
            alphabets.push(Self::Own { piece: None, empties: vec![ground.owned()], numbers });
        }
        alphabets
    }
}
