//! The rows that still need a queen once the pinned ones stand, and the attacks on them.

/// A row with a choice of squares.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Its place on the board, from 0.
    pub index: u32,
    /// The columns that are allowed and that no pinned queen attacks.
    pub allowed: u32,
}

/// The column of each row's queen, from 0.
pub type Solution = [u32; 32];

/// What the pins leave of a board.
#[derive(Clone)]
pub struct OpenRows {
    /// The board's side.
    pub n: usize,
    pub rows: Vec<Row>,
    /// The queens of the other rows.
    pub pinned: Solution,
}

impl OpenRows {
    /// Takes out every row that has one square left, and clears that square's attacks from the other
    /// rows, those above it too. Returns `None` if a row is left with no square.
    pub fn of(masks: &[u32]) -> Option<Self> {
        let (board, mut pinned) = (full_row(masks.len()), Solution::default());
        let mut rows: Vec<Row> =
            (0..).zip(masks).map(|(index, mask)| Row { index, allowed: mask & board }).collect();
        while let Some(place) = rows.iter().position(|row| row.allowed.count_ones() <= 1) {
            let Row { index, allowed: queen } = rows.remove(place);
            pinned[index as usize] = queen.checked_ilog2()?;
            for row in &mut rows {
                let distance = row.index.abs_diff(index);
                row.allowed &= !(queen | queen << distance | queen >> distance);
            }
        }
        Some(Self { n: masks.len(), rows, pinned })
    }

    pub fn is_empty_board(&self) -> bool {
        self.rows.len() == self.n && self.rows.iter().all(|row| row.allowed == full_row(self.n))
    }
}

/// The mask of all `n` columns, for `n` from 1 to 32.
pub fn full_row(n: usize) -> u32 {
    u32::MAX >> (32 - n)
}

/// The columns that at least one of `rows` allows.
pub fn usable_columns(rows: &[Row]) -> u32 {
    rows.iter().fold(0, |columns, row| columns | row.allowed)
}

/// Each set bit of `mask` by itself, lowest first.
pub fn single_bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The squares of one row that the queens above it attack.
#[derive(Clone, Copy, Default)]
pub struct AttackMasks {
    pub columns: u32,
    /// Along diagonals that run towards higher columns.
    pub rising: u32,
    /// Along diagonals that run towards lower columns.
    pub falling: u32,
}

impl AttackMasks {
    /// The squares of `row` where a queen can stand.
    pub fn free(self, row: Row) -> u32 {
        row.allowed & !(self.columns | self.rising | self.falling)
    }

    /// The attacks on the row `next` once `queen` stands in `row`.
    pub fn after(self, queen: u32, row: Row, next: Row) -> Self {
        let distance = next.index - row.index;
        Self {
            columns: self.columns | queen,
            rising: (self.rising | queen) << distance,
            falling: (self.falling | queen) >> distance,
        }
    }
}
