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
mod moves;
mod open;
mod query;
mod relaxation;
mod route;
pub mod strategy;
mod visits;
mod walk;

pub use map::DistanceMap;
pub use moves::MOVES;
pub use open::open_distance;
pub use query::KnightQuery;
pub use route::Route;
