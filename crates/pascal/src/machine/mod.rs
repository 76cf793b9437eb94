//! The machine that runs a compiled program. This file has its state. `common` has its inner
//! loop, and the others each have one family of the rarer instructions.

mod blocks;
mod common;
mod files;
mod integers;
mod memory;
mod reals;
mod sets;
mod strings;
mod tracer;

use crate::code::{Op, Program};
use crate::error::{Error, Fault, Result};
use crate::real::Real;
use crate::{Outcome, Setting};
use files::Files;
use integers::Twister;
use memory::Memory;
use sets::Set;
use tracer::Tracer;

const STACK_SIZE: usize = 8 << 20;

/// The compiler never lets a stack run empty.
#[derive(Default)]
struct Stack<T>(Vec<T>);

impl<T: Default> Stack<T> {
    fn push(&mut self, value: T) {
        self.0.push(value);
    }

    fn pop(&mut self) -> T {
        self.0.pop().unwrap_or_default()
    }

    /// The top two, the lower one first.
    fn pop_two(&mut self) -> (T, T) {
        let upper = self.pop();
        (self.pop(), upper)
    }
}

/// A call in progress.
struct Call {
    routine: u32,
    return_to: usize,
    callers_frame: usize,
}

struct Machine<'a> {
    program: &'a Program,
    setting: &'a Setting,
    memory: Memory,
    files: Files<'a>,
    /// The index of the next instruction.
    next: usize,
    frame: usize,
    stack_top: usize,
    calls: Vec<Call>,
    steps_left: u64,
    cells: Stack<i64>,
    reals: Stack<Real>,
    sets: Stack<Set>,
    strings: Stack<Vec<u8>>,
    twister: Option<Twister>,
    /// Whether a real has been computed whose last bits may not be Free Pascal's.
    approximate: bool,
    tracer: Option<Tracer<'a>>,
}

pub fn run(program: &Program, setting: &Setting) -> Outcome {
    let mut machine = Machine::new(program, setting);
    let result = machine.start(setting).and_then(|()| machine.execute(&program.code));
    let result = result.map_err(|error| error.on(machine.line()));
    let exit_code = *result.as_ref().unwrap_or(&0) as i32;
    let trace = machine.tracer.map(Tracer::finish);
    Outcome { exit_code, error: result.err(), trace, ..machine.files.finish() }
}

/// The value of a constant expression, whose code ends in `Halt`.
pub fn evaluate(program: &Program, code: &[Op]) -> Result<i64> {
    let setting = Setting::default();
    let mut machine = Machine::new(program, &setting);
    machine.memory.heap_left = 1 << 20;
    machine.execute(code)
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, setting: &'a Setting) -> Self {
        Self {
            program,
            setting,
            memory: Memory::default(),
            files: Files::new(setting),
            next: 0,
            frame: 0,
            stack_top: 0,
            calls: Vec::new(),
            steps_left: setting.most_steps.unwrap_or(u64::MAX),
            cells: Stack::default(),
            reals: Stack::default(),
            sets: Stack::default(),
            strings: Stack::default(),
            twister: None,
            approximate: false,
            tracer: setting.recorded.map(|scope| Tracer::new(program, scope)),
        }
    }

    fn start(&mut self, setting: &Setting) -> Result<()> {
        let main = &self.program.routines[0];
        let (globals, main_size) = (self.program.globals.size as usize, main.frame.size as usize);
        self.calls.push(Call { routine: 0, return_to: main.start + 1, callers_frame: 0 });
        (self.next, self.frame, self.stack_top) = (main.start, globals, globals + main_size);
        self.memory = Memory::new(self.stack_top, STACK_SIZE, setting.most_memory)?;
        if let Some(tracer) = &mut self.tracer {
            self.memory.changes = Some(Vec::new());
            tracer.call(0, globals);
        }
        Ok(())
    }

    /// The line being run. In a standard unit, it is the line of the call.
    fn line(&self) -> u32 {
        let positions = self.calls.iter().map(|call| call.return_to).chain([self.next]);
        let mut lines =
            positions.rev().filter_map(|next| self.program.lines.get(next.checked_sub(1)?));
        lines.find(|&&line| line != 0).copied().unwrap_or(1)
    }

    /// Runs until `Halt`, and gives its operand.
    fn execute(&mut self, code: &[Op]) -> Result<i64> {
        loop {
            let op = match self.tracer {
                Some(_) => self.run_common::<true>(code),
                None => self.run_common::<false>(code),
            };
            match op? {
                Op::Integer(op) => self.integer_op(op)?,
                Op::Real(op) => self.real_op(op)?,
                Op::Set(op) => self.set_op(op)?,
                Op::String(op) => self.string_op(op)?,
                Op::Memory(op) => self.memory_op(op)?,
                Op::File(op) => self.file_op(op)?,
                _ => return Ok(self.cells.pop()),
            }
            if let Some((tracer, changes)) = self.tracer.as_mut().zip(self.memory.changes.as_mut())
            {
                changes.drain(..).for_each(|change| tracer.changed(change, &self.memory.bytes));
            }
        }
    }

    fn pop_address(&mut self) -> usize {
        beyond(self.cells.pop(), 0)
    }
}

/// Addresses have 32 bits.
fn beyond(address: i64, offset: u32) -> usize {
    (address as u32).wrapping_add(offset) as usize
}

#[cold]
fn bad_index(index: i64, low: i64, count: i64, checked: bool) -> Error {
    let fault = if checked { Fault::RangeCheck } else { Fault::IndexOutOfRange };
    fault.of(index, format!("{low}..{}", count.saturating_add(low - 1)))
}
