//! Writes the names of rows, columns and squares.

use crate::board::{Board, Square};

/// How rows and columns are named. It changes display and typing only.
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

impl Labels {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("one", Self::One), ("zero", Self::Zero), ("chess", Self::Chess)];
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
}

impl Notation {
    /// The infinite board has no corner to count from, so it always shows its own coordinates.
    pub fn new(board: Board, labels: Labels) -> Self {
        Self { board, labels: if board == Board::INFINITE { Labels::One } else { labels } }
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

    /// How much less than the true coordinate a numeric label is.
    pub(super) fn shift(self) -> i64 {
        i64::from(self.labels == Labels::Zero)
    }
}
