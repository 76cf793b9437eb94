//! Writes the names of rows, columns and squares.

use checker::Labels;
use solver::board::{Board, Square};

/// A style of labels on a particular board.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub(crate) board: Board,
    pub(crate) labels: Labels,
}

impl Notation {
    /// The infinite board has no corner to count from, so it always shows its own coordinates.
    pub fn new(board: Board, labels: Labels) -> Self {
        let labels = if board == Board::INFINITE { Labels::One } else { labels };
        Self { board, labels }
    }

    pub fn labels(self) -> Labels {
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

    /// A square's short name, as it can be typed.
    pub fn square_name(self, square: Square) -> String {
        let (row, col) = (self.row_name(square.row), self.col_name(square.col));
        if self.labels == Labels::Chess { col + &row } else { format!("{row}, {col}") }
    }

    /// A square's name among words, where a pair of numbers needs brackets.
    pub fn in_sentence(self, square: Square) -> String {
        let name = self.square_name(square);
        if self.labels == Labels::Chess { name } else { format!("({name})") }
    }

    /// How much less than the true coordinate a numeric label is.
    pub(crate) fn shift(self) -> i64 {
        i64::from(self.labels == Labels::Zero)
    }
}
