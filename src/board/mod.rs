//! Squares, boards and pieces.

mod piece;
mod shape;
mod square;
mod terrain;
mod window;

pub use piece::{Piece, line_count};
pub use shape::Board;
pub use square::{Offset, Square};
pub use terrain::Terrain;
pub use window::Window;
