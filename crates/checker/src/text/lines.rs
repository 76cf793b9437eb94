//! Joins the chunks of a text to lines, whichever way they end.

use super::narrowed;
use super::words::is_space;
use crate::{Result, limits};
use anstream::adapter::strip_str;
use std::borrow::Cow;

/// A longer line comes in pieces, each of which ends with a closing bracket.
const LONGEST_PIECE: usize = 1 << 16;
const ESCAPE: char = '\x1b';
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Break,
    /// The line goes on in another piece.
    More,
    /// The text ends without a line break.
    Text,
}

#[derive(Default)]
pub(super) struct Lines {
    buffer: String,
    /// Where the next line starts in the buffer, and up to where it is known to have no break.
    start: usize,
    searched: usize,
    follows_return: bool,
    has_escapes: bool,
    /// How many line breaks have been passed.
    breaks: u32,
}

/// A line's number, its text without colour codes, and how it ends.
type Line<'a> = (u32, Cow<'a, str>, LineEnd);

impl Lines {
    pub fn push(&mut self, chunk: &str) {
        self.buffer.drain(..self.start);
        self.start = 0;
        self.searched = self.buffer.len();
        self.has_escapes |= chunk.contains(ESCAPE);
        self.buffer.push_str(&narrowed(chunk));
    }

    /// `None` if it takes another chunk to tell, or if the text `is_over` and has no more lines.
    pub fn next(&mut self, is_over: bool) -> Result<Option<Line<'_>>> {
        let bytes = self.buffer.as_bytes();
        if self.follows_return && self.start < bytes.len() {
            self.follows_return = false;
            self.start += usize::from(bytes[self.start] == b'\n');
            self.searched = self.start;
        }
        let unsearched = self.searched;
        if let Some(at) = bytes[unsearched..].iter().position(|b| matches!(b, b'\n' | b'\r')) {
            self.follows_return = bytes[unsearched + at] == b'\r';
            return Ok(Some(self.take(unsearched + at, LineEnd::Break)));
        }
        if bytes.len() - self.start > LONGEST_PIECE {
            if let Some(at) = self.buffer[unsearched..].rfind(CLOSING) {
                return Ok(Some(self.take(unsearched + at + 1, LineEnd::More)));
            }
            if self.buffer[unsearched..].chars().all(is_space) && unsearched < bytes.len() {
                self.buffer.truncate(unsearched);
                self.buffer.push(' ');
            }
        }
        limits::check_line_bytes(self.buffer.len() - self.start, self.breaks + 1)?;
        let has_rest = is_over && self.start < self.buffer.len();
        Ok(has_rest.then(|| self.take(self.buffer.len(), LineEnd::Text)))
    }

    fn take(&mut self, stop: usize, end: LineEnd) -> Line<'_> {
        let (number, text) = (self.breaks + 1, &self.buffer[self.start..stop]);
        let is_broken = end == LineEnd::Break;
        self.breaks += u32::from(is_broken);
        self.start = stop + usize::from(is_broken);
        self.searched = self.start;
        let is_coloured = self.has_escapes && text.contains(ESCAPE);
        let text = if is_coloured { strip_str(text).to_string().into() } else { text.into() };
        (number, text, end)
    }
}
