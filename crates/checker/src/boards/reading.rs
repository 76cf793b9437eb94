//! One way to read a text. A few forms, each with a few choices, cover what programs print.

use super::alphabet::Alphabet;
use crate::Labels;

/// The default of each choice takes the text at face value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub form: Form,
    pub split: Split,
    /// The side of most boards.
    pub n: usize,
    pub(super) layout: Layout,
    pub(super) rules: Rules,
    /// Whether lists or pairs count rows and columns from 0.
    pub(super) is_from_zero: bool,
    /// Whether each row starts with its own number or name.
    pub has_index: bool,
    /// Whether a blank line may stand inside a board.
    pub(super) is_double_spaced: bool,
    /// The [wording](crate::text::words::wording) of most lines with rows, if they have words.
    pub(crate) wording: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Form {
    /// The column of each row.
    Lists,
    /// A row and a column for each piece.
    Pairs,
    /// Names such as `e4`.
    Names,
    Grid(Alphabet),
    Fen,
    /// The text has no boards.
    #[default]
    Prose,
}

/// How a row falls into cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Split {
    #[default]
    Words,
    Symbols,
    /// As words, and also at dashes and arrows.
    Joints,
    /// Between walls of this symbol, or in brackets that end with it. A cell may be blank.
    Boxes(char),
}

/// Where a line such as `----` is a rule, although it could be an empty row of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Rules {
    #[default]
    Nowhere,
    BetweenBoards,
    Everywhere,
}

/// How rows make boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Layout {
    /// A list is a board, and so are n rows of a grid.
    #[default]
    Rows,
    /// Each row of a grid runs through several boards.
    Abreast,
    /// A board ends once it has all its cells, wherever the lines end.
    Flow,
}

impl Reading {
    pub fn alphabet(&self) -> Option<&Alphabet> {
        if let Form::Grid(alphabet) = &self.form { Some(alphabet) } else { None }
    }

    pub fn is_grid(&self) -> bool {
        self.alphabet().is_some()
    }

    pub fn flows(&self) -> bool {
        self.layout == Layout::Flow
    }

    /// How many cells a whole board has.
    pub(crate) fn cells(&self) -> usize {
        if self.is_grid() { self.n.saturating_mul(self.n) } else { self.n }
    }

    /// The number of the first row and column.
    pub fn first(&self) -> i64 {
        i64::from(!self.is_from_zero)
    }

    /// The labels in which the text names its squares, if it does.
    pub fn labels(&self) -> Option<Labels> {
        match self.form {
            Form::Lists | Form::Pairs if self.is_from_zero => Some(Labels::Zero),
            Form::Lists | Form::Pairs => Some(Labels::One),
            Form::Names => Some(Labels::Chess),
            _ => None,
        }
    }

    /// The same with the columns counted from the other of 0 and 1, if they have numbers.
    pub(super) fn counted_otherwise(&self) -> Option<Self> {
        let has_numbers = matches!(self.form, Form::Lists | Form::Pairs);
        has_numbers.then(|| Self { is_from_zero: !self.is_from_zero, ..self.clone() })
    }

    /// How far it is from taking the text at face value, in bits. Its boards must make up for that.
    pub(super) fn oddness(&self) -> u32 {
        let form = match self.form {
            Form::Grid(Alphabet::Bits) => 3,
            Form::Lists if self.split != Split::Words => 4,
            Form::Grid(Alphabet::Own { .. }) => 6,
            Form::Pairs => 8,
            _ => 0,
        };
        let layout = [0, 8, 14][self.layout as usize] + 4 * self.rules as u32;
        form + layout + 8 * u32::from(self.has_index) + 2 * u32::from(self.is_double_spaced)
    }
}
