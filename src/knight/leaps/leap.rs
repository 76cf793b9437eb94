//! A leap spelt out as a path, without listing it. Its two moves are mixed evenly, as the steps of
//! a line are in Bresenham's algorithm, so it keeps within one square of the straight line.

use super::cone::{COMPASS, Point};
use crate::board::{Board, Offset, Square};

pub struct Leap {
    from: Square,
    cone: usize,
    /// How many moves it has, and how many of them are the cone's first.
    moves: i64,
    first_moves: i64,
}

impl Leap {
    /// How many rows or columns it strays from its straight line at most.
    pub const STRAY: i64 = 1;

    /// The leap between two squares, if there is one. A single move is a leap too.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        (0..COMPASS.len()).find_map(|cone| {
            let [(lattice, start), (end_lattice, end)] = [from, to].map(|at| Point::of(at, cone));
            let (moves, first_moves) = (end.level() - start.level(), end.x - start.x);
            let is_leap = lattice == end_lattice && (0..=moves).contains(&first_moves);
            is_leap.then_some(Self { from, cone, moves, first_moves })
        })
    }

    pub fn moves(&self) -> u64 {
        self.moves as u64
    }

    /// Where it stands after so many moves.
    pub fn square_after(&self, hop: u64, board: Board) -> Square {
        let [first, second] = self.steps();
        let (hop, moves) = (hop as i64, i128::from(self.moves.max(1)));
        let share = (2 * i128::from(hop) * i128::from(self.first_moves) + moves) / (2 * moves);
        let with =
            |first_moves: i64| self.from + first * first_moves + second * (hop - first_moves);
        // Straight along an edge the share is a tie, which has to be rounded towards the board.
        let square = with(share as i64);
        if board.contains(square) { square } else { with(share as i64 - 1) }
    }

    /// Where to turn, to keep to one side of the parallelogram or to the other, as far as the board
    /// lets it. Each side has two such squares, which mostly coincide.
    pub fn corners(&self, board: Board) -> [[Square; 2]; 2] {
        let [first, second] = self.steps();
        let runs = [(first, self.first_moves), (second, self.moves - self.first_moves)];
        let to = self.square_after(self.moves(), board);
        let run_from = |end: Square, step: Offset, mut count: i64| {
            while !board.contains(end + step * count) {
                count /= 2;
            }
            end + step * count
        };
        [runs, [runs[1], runs[0]]].map(|[(out, outs), (back, backs)]| {
            [run_from(self.from, out, outs), run_from(to, back * -1, backs)]
        })
    }

    fn steps(&self) -> [Offset; 2] {
        [COMPASS[self.cone], COMPASS[(self.cone + 1) % COMPASS.len()]]
    }

    /// After how many moves it stands on `square`, if ever.
    pub fn hop_of(&self, square: Square, board: Board) -> Option<u64> {
        let [start, point] = [self.from, square].map(|at| Point::of(at, self.cone).1);
        let hop = u64::try_from(point.level() - start.level()).ok()?;
        (hop <= self.moves() && self.square_after(hop, board) == square).then_some(hop)
    }
}
