//! The squares that a queen reaches in one move and a king does not.
//!
//! Both pieces move along the same eight rays, the king only to the first square of each. So the
//! answer is the sum of the rays' lengths, less one for each ray that is not empty.
//!
//! ```
//! use chessboard_lab::board::{Board, Square};
//! use chessboard_lab::reach::reach;
//!
//! let corner = reach(&Board::bounded(8, 8)?.into(), Square::new(1, 1))?;
//! assert_eq!((corner.queen(), corner.king(), corner.queen_only()), (21, 3, 18));
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod map;
mod query;
mod rays;

pub use map::queen_only_map;
pub use query::ReachQuery;
pub use rays::{DIRECTIONS, Reach, reach};
