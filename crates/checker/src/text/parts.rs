//! Splits lines into stretches: the inside of a pair of brackets, a quoted string of several cells,
//! or what lies between those. That covers plain text, CSV, and arrays on one line or many.

use super::Source;
use super::lines::{CLOSING, LineEnd, Lines};
use super::words::{has_word, is_bits, is_gap, is_hole, is_number, is_space};
use crate::{Refusal, Result, limits};
use solver::job::{Pace, report};
use std::ops::{ControlFlow, Range};

const OPENING: [char; 3] = ['[', '(', '{'];

/// A line, and the stretches that end on it.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub number: u32,
    pub end: LineEnd,
    pub stretches: Vec<Stretch>,
    /// The line as it was written, and after it the stretches that differ from it.
    text: String,
    length: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Stretch {
    /// The line on which it starts.
    pub line: u32,
    /// Whether a bracket or quote stands at each of its ends.
    pub is_enclosed: bool,
    /// Whether it is empty, and stands for the end of a bracket that holds other brackets.
    pub ends_group: bool,
    range: Range<usize>,
}

impl Parts {
    pub fn line(&self) -> &str {
        &self.text[..self.length]
    }

    pub fn text_of(&self, stretch: &Stretch) -> &str {
        &self.text[stretch.range.clone()]
    }

    pub fn is_blank(&self) -> bool {
        [self.line()].into_iter().chain(self.texts()).all(|text| text.chars().all(is_gap))
    }

    /// Says so if the line was decoded wrongly, and has lost characters by that.
    pub fn loss(&self) -> Option<Refusal> {
        let has_lost = !self.line().is_ascii() && self.line().contains(char::REPLACEMENT_CHARACTER);
        has_lost.then(|| Refusal::CharactersLost.on_line(self.number))
    }

    /// The same line, with other text in the stretches for which `rewrite` gives some.
    pub fn rewritten(&self, rewrite: impl Fn(&str) -> Option<String>) -> Self {
        let mut parts = self.clone();
        for stretch in &mut parts.stretches {
            if let Some(text) = rewrite(self.text_of(stretch)) {
                stretch.range = parts.text.len()..parts.text.len() + text.len();
                parts.text.push_str(&text);
            }
        }
        parts
    }

    /// The stretches, divided where a bracket that holds other brackets ends.
    pub fn groups(&self) -> impl Iterator<Item = &[Stretch]> {
        self.stretches.split_inclusive(|stretch| stretch.ends_group)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.stretches.iter().map(|stretch| self.text_of(stretch))
    }
}

/// Hands each line to `visit`, but only the first of several empty ones, until that says to stop.
/// Gives the last line's number if the text ends inside a bracket.
pub async fn scan(
    source: &dyn Source,
    visit: &mut dyn FnMut(&Parts) -> Result<ControlFlow<()>>,
) -> Result<Option<u32>> {
    let (mut lines, mut splitter) = (Lines::default(), Splitter::default());
    let (mut fetched, mut follows_empty, mut pace) = (0, false, Pace::default());
    let size = source.size();
    loop {
        let work = match lines.next(fetched >= size)? {
            Some((_, text, _)) if follows_empty && text.is_empty() => 16,
            Some((number, text, end)) => {
                follows_empty = text.is_empty();
                // A message that quoted a zero byte would show nothing. In a title one does no harm.
                if text.contains('\0') && !has_word(&text) {
                    return Err(Refusal::NotPlainText.on_line(number));
                }
                if visit(splitter.split(number, &text, end)?)?.is_break() {
                    return Ok(None);
                }
                32 * (8 + text.len())
            }
            None if fetched >= size => break,
            None => {
                let (chunk, end) = source.chunk(fetched);
                lines.push(&chunk);
                fetched = end;
                50_000
            }
        };
        if pace.is_due(work) {
            report(fetched as f64 / size.max(1) as f64).await;
        }
    }
    let last = splitter.parts.number;
    if !splitter.open.is_empty() {
        _ = visit(splitter.split(last, "", LineEnd::Text)?)?;
    }
    Ok((splitter.depth > 0).then_some(last))
}

#[derive(Default)]
struct Splitter {
    parts: Parts,
    depth: u32,
    /// The stretch being gathered, and the line on which it starts.
    open: String,
    open_line: u32,
    follows_opening: bool,
}

impl Splitter {
    fn split(&mut self, number: u32, line: &str, end: LineEnd) -> Result<&Parts> {
        let parts = &mut self.parts;
        parts.stretches.clear();
        parts.text.clear();
        parts.text.push_str(line);
        parts.length = line.len();
        parts.number = number;
        parts.end = end;
        let find_mark = |text: &str| text.bytes().position(|byte| b"[](){}\"'".contains(&byte));
        if self.depth == 0 && self.open.is_empty() && find_mark(line).is_none() {
            let range = 0..line.len();
            parts.stretches.push(Stretch { line: number, range, ..Stretch::default() });
            return Ok(&self.parts);
        }

        let depth_before = self.depth;
        let mut rest = line;
        let mut closing_quote = None;
        while let Some(at) = find_mark(rest) {
            let mark = char::from(rest.as_bytes()[at]);
            self.gather(&rest[..at]);
            rest = &rest[at + 1..];
            if mark == ')' && self.depth == 0 && self.open.parse::<u32>().is_ok() {
                // As in `1) 2 4 1 3`, it ends a label.
                self.open.push(':');
            } else if CLOSING.contains(&mark)
                || closing_quote.take_if(|quote| *quote == mark).is_some()
            {
                self.close();
            } else if let Some(after) = after_dressed_piece(mark, rest) {
                self.gather(&rest[..rest.len() - after.len() - 1]);
                rest = after;
            } else if OPENING.contains(&mark) {
                self.enter();
            } else if mark == '\''
                && rest.starts_with('(')
                && !self.open.ends_with(',')
                && !rest.contains(")'")
            {
                // Lisp quotes a list with one mark.
            } else if let Some((cell, after)) = self.quoted_cell(mark, rest) {
                self.gather(&cell.replace(',', if cell.len() > 1 { "." } else { "," }));
                rest = after;
            } else if end == LineEnd::Text
                && self.depth == 0
                && !rest.contains(mark)
                && self.open.ends_with(',')
            {
                // The text breaks off in a quoted cell.
                rest = "";
            } else if closing_quote.is_none() && !self.open.ends_with(char::is_alphanumeric) {
                closing_quote = Some(mark);
                self.enter();
            } else {
                self.open.push(mark);
            }
        }
        self.gather(rest);
        self.end_line(rest, depth_before)?;
        Ok(&self.parts)
    }

    fn end_line(&mut self, rest: &str, depth_before: u32) -> Result<()> {
        let rest = rest.trim_matches(is_space);
        let is_prose = has_word(rest) && !is_hole(rest.trim_end_matches(','));
        if is_prose {
            self.depth = self.depth.min(depth_before);
        }
        // In indented or wrapped JSON a row goes on to the closing bracket.
        let is_one_cell = rest.chars().nth(1).is_none() || is_column(rest) || is_hole(rest);
        let is_wrapped = (rest.ends_with(',') || is_one_cell) && !rest.contains([':', '=']);
        match self.parts.end {
            LineEnd::More => {}
            LineEnd::Break if self.depth > 0 && is_wrapped && !is_prose => self.gather(" "),
            _ => self.end_stretch(false),
        }
        limits::check_line_bytes(self.open.len(), self.open_line)
    }

    /// A quoted string is one cell, as in CSV, or else it is a whole row, as in JSON.
    fn quoted_cell<'a>(&self, quote: char, rest: &'a str) -> Option<(&'a str, &'a str)> {
        const LONGEST_CELL: usize = 32;
        let length = rest.bytes().take(LONGEST_CELL).position(|byte| char::from(byte) == quote)?;
        let (inside, after) = (&rest[..length], &rest[length + 1..]);
        let is_in_csv = self.depth == 0 && !(self.open.is_empty() && after.is_empty());
        let is_one_cell = inside.chars().nth(1).is_none()
            || is_hole(inside)
            || is_column(inside)
            || (is_in_csv || inside.ends_with(",00")) && is_number(&inside.replace(',', "."));
        is_one_cell.then_some((inside, after))
    }

    fn gather(&mut self, text: &str) {
        if self.open.is_empty() {
            self.open_line = self.parts.number;
            self.open.push_str(text.trim_start_matches(' '));
        } else {
            self.open.push_str(text);
        }
    }

    fn enter(&mut self) {
        self.end_stretch(false);
        self.depth += 1;
        self.follows_opening = true;
    }

    fn close(&mut self) {
        let is_enclosed = self.follows_opening;
        self.end_stretch(is_enclosed);
        if !is_enclosed && self.depth > 0 {
            let (line, range) = (self.parts.number, 0..0);
            self.parts.stretches.push(Stretch { line, is_enclosed, ends_group: true, range });
        }
        self.depth = self.depth.saturating_sub(1);
    }

    fn end_stretch(&mut self, is_enclosed: bool) {
        if is_enclosed || !self.open.chars().all(is_gap) {
            let Parts { text, stretches, .. } = &mut self.parts;
            let range = text.len()..text.len() + self.open.len();
            text.push_str(&self.open);
            stretches.push(Stretch { line: self.open_line, is_enclosed, ends_group: false, range });
        }
        self.open.clear();
        self.follows_opening = false;
    }
}

/// What follows a cell such as `(Q)`, whose brackets only dress it.
fn after_dressed_piece(mark: char, rest: &str) -> Option<&str> {
    let mut symbols = rest.chars();
    symbols.next().filter(|&symbol| mark == '(' && !symbol.is_numeric() && !is_gap(symbol))?;
    symbols.as_str().strip_prefix(')')
}

/// Whether `word` is a number that could not be a row of a 0/1 matrix.
fn is_column(word: &str) -> bool {
    is_number(word)
        && (word.len() < 3 || !is_bits(word))
        && !(word.len() == 2 && word.starts_with('0'))
}
