//! One array of bytes: the global variables, then the stack, then the heap.
//!
//! A block on the heap has a header of two numbers before it. The first is the length of a string
//! or an array. The second is an array's count of references, or the serial number of a block from
//! `new`. A pointer carries that number in its upper half, which is how a stale one is known.

use crate::error::{Fault, Result};
use crate::types::Width;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;

const HEADER: usize = 8;
/// Keeps every address within 31 bits.
const MOST_MEMORY: usize = 1 << 30;

/// What one of the rarer instructions has done to the memory.
pub enum Change {
    Bytes(Range<usize>),
    /// The size of a block that is freed is 0.
    Block {
        address: usize,
        size: usize,
    },
}

#[derive(Default)]
pub struct Memory {
    /// Is kept only in a run that is recorded.
    pub changes: Option<Vec<Change>>,
    pub bytes: Vec<u8>,
    pub stack_end: usize,
    pub heap_left: usize,
    /// The size of each block in use, by its address.
    blocks: BTreeMap<u32, u32>,
    /// The addresses of the freed blocks of each capacity.
    freed: FxHashMap<usize, Vec<usize>>,
    serial: u32,
}

#[inline(always)]
pub fn load(bytes: &[u8], address: usize, width: Width) -> Option<i64> {
    let bytes = bytes.get(address..)?;
    Some(match width {
        Width::I8 => (*bytes.first()? as i8).into(),
        Width::U8 => (*bytes.first()?).into(),
        Width::I16 => i16::from_le_bytes(*bytes.first_chunk()?).into(),
        Width::U16 => u16::from_le_bytes(*bytes.first_chunk()?).into(),
        Width::I32 => i32::from_le_bytes(*bytes.first_chunk()?).into(),
        Width::U32 => u32::from_le_bytes(*bytes.first_chunk()?).into(),
        Width::I64 | Width::U64 => i64::from_le_bytes(*bytes.first_chunk()?),
    })
}

#[inline(always)]
pub fn store(bytes: &mut [u8], address: usize, width: Width, value: i64) -> Option<()> {
    let bytes = bytes.get_mut(address..)?;
    match width {
        Width::I8 | Width::U8 => *bytes.first_mut()? = value as u8,
        Width::I16 | Width::U16 => *bytes.first_chunk_mut()? = (value as u16).to_le_bytes(),
        Width::I32 | Width::U32 => *bytes.first_chunk_mut()? = (value as u32).to_le_bytes(),
        Width::I64 | Width::U64 => *bytes.first_chunk_mut()? = value.to_le_bytes(),
    }
    Some(())
}

#[inline(always)]
pub fn outer_frame(bytes: &[u8], frame: usize, levels: u8) -> Option<usize> {
    (0..levels).try_fold(frame, |frame, _| Some(load(bytes, frame, Width::U32)? as usize))
}

/// The address that a pointer holds. One made by `@` has no serial number.
pub fn follow(bytes: &[u8], pointer: i64) -> std::result::Result<usize, Fault> {
    let (serial, address) = (pointer >> 32, pointer as u32 as usize);
    if pointer == 0 {
        Err(Fault::NilPointer)
    } else if serial == 0 || load(bytes, address.wrapping_sub(4), Width::I32) == Some(serial) {
        Ok(address)
    } else {
        Err(Fault::StrayMemory)
    }
}

/// Sizes go up in steps of an eighth, so that a freed block often fits again.
fn capacity(size: usize) -> usize {
    size.next_multiple_of((size.next_power_of_two() / 16).max(8))
}

impl Memory {
    pub fn new(globals: usize, stack: usize, most: usize) -> Result<Self> {
        let heap_left = most.min(MOST_MEMORY).checked_sub(globals).ok_or(Fault::OutOfMemory)?;
        let stack_end = globals + stack;
        Ok(Self { bytes: vec![0; stack_end], stack_end, heap_left, ..Self::default() })
    }

    pub fn slice(&self, address: usize, size: usize) -> Result<&[u8]> {
        let slice = self.bytes.get(address..).and_then(|rest| rest.get(..size));
        Ok(slice.ok_or(Fault::StrayMemory)?)
    }

    pub fn slice_mut(&mut self, address: usize, size: usize) -> Result<&mut [u8]> {
        self.slice(address, size)?;
        self.note(Change::Bytes(address..address + size));
        Ok(&mut self.bytes[address..address + size])
    }

    fn note(&mut self, change: Change) {
        if let Some(changes) = &mut self.changes {
            changes.push(change);
        }
    }

    pub fn write(&mut self, address: usize, bytes: &[u8]) -> Result<()> {
        self.slice_mut(address, bytes.len())?.copy_from_slice(bytes);
        Ok(())
    }

    pub fn copy(&mut self, from: usize, to: usize, size: usize) -> Result<()> {
        self.slice(from, size)?;
        self.slice_mut(to, size)?;
        self.bytes.copy_within(from..from + size, to);
        Ok(())
    }

    /// An address or a length that is kept in memory.
    pub fn number(&self, address: usize) -> Result<usize> {
        Ok(load(&self.bytes, address, Width::U32).ok_or(Fault::StrayMemory)? as usize)
    }

    pub fn set_number(&mut self, address: usize, number: usize) -> Result<()> {
        self.write(address, &(number as u32).to_le_bytes())
    }

    /// An empty string or array has no block, and its address is 0.
    pub fn length(&self, block: usize) -> Result<usize> {
        if block == 0 { Ok(0) } else { self.number(block.wrapping_sub(HEADER)) }
    }

    /// Changes an array's count of references, and gives the new count.
    pub fn add_references(&mut self, block: usize, change: isize) -> Result<usize> {
        let count = self.number(block.wrapping_sub(4))?.wrapping_add_signed(change);
        self.set_number(block - 4, count).map(|()| count)
    }

    /// A block of zeros, with one reference.
    pub fn allocate(&mut self, size: u64, length: usize) -> Result<usize> {
        let size = usize::try_from(size).ok().filter(|&size| size <= MOST_MEMORY);
        let size = size.ok_or(Fault::OutOfMemory)?;
        let block = match self.freed.get_mut(&capacity(size)).and_then(Vec::pop) {
            Some(block) => block,
            None => self.grow(HEADER + capacity(size))? + HEADER,
        };
        self.slice_mut(block, size)?.fill(0);
        self.note(Change::Block { address: block, size });
        self.set_number(block - HEADER, length)?;
        self.set_number(block - 4, 1)?;
        self.blocks.insert(block as u32, size as u32);
        Ok(block)
    }

    fn grow(&mut self, size: usize) -> Result<usize> {
        self.heap_left = self.heap_left.checked_sub(size).ok_or(Fault::OutOfMemory)?;
        let end = self.bytes.len();
        if self.bytes.capacity() < end + size {
            let spare = (end / 4).min(self.heap_left);
            self.bytes.try_reserve_exact(size + spare).or(Err(Fault::OutOfMemory))?;
        }
        self.bytes.resize(end + size, 0);
        Ok(end)
    }

    pub fn allocate_pointer(&mut self, size: u64) -> Result<i64> {
        let block = self.allocate(size, 0)?;
        self.serial = self.serial % i32::MAX as u32 + 1;
        self.set_number(block - 4, self.serial as usize)?;
        Ok(i64::from(self.serial) << 32 | block as i64)
    }

    pub fn free(&mut self, block: usize) -> Result<()> {
        let size = self.blocks.remove(&(block as u32)).ok_or(Fault::StrayMemory)?;
        self.note(Change::Block { address: block, size: 0 });
        self.freed.entry(capacity(size as usize)).or_default().push(block);
        self.set_number(block - 4, 0)
    }

    /// The end of the last block that starts at or before the address.
    pub fn block_end(&self, address: usize) -> Option<usize> {
        self.blocks
            .range(..=address as u32)
            .next_back()
            .map(|(start, size)| (start + size) as usize)
    }

    pub fn long_string(&mut self, variable: usize) -> Result<Vec<u8>> {
        let block = self.number(variable)?;
        Ok(self.slice(block, self.length(block)?)?.to_vec())
    }

    /// Gives a variable a new block, without freeing its old one. A zero follows the characters.
    pub fn place_long_string(&mut self, variable: usize, text: &[u8]) -> Result<()> {
        let block =
            if text.is_empty() { 0 } else { self.allocate(text.len() as u64 + 1, text.len())? };
        self.write(block, text)?;
        self.set_number(variable, block)
    }
}
