//! One way to read a text. A few forms, each with a few choices, cover what programs print.

use super::alphabet::Alphabet;
use crate::Labels;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub form: Form,
    /// The side of most boards.
    pub n: usize,
    pub(super) layout: Layout,
    /// Whether each row starts with its own number or name.
    pub has_index: bool,
    /// Whether a blank line may stand inside a board.
    pub(super) is_double_spaced: bool,
    /// The [wording](crate::text::words::wording) of most lines with rows, if they have words.
    pub(super) wording: Option<u64>,
}

/// The number of the first row and column is `first`.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The column of each row.
    Lists {
        first: i64,
        split: Split,
    },
    /// A row and a column for each piece.
    Pairs {
        first: i64,
    },
    /// Names such as `e4`.
    Names,
    Grid {
        alphabet: Alphabet,
        split: Split,
        rules: Rules,
    },
    Fen,
    /// The text has no boards.
    Prose,
}

impl Form {
    pub(super) fn split(&self) -> Split {
        match self {
            Self::Lists { split, .. } | Self::Grid { split, .. } => *split,
            Self::Names => Split::Joints,
            _ => Split::Words,
        }
    }
}

/// How a row falls into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Words,
    Symbols,
    /// As words, and also at dashes and arrows.
    Joints,
    /// Between walls of this symbol, or in brackets that end with it. A cell may be blank.
    Boxes(char),
}

/// Where a line such as `----` is a rule, although it could be an empty row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Nowhere,
    BetweenBoards,
    Everywhere,
}

/// How rows make boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// A list is a board, and so are n rows of a grid.
    Rows,
    /// Each row of a grid runs through several boards.
    Abreast,
    /// A board ends once it has all its cells, wherever the lines end.
    Flow,
}

impl Reading {
    pub(super) fn new(form: Form, n: usize) -> Self {
        Self {
            form,
            n,
            layout: Layout::Rows,
            has_index: false,
            is_double_spaced: false,
            wording: None,
        }
    }

    pub fn alphabet(&self) -> Option<&Alphabet> {
        if let Form::Grid { alphabet, .. } = &self.form { Some(alphabet) } else { None }
    }

    pub fn is_grid(&self) -> bool {
        self.alphabet().is_some()
    }

    pub fn has_wording(&self) -> bool {
        self.wording.is_some()
    }

    pub fn flows(&self) -> bool {
        self.layout == Layout::Flow
    }

    /// The number of the first column, if the text numbers its columns.
    pub fn first_column(&self) -> Option<i64> {
        match self.form {
            Form::Lists { first, .. } | Form::Pairs { first } => Some(first),
            _ => None,
        }
    }

    /// The labels in which the text names its squares, if it does.
    pub fn labels(&self) -> Option<Labels> {
        let numbered = |first| if first == 0 { Labels::Zero } else { Labels::One };
        self.first_column().map(numbered).or((self.form == Form::Names).then_some(Labels::Chess))
    }

    /// The same with the columns counted from the other of 0 and 1.
    pub fn counted_otherwise(&self) -> Option<Self> {
        let mut other = self.clone();
        let (Form::Lists { first, .. } | Form::Pairs { first }) = &mut other.form else {
            return None;
        };
        *first = 1 - *first;
        Some(other)
    }

    /// How far it is from taking the text at face value, in bits. Its boards must make up for that.
    pub(super) fn oddness(&self) -> f64 {
        let form = match &self.form {
            Form::Lists { split: Split::Words, .. } | Form::Names | Form::Fen | Form::Prose => 0,
            Form::Lists { .. } => 4,
            Form::Pairs { .. } => 8,
            Form::Grid { alphabet, rules, .. } => alphabet.oddness() + 4 * *rules as u32,
        };
        let layout = [0, 8, 14][self.layout as usize];
        (form + layout + 8 * u32::from(self.has_index) + 2 * u32::from(self.is_double_spaced))
            .into()
    }
}
