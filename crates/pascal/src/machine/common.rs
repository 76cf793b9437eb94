//! The inner loop, with the instructions that nearly all of a search's time goes to.

use super::memory::{self, load, store};
use super::{Call, Machine, bad_index, beyond, integers};
use crate::code::{Bounds, Op, Slot};
use crate::error::{Error, Fault, Result};
use crate::types::Width;

fn address_of(slot: Slot, frame: usize) -> usize {
    slot.offset as usize + if slot.local { frame } else { 0 }
}

impl Machine<'_> {
    /// Runs the common instructions, and hands back the first other one. The top cell and the
    /// position are local variables here, so that they can stay in registers.
    #[inline(never)]
    pub(super) fn run_common<const RECORDS: bool>(&mut self, code: &[Op]) -> Result<Op> {
        let (bytes, cells) = (self.memory.bytes.as_mut_slice(), &mut self.cells);
        let (mut top, mut next, mut frame) = (cells.pop(), self.next, self.frame);
        macro_rules! stop {
            ($error:expr) => {{
                self.next = next;
                return Err(Error::from($error));
            }};
        }
        macro_rules! access {
            ($access:expr) => {
                match $access {
                    Some(value) => value,
                    None => stop!(Fault::StrayMemory),
                }
            };
        }
        macro_rules! record {
            ($($call:tt)*) => {
                if RECORDS && let Some(tracer) = &mut self.tracer {
                    tracer.$($call)*;
                    if tracer.recorder.is_cut() {
                        stop!(Fault::TooManySteps);
                    }
                }
            };
        }
        macro_rules! assign {
            ($address:expr, $width:expr, $value:expr) => {{
                let (address, value) = ($address, $value);
                access!(store(bytes, address, $width, value));
                record!(stored(address, $width, value));
            }};
        }
        macro_rules! push {
            ($value:expr) => {{
                cells.push(top);
                top = $value;
            }};
        }
        macro_rules! pop {
            () => {
                std::mem::replace(&mut top, cells.pop())
            };
        }
        macro_rules! step {
            () => {
                match self.steps_left.checked_sub(1) {
                    Some(left) => self.steps_left = left,
                    None if self.setting.has_time.is_some_and(|has_time| has_time()) => {
                        self.steps_left = self.setting.most_steps.unwrap_or(u64::MAX);
                    }
                    None => stop!(Fault::TooManySteps),
                }
            };
        }
        macro_rules! jump {
            ($distance:expr) => {{
                if $distance < 0 {
                    step!();
                }
                next = next.wrapping_add_signed($distance as isize);
            }};
        }
        macro_rules! call {
            ($routine:expr, $outer:expr) => {{
                step!();
                let callee = access!(self.program.routines.get($routine as usize));
                let (start, end) = (self.stack_top, self.stack_top + callee.frame.size as usize);
                if end > self.memory.stack_end {
                    stop!(Fault::StackOverflow);
                }
                bytes[start..end].fill(0);
                access!(store(bytes, start, Width::I64, $outer as i64));
                self.calls.push(Call { routine: $routine, return_to: next, callers_frame: frame });
                (next, frame, self.stack_top) = (callee.start, start, end);
                record!(call($routine, start));
            }};
        }
        macro_rules! variable {
            ($slot:expr) => {
                access!(load(bytes, address_of($slot, frame), $slot.width))
            };
        }
        macro_rules! offset_of {
            ($index:expr, $bounds:expr) => {{
                let (index, Bounds { low, count, size, checked }) = ($index, $bounds);
                match index.wrapping_sub(low.into()) {
                    position if (position as u64) < count.into() => position * i64::from(size),
                    _ => stop!(bad_index(index, low.into(), count.into(), checked)),
                }
            }};
        }
        macro_rules! branch {
            ($taken:expr, $skipped:expr, $distance:expr) => {{
                next += $skipped;
                if $taken {
                    jump!($distance);
                }
            }};
        }
        loop {
            record!(instruction(next));
            let op = &code[next];
            next += 1;
            match *op {
                Op::Constant(value) => push!(value),
                Op::Load(slot) => push!(variable!(slot)),
                Op::Store(slot) => assign!(address_of(slot, frame), slot.width, pop!()),
                Op::LoadAt(width, offset) => top = access!(load(bytes, beyond(top, offset), width)),
                Op::StoreAt(width, offset) => assign!(beyond(pop!(), offset), width, pop!()),
                Op::AddAt(width, offset) => {
                    let address = beyond(pop!(), offset);
                    let sum = access!(load(bytes, address, width)).wrapping_add(pop!());
                    assign!(address, width, sum);
                }
                Op::Frame(levels) => {
                    push!(access!(memory::outer_frame(bytes, frame, levels)) as i64)
                }
                Op::Index(bounds) => top = offset_of!(top, bounds),
                Op::Follow => match memory::follow(bytes, top) {
                    Ok(address) => top = address as i64,
                    Err(fault) => stop!(fault),
                },
                Op::Drop => top = cells.pop(),

                Op::Add => top = cells.pop().wrapping_add(top),
                Op::Subtract => top = cells.pop().wrapping_sub(top),
                Op::Multiply => top = cells.pop().wrapping_mul(top),
                Op::Divide | Op::Modulo if top == 0 => stop!(Fault::DivisionByZero),
                Op::Divide => top = cells.pop().wrapping_div(top),
                Op::Modulo => top = cells.pop().wrapping_rem(top),
                Op::And => top &= cells.pop(),
                Op::Or => top |= cells.pop(),
                Op::Xor => top ^= cells.pop(),
                Op::ShiftLeft(width) => top = integers::shift_left(cells.pop(), top, width),
                Op::ShiftRight(width) => top = integers::shift_right(cells.pop(), top, width),
                Op::Negate => top = top.wrapping_neg(),
                Op::Abs => top = top.wrapping_abs(),
                Op::Square => top = top.wrapping_mul(top),
                Op::Not => top = (top == 0).into(),
                Op::Wrap(width) => top = width.wrap(top),
                Op::Compare(relation) => top = relation.holds(cells.pop().cmp(&top)).into(),

                Op::Jump(distance) => jump!(distance),
                Op::JumpIf(wanted, distance) => branch!((pop!() != 0) == wanted, 0, distance),
                Op::ShortCircuit(decisive, distance) if (top != 0) == decisive => jump!(distance),
                Op::ShortCircuit(..) => top = cells.pop(),
                Op::Next { counter, down, limit, distance } => {
                    let value = variable!(counter);
                    let limit = variable!(Slot { width: Width::I64, local: true, offset: limit });
                    if if down { value > limit } else { value < limit } {
                        let value = value + if down { -1 } else { 1 };
                        assign!(address_of(counter, frame), counter.width, value);
                        jump!(distance);
                    }
                }
                Op::Call { routine, levels } => {
                    call!(routine, access!(memory::outer_frame(bytes, frame, levels)))
                }
                Op::CallVariable => match pop!() as u32 {
                    0 => stop!(Fault::NilPointer),
                    routine => call!(routine, 0),
                },
                Op::Return => {
                    let call = access!(self.calls.pop());
                    (self.stack_top, next, frame) = (frame, call.return_to, call.callers_frame);
                    record!(leave());
                }

                Op::AddConstant(value) => (top, next) = (top.wrapping_add(value), next + 1),
                Op::AddVariable(slot, subtracts) => {
                    let value = variable!(slot);
                    top = if subtracts { top.wrapping_sub(value) } else { top.wrapping_add(value) };
                    next += 1;
                }
                Op::LoadIndexed(bounds, width, offset) => {
                    top = access!(load(bytes, beyond(offset_of!(top, bounds), offset), width));
                    next += 1;
                }
                Op::LoadElement(slot, bounds, width, offset) => {
                    let address = beyond(offset_of!(variable!(slot), bounds), offset);
                    push!(access!(load(bytes, address, width)));
                    next += 2;
                }
                Op::Branch(relation, distance) => {
                    let right = pop!();
                    branch!(relation.holds(pop!().cmp(&right)), 1, distance);
                }
                Op::BranchOnConstant(value, relation, distance) => {
                    branch!(relation.holds(pop!().cmp(&value)), 2, distance)
                }
                Op::JumpIfNot(wanted, distance) => branch!((pop!() == 0) == wanted, 1, distance),

                _ => {
                    cells.push(top);
                    (self.next, self.frame) = (next, frame);
                    return Ok(*op);
                }
            }
        }
    }
}
