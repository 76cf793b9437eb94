//! The lines of a text that a verdict does not cover.

use super::clipped;
use super::words::{has_number, is_space, wording};

const MOST_SHOWN: usize = 12;
const MOST_ALIKE: usize = 2;
const SHOWN_SYMBOLS: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct Skipped {
    /// Some of them to show, less the headings and rules that repeat.
    pub lines: Vec<(u32, String)>,
    pub count: u32,
    wordings: Vec<Option<u64>>,
    last_line: u32,
}

impl Skipped {
    pub fn add(&mut self, line: u32, text: &str) {
        if std::mem::replace(&mut self.last_line, line) == line {
            return;
        }
        self.count += 1;
        let wording = wording(text);
        if self.wordings.iter().filter(|&&kept| kept == wording).count() >= MOST_ALIKE {
            return;
        }
        // A number could be taken for an answer, so its line is shown before one of mere words.
        if self.lines.len() == MOST_SHOWN {
            let plain = self.lines.iter().rposition(|(_, text)| !has_number(text));
            if !has_number(text) {
                return;
            }
            let dropped = plain.unwrap_or(MOST_SHOWN / 2);
            self.lines.remove(dropped);
            self.wordings.remove(dropped);
        }
        self.wordings.push(wording);
        self.lines.push((line, clipped(text.trim_matches(is_space), SHOWN_SYMBOLS)));
    }

    pub fn ends_on(&self, line: u32) -> bool {
        self.last_line == line
    }

    /// Takes back a line that has been judged after all.
    pub fn remove(&mut self, line: u32) {
        if let Some(index) = self.lines.iter().position(|entry| entry.0 == line) {
            self.lines.remove(index);
            self.wordings.remove(index);
            self.count -= 1;
        }
    }
}
