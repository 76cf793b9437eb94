//! Drops some lanes of a vector and closes the gaps, with no branch on which they are.

use super::{BYTES, Vector};

/// How to move the live lanes to the front.
#[derive(Clone, Copy)]
pub struct Packing {
    order: Vector,
    /// How many lanes are live.
    pub lanes: usize,
}

impl Packing {
    /// `live` has a bit for each lane of `LANE` bytes, that of the first lane lowest.
    #[inline(always)]
    pub fn of<const LANE: usize>(live: u8) -> Self {
        let orders = const { &orders(LANE) };
        Self {
            order: Vector::from_bytes(orders[usize::from(live)]),
            lanes: live.count_ones() as usize,
        }
    }

    #[inline(always)]
    pub fn pack(self, vector: Vector) -> Vector {
        vector.swizzle(self.order)
    }
}

/// For each set of live lanes, the swizzle that moves them to the front.
const fn orders(lane: usize) -> [[u8; BYTES]; 256] {
    let mut orders = [[0; BYTES]; 256];
    let mut live = 0;
    while live < 1 << (BYTES / lane) {
        let (mut byte, mut packed) = (0, 0);
        while byte < BYTES {
            if live >> (byte / lane) & 1 == 1 {
                orders[live][packed] = byte as u8;
                packed += 1;
            }
            byte += 1;
        }
        live += 1;
    }
    orders
}
