//! Records a run: the program's own lines and calls, and all that is written.

use super::memory::Change;
use crate::code::Program;
use crate::symbols;
use crate::types::Width;
use trace::events::Recorder;
use trace::{Scope, Trace};

pub struct Tracer<'a> {
    program: &'a Program,
    last_line: u32,
    pub recorder: Recorder,
    /// The line of each call in progress, and its first statement. `None` for one in a unit or a driver.
    lines: Vec<Option<(u32, usize)>>,
    /// The last instruction, and whether a step began with it.
    previous: (usize, bool),
}

impl<'a> Tracer<'a> {
    pub fn new(program: &'a Program, scope: Scope) -> Self {
        let (last_line, recorder) = (scope.last_line, Recorder::new(scope));
        Self { program, last_line, recorder, lines: Vec::new(), previous: (0, false) }
    }

    /// Each turn of a loop is a step, also where all of the loop is on one line.
    #[inline]
    pub fn instruction(&mut self, at: usize) {
        let (previous, began_step) = std::mem::replace(&mut self.previous, (at, false));
        let Some((line, _)) =
            self.lines.last_mut().and_then(Option::as_mut).filter(|call| at >= call.1)
        else {
            return;
        };
        let (next, has_turned) = (self.program.lines[at], at <= previous && !began_step);
        if next != *line || has_turned {
            (*line, self.previous.1) = (next, true);
            self.recorder.line(next);
        }
    }

    pub fn call(&mut self, number: u32, frame: usize) {
        let routine = &self.program.routines[number as usize];
        let is_own = (1..=self.last_line).contains(&routine.line);
        self.lines.push(is_own.then_some((routine.line, routine.first_statement)));
        self.previous.1 = true;
        if is_own {
            self.recorder.call(number, frame as u32);
            self.recorder.forget(frame as u32, routine.frame.size);
        }
    }

    pub fn leave(&mut self) {
        self.previous.1 = true;
        if self.lines.pop().flatten().is_some() {
            self.recorder.leave();
        }
    }

    pub fn stored(&mut self, address: usize, width: Width, value: i64) {
        self.recorder.write(address as u32, &value.to_le_bytes()[..width.size() as usize]);
        if width.wrap(value) != value && self.lines.last().is_some_and(Option::is_some) {
            self.recorder.overflow();
        }
    }

    pub fn changed(&mut self, change: Change, bytes: &[u8]) {
        match change {
            Change::Bytes(range) => self.recorder.write(range.start as u32, &bytes[range]),
            Change::Block { address, size } => self.recorder.block(address as u32, size as u32),
        }
    }

    pub fn finish(self) -> Trace {
        self.recorder.finish(&symbols::of(self.program, self.last_line))
    }
}
