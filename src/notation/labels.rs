//! Writes the names of rows, columns and squares.

use crate::board::{Board, Square};
use crate::refusal::Choice;
use crate::wire::{apply, readable};
use crate::words::Language;

/// How rows and columns are named. It changes display and typing only.
#[apply(readable!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    /// Counted from 1, from the top left.
    #[default]
    One,
    /// Counted from 0, from the top left.
    Zero,
    /// Lettered columns and numbered rows, with a1 at the bottom left.
    Chess,
}

impl Choice for Labels {
    const ALL: &[Self] = &[Self::One, Self::Zero, Self::Chess];

    fn name(self) -> &'static str {
        match self {
            Self::One => "one",
            Self::Zero => "zero",
            Self::Chess => "chess",
        }
    }
}

/// A style of labels on a particular board.
///
/// ```
/// use chessboard_lab::board::{Board, Square};
/// use chessboard_lab::notation::{Labels, Notation};
///
/// let chess = Notation::new(Board::bounded(8, 8)?, Labels::Chess);
/// assert_eq!(chess.square_name(Square::new(5, 5)), "e4");
/// assert_eq!(chess.read_square("E4")?, Square::new(5, 5));
/// # Ok::<(), chessboard_lab::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub(super) board: Board,
    pub(super) labels: Labels,
    pub(super) language: Language,
}

impl Notation {
    /// The infinite board has no corner to count from, so it always shows its own coordinates.
    pub fn new(board: Board, labels: Labels) -> Self {
        let labels = if board == Board::INFINITE { Labels::One } else { labels };
        Self { board, labels, language: Language::En }
    }

    /// The same labels, reading numbers as `language` writes them.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn labels(self) -> Labels {
        self.labels
    }

    /// The label beside a row.
    pub fn row_name(self, row: i64) -> String {
        match (self.labels, self.board.size()) {
            (Labels::Chess, Some((rows, _))) => (rows + 1 - row).to_string(),
            _ => (row - self.shift()).to_string(),
        }
    }

    /// The label of a column. After z come aa, ab and so on, as in a spreadsheet.
    pub fn col_name(self, col: i64) -> String {
        if self.labels != Labels::Chess {
            return (col - self.shift()).to_string();
        }
        let mut letters = String::new();
        let mut rest = col;
        while rest > 0 {
            letters.insert(0, char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters
    }

    /// A square's short name, which [`read_square`](Self::read_square) reads back.
    pub fn square_name(self, square: Square) -> String {
        let (row, col) = (self.row_name(square.row), self.col_name(square.col));
        if self.labels == Labels::Chess { col + &row } else { format!("{row}, {col}") }
    }

    /// A square's name among words, where a pair of numbers needs brackets.
    pub(crate) fn in_sentence(self, square: Square) -> String {
        let name = self.square_name(square);
        if self.labels == Labels::Chess { name } else { format!("({name})") }
    }

    /// How much less than the true coordinate a numeric label is.
    pub(super) fn shift(self) -> i64 {
        i64::from(self.labels == Labels::Zero)
    }
}
