//! A picture of lines, labels and nodes that can be pressed: the search tree, or the chart.

use js::outgoing;
use macro_rules_attribute::apply;

/// Pixels to the right and down.
pub type Point = (f64, f64);

/// Each `look` names classes in the style sheet.
#[apply(outgoing!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub name: String,
    /// The width and the height that it was laid out for.
    pub room: Point,
    pub strokes: Vec<Stroke>,
    pub labels: Vec<FigureLabel>,
    pub nodes: Vec<FigureNode>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub look: &'static str,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct FigureLabel {
    pub point: Point,
    pub text: String,
    pub look: &'static str,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct FigureNode {
    pub centre: Point,
    pub size: Point,
    pub is_square: bool,
    pub look: &'static str,
    pub is_current: bool,
    /// What is written on it, and its accessible name.
    pub text: String,
    pub name: String,
    /// Pressing it sends [`Act`](super::PageEvent::Act) with this.
    pub action: u32,
}
