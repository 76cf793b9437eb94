//! The eight rays from one square.

use crate::board::{Offset, Square, Terrain};
use crate::{Refusal, Result};

/// The directions of the rays, clockwise from straight up.
pub const DIRECTIONS: [Offset; 8] = [
    Offset::new(-1, 0),
    Offset::new(-1, 1),
    Offset::new(0, 1),
    Offset::new(1, 1),
    Offset::new(1, 0),
    Offset::new(1, -1),
    Offset::new(0, -1),
    Offset::new(-1, -1),
];

/// How far a piece sees from its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The number of free squares along each of the [`DIRECTIONS`].
    pub rays: [u64; 8],
}

impl Reach {
    /// Squares that a queen reaches.
    pub fn queen(&self) -> u64 {
        self.rays.iter().sum()
    }

    /// Squares that a king reaches.
    pub fn king(&self) -> u64 {
        self.rays.iter().filter(|&&length| length > 0).count() as u64
    }

    /// Squares that a queen reaches and a king does not.
    pub fn queen_only(&self) -> u64 {
        self.queen() - self.king()
    }

    /// The rays from `at` to the edges of an empty board.
    pub(super) fn to_edges((rows, cols): (i64, i64), at: Square) -> Self {
        let room = |step: i64, position: i64, side: i64| match step {
            -1 => position - 1,
            1 => side - position,
            _ => i64::MAX,
        };
        let length = |ray: Offset| room(ray.down, at.row, rows).min(room(ray.right, at.col, cols));
        Self { rays: DIRECTIONS.map(|ray| length(ray) as u64) }
    }

    /// Shortens the ray, if there is one, that has an obstacle at `offset` from the piece.
    pub(super) fn stop_at(&mut self, offset: Offset) {
        let distance = offset.king_moves();
        if let Some(ray) = DIRECTIONS.iter().position(|&step| step * distance == offset) {
            self.rays[ray] = self.rays[ray].min(distance as u64 - 1);
        }
    }
}

/// The rays from `at`, in time linear in the number of blocked squares.
pub fn reach(terrain: &Terrain, at: Square) -> Result<Reach> {
    let size = bounded_size(terrain)?;
    terrain.check("piece-square", at)?;
    let mut reach = Reach::to_edges(size, at);
    terrain.blocked().iter().for_each(|&obstacle| reach.stop_at(obstacle - at));
    Ok(reach)
}

pub(super) fn bounded_size(terrain: &Terrain) -> Result<(i64, i64)> {
    let size = terrain.board().size();
    size.ok_or(Refusal::ReachWithoutEdges.into())
}
