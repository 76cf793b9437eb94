//! A copy of a program's memory that knows which bytes have a value. Its clones share what they have
//! in common, so a checkpoint costs next to nothing.

use rpds::HashTrieMap;
use rustc_hash::FxBuildHasher;
use std::ops::Range;
use std::rc::Rc;

const PAGE: usize = 512;

pub(crate) type SharedMap<Value> = HashTrieMap<u32, Value, archery::RcK, FxBuildHasher>;

pub(crate) fn shared_map<Value>() -> SharedMap<Value> {
    // Narrow nodes are quick to copy, which the first write after each checkpoint does.
    HashTrieMap::new_with_hasher_and_degree_and_ptr_kind(FxBuildHasher, 16)
}

#[derive(Clone)]
struct Page {
    bytes: [u8; PAGE],
    is_unknown: [bool; PAGE],
}

/// What has never been touched is zero.
static UNTOUCHED: Page = Page { bytes: [0; PAGE], is_unknown: [false; PAGE] };

#[derive(Clone)]
pub(crate) struct Memory(SharedMap<Rc<Page>>);

/// Each page that so many bytes lie in, with their part of it.
fn parts(address: u32, length: usize) -> impl Iterator<Item = (u32, Range<usize>)> {
    let (mut page, mut start, mut left) = (address / PAGE as u32, address as usize % PAGE, length);
    std::iter::from_fn(move || {
        let taken = Some(left.min(PAGE - start)).filter(|&taken| taken > 0)?;
        let part = (page, start..start + taken);
        (page, start, left) = (page + 1, 0, left - taken);
        Some(part)
    })
}

impl Memory {
    pub fn new() -> Self {
        Self(shared_map())
    }

    /// `None` unless every byte has a value.
    pub fn read(&self, address: u32, mut into: &mut [u8]) -> Option<()> {
        for (number, part) in parts(address, into.len()) {
            let page = self.0.get(&number).map_or(&UNTOUCHED, |page| page);
            if page.is_unknown[part.clone()].contains(&true) {
                return None;
            }
            into.split_off_mut(..part.len())?.copy_from_slice(&page.bytes[part]);
        }
        Some(())
    }

    pub fn write(&mut self, address: u32, mut bytes: &[u8]) {
        for (number, part) in parts(address, bytes.len()) {
            let (these, rest) = bytes.split_at(part.len());
            self.change(number, |page| {
                page.bytes[part.clone()].copy_from_slice(these);
                page.is_unknown[part].fill(false);
            });
            bytes = rest;
        }
    }

    /// With no `byte`, they lose their values.
    pub fn fill(&mut self, address: u32, length: u32, byte: Option<u8>) {
        let (value, is_unknown) = (byte.unwrap_or(0), byte.is_none());
        let mut whole = None;
        for (number, part) in parts(address, length as usize) {
            if part.len() < PAGE {
                self.change(number, |page| {
                    page.bytes[part.clone()].fill(value);
                    page.is_unknown[part].fill(is_unknown);
                });
            } else if byte == Some(0) {
                self.0.remove_mut(&number);
            } else {
                let new = || Rc::new(Page { bytes: [value; PAGE], is_unknown: [is_unknown; PAGE] });
                self.0.insert_mut(number, Rc::clone(whole.get_or_insert_with(new)));
            }
        }
    }

    fn change(&mut self, number: u32, change: impl FnOnce(&mut Page)) {
        if let Some(page) = self.0.get_mut(&number) {
            return change(Rc::make_mut(page));
        }
        let mut page = UNTOUCHED.clone();
        change(&mut page);
        self.0.insert_mut(number, Rc::new(page));
    }
}
