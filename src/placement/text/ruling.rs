//! Lines such as `----`, which can be rules or empty rows.

use super::reading::{Reading, Rules};
use super::row::Setting;

/// One under a board, and one over the next.
const MOST_IN_A_RUN: u32 = 2;

#[derive(Default)]
pub(super) struct Ruling {
    /// The rules since the last row.
    run: u32,
    has_long_run: bool,
    /// Whether two rows of a board have had a rule between them, and whether two have had none.
    has_ruled_rows: bool,
    has_unruled_rows: bool,
}

impl Ruling {
    pub fn takes_as_rule(&mut self, reading: &Reading, setting: &Setting) -> bool {
        let is_rule = match reading.grid().map(|grid| grid.rules) {
            Some(Rules::Everywhere) => true,
            Some(Rules::BetweenBoards) => !setting.is_open && self.run == 0,
            _ => false,
        };
        self.run += u32::from(is_rule);
        self.has_long_run |= self.run > MOST_IN_A_RUN;
        is_rule
    }

    pub fn note_row(&mut self, setting: &Setting) {
        self.has_ruled_rows |= setting.is_open && self.run > 0;
        self.has_unruled_rows |= setting.is_open && self.run == 0;
        self.run = 0;
    }

    /// A program draws its rules alike throughout. Uneven ones are empty rows.
    pub fn is_even(&self) -> bool {
        !(self.has_long_run || self.has_ruled_rows && self.has_unruled_rows)
    }
}
