//! What happens in a run, as 32-bit words with the lowest byte first.
//!
//! An event's first word has its [`Tag`] in the lowest four bits, and a number in the others. Bytes are
//! padded to a whole word. `engines/clang/recorder.js` and `engines/python/recorder.py` write the same.

use crate::{Scope, Trace, symbols::Symbols};

/// Each with its number, and the words that follow.
#[derive(Clone, Copy)]
enum Tag {
    /// The line.
    Line,
    /// The function; the address of its frame.
    Call,
    Return,
    /// The length; the address and the bytes.
    Write,
    /// The byte; the address and the length.
    Fill,
    /// None; the address and the length of memory that has no value yet.
    Forget,
    /// The length; the bytes.
    Print,
    /// Its number; the address.
    Anchor,
    /// None; the address and the length of a block on the heap, which is 0 once it is freed.
    Block,
    /// The length of its text; its number, its kind and the text.
    Object,
    /// The count of new items; the object, the first index, the count of old items, and the new.
    Splice,
    Overflow,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a> {
    Line(u32),
    Call { function: u32, frame: u32 },
    Return,
    Write { address: u32, bytes: &'a [u8] },
    Fill { address: u32, length: u32, byte: u8 },
    Forget { address: u32, length: u32 },
    Print(&'a [u8]),
    Anchor { number: u32, address: u32 },
    Block { address: u32, length: u32 },
    Object { number: u32, kind: u32, text: &'a [u8] },
    Splice { object: u32, start: u32, removed: u32, items: &'a [u8] },
    Overflow,
}

struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<u32> {
        let (word, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u32::from_le_bytes(*word))
    }

    fn bytes(&mut self, length: u32) -> Option<&'a [u8]> {
        let (padded, rest) = self.0.split_at_checked(length.next_multiple_of(4) as usize)?;
        self.0 = rest;
        Some(&padded[..length as usize])
    }
}

/// The first event and its length. `None` at the end, and for anything else than an event, since a
/// program can tamper with its own trace.
#[inline]
pub(crate) fn first(events: &[u8]) -> Option<(Event<'_>, usize)> {
    use Tag::*;
    const TAGS: [Tag; 12] =
        [Line, Call, Return, Write, Fill, Forget, Print, Anchor, Block, Object, Splice, Overflow];
    let mut words = Words(events);
    let head = words.next()?;
    let number = head >> 4;
    let event = match TAGS.get(head as usize % 16)? {
        Line => Event::Line(number),
        Call => Event::Call { function: number, frame: words.next()? },
        Return => Event::Return,
        Write => Event::Write { address: words.next()?, bytes: words.bytes(number)? },
        Fill => Event::Fill { address: words.next()?, length: words.next()?, byte: number as u8 },
        Forget => Event::Forget { address: words.next()?, length: words.next()? },
        Print => Event::Print(words.bytes(number)?),
        Anchor => Event::Anchor { number, address: words.next()? },
        Block => Event::Block { address: words.next()?, length: words.next()? },
        Object => {
            Event::Object { number: words.next()?, kind: words.next()?, text: words.bytes(number)? }
        }
        Splice => Event::Splice {
            object: words.next()?,
            start: words.next()?,
            removed: words.next()?,
            items: words.bytes(4 * number)?,
        },
        Overflow => Event::Overflow,
    };
    Some((event, events.len() - words.0.len()))
}

/// Writes the events of an engine that is in Rust.
pub struct Recorder {
    events: Vec<u8>,
    scope: Scope,
    lines: u32,
    is_cut: bool,
}

impl Recorder {
    pub fn new(scope: Scope) -> Self {
        Self { events: Vec::new(), scope, lines: 0, is_cut: false }
    }

    /// Whether it has had to leave something out. It then takes nothing more.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub fn line(&mut self, line: u32) {
        self.lines += 1;
        self.add(Tag::Line, line, &[], &[]);
    }

    pub fn call(&mut self, function: u32, frame: u32) {
        self.add(Tag::Call, function, &[frame], &[]);
    }

    pub fn leave(&mut self) {
        self.add(Tag::Return, 0, &[], &[]);
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) {
        match bytes {
            [first, rest @ ..] if rest.len() > 8 && rest.iter().all(|byte| byte == first) => {
                self.add(Tag::Fill, (*first).into(), &[address, bytes.len() as u32], &[])
            }
            _ => self.add(Tag::Write, bytes.len() as u32, &[address], bytes),
        }
    }

    pub fn forget(&mut self, address: u32, length: u32) {
        self.add(Tag::Forget, 0, &[address, length], &[]);
    }

    pub fn print(&mut self, bytes: &[u8]) {
        self.add(Tag::Print, bytes.len() as u32, &[], bytes);
    }

    pub fn block(&mut self, address: u32, length: u32) {
        self.add(Tag::Block, 0, &[address, length], &[]);
    }

    pub fn overflow(&mut self) {
        self.add(Tag::Overflow, 0, &[], &[]);
    }

    pub fn finish(self, symbols: &Symbols) -> Trace {
        Trace { symbols: symbols.to_json(), events: self.events, is_cut: self.is_cut }
    }

    fn add(&mut self, tag: Tag, number: u32, words: &[u32], bytes: &[u8]) {
        self.is_cut |= self.lines > self.scope.lines
            || self.events.len() + bytes.len() > self.scope.bytes as usize;
        if self.is_cut {
            return;
        }
        for word in [number << 4 | tag as u32].iter().chain(words) {
            self.events.extend(word.to_le_bytes());
        }
        self.events.extend(bytes);
        self.events.resize(self.events.len().next_multiple_of(4), 0);
    }
}
