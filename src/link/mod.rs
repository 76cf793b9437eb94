//! Reads the page's links, which hold a whole position.
//!
//! Every position that the page shows passes through [`read_link`], whether it was clicked, typed
//! or opened, so this is the one place where positions are checked.
//!
//! ```
//! use chessboard_lab::link::{Position, read_link};
//!
//! let link = read_link("#reach?rows=3&cols=10&at=2,9")?;
//! assert!(matches!(link.position, Position::Reach(reach) if reach.at.col == 9));
//! assert!(read_link("#reach?rows=3&cols=3&at=2,9").is_err());
//! # Ok::<(), chessboard_lab::Error>(())
//! ```

mod fields;

use crate::board::{Board, Square, Terrain};
use crate::error::{Result, choose, grouped, invalid};
use crate::notation::Labels;
use crate::placement::{Piece, Puzzle};
use fields::Fields;
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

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
    type Reader = fn(&mut Fields) -> Result<Position>;
    let views: [(&str, Reader); 3] =
        [("reach", read_reach), ("knight", read_knight), ("place", read_place)];

    let link = fields::unescape(link.strip_prefix('#').unwrap_or(link));
    let (view, query) = link.split_once('?').unwrap_or((&link, ""));
    let read_position =
        choose("The link's view", if link.is_empty() { "reach" } else { view }, &views)?;
    let mut fields = Fields::new(query)?;
    let link = Link {
        position: read_position(&mut fields)?,
        labels: fields.choice("labels", &Labels::NAMES)?.unwrap_or_default(),
        embed: fields.switch("embed")?,
        present: fields.switch("present")?,
    };
    fields.refuse_unknown_keys()?;
    Ok(link)
}

fn read_reach(fields: &mut Fields) -> Result<Position> {
    let rows = fields.integer("rows")?.unwrap_or(8);
    let cols = fields.integer("cols")?.unwrap_or(8);
    let at = fields.square("at")?.unwrap_or(Square::new(rows.min(4), cols.min(4)));
    let terrain = Terrain::new(Board::bounded(rows, cols)?, fields.squares("blocked")?)?;
    terrain.check("piece's square", at)?;
    Ok(Position::Reach(ReachPosition { terrain, at, map: fields.switch("map")? }))
}

fn read_knight(fields: &mut Fields) -> Result<Position> {
    let board = Board::from_sides(fields.integer("rows")?, fields.integer("cols")?)?;
    let (example_start, example_target) = match board.size() {
        Some((rows, cols)) => (Square::new(1, 1), Square::new(rows, cols)),
        None => (Square::new(0, 0), Square::new(3, 5)),
    };
    let from = fields.square("from")?.unwrap_or(example_start);
    let to = fields.square("to")?.unwrap_or(example_target);
    let terrain = Terrain::new(board, fields.squares("blocked")?)?;
    terrain.check("start", from)?;
    terrain.check("target", to)?;
    let path = fields.big_integer("path")?.unwrap_or(1.into());
    if !path.is_positive() {
        let value = path.to_i64().map_or("negative".into(), grouped);
        return Err(invalid!("path is {value}, but paths are numbered from 1."));
    }
    Ok(Position::Knight(KnightPosition {
        terrain,
        from,
        to,
        path,
        hop: fields.natural("hop")?.unwrap_or(0),
        map: fields.switch("map")?,
        all: fields.switch("all")?,
        step: fields.natural("step")?,
    }))
}

fn read_place(fields: &mut Fields) -> Result<Position> {
    let piece = fields.choice("piece", &Piece::NAMES)?.unwrap_or(Piece::Queen);
    let puzzle = Puzzle::new(piece, fields.integer("n")?.unwrap_or(8))?
        .with_pinned(fields.squares("pinned")?)?
        .with_forbidden(fields.squares("forbidden")?)?;
    let solution = fields.big_integer("solution")?.unwrap_or(1.into());
    if solution.is_zero() {
        return Err(invalid!("solution is 0, but solutions are numbered from 1."));
    }
    let distinct = fields.switch("distinct")?;
    if distinct && piece != Piece::Queen {
        return Err(invalid!("distinct is for queens, but the piece is a {}.", piece.name()));
    }
    let step = fields.natural("step")?;
    if step.is_some() {
        puzzle.check_ordered()?;
    }
    Ok(Position::Place(PlacePosition {
        puzzle,
        solution,
        any: fields.natural("any")?,
        distinct,
        hand: fields.switch("hand")?,
        map: fields.switch("map")?,
        step,
    }))
}
