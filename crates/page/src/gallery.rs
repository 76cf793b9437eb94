//! The gallery: one page of the solutions or the shortest paths, as small boards.
//!
//! The page on show is the one that holds the solution on the board, so a link needs no number for it.

use crate::frame::Picture;
use crate::scene::{Area, Layer, Scene};
use js::outgoing;
use macro_rules_attribute::apply;
use num_bigint::BigInt;
use num_traits::Signed;

/// The gallery in words. Its pictures are asked for one by one, and only when they have changed.
#[apply(outgoing!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GalleryFrame {
    /// Which are on show, or why none is.
    pub caption: String,
    pub groups: Vec<GalleryGroup>,
    /// The actions that turn the page.
    pub previous: Option<u32>,
    pub next: Option<u32>,
    /// Changes with the pictures.
    pub revision: u32,
}

/// All the boards of the page, or one family of mirror images under its `name`.
#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct GalleryGroup {
    pub name: Option<String>,
    pub boards: Vec<GalleryBoard>,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct GalleryBoard {
    pub name: String,
    /// What is written under it.
    pub text: String,
    /// Stays the same when a mark gives the board another number, so that it can be seen to move.
    pub key: u32,
    pub is_chosen: bool,
    pub action: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pictures {
    /// The squares that each shows, and the marks that all have.
    pub area: Area,
    pub shared: Vec<Layer>,
    pub scenes: Vec<Scene>,
}

impl Pictures {
    pub fn picture(&self, index: usize) -> Option<Picture> {
        let mut scene = self.scenes.get(index)?.clone();
        scene.layers.splice(..0, self.shared.iter().cloned());
        Some(Picture::of(self.area, &scene))
    }
}

/// How many boards a page has, by the pieces or moves that each must draw.
pub(crate) fn page_size(length: u64) -> u32 {
    match length {
        ..=16 => 120,
        17..=64 => 48,
        _ => 12,
    }
}

/// The number with which the page that holds `number` starts. Negative numbers count from the end.
pub(crate) fn first_on_page(number: &BigInt, size: u32) -> BigInt {
    ((number.abs() - 1) / size * size + 1) * number.signum()
}
