//! How a knight moves.

use crate::board::Offset;

/// The knight's moves, ordered so that the squares they reach come by row, then by column.
pub const MOVES: [Offset; 8] = [
    Offset::new(-2, -1),
    Offset::new(-2, 1),
    Offset::new(-1, -2),
    Offset::new(-1, 2),
    Offset::new(1, -2),
    Offset::new(1, 2),
    Offset::new(2, -1),
    Offset::new(2, 1),
];
