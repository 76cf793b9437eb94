//! Plays a trace a step at a time. A step starts with a line, a call or a return, and has all that
//! happens until the next of those.

use crate::Trace;
use crate::events::{self, Event};
use crate::memory::{Memory, SharedMap, shared_map};
use crate::reader::{Limits, Reader};
use crate::symbols::{Function, Symbols};
use crate::value::Value;
use std::ops::Range;
use std::rc::Rc;

/// Of a result, so much is kept.
const RESULT: Limits = Limits { items: 12, inner_items: 12, depth: 2 };
/// A trace that has filled so many bytes ends there, or playing it would take long.
const MOST_FILLED: u64 = 1 << 30;

/// A call in progress.
#[derive(Clone, Debug)]
pub struct Call {
    pub function: u32,
    /// The line that it has come to.
    pub line: u32,
    /// The step at which it began.
    pub start: u32,
    pub(crate) frame: u32,
    pub(crate) anchors: Vec<(u32, u32)>,
}

/// What a step starts with.
#[derive(Clone, Debug, Default)]
pub enum Boundary {
    #[default]
    Line,
    Call,
    Return(Call, Value),
}

/// One of Python's. A map and an instance have each key before its value.
#[derive(Clone)]
pub(crate) struct Object {
    pub kind: u32,
    pub text: Rc<str>,
    pub items: Vec<u32>,
}

/// Where a run stands after a step. It is cheap to clone.
#[derive(Clone)]
pub struct State {
    /// From 0.
    pub step: u32,
    pub line: u32,
    pub boundary: Boundary,
    /// How many bytes have been printed.
    pub printed: usize,
    pub has_overflowed: bool,
    /// The memory that the step has written. Object k has its items from 2^32 k on.
    pub(crate) written: Vec<Range<u64>>,
    pub(crate) memory: Memory,
    pub(crate) objects: SharedMap<Object>,
    /// The length of each block on the heap, by its address.
    pub(crate) blocks: SharedMap<u32>,
    innermost: Option<Call>,
    callers: rpds::Stack<Call>,
    /// Where its events lie.
    events: Range<usize>,
    filled: u64,
}

impl State {
    /// The innermost first.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.innermost.iter().chain(&self.callers)
    }

    pub fn depth(&self) -> usize {
        self.callers.size() + usize::from(self.innermost.is_some())
    }
}

#[derive(Clone)]
pub struct Playback {
    trace: Rc<Trace>,
    symbols: Rc<Symbols>,
    pub state: State,
}

impl Playback {
    /// At its first step. `None` if it has none.
    pub fn new(trace: Trace) -> Option<Self> {
        let symbols = Rc::new(serde_json::from_str(&trace.symbols).ok()?);
        let state = State {
            step: 0,
            line: 0,
            boundary: Boundary::Line,
            printed: 0,
            has_overflowed: false,
            written: Vec::new(),
            memory: Memory::new(),
            objects: shared_map(),
            blocks: shared_map(),
            innermost: None,
            callers: rpds::Stack::new(),
            events: 0..0,
            filled: 0,
        };
        let mut playback = Self { trace: Rc::new(trace), symbols, state };
        playback.play(false);
        playback.can_go_on().then(|| {
            playback.play(true);
            playback
        })
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn function(&self, call: &Call) -> &Function {
        &self.symbols.functions[call.function as usize]
    }

    pub fn reader(&self, limits: Limits) -> Reader<'_> {
        Reader::new(&self.symbols, &self.state, limits)
    }

    pub fn can_go_on(&self) -> bool {
        self.state.filled < MOST_FILLED
            && match events::first(&self.trace.events[self.state.events.end..]) {
                Some((Event::Call { function, .. }, _)) => {
                    (function as usize) < self.symbols.functions.len()
                }
                next => next.is_some(),
            }
    }

    /// At the last step: whether the program went on beyond it.
    pub fn is_cut(&self) -> bool {
        self.trace.is_cut || self.state.events.end < self.trace.events.len()
    }

    /// Takes the next step, and says whether there was one.
    pub fn forward(&mut self) -> bool {
        let can_go_on = self.can_go_on();
        if can_go_on {
            self.state.step += 1;
            self.play(true);
        }
        can_go_on
    }

    /// All that the program prints, to the console and to files.
    pub fn output(&self) -> Vec<u8> {
        let (mut output, mut rest) = (Vec::new(), &self.trace.events[..]);
        while let Some((event, length)) = events::first(rest) {
            if let Event::Print(bytes) = event {
                output.extend(bytes);
            }
            rest = &rest[length..];
        }
        output
    }

    /// The step's events as they are recorded. Two steps with the same do the same.
    pub fn events(&self) -> &[u8] {
        &self.trace.events[self.state.events.clone()]
    }

    fn play(&mut self, mut is_at_boundary: bool) {
        let (state, events) = (&mut self.state, &self.trace.events);
        state.written.clear();
        (state.events.start, state.has_overflowed) = (state.events.end, false);
        while let Some((event, length)) = events::first(&events[state.events.end..]) {
            let is_boundary = matches!(event, Event::Line(_) | Event::Call { .. } | Event::Return);
            if is_boundary && !std::mem::take(&mut is_at_boundary) || state.filled > MOST_FILLED {
                break;
            }
            state.events.end += length;
            state.apply(event, &self.symbols);
        }
    }
}

impl State {
    fn apply(&mut self, event: Event, symbols: &Symbols) {
        match event {
            Event::Line(line) => {
                (self.line, self.boundary) = (line, Boundary::Line);
                self.innermost.iter_mut().for_each(|call| call.line = line);
            }
            Event::Call { function, frame } => {
                let line = symbols.functions[function as usize].line;
                let call = Call { function, line, start: self.step, frame, anchors: Vec::new() };
                if let Some(caller) = self.innermost.replace(call) {
                    self.callers.push_mut(caller);
                }
                (self.line, self.boundary) = (line, Boundary::Call);
            }
            Event::Return => self.leave(symbols),
            Event::Write { address, bytes } => {
                self.memory.write(address, bytes);
                self.note(address, bytes.len() as u32);
            }
            Event::Fill { address, length, byte } => self.fill(address, length, Some(byte)),
            Event::Forget { address, length } => self.fill(address, length, None),
            Event::Print(bytes) => self.printed += bytes.len(),
            Event::Anchor { number, address } => {
                if let Some(Call { anchors, .. }) = &mut self.innermost {
                    anchors.retain(|anchor| anchor.0 != number);
                    anchors.push((number, address));
                }
            }
            Event::Block { address, length: 0 } => _ = self.blocks.remove_mut(&address),
            Event::Block { address, length } => self.blocks.insert_mut(address, length),
            Event::Object { number, kind, text } => {
                let text = String::from_utf8_lossy(text).into();
                self.objects.insert_mut(number, Object { kind, text, items: Vec::new() });
            }
            Event::Splice { object, start, removed, items } => {
                self.splice(object, start, removed, items)
            }
            Event::Overflow => self.has_overflowed = true,
        }
    }

    fn leave(&mut self, symbols: &Symbols) {
        let Some(call) = self.innermost.take() else { return };
        let result = symbols.functions[call.function as usize].result.as_ref();
        let value =
            result.map(|result| Reader::new(symbols, self, RESULT).read(result, Some(&call)));
        self.innermost = self.callers.peek().cloned();
        self.callers.pop_mut();
        self.line = self.innermost.as_ref().unwrap_or(&call).line;
        self.boundary = Boundary::Return(call, value.unwrap_or_default());
    }

    fn fill(&mut self, address: u32, length: u32, byte: Option<u8>) {
        self.filled += u64::from(length);
        if self.filled <= MOST_FILLED {
            self.memory.fill(address, length, byte);
            self.note(address, length);
        }
    }

    fn splice(&mut self, object: u32, start: u32, removed: u32, new: &[u8]) {
        let Some(Object { items, .. }) = self.objects.get_mut(&object) else { return };
        let end = (start.saturating_add(removed) as usize).min(items.len());
        let new = new.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word));
        let first = u64::from(object) << 32 | u64::from(start);
        self.written.push(first..first.saturating_add(new.len().max(1) as u64));
        items.splice((start as usize).min(end)..end, new);
    }

    fn note(&mut self, address: u32, length: u32) {
        self.written.push(address.into()..u64::from(address) + u64::from(length));
    }
}
