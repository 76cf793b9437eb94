//! The ways to fill some columns of a quadrant, grouped by the rows that they take.

use super::key::{Key, UNTIED, key};
use super::list::{Four, LANES};
use std::array::from_fn;

/// The items are keys on the left of the board, and [`Four`]s on the right.
pub struct Fillings<T> {
    pub items: Vec<T>,
    /// Where each group starts, in rising order of their sets of rows, and where the last ends.
    pub bounds: Vec<u32>,
}

impl<T> Fillings<T> {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.bounds[..])
    }

    pub fn groups(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline(always)]
    pub fn group(&self, index: usize) -> &[T] {
        &self.items[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

impl<const WORDS: usize> Fillings<Key<WORDS>> {
    /// For the left of the board. Every key is marked as untied, which joining may take back.
    #[inline(never)]
    pub fn marked(mut self) -> Self {
        self.items.iter_mut().for_each(|item| item[1] |= key::<2>(UNTIED, 0)[1]);
        self.items.shrink_to_fit();
        self
    }

    /// For the right of the board. Spare lanes have the mark, and so clash with every key on the left.
    #[inline(never)]
    pub fn in_fours(&self) -> Fillings<Four<WORDS>> {
        let spare = key::<WORDS>(UNTIED, 0);
        let four = |keys: &[Key<WORDS>]| {
            from_fn(|word| from_fn(|lane| keys.get(lane).unwrap_or(&spare)[word]))
        };
        let mut items = Vec::with_capacity(self.items.len() / LANES + self.groups());
        let mut bounds = Vec::with_capacity(self.bounds.len());
        bounds.push(0);
        for index in 0..self.groups() {
            items.extend(self.group(index).chunks(LANES).map(four));
            bounds.push(items.len() as u32);
        }
        Fillings { items, bounds }
    }
}
