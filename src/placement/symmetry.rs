//! The eight symmetries of a board.

use super::Columns;

/// A queens or rooks solution turned clockwise by 0, 90, 180 and 270 degrees, then the mirror image
/// of each. `None` if `columns` does not use every column once.
pub fn images(columns: &[u32]) -> Option<[Columns; 8]> {
    let n = columns.len() as u32;
    let mut images: [Columns; 8] = Default::default();
    images[0] = columns.to_vec();
    for turns in 1..4 {
        let mut turned = vec![0; columns.len()];
        for (&col, row) in images[turns - 1].iter().zip(1..) {
            *turned.get_mut((col as usize).checked_sub(1)?)? = n + 1 - row;
        }
        images[turns] = turned;
    }
    for turns in 0..4 {
        images[4 + turns] = images[turns].iter().map(|col| n + 1 - col).collect();
    }
    Some(images)
}

/// Which way to go through the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// From the first towards the last.
    Forward,
    /// From the last towards the first.
    Backward,
}

impl Direction {
    /// Mirrors some first columns of a board of side `n`, if it is backward.
    pub(super) fn orient(self, mut columns: Columns, n: u32) -> Columns {
        if self == Self::Backward {
            columns.iter_mut().for_each(|col| *col = n + 1 - *col);
        }
        columns
    }
}
