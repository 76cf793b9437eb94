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
    between_rows: Gaps,
    between_boards: Gaps,
}

/// How many gaps have had a rule, and how many have had none.
#[derive(Default)]
struct Gaps {
    ruled: u32,
    bare: u32,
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
        if setting.is_open || setting.boards > 0 {
            let gaps =
                if setting.is_open { &mut self.between_rows } else { &mut self.between_boards };
            gaps.ruled += u32::from(self.run > 0);
            gaps.bare += u32::from(self.run == 0);
        }
        self.run = 0;
    }

    /// A program draws its rules alike throughout, so uneven ones are empty rows. Between boards, a
    /// few may have been lost in editing.
    pub fn is_even(&self) -> bool {
        let (rows, boards) = (&self.between_rows, &self.between_boards);
        !self.has_long_run
            && (rows.ruled == 0 || rows.bare == 0)
            && (boards.ruled == 0 || boards.ruled >= boards.bare)
    }
}
