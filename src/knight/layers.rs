//! Counts the shortest paths and finds the k-th, both ends included.
//!
//! Layer i holds the squares on which some shortest path stands after i moves. The number of *ways*
//! from a square to the target is the sum of the ways from its neighbours in the next layer. To
//! find the k-th path, pass over whole neighbours for as long as k exceeds their ways.
//!
//! At 1,000 moves there are over a million squares, with ways of some 300 digits. So only every
//! [`STRIDE`]-th layer keeps its ways, and a path works out again the few that it needs in between.

use num_bigint::BigUint;

use super::MOVES;
use crate::board::{Square, Window};
use crate::job::report;

const STRIDE: usize = 16;

/// The share of the time that finding the layers takes, the rest being the counting.
const FINDING_SHARE: f64 = 0.4;

struct Layer {
    /// In order.
    squares: Vec<Square>,
    /// For each square, or empty if they are not kept.
    ways: Vec<BigUint>,
}

impl Layer {
    /// The layer of all squares a move from this one that are `wanted`.
    fn next(&self, wanted: impl Fn(Square) -> bool) -> Self {
        let mut squares = Vec::new();
        for &step in &MOVES {
            for &square in &self.squares {
                if wanted(square + step) {
                    squares.push(square + step);
                }
            }
        }
        squares.sort_unstable();
        squares.dedup();
        squares.shrink_to_fit();
        Self { squares, ways: Vec::new() }
    }

    /// Works out this layer's ways from those of the `next`.
    fn count_ways(&mut self, next: &Self) {
        self.ways = vec![BigUint::ZERO; self.squares.len()];
        for &step in &MOVES {
            // One move keeps squares in order, so a single pass pairs the two layers up.
            let mut index = 0;
            for (&square, ways) in self.squares.iter().zip(&mut self.ways) {
                while next.squares.get(index).is_some_and(|&other| other < square + step) {
                    index += 1;
                }
                if next.squares.get(index) == Some(&(square + step)) {
                    *ways += &next.ways[index];
                }
            }
        }
    }

    fn position(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    fn ways_from(&self, square: Square) -> Option<&BigUint> {
        self.ways.get(self.position(square)?)
    }
}

/// All shortest paths between two squares.
pub struct Layers(Vec<Layer>);

impl Layers {
    /// The paths from `from`, which is `moves` from the target. `to_target` gives the distance from
    /// a square to the target, and must know all that are less than `moves`.
    pub async fn new(from: Square, moves: u64, to_target: impl Fn(Square) -> Option<u64>) -> Self {
        let moves = moves as usize;
        let mut layers = vec![Layer { squares: vec![from], ways: Vec::new() }];
        for hop in 0..moves {
            let left = Some((moves - hop - 1) as u64);
            layers.push(layers[hop].next(|square| to_target(square) == left));
            report(FINDING_SHARE * hop as f64 / moves as f64).await;
        }

        layers[moves].ways = vec![BigUint::from(1u32)];
        for hop in (1..=moves).rev() {
            let (before, after) = layers.split_at_mut(hop);
            before[hop - 1].count_ways(&after[0]);
            if hop % STRIDE != 0 && hop != moves {
                after[0].ways = Vec::new();
            }
            report(1.0 - (1.0 - FINDING_SHARE) * hop as f64 / moves as f64).await;
        }
        Self(layers)
    }

    /// How many paths there are.
    pub fn count(&self) -> &BigUint {
        &self.0[0].ways[0]
    }

    /// The path that has `skip` others before it, which must be less than the count.
    pub async fn path(&self, mut skip: BigUint) -> Vec<Square> {
        let moves = self.0.len() - 1;
        let mut square = self.0[0].squares[0];
        let mut path = vec![square];
        for hop in (0..moves).step_by(STRIDE) {
            let kept_hop = moves.min(hop + STRIDE);
            let cone = self.cone(square, hop, kept_hop);
            for layer in cone[1..].iter().chain([&self.0[kept_hop]]) {
                for &step in &MOVES {
                    let Some(ways) = layer.ways_from(square + step) else { continue };
                    if skip < *ways {
                        square = square + step;
                        break;
                    }
                    skip -= ways;
                }
                path.push(square);
            }
            report(hop as f64 / moves as f64).await;
        }
        path
    }

    /// For each square of `window`, the layer that it is in.
    pub fn hops(&self, window: Window) -> Vec<Option<u64>> {
        let mut hops = vec![None; window.area()];
        let last_row = window.corner().row + i64::from(window.size().0) - 1;
        for (hop, Layer { squares, .. }) in (0..).zip(&self.0) {
            let first = squares.partition_point(|&square| square < window.corner());
            for &square in squares[first..].iter().take_while(|square| square.row <= last_row) {
                if let Some(index) = window.index_of(square) {
                    hops[index] = Some(hop);
                }
            }
        }
        hops
    }

    /// What can be reached from `apex` of the layers from its own, `hop`, to just before
    /// `kept_hop`, with the ways worked out.
    fn cone(&self, apex: Square, hop: usize, kept_hop: usize) -> Vec<Layer> {
        let mut cone = vec![Layer { squares: vec![apex], ways: Vec::new() }];
        for (depth, whole) in self.0[hop + 1..kept_hop].iter().enumerate() {
            cone.push(cone[depth].next(|square| whole.position(square).is_some()));
        }
        let mut next = &self.0[kept_hop];
        for layer in cone.iter_mut().rev() {
            layer.count_ways(next);
            next = layer;
        }
        cone
    }
}
