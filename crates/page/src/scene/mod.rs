//! What is on one board. The page asks for the part in view whenever it paints.

mod drawing;
mod layer;
mod text;

pub use drawing::{Drawing, drawing};
pub use layer::Area;
pub(super) use layer::{Layer, Shape, Values, corners_of};
pub use text::{as_text, cell_names};

use js::outgoing;
use macro_rules_attribute::apply;
use protocol::Mark;
use solver::board::Square;
use solver::placement::squares_of;

/// More pieces than this just appear on their squares.
const MOST_SLIDING: usize = 128;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// From the bottom up.
    pub(super) layers: Vec<Layer>,
    pub(super) lines: Vec<Polyline>,
    /// A square to keep in view, without zooming, as it moves.
    pub(super) follow: Option<Square>,
    /// The corners of what should be in view besides the subjects, such as a path between them.
    pub(super) outline: Option<[Square; 2]>,
    /// The same for what an exercise asks about or hints at. It overrules the user's last pan.
    pub(super) needed: Option<[Square; 2]>,
}

#[apply(outgoing!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Path,
    /// A path on a small board.
    Sketch,
    /// Single moves: its points come in pairs.
    Moves,
    Preview,
    Attack,
    Conflict,
    Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Polyline {
    style: LineStyle,
    points: Vec<Square>,
}

impl LineStyle {
    pub(super) fn through(self, points: &[Square]) -> Polyline {
        Polyline { style: self, points: points.to_vec() }
    }
}

/// What a board needs to know of a new scene in order to move its view and its pieces.
#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    pub follow: Option<Square>,
    pub outline: Option<[Square; 2]>,
    pub needed: Option<[Square; 2]>,
    /// The pieces that slide, each under a name that stays the same when it moves.
    pub pieces: Vec<(String, Square)>,
}

impl Scene {
    pub(super) const EMPTY: Self =
        Self { layers: Vec::new(), lines: Vec::new(), follow: None, outline: None, needed: None };

    pub(super) fn of(layers: Vec<Layer>) -> Self {
        Self { layers, ..Self::default() }
    }

    /// Marks some squares, on top of all that is there.
    pub(super) fn mark(&mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) {
        self.layers.push(Layer::on(mark, squares));
    }

    pub(super) fn motion(&self) -> Motion {
        let mut pieces = Vec::new();
        for Layer { mark, shape } in &self.layers {
            match shape {
                Shape::Piece(square) => pieces.push((format!("{mark:?}"), *square)),
                Shape::Rows(columns) if columns.len() <= MOST_SLIDING => {
                    let named = |square: Square| (format!("{mark:?} {}", square.row), square);
                    pieces.extend(squares_of(columns).map(named));
                }
                _ => {}
            }
        }
        Motion { follow: self.follow, outline: self.outline, needed: self.needed, pieces }
    }

    pub(super) fn has(&self, mark: Mark, square: Square) -> bool {
        self.layers.iter().any(|layer| layer.mark == mark && layer.at(square).is_some())
    }

    /// The placed piece nearest to `square`, or else the first pin: for finding one on a huge board.
    pub fn piece_near(&self, square: Square) -> Option<Square> {
        let distance =
            |piece: &Square| piece.row.abs_diff(square.row) + piece.col.abs_diff(square.col);
        let first_pin = |layer: &Layer| match (layer.mark, &layer.shape) {
            (Mark::Pinned, Shape::Listed(pins)) => pins.first().copied(),
            _ => None,
        };
        let nearest = self.columns().and_then(|columns| squares_of(columns).min_by_key(distance));
        nearest.or_else(|| self.layers.iter().find_map(first_pin))
    }

    pub(super) fn columns(&self) -> Option<&[u32]> {
        self.layers.iter().find_map(|layer| match &layer.shape {
            Shape::Rows(columns) if !columns.is_empty() => Some(columns.as_slice()),
            _ => None,
        })
    }
}
