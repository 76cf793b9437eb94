//! One number for each square that a search has seen, on a board of any size.
//!
//! A hash map of squares would be slow and large, and an array cannot hold the infinite board. So
//! the numbers sit in tiles, small arrays that are made when a search first touches them.

use super::MOVES;
use crate::board::{Offset, Square, Terrain};
use crate::limits;
use rustc_hash::FxHashMap;
use std::sync::Arc;

const TILE_SQUARES: usize = 64 * 64;
/// Room for twice the visited limit, since a search does not fill every tile that it touches.
const MAX_TILES: usize = 2 * limits::VISITED_SQUARES as usize / TILE_SQUARES;

/// The mark of a free square that has no number yet.
const UNSEEN: u32 = u32::MAX;
/// The mark of a square that is blocked or off the board.
const CLOSED: u32 = u32::MAX - 1;

/// A square's address in a [`Grid`]. It takes a quarter of the room of a [`Square`].
#[derive(Clone, Copy, Default)]
pub struct Slot(u32);

impl Slot {
    fn new(tile: usize, within: usize) -> Self {
        Self((tile * TILE_SQUARES + within) as u32)
    }

    pub fn tile(self) -> usize {
        self.split().0
    }

    fn split(self) -> (usize, usize) {
        (self.0 as usize / TILE_SQUARES, self.0 as usize % TILE_SQUARES)
    }
}

struct Tile {
    corner: Square,
    /// In reading order.
    marks: Box<[u32; TILE_SQUARES]>,
}

/// Numbers on the free squares of a terrain. Each square can be given one, once.
pub struct Grid {
    terrain: Arc<Terrain>,
    /// The sides of a tile, both powers of two.
    tile_rows: usize,
    tile_cols: usize,
    tiles: Vec<Tile>,
    tile_by_corner: FxHashMap<Square, usize>,
}

impl Grid {
    pub fn new(terrain: Arc<Terrain>) -> Self {
        // Square tiles would lie mostly off a narrow board.
        let tile_cols = match terrain.board().size() {
            Some((rows, _)) if rows < 64 => TILE_SQUARES / (rows as usize).next_power_of_two(),
            Some((_, cols)) if cols < 64 => (cols as usize).next_power_of_two(),
            _ => 64,
        };
        let tile_rows = TILE_SQUARES / tile_cols;
        let tile_by_corner = FxHashMap::default();
        Self { terrain, tile_rows, tile_cols, tiles: Vec::new(), tile_by_corner }
    }

    /// Whether the grid has used up its memory, so that the search must stop.
    pub fn is_full(&self) -> bool {
        self.tiles.len() >= MAX_TILES
    }

    /// The number on `square`, if it has one.
    pub fn get(&self, square: Square) -> Option<u32> {
        let (corner, within) = self.locate(square);
        let mark = self.tiles[*self.tile_by_corner.get(&corner)?].marks[within];
        (mark < CLOSED).then_some(mark)
    }

    /// The number at `slot`.
    pub fn number(&self, slot: Slot) -> u32 {
        let (tile, within) = slot.split();
        self.tiles[tile].marks[within]
    }

    /// The square at `slot`.
    pub fn square(&self, slot: Slot) -> Square {
        let (tile, within) = slot.split();
        self.tiles[tile].corner + self.offset(within)
    }

    /// The slots of one tile, each with its number, or with a mark that is higher than any number.
    pub fn marks_in(&self, tile: usize) -> impl Iterator<Item = (Slot, u32)> {
        let marks = self.tiles[tile].marks.iter().enumerate();
        marks.map(move |(within, &mark)| (Slot::new(tile, within), mark))
    }

    /// All squares that have a number.
    pub fn numbered(&self) -> impl Iterator<Item = Square> {
        let slots = (0..self.tiles.len() * TILE_SQUARES).map(|index| Slot(index as u32));
        slots.filter(|&slot| self.number(slot) < CLOSED).map(|slot| self.square(slot))
    }

    /// Puts `number` on `square` and returns its slot, if it is free and has no number yet.
    pub fn claim(&mut self, square: Square, number: u32) -> Option<Slot> {
        if !self.terrain.board().contains(square) {
            return None;
        }
        let (corner, within) = self.locate(square);
        let tile = self.tile_by_corner.get(&corner).copied();
        let tile = tile.unwrap_or_else(|| self.add_tile(corner));
        let mark = &mut self.tiles[tile].marks[within];
        (*mark == UNSEEN).then(|| {
            *mark = number;
            Slot::new(tile, within)
        })
    }

    /// Does [`claim`](Self::claim) for every square a move from `slot`, and adds to `claimed`.
    #[inline]
    pub fn claim_neighbours(&mut self, slot: Slot, number: u32, claimed: &mut Vec<Slot>) {
        let (tile, within) = slot.split();
        let Offset { down, right } = self.offset(within);
        let (rows, cols) = (self.tile_rows as i64, self.tile_cols as i64);
        if (2..rows - 2).contains(&down) && (2..cols - 2).contains(&right) {
            // No move leaves the tile, so there is nothing to look up. Most squares are like this.
            let marks = &mut self.tiles[tile].marks;
            for step in &MOVES {
                let next = (within as i64 + step.down * cols + step.right) as usize % TILE_SQUARES;
                if marks[next] == UNSEEN {
                    marks[next] = number;
                    claimed.push(Slot::new(tile, next));
                }
            }
        } else {
            let square = self.square(slot);
            for &step in &MOVES {
                if let Some(next) = self.claim(square + step, number) {
                    claimed.push(next);
                }
            }
        }
    }

    /// The corner of the tile that holds `square`, and the square's index in that tile.
    fn locate(&self, square: Square) -> (Square, usize) {
        let down = (square.row - 1) & (self.tile_rows as i64 - 1);
        let right = (square.col - 1) & (self.tile_cols as i64 - 1);
        let corner = Square::new(square.row - down, square.col - right);
        (corner, down as usize * self.tile_cols + right as usize)
    }

    /// The step from a tile's corner to its square at the index `within`.
    fn offset(&self, within: usize) -> Offset {
        let down = within >> self.tile_cols.trailing_zeros();
        Offset::new(down as i64, (within & (self.tile_cols - 1)) as i64)
    }

    #[cold]
    fn add_tile(&mut self, corner: Square) -> usize {
        let board = self.terrain.board();
        let last = corner + self.offset(TILE_SQUARES - 1);
        let mut marks = Box::new([UNSEEN; TILE_SQUARES]);
        if !board.contains(last) {
            for (within, mark) in marks.iter_mut().enumerate() {
                if !board.contains(corner + self.offset(within)) {
                    *mark = CLOSED;
                }
            }
        }

        // The blocked squares are in order, so those beside the tile can be skipped in runs.
        let (mut blocked, mut resume_at) = (self.terrain.blocked(), corner);
        loop {
            blocked = &blocked[blocked.partition_point(|&square| square < resume_at)..];
            resume_at = match blocked.first().filter(|&&square| square <= last) {
                None => break,
                Some(square) if square.col < corner.col => Square::new(square.row, corner.col),
                Some(square) if square.col > last.col => Square::new(square.row + 1, corner.col),
                Some(&square) => {
                    marks[self.locate(square).1] = CLOSED;
                    Square::new(square.row, square.col + 1)
                }
            };
        }

        self.tile_by_corner.insert(corner, self.tiles.len());
        self.tiles.push(Tile { corner, marks });
        self.tiles.len() - 1
    }
}
