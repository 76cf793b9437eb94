//! Squares and boards.

mod shape;
mod square;
mod terrain;
mod window;

pub use shape::Board;
pub use square::{Offset, Square};
pub use terrain::Terrain;
pub use window::Window;
