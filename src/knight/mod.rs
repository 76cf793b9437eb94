//! A knight's shortest paths, on any board and round any blocked squares.
//!
//! - [`open_distance`] is the fewest moves when nothing is blocked, in constant time.
//! - A [`Route`] measures, counts and lists the shortest paths between two squares.
//! - A [`DistanceMap`] gives the distance from one square to every square in view.
//! - [`strategy`] has the textbook searches, a step at a time. Start reading there.
//!
//! Round obstacles, distances come from one of two searches. `flood` is breadth-first search, whose
//! cost grows with the area it covers. `leaps` searches only near the obstacles and crosses the
//! gaps in one step, so its cost grows with their number and not with the distance. `relaxation`
//! gives it only the obstacles that are in the way.

mod flood;
mod grid;
mod layers;
mod leaps;
mod map;
mod open;
mod relaxation;
mod route;
pub mod strategy;
mod visits;
mod walk;

pub use crate::released::knight_replay::{Frame, Replay};
pub use map::DistanceMap;
pub use open::open_distance;
pub use route::Route;
pub use strategy::{Event, Seen};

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
