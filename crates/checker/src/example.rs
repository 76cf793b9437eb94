//! What a finding looks like on a board.

use serde::{Deserialize, Serialize};
use solver::board::Square;
use solver::knight::KnightQuery;
use solver::placement::PlacementQuery;
use solver::reach::ReachQuery;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExampleBoard {
    /// The `blamed` squares are those that make it wrong. Two of them attack each other.
    Board {
        query: PlacementQuery,
        pieces: Vec<Square>,
        blamed: Vec<Square>,
    },
    /// The squares of a path. It may end with a hop to `illegal`, which is on the board.
    Path {
        query: KnightQuery,
        squares: Vec<Square>,
        illegal: Option<Square>,
    },
    /// The user's distances from the start, and which of them are wrong.
    Distances {
        query: KnightQuery,
        values: Vec<(Square, u64)>,
        wrong: Vec<Square>,
    },
    /// The same for the counts from each square.
    Counts {
        query: ReachQuery,
        values: Vec<(Square, u64)>,
        wrong: Vec<Square>,
    },
    Reach {
        query: ReachQuery,
    },
}
