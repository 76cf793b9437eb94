//! Joins the chunks of a text to lines, whichever way they end.

use super::Source;
use super::words::is_space;
use crate::text::narrowed;
use crate::{Refusal, Result, limits};
use anstream::adapter::strip_str;
use std::borrow::Cow;

/// A longer line comes in pieces, each of which ends with a closing bracket.
const LONGEST_PIECE: usize = 1 << 16;
const ESCAPE: char = '\x1b';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Break,
    /// The line goes on in another piece.
    More,
    /// The text ends without a line break.
    Text,
}

pub(super) struct Lines<'a> {
    source: &'a dyn Source,
    /// How much of the source has been fetched.
    fetched: usize,
    buffer: String,
    /// Where the next line starts in the buffer, and up to where it is known to have no break.
    start: usize,
    searched: usize,
    follows_return: bool,
    has_escapes: bool,
    number: u32,
}

pub(super) enum Next<'a> {
    /// Its text has no colour codes.
    Line {
        number: u32,
        text: Cow<'a, str>,
        end: LineEnd,
    },
    /// Another chunk was fetched.
    Fetched,
    Over,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        Self {
            source,
            fetched: 0,
            buffer: String::new(),
            start: 0,
            searched: 0,
            follows_return: false,
            has_escapes: false,
            number: 1,
        }
    }

    pub fn share_fetched(&self) -> f64 {
        self.fetched as f64 / self.source.size().max(1) as f64
    }

    pub fn next(&mut self) -> Result<Next<'_>> {
        let bytes = self.buffer.as_bytes();
        if self.follows_return && self.start < bytes.len() {
            self.follows_return = false;
            self.start += usize::from(bytes[self.start] == b'\n');
            self.searched = self.start;
        }
        let unsearched = self.searched;
        if let Some(at) = bytes[unsearched..].iter().position(|byte| matches!(byte, b'\n' | b'\r'))
        {
            self.follows_return = bytes[unsearched + at] == b'\r';
            return Ok(self.take(unsearched + at, LineEnd::Break));
        }
        if bytes.len() - self.start > LONGEST_PIECE {
            if let Some(at) = self.buffer[unsearched..].rfind(CLOSING) {
                return Ok(self.take(unsearched + at + 1, LineEnd::More));
            }
            if self.buffer[unsearched..].chars().all(is_space) && unsearched < bytes.len() {
                self.buffer.truncate(unsearched);
                self.buffer.push(' ');
            }
        }
        if self.buffer.len() - self.start > limits::LINE_BYTES {
            return Err(
                Refusal::LineTooLong { limit: limits::LINE_BYTES >> 20 }.on_line(self.number)
            );
        }
        if self.fetched < self.source.size() {
            return self.fetch();
        }
        let has_rest = self.start < self.buffer.len();
        Ok(if has_rest { self.take(self.buffer.len(), LineEnd::Text) } else { Next::Over })
    }

    fn take(&mut self, stop: usize, end: LineEnd) -> Next<'_> {
        let (number, text) = (self.number, &self.buffer[self.start..stop]);
        let is_broken = end == LineEnd::Break;
        self.number += u32::from(is_broken);
        self.start = stop + usize::from(is_broken);
        self.searched = self.start;
        let is_coloured = self.has_escapes && text.contains(ESCAPE);
        let text = if is_coloured { strip_str(text).to_string().into() } else { text.into() };
        Next::Line { number, text, end }
    }

    fn fetch(&mut self) -> Result<Next<'_>> {
        let (chunk, end) = self.source.chunk(self.fetched);
        self.fetched = end;
        self.buffer.drain(..self.start);
        self.start = 0;
        self.searched = self.buffer.len();
        self.has_escapes |= chunk.contains(ESCAPE);
        self.buffer.push_str(&narrowed(&chunk));
        Ok(Next::Fetched)
    }
}

pub(super) const CLOSING: [char; 3] = [']', ')', '}'];
