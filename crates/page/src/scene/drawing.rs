//! The part of a scene that is in view, as coordinates that a pen can use.
//!
//! Coordinates are in squares, down and then right from the corner of the area in view. So they are
//! small where it matters, even near 10^18.

use super::layer::{Area, Layer, Shape, Values};
use super::{LineStyle, Scene};
use js::outgoing;
use macro_rules_attribute::apply;
use num_traits::ToPrimitive;
use protocol::Mark;
use solver::board::{Offset, Square, Window};
use solver::knight::MOVES;

/// How many colours a map has. `www/board/theme.js` mixes as many.
const SHADES: u8 = 12;

#[apply(outgoing!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// From the bottom up.
    pub layers: Vec<DrawnLayer>,
    pub lines: Vec<DrawnLine>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnLayer {
    pub mark: Mark,
    /// Two coordinates for each square.
    #[serde(serialize_with = "js::floats")]
    #[tsify(type = "Float64Array")]
    pub squares: Vec<f64>,
    /// The digits on each square, if the mark has values.
    pub values: Vec<String>,
    /// Whether its marks are pieces that may be sliding.
    pub slides: bool,
    /// Set for a map, which is tinted as one picture.
    pub shading: Option<Shading>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Shading {
    pub corner: (f64, f64),
    pub rows: u32,
    pub cols: u32,
    /// For each square in reading order: 0 to leave it clear, or its shade counted from 1.
    #[serde(serialize_with = "js::small_numbers")]
    #[tsify(type = "Uint8Array")]
    pub shades: Vec<u8>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnLine {
    pub style: LineStyle,
    /// Two coordinates for each point.
    #[serde(serialize_with = "js::floats")]
    #[tsify(type = "Float64Array")]
    pub points: Vec<f64>,
}

fn coordinates(area: Area, square: Square) -> [f64; 2] {
    let offset = square - area.corner;
    [offset.down as f64, offset.right as f64]
}

/// What is inside `area`. A map gives its single squares only if the picture `is_detailed`.
pub fn drawing(scene: &Scene, area: Area, is_detailed: bool) -> Drawing {
    let lines = scene.lines.iter().map(|line| {
        let points = line.points.iter().flat_map(|&point| coordinates(area, point));
        DrawnLine { style: line.style, points: points.collect() }
    });
    let layers = scene.layers.iter().filter(|layer| !layer.is_empty());
    let moves = layers.clone().filter(|_| is_detailed).filter_map(|layer| moves(layer, area));
    Drawing {
        layers: layers.map(|layer| drawn(layer, area, is_detailed)).collect(),
        lines: moves.chain(lines).collect(),
    }
}

/// The moves of all shortest paths. Each leads from a square of this map to one a hop further.
fn moves(layer: &Layer, area: Area) -> Option<DrawnLine> {
    let (Mark::OnPath, Shape::Map(window, Values::Small(hops))) = (layer.mark, &layer.shape) else {
        return None;
    };
    // A move that crosses the view may begin up to two squares outside it.
    let corner = area.corner + Offset::new(-2, -2);
    let around = Area { corner, rows: area.rows + 4.0, cols: area.cols + 4.0 };
    let mut points = Vec::new();
    let hop_at = |square| hops[window.index_of(square)?];
    for from in around.within(*window).squares() {
        let Some(hop) = hop_at(from) else { continue };
        for to in MOVES.map(|step| from + step) {
            if hop_at(to) == Some(hop + 1) {
                points.extend([from, to].map(|end| coordinates(area, end)).concat());
            }
        }
    }
    Some(DrawnLine { style: LineStyle::Moves, points })
}

fn drawn(layer: &Layer, area: Area, is_detailed: bool) -> DrawnLayer {
    let shading = match &layer.shape {
        // Close up, these are marks on single squares.
        Shape::Map(..) if is_detailed && !layer.mark.is_numbered_map() => None,
        Shape::Map(window, values) => Some(shading(layer.mark, *window, values, area)),
        _ => None,
    };
    let (mut squares, mut values) = (Vec::new(), Vec::new());
    if is_detailed || shading.is_none() {
        layer.visit(area, &mut |square, value| {
            squares.extend(coordinates(area, square));
            values.extend(value.map(|value| value.to_string()));
        });
    }
    let slides = matches!(layer.shape, Shape::Piece(_) | Shape::Rows(_));
    DrawnLayer { mark: layer.mark, squares, values, slides, shading }
}

fn shading(mark: Mark, window: Window, values: &Values, area: Area) -> Shading {
    let shade_at: Box<dyn Fn(usize) -> Option<u8>> = match (mark, values) {
        // Distances take the shades in turn, so that a square keeps its colour as the view moves.
        (Mark::Distance, Values::Small(values)) => {
            Box::new(|index| Some((values[index]? % u64::from(SHADES)) as u8))
        }
        // Neighbouring counts near 10^18 are one double, so they are measured from the least.
        (Mark::QueenOnlyCount | Mark::Attackers, Values::Small(values)) => {
            let least = values.iter().flatten().min().copied().unwrap_or(0);
            ramp(values.iter().map(|&value| Some((value? - least) as f64)).collect())
        }
        (_, Values::Small(values)) => Box::new(|index| values[index].map(|_| 0)),
        (_, Values::Large(values)) => {
            ramp(values.iter().map(|value| value.as_ref()?.to_f64()).collect())
        }
    };
    let in_view = area.within(window);
    let shade = |square| window.index_of(square).and_then(&shade_at).map_or(0, |shade| shade + 1);
    Shading {
        corner: coordinates(area, in_view.corner).into(),
        rows: in_view.rows as u32,
        cols: in_view.cols as u32,
        shades: in_view.squares().map(shade).collect(),
    }
}

/// Spreads the shades from the least value to the greatest.
fn ramp(values: Vec<Option<f64>>) -> Box<dyn Fn(usize) -> Option<u8>> {
    let least = values.iter().flatten().copied().fold(f64::INFINITY, f64::min);
    let spread = values.iter().flatten().map(|value| value - least).fold(1.0, f64::max);
    Box::new(move |index| {
        Some((f64::from(SHADES - 1) * (values[index]? - least) / spread).round() as u8)
    })
}
