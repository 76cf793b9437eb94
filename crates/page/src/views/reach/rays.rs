//! The queen's eight rays, as the page names and draws them.

use crate::scene::Layer;
use protocol::Mark;
use protocol::request::Rays;
use protocol::words::{Message, message};
use solver::board::{Offset, Square};

pub(super) struct Ray {
    pub step: Offset,
    pub arrow: &'static str,
    pub name: Message,
    pub length: u64,
}

impl Ray {
    /// A king reaches its first square, and only the queen the rest.
    pub fn layers(&self, from: Square) -> [Layer; 2] {
        self.layers_so_far(from, self.length, self.length.min(1))
    }

    /// Its first `length` squares, of which `shared` have been counted for the king too.
    pub fn layers_so_far(&self, from: Square, length: u64, shared: u64) -> [Layer; 2] {
        [
            Layer::along(Mark::QueenOnly, from, self.step, 1 + shared as i64, length as i64),
            Layer::along(Mark::King, from, self.step, 1, shared as i64),
        ]
    }
}

/// The rays as they lie around the piece, in reading order.
pub(super) fn compass(rays: &Rays) -> [Ray; 8] {
    [
        (Offset::new(-1, -1), "↖", message!("ray-up-left"), rays.up_left),
        (Offset::new(-1, 0), "↑", message!("ray-up"), rays.up),
        (Offset::new(-1, 1), "↗", message!("ray-up-right"), rays.up_right),
        (Offset::new(0, -1), "←", message!("ray-left"), rays.left),
        (Offset::new(0, 1), "→", message!("ray-right"), rays.right),
        (Offset::new(1, -1), "↙", message!("ray-down-left"), rays.down_left),
        (Offset::new(1, 0), "↓", message!("ray-down"), rays.down),
        (Offset::new(1, 1), "↘", message!("ray-down-right"), rays.down_right),
    ]
    .map(|(step, arrow, name, length)| Ray { step, arrow, name, length })
}
