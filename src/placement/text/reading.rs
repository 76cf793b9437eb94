//! One way to read a text. A few forms, each with a few choices, cover what programs print.

use super::cells::{Alphabet, Split};
use crate::notation::Labels;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub form: Form,
    pub(super) ending: Ending,
    /// The side of most boards; `None` while that is being measured.
    pub n: Option<usize>,
    /// Whether each row starts with its own number or name.
    pub has_index: bool,
    /// The [wording](crate::text::words::wording) that most lines with boards have, if any.
    pub(super) wording: Option<u64>,
}

/// The number of the first row and column is `first`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    /// The column of each row, apart or with their digits run together.
    Lists {
        first: i64,
        is_run_together: bool,
    },
    /// A row and a column for each piece.
    Pairs {
        first: i64,
    },
    /// Names such as `e4`.
    Names,
    Grid(Grid),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(super) split: Split,
    pub alphabet: Alphabet,
    pub(super) rules: Rules,
    /// The symbols of the empty squares in this text.
    pub(super) blanks: String,
}

/// Where a line such as `----` is a rule, although it could be an empty row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    Nowhere,
    BetweenBoards,
    Everywhere,
}

/// What ends a board. A heading always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// It has as many rows as cells in each.
    Square {
        or_blank_line: bool,
    },
    /// The end of its line or of its brackets, whichever comes first.
    Row,
    Line,
    BlankLine,
    /// It has all its cells, wherever the lines end.
    Count,
}

impl Reading {
    pub(super) fn new(form: Form, ending: Ending) -> Self {
        Self { form, ending, n: None, has_index: false, wording: None }
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Form::Grid(grid) = &self.form { Some(grid) } else { None }
    }

    /// The number of the first column, if the text numbers its columns.
    pub fn first_column(&self) -> Option<i64> {
        match self.form {
            Form::Lists { first, .. } | Form::Pairs { first } => Some(first),
            Form::Names | Form::Grid(_) => None,
        }
    }

    /// The labels in which the text names its squares, if it does.
    pub fn labels(&self) -> Option<Labels> {
        let numbered = |first| if first == 0 { Labels::Zero } else { Labels::One };
        self.first_column().map(numbered).or((self.form == Form::Names).then_some(Labels::Chess))
    }

    /// Whether a board's cells run on from one row or line to the next.
    pub fn flows(&self) -> bool {
        match self.ending {
            Ending::Square { .. } => false,
            Ending::Row => self.grid().is_some(),
            Ending::Line | Ending::BlankLine | Ending::Count => true,
        }
    }

    /// Whether it takes the text at face value. Any other reading must prove itself on the boards.
    pub(super) fn is_plain(&self) -> bool {
        let is_plain_form = match &self.form {
            Form::Lists { is_run_together, .. } => !is_run_together,
            Form::Grid(_) => true,
            Form::Pairs { .. } | Form::Names => false,
        };
        is_plain_form && !self.has_index && !self.flows()
    }

    /// The reading that differs in one thing that a text cannot settle, if there is such a thing.
    pub fn other(&self) -> Option<Self> {
        let mut other = self.clone();
        match &mut other.form {
            Form::Lists { first, .. } | Form::Pairs { first } => *first = 1 - *first,
            Form::Grid(grid) => grid.alphabet = grid.alphabet.with_other_star(&grid.blanks)?,
            Form::Names => return None,
        }
        Some(other)
    }
}
