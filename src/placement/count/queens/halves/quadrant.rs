//! Lists the ways to put a queen in each of some columns of a quadrant.

use super::super::rows::single_bits;
use super::keys::KeyList;
use crate::job::Pace;

/// A quarter of the board.
pub struct Quadrant {
    /// The key of each allowed square, by column and then by row.
    keys: Vec<Vec<Option<u64>>>,
    /// The bits of a key that matter outside this quadrant.
    shared: u64,
    /// For each number of rows, the sets of that many in rising order.
    row_sets: Vec<Vec<u16>>,
    /// The place of each set of rows in its list.
    places: Vec<u16>,
}

impl Quadrant {
    pub fn new(keys: Vec<Vec<Option<u64>>>, shared: u64) -> Self {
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
        let usable = |column: &Vec<Option<u64>>| u32::from(column.iter().any(Option::is_some));
        self.keys.iter().rev().fold(0, |columns, column| columns << 1 | usable(column))
    }

    /// All ways to put one queen in each of `columns`, built up a column at a time.
    pub async fn fill(&self, columns: u32, pace: &mut Pace) -> Fillings {
        let mut fillings = Fillings { keys: vec![0], bounds: vec![0, 1] };
        let chosen = (0..).zip(&self.keys).filter(|(column, _)| columns >> column & 1 != 0);
        for ((_, squares), row_sets) in chosen.zip(&self.row_sets[1..]) {
            let mut keys = KeyList::default();
            let mut bounds = Vec::with_capacity(row_sets.len() + 1);
            bounds.push(0);
            for &rows in row_sets {
                let nanoseconds = self.add_queen(&fillings, rows, squares, &mut keys);
                bounds.push(keys.len() as u32);
                if pace.is_due(nanoseconds) {
                    pace.report().await;
                }
            }
            fillings = Fillings { keys: keys.into_vec(), bounds };
        }
        fillings.keys.iter_mut().for_each(|key| *key &= self.shared);
        fillings
    }

    /// Lists the fillings of `rows` that have their last queen on one of `squares`, and returns
    /// about how many nanoseconds that took.
    #[inline(never)]
    fn add_queen(
        &self,
        before: &Fillings,
        rows: u16,
        squares: &[Option<u64>],
        keys: &mut KeyList,
    ) -> usize {
        let mut nanoseconds = 0;
        for row in single_bits(rows.into()) {
            if let Some(square) = squares[row.trailing_zeros() as usize] {
                let others = self.places[usize::from(rows) ^ row as usize];
                nanoseconds += keys.add_unions(&[square], before.group(others.into()), u64::MAX);
            }
        }
        nanoseconds
    }
}

/// The keys of the ways to fill some columns of a quadrant, grouped by the rows they take.
pub struct Fillings {
    keys: Vec<u64>,
    /// Where each group starts, in rising order of their sets of rows, and where the last ends.
    bounds: Vec<u32>,
}

impl Fillings {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + size_of_val(&self.bounds[..])
    }

    pub fn groups(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn group(&self, index: usize) -> &[u64] {
        &self.keys[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}
