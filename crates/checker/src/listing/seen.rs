//! The solutions that a listing has had so far, exactly and in a few bytes each.
//!
//! A listing of 256 MB has some ten million. A `HashSet` of them would take gigabytes, so their
//! columns are packed into bits. Many small tables grow one at a time, and never all at once.

use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

const TABLES: usize = 256;
/// A slot starts with the number of a line, which is 0 while the slot is free.
const HEADER_BYTES: usize = 4;

#[derive(Default)]
pub struct Seen {
    bits_per_column: u32,
    slot_bytes: usize,
    tables: Vec<HashTable>,
    key: Vec<u8>,
}

#[derive(Clone, Default)]
struct HashTable {
    slots: Vec<u8>,
    filled: usize,
}

impl Seen {
    pub fn new(n: usize) -> Self {
        let bits_per_column = n.next_power_of_two().ilog2().max(1);
        let slot_bytes = HEADER_BYTES + (n * bits_per_column as usize).div_ceil(8);
        let tables = vec![HashTable::default(); TABLES];
        Self { bits_per_column, slot_bytes, tables, key: Vec::new() }
    }

    /// Adds a solution, or gives the line on which it has stood before.
    pub fn insert(&mut self, columns: &[u32], line: u32) -> Option<u32> {
        let (table, size) = (self.pack(columns), self.slot_bytes);
        let table = &mut self.tables[table];
        if 4 * (table.filled + 1) * size > 3 * table.slots.len() {
            table.grow(size);
        }
        let slot = table.slot_for(&self.key);
        let earlier = line_in(slot);
        if earlier.is_none() {
            slot[..HEADER_BYTES].copy_from_slice(&line.to_le_bytes());
            slot[HEADER_BYTES..].copy_from_slice(&self.key);
            table.filled += 1;
        }
        earlier
    }

    pub fn contains(&mut self, columns: &[u32]) -> bool {
        let table = self.pack(columns);
        self.tables[table].filled > 0 && line_in(self.tables[table].slot_for(&self.key)).is_some()
    }

    /// Writes the key, and gives the index of its table.
    fn pack(&mut self, columns: &[u32]) -> usize {
        self.key.clear();
        let (mut waiting, mut bits) = (0u64, 0);
        for &col in columns {
            waiting |= u64::from(col - 1) << bits;
            bits += self.bits_per_column;
            while bits >= 8 {
                self.key.push(waiting as u8);
                waiting >>= 8;
                bits -= 8;
            }
        }
        self.key.extend((bits > 0).then_some(waiting as u8));
        hash(&self.key) as usize % TABLES
    }
}

impl HashTable {
    /// The slot that has `key`, or else the free one where it belongs.
    fn slot_for(&mut self, key: &[u8]) -> &mut [u8] {
        let size = HEADER_BYTES + key.len();
        let count = self.slots.len() / size;
        // Scaling keeps the slots in the order of their hashes, so a table grows in one sweep.
        let mut index = ((u64::from(hash(key)) * count as u64) >> u32::BITS) as usize;
        loop {
            let slot = &self.slots[index * size..][..size];
            if line_in(slot).is_none() || &slot[HEADER_BYTES..] == key {
                return &mut self.slots[index * size..][..size];
            }
            index = if index + 1 == count { 0 } else { index + 1 };
        }
    }

    fn grow(&mut self, size: usize) {
        let count = self.slots.len() / size * 3 / 2 + 2;
        let old = std::mem::replace(&mut self.slots, vec![0; count * size]);
        for slot in old.chunks(size).filter(|slot| line_in(slot).is_some()) {
            self.slot_for(&slot[HEADER_BYTES..]).copy_from_slice(slot);
        }
    }
}

fn line_in(slot: &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes([slot[0], slot[1], slot[2], slot[3]])).filter(|&line| line > 0)
}

fn hash(key: &[u8]) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}
