//! What is left of a board of rooks without its pins.

/// The square board that is left when the pinned rows and their columns are taken away.
pub(super) struct OpenBoard {
    pub rows: Vec<u64>,
    pub columns: u64,
}

impl OpenBoard {
    /// Gives `None` if a row or a column has no square left. A row that the pins leave with one
    /// square is a pin too.
    pub fn new(rows: &[u64]) -> Option<Self> {
        let mut columns = ((1_u128 << rows.len()) - 1) as u64;
        let mut rows = rows.to_vec();
        loop {
            let before = rows.len();
            rows.retain_mut(|row| {
                *row &= columns;
                let pinned = row.is_power_of_two();
                if pinned {
                    columns ^= *row;
                }
                !pinned
            });
            if rows.len() == before {
                let covered = rows.iter().fold(0, |all, row| all | row);
                return (covered == columns && !rows.contains(&0))
                    .then_some(Self { rows, columns });
            }
        }
    }

    pub fn size(&self) -> usize {
        self.rows.len()
    }
}
