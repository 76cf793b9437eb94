//! The squares that a search has come to, numbered in that order from 0.
//!
//! The grid gives a square's number. A list for the other direction would double the memory, so only
//! a few pages of it are kept, and any other is read back from the tiles that it touched.

use super::grid::{Grid, Slot};
use crate::board::{Square, Terrain};
use crate::limits::VISITED_SQUARES;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

const PAGE_LENGTH: usize = 1 << 16;
const PAGES_KEPT: usize = 4;

pub struct Visits {
    grid: Grid,
    /// For each full page, the tiles that its squares lie in.
    tiles: Vec<Vec<usize>>,
    /// Some full pages, each with its index. The lock keeps a search shareable between threads.
    kept: Mutex<VecDeque<(usize, Vec<Slot>)>>,
    last_page: Vec<Slot>,
}

impl Visits {
    pub fn new(terrain: Arc<Terrain>) -> Self {
        let grid = Grid::new(terrain);
        Self { grid, tiles: Vec::new(), kept: Mutex::default(), last_page: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.tiles.len() * PAGE_LENGTH + self.last_page.len()
    }

    /// Whether a search that has expanded so many squares must stop.
    pub fn is_full(&self, expanded: usize) -> bool {
        expanded as u64 >= VISITED_SQUARES || self.grid.is_full()
    }

    /// Whether `square` is the next that a search comes to after `known` squares: it is free, and
    /// none of those. On a step that was taken before, the numbers already say.
    pub fn visit(&mut self, square: Square, known: usize) -> bool {
        if known < self.count() {
            return self.number_of(square) == Some(known);
        }
        let Some(slot) = self.grid.claim(square, known as u32) else { return false };
        self.last_page.push(slot);
        if self.last_page.len() == PAGE_LENGTH {
            let mut tiles: Vec<_> = self.last_page.drain(..).map(Slot::tile).collect();
            tiles.sort_unstable();
            tiles.dedup();
            tiles.shrink_to_fit();
            self.tiles.push(tiles);
        }
        true
    }

    pub fn number_of(&self, square: Square) -> Option<usize> {
        self.grid.get(square).map(|number| number as usize)
    }

    pub fn square_at(&self, number: usize) -> Square {
        let (page, within) = (number / PAGE_LENGTH, number % PAGE_LENGTH);
        if page == self.tiles.len() {
            return self.grid.square(self.last_page[within]);
        }
        let mut kept = self.kept.lock().expect("no holder of the lock panics");
        let place = kept.iter().position(|(index, _)| *index == page).unwrap_or_else(|| {
            kept.truncate(PAGES_KEPT - 1);
            kept.push_front((page, self.read_back(page)));
            0
        });
        self.grid.square(kept[place].1[within])
    }

    fn read_back(&self, page: usize) -> Vec<Slot> {
        let mut slots = vec![Slot::default(); PAGE_LENGTH];
        for &tile in &self.tiles[page] {
            for (slot, number) in self.grid.marks_in(tile) {
                if number as usize / PAGE_LENGTH == page {
                    slots[number as usize % PAGE_LENGTH] = slot;
                }
            }
        }
        slots
    }
}
