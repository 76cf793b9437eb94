//! Lists the ways to put a queen in each of some columns of a quadrant.

use super::super::rows::single_bits;
use super::fillings::Fillings;
use super::key::{Key, key};
use crate::job::Pace;
use std::array::from_fn;

/// A quarter of the board.
pub struct Quadrant {
    /// The key of each allowed square, by column and then by row.
    keys: Vec<Vec<Option<Key<4>>>>,
    /// The bits of a key that matter outside this quadrant.
    shared: u64,
    /// For each number of rows, the sets of that many in rising order.
    row_sets: Vec<Vec<u16>>,
    /// The place of each set of rows in its list.
    places: Vec<u16>,
}

impl Quadrant {
    #[inline(never)]
    pub fn new(keys: Vec<Vec<Option<Key<4>>>>, shared: u64) -> Self {
        let height = keys[0].len();
        let mut row_sets = vec![Vec::new(); height + 1];
        let mut places = Vec::new();
        for set in 0..1_u16 << height {
            let list = &mut row_sets[set.count_ones() as usize];
            places.push(list.len() as u16);
            list.push(set);
        }
        Self { keys, shared, row_sets, places }
    }

    pub fn height(&self) -> u32 {
        self.keys[0].len() as u32
    }

    pub fn all_columns(&self) -> u32 {
        (1 << self.keys.len()) - 1
    }

    /// The rows of each group of the [`Fillings`] that have so many queens.
    pub fn row_sets(&self, queens: u32) -> &[u16] {
        &self.row_sets[queens as usize]
    }

    /// The columns that have an allowed square.
    pub fn usable_columns(&self) -> u32 {
        let usable = |column: &Vec<Option<Key<4>>>| u32::from(column.iter().any(Option::is_some));
        self.keys.iter().rev().fold(0, |columns, column| columns << 1 | usable(column))
    }

    /// All ways to put one queen in each of `columns`, built up a column at a time.
    pub async fn fill<const WORDS: usize>(
        &self,
        columns: u32,
        pace: &mut Pace,
    ) -> Fillings<Key<WORDS>> {
        let mut fillings = Fillings { items: vec![[0; WORDS]], bounds: vec![0, 1] };
        let chosen = (0..).zip(&self.keys).filter(|(column, _)| columns >> column & 1 != 0);
        for ((_, squares), row_sets) in chosen.zip(&self.row_sets[1..]) {
            let items = vec![[0; WORDS]; fillings.items.len() * squares.len()];
            let mut more = Fillings { items, bounds: Vec::with_capacity(row_sets.len() + 1) };
            more.bounds.push(0);
            let mut len = 0;
            for &rows in row_sets {
                let start = len;
                len += self.add_queen(&fillings, rows, squares, &mut more.items[len..]);
                more.bounds.push(len as u32);
                if pace.is_due(50 + 4 * (len - start)) {
                    pace.report().await;
                }
            }
            more.items.truncate(len);
            fillings = more;
        }
        let shared = key::<WORDS>(self.shared, u64::MAX);
        for key in &mut fillings.items {
            *key = from_fn(|word| key[word] & shared[word]);
        }
        fillings
    }

    /// Writes the fillings of `rows` that have their last queen on one of `squares`, and returns
    /// their number.
    #[inline(never)]
    fn add_queen<const WORDS: usize>(
        &self,
        before: &Fillings<Key<WORDS>>,
        rows: u16,
        squares: &[Option<Key<4>>],
        room: &mut [Key<WORDS>],
    ) -> usize {
        let mut len = 0;
        for row in single_bits(rows.into()) {
            let Some(queen) = squares[row.trailing_zeros() as usize] else { continue };
            for others in before.group(self.places[usize::from(rows) ^ row as usize].into()) {
                room[len] = from_fn(|word| queen[word] | others[word]);
                len += usize::from(queen[0] & others[0] | queen[1] & others[1] == 0);
            }
        }
        len
    }
}
