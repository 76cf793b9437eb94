//! Whole arrays and records, dynamic arrays, pointers, `fillchar` and `move`.

use super::{Machine, bad_index, memory};
use crate::code::{Layout, MemoryOp};
use crate::error::{Fault, Result};
use crate::types::{Shape, Type};

impl Machine<'_> {
    pub(super) fn memory_op(&mut self, op: MemoryOp) -> Result<()> {
        match op {
            MemoryOp::Copy(ty) => {
                let (to, from) = (self.pop_address(), self.pop_address());
                self.assign(ty, from, to)?;
            }
            MemoryOp::Release(ty) => {
                let address = self.pop_address();
                self.release(ty, address, 1)?;
            }
            MemoryOp::CopyOpenArray(offset, element) => self.copy_open_array(offset, element)?,
            MemoryOp::Element { size, checked } => {
                let (index, length) = (self.cells.pop(), self.cells.pop());
                let start = self.pop_address();
                self.push_element(start, length, index, size, checked)?;
            }
            MemoryOp::DynamicElement { size, checked } => {
                let (index, block) = (self.cells.pop(), self.pop_address());
                self.push_element(block, self.memory.length(block)? as i64, index, size, checked)?;
            }
            MemoryOp::Character { checked } => {
                let (index, block) = (self.cells.pop(), self.pop_address());
                let length = self.memory.length(block)? as i64;
                // The zero after the last character is really there.
                if index < 1 || index > length + i64::from(!checked && length > 0) {
                    return Err(bad_index(index, 1, length, checked));
                }
                self.cells.push(block as i64 + index - 1);
            }
            MemoryOp::Length => {
                let block = self.pop_address();
                self.cells.push(self.memory.length(block)? as i64);
            }
            MemoryOp::SetLength(ty, dimensions) => {
                let variable = self.pop_address();
                let lengths: Vec<i64> = (0..dimensions).map(|_| self.cells.pop()).collect();
                self.set_length(ty, variable, &lengths)?;
            }
            MemoryOp::Slice(ty) => {
                let (result, block) = (self.pop_address(), self.pop_address());
                let (start, count) = (self.cells.pop(), self.cells.pop());
                let length = self.memory.length(block)? as i64;
                let (start, end) =
                    (start.clamp(0, length), start.saturating_add(count).clamp(0, length));
                let count = (end - start).max(0) as usize;
                self.replace_array(ty, result, block, start as usize, count, count as u64)?;
            }
            MemoryOp::Allocate => {
                let pointer = self.memory.allocate_pointer(self.cells.pop() as u64)?;
                self.cells.push(pointer);
            }
            MemoryOp::Free(ty) => {
                let pointer = self.cells.pop();
                if pointer != 0 {
                    let block = memory::follow(&self.memory.bytes, pointer)?;
                    self.release(ty, block, 1)?;
                    self.memory.free(block)?;
                }
            }
            MemoryOp::CheckInside(size) => {
                let address = self.pop_address();
                self.inside_one_variable(address, size.into())?;
                self.cells.push(address as i64);
            }
            MemoryOp::Fill(unit) => {
                let (address, count, value) =
                    (self.pop_address(), self.cells.pop(), self.cells.pop());
                let size = self.inside_one_variable(address, count.saturating_mul(unit.into()))?;
                let (bytes, pattern) = (self.memory.slice_mut(address, size)?, value.to_le_bytes());
                match unit as usize {
                    1 => bytes.fill(pattern[0]),
                    unit => bytes
                        .chunks_mut(unit)
                        .for_each(|part| part.copy_from_slice(&pattern[..unit])),
                }
            }
            MemoryOp::Move => {
                let (from, to, count) = (self.pop_address(), self.pop_address(), self.cells.pop());
                self.inside_one_variable(from, count)?;
                self.memory.copy(from, to, self.inside_one_variable(to, count)?)?;
            }
        }
        Ok(())
    }

    fn push_element(
        &mut self,
        start: usize,
        length: i64,
        index: i64,
        size: u32,
        checked: bool,
    ) -> Result<()> {
        if !(0..length).contains(&index) {
            return Err(bad_index(index, 0, length, checked));
        }
        self.cells.push(index.wrapping_mul(size.into()).wrapping_add(start as i64));
        Ok(())
    }

    /// Gives the size back, or 0 for a negative one. What lies beyond a variable is not the same
    /// here as in Free Pascal's build, so nothing may reach there.
    fn inside_one_variable(&self, address: usize, size: i64) -> Result<usize> {
        let room = self.variable_end(address).unwrap_or(0).saturating_sub(address);
        if size > room as i64 { Err(Fault::StrayMemory.into()) } else { Ok(size.max(0) as usize) }
    }

    fn variable_end(&self, address: usize) -> Option<usize> {
        let end_in = |layout: &Layout, start: usize| {
            let before = layout
                .variables
                .partition_point(|variable| start + variable.start as usize <= address);
            Some(start + layout.variables[before.checked_sub(1)?].end as usize)
        };
        if address >= self.memory.stack_end {
            return self.memory.block_end(address);
        }
        if address < self.program.globals.size as usize {
            return end_in(&self.program.globals, 0);
        }
        let (mut frame, mut end) = (self.frame, self.stack_top);
        for call in self.calls.iter().rev() {
            let layout = &self.program.routines[call.routine as usize].frame;
            if address >= frame + layout.size as usize {
                // The copies of open arrays lie after the frame.
                return Some(end);
            } else if address >= frame {
                return end_in(layout, frame);
            }
            (frame, end) = (call.callers_frame, frame);
        }
        None
    }

    fn size_of(&self, ty: Type) -> usize {
        self.program.types[ty].size as usize
    }

    fn assign(&mut self, ty: Type, from: usize, to: usize) -> Result<()> {
        let size = self.size_of(ty);
        if !self.program.types[ty].managed {
            return self.memory.copy(from, to, size);
        }
        // The old value may own the new one, so the new one is secured first.
        let copy = self.memory.allocate(size as u64, 0)?;
        self.memory.copy(from, copy, size)?;
        self.retain(ty, copy, 1)?;
        self.release(ty, to, 1)?;
        self.memory.copy(copy, to, size)?;
        self.memory.free(copy)
    }

    /// Visits each long string and dynamic array in `count` values that follow one another.
    fn visit_managed(
        &mut self,
        ty: Type,
        start: usize,
        count: usize,
        visit: fn(&mut Self, Shape, usize) -> Result<()>,
    ) -> Result<()> {
        let types = &self.program.types;
        if !types[ty].managed {
            return Ok(());
        }
        self.memory.slice(start, count.saturating_mul(self.size_of(ty)))?;
        for address in (0..count).map(|index| start + index * types[ty].size as usize) {
            match types[ty].shape {
                Shape::Array { index, element } => {
                    self.visit_managed(
                        element,
                        address,
                        types.bounds(index).count() as usize,
                        visit,
                    )?;
                }
                Shape::Record => {
                    for field in &types[ty].fields {
                        self.visit_managed(field.ty, address + field.offset as usize, 1, visit)?;
                    }
                }
                shape if self.memory.number(address)? != 0 => visit(self, shape, address)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes values that were copied byte by byte own what they refer to.
    fn retain(&mut self, ty: Type, start: usize, count: usize) -> Result<()> {
        self.visit_managed(ty, start, count, |Self { memory, .. }, shape, variable| {
            if shape == Shape::LongString {
                let text = memory.long_string(variable)?;
                return memory.place_long_string(variable, &text);
            }
            memory.add_references(memory.number(variable)?, 1).map(drop)
        })
    }

    pub(super) fn release(&mut self, ty: Type, start: usize, count: usize) -> Result<()> {
        self.visit_managed(ty, start, count, |machine, shape, variable| {
            let block = machine.memory.number(variable)?;
            machine.memory.set_number(variable, 0)?;
            if let Shape::DynamicArray(element) = shape {
                if machine.memory.add_references(block, -1)? > 0 {
                    return Ok(());
                }
                machine.release(element, block, machine.memory.length(block)?)?;
            }
            machine.memory.free(block)
        })
    }

    fn copy_open_array(&mut self, offset: u32, element: Type) -> Result<()> {
        let parameter = self.frame + offset as usize;
        let (from, length) = (self.memory.number(parameter)?, self.memory.number(parameter + 8)?);
        let (copy, size) = (self.stack_top, length.saturating_mul(self.size_of(element)));
        if size > self.memory.stack_end - copy {
            return Err(Fault::StackOverflow.into());
        }
        self.stack_top += size;
        self.memory.copy(from, copy, size)?;
        self.retain(element, copy, length)?;
        self.memory.set_number(parameter, copy)
    }

    fn set_length(&mut self, ty: Type, variable: usize, lengths: &[i64]) -> Result<()> {
        let (Some((&length, inner)), Some(element)) =
            (lengths.split_first(), self.program.types.element(ty))
        else {
            return Ok(());
        };
        let length = u64::try_from(length).map_err(|_| Fault::RuntimeError.about(201))?;
        let old = self.memory.number(variable)?;
        let kept = length.min(self.memory.length(old)? as u64) as usize;
        let block = self.replace_array(ty, variable, old, 0, kept, length)?;
        let rows = if inner.is_empty() { 0 } else { length as usize };
        (0..rows).try_for_each(|row| {
            self.set_length(element, block + row * self.size_of(element), inner)
        })
    }

    /// Gives a variable a new array of this length, which starts with `count` elements of `source`.
    fn replace_array(
        &mut self,
        ty: Type,
        variable: usize,
        source: usize,
        start: usize,
        count: usize,
        length: u64,
    ) -> Result<usize> {
        let element = self.program.types.element(ty).expect("a dynamic array");
        let (size, mut block) = (self.size_of(element), 0);
        if length > 0 {
            block =
                self.memory.allocate(length.saturating_mul(size.max(1) as u64), length as usize)?;
            self.memory.copy(
                source.saturating_add(start.saturating_mul(size)),
                block,
                count * size,
            )?;
            self.retain(element, block, count)?;
        }
        self.release(ty, variable, 1)?;
        self.memory.set_number(variable, block).map(|()| block)
    }
}
