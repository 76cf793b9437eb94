//! Reads the page's links, which hold a whole position.
//!
//! These types have the keys of the first release. Later keys, such as `lang`, are checked and
//! left out.
//!
//! ```
//! use chessboard_lab::link::{Position, read_link};
//!
//! let link = read_link("#reach?rows=3&cols=10&at=2,9")?;
//! assert!(matches!(link.position, Position::Reach(reach) if reach.at.col == 9));
//! assert!(read_link("#reach?rows=3&cols=3&at=2,9").is_err());
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

use crate::Result;
use crate::board::{Square, Terrain};
use crate::notation::Labels;
use crate::placement::Puzzle;
use crate::position::{self, Activity, Display, Knight, Place, Problem, Reach};
use num_bigint::BigInt;

/// All that a link says.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The problem and how far it has been explored.
    pub position: Position,
    /// How rows and columns are named.
    pub labels: Labels,
    /// Whether to show only the board and its player.
    pub embed: bool,
    /// Whether to enlarge everything for a projector.
    pub present: bool,
}

/// A position in one of the three views.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    /// `#reach`
    Reach(ReachPosition),
    /// `#knight`
    Knight(KnightPosition),
    /// `#place`
    Place(PlacePosition),
}

/// A position in the Reach view.
#[derive(Clone, Debug, PartialEq)]
pub struct ReachPosition {
    /// The board and its obstacles.
    pub terrain: Terrain,
    /// Where the piece stands.
    pub at: Square,
    /// Whether every square shows its own count.
    pub map: bool,
}

/// A position in the Knight view.
#[derive(Clone, Debug, PartialEq)]
pub struct KnightPosition {
    /// The board and its obstacles.
    pub terrain: Terrain,
    /// The start.
    pub from: Square,
    /// The target.
    pub to: Square,
    /// Which shortest path is shown, from 1.
    pub path: BigInt,
    /// How many moves the knight has made along it.
    pub hop: u64,
    /// Whether every square shows its distance.
    pub map: bool,
    /// Whether the squares of all shortest paths are marked.
    pub all: bool,
    /// The step of the search, while it is being replayed.
    pub step: Option<u64>,
}

/// A position in the Placements view.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacePosition {
    /// The piece, the size, and the pinned and forbidden squares.
    pub puzzle: Puzzle,
    /// Which solution is shown: from 1, or from -1 for the last.
    pub solution: BigInt,
    /// The seed of an unnumbered solution that is shown instead.
    pub any: Option<u64>,
    /// Whether only the first of each family of mirror images counts.
    pub distinct: bool,
    /// Whether solutions are hidden, for solving by hand.
    pub hand: bool,
    /// Whether every square shows how many solutions use it.
    pub map: bool,
    /// The step of the search, while it is being replayed.
    pub step: Option<u64>,
}

/// Reads the part of a link from its `#` on. Keys that are left out give the view's worked example.
pub fn read_link(link: &str) -> Result<Link> {
    let position::Position { problem, display } = position::Position::read(link)?;
    let position = match problem {
        Problem::Reach(Reach { query, map, .. }) => {
            Position::Reach(ReachPosition { terrain: query.terrain()?, at: query.at, map })
        }
        Problem::Knight(Knight { query, path, hop, map, all, activity, .. }) => {
            let step = activity.step;
            let (terrain, from, to) = (query.terrain()?, query.from, query.to);
            Position::Knight(KnightPosition { terrain, from, to, path, hop, map, all, step })
        }
        Problem::Place(Place { query, solution, any, distinct, map, activity, .. }) => {
            let Activity { hand, step, .. } = activity;
            let puzzle = query.puzzle()?;
            Position::Place(PlacePosition { puzzle, solution, any, distinct, hand, map, step })
        }
    };
    let Display { labels, embed, present, .. } = display;
    Ok(Link { position, labels, embed, present })
}
