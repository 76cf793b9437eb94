//! A map prefers a flood wherever one is cheap, so only from here can the leaps and the relaxation
//! be checked on boards small enough to search in full.

use super::{Leaps, lookup};
use crate::board::{Board, Offset, Square, Terrain, Window};
use crate::job::{Pace, finish};
use crate::knight::MOVES;
use crate::knight::relaxation::Relaxation;
use fastrand::Rng;
use std::collections::VecDeque;
use std::sync::Arc;

/// A random terrain, with its distances by plain breadth-first search.
struct Case {
    terrain: Arc<Terrain>,
    origin: Square,
    /// Holds the origin and the obstacles.
    area: Window,
    /// All of a bounded board, or the area with a border wider than any shortest path needs.
    searched: Window,
    distances: Vec<Option<u64>>,
}

impl Case {
    fn new(seed: u64) -> Self {
        const SIZES: [(u32, u32); 12] = [
            (130, 170),
            (150, 150),
            (30, 250),
            (200, 45),
            (1, 40),
            (2, 300),
            (3, 400),
            (400, 3),
            (300, 4),
            (5, 300),
            (7, 300),
            (200, 16),
        ];
        let mut random = Rng::with_seed(seed);
        let (rows, cols) = SIZES[seed as usize % SIZES.len()];
        let window = |corner, rows, cols| Window::new(Square::new(corner, corner), rows, cols);
        let (board, area, searched) = if rows == cols {
            (Board::INFINITE, window(-70, rows, cols), window(-130, rows + 120, cols + 120))
        } else {
            let board = Board::bounded(rows.into(), cols.into()).unwrap();
            (board, window(1, rows, cols), window(1, rows, cols))
        };
        let (area, searched) = (area.unwrap(), searched.unwrap());
        let origin = area.square_at(random.usize(..area.area()));
        let mut blocked = random_obstacles(&mut random, area, origin);
        blocked.retain(|&square| area.index_of(square).is_some() && square != origin);
        let terrain = Arc::new(Terrain::new(board, blocked).unwrap());

        let mut distances = vec![None; searched.area()];
        let mut queue = VecDeque::from([(origin, 0)]);
        while let Some((square, distance)) = queue.pop_front() {
            let Some(index) = searched.index_of(square) else { continue };
            if distances[index].is_none() && terrain.is_free(square) {
                distances[index] = Some(distance);
                queue.extend(MOVES.map(|step| (square + step, distance + 1)));
            }
        }
        Self { terrain, origin, area, searched, distances }
    }

    fn distance(&self, square: Square) -> Option<u64> {
        self.distances[self.searched.index_of(square)?]
    }

    fn first_path(&self, from: Square) -> Vec<Square> {
        let nearer = |&square: &Square| {
            let left = self.distance(square)?.checked_sub(1);
            let mut next = MOVES.iter().map(|&step| square + step);
            next.find(|&next| left.is_some() && self.distance(next) == left)
        };
        std::iter::successors(Some(from), nearer).collect()
    }
}

/// Dots, cages, heaps and walls at any slope, anywhere or on the origin's own straight lines.
fn random_obstacles(random: &mut Rng, area: Window, origin: Square) -> Vec<Square> {
    let mut blocked = Vec::new();
    for _ in 0..random.usize(1..9) {
        let anywhere = area.square_at(random.usize(..area.area()));
        let in_line = origin + MOVES[random.usize(..8)] * random.i64(1..30);
        let centre = [anywhere, anywhere, anywhere, in_line, origin][random.usize(..5)];
        match random.u8(..6) {
            0 => blocked.push(centre),
            1 => blocked.extend((0..8).map(|_| area.square_at(random.usize(..area.area())))),
            2 => blocked
                .extend(MOVES.iter().filter(|_| random.u8(..8) > 0).map(|&step| centre + step)),
            3 => blocked.extend(
                (0..random.u8(..30))
                    .map(|_| centre + Offset::new(random.i64(-3..4), random.i64(-3..4))),
            ),
            _ => {
                let along = Offset::new(random.i64(-2..3), random.i64(-2..3));
                let (thickness, gap) = (random.i64(1..5), random.i64(0..80));
                for step in (0..random.i64(3..90)).filter(|&step| step != gap) {
                    let brick = |at| Offset::new(at / thickness, at % thickness);
                    let bricks = (0..thickness * thickness).map(brick);
                    blocked.extend(bricks.map(|brick| centre + along * step + brick));
                }
            }
        }
    }
    blocked
}

#[test]
fn leaps_agree_with_plain_search() {
    for seed in 0..240 {
        let case = Case::new(seed);
        let leaps = finish(Leaps::new(&case.terrain, case.origin, usize::MAX)).unwrap();
        let mut hint = None;
        for square in case.area.squares().filter(|&square| case.terrain.is_free(square)) {
            hint = finish(lookup::arrival(&leaps, square, 0, u64::MAX, hint, &mut Pace::default()));
            let distance = hint.map(|arrival| arrival.distance);
            assert_eq!(distance, case.distance(square), "seed {seed}, {square}");
        }
    }
}

#[test]
fn the_relaxation_agrees_with_plain_search() {
    for seed in 0..240 {
        let (case, mut random) = (Case::new(seed), Rng::with_seed(seed));
        let fresh = || Relaxation::new(case.terrain.clone(), case.origin);
        let mut panned = fresh();
        for side in [1, 1, 1, 1, 3, 12, 30] {
            let corner = case.area.square_at(random.usize(..case.area.area()));
            let window = Window::new(corner, side, side).unwrap();
            let expected: Vec<_> = window.squares().map(|square| case.distance(square)).collect();
            if let Some(moves) = expected[0] {
                let unprepared = finish(fresh().first_path(corner, moves, usize::MAX));
                assert_eq!(unprepared, Some(case.first_path(corner)), "seed {seed}, {corner}");
            }
            for relaxation in [&mut fresh(), &mut panned] {
                let found = finish(relaxation.distances(window, usize::MAX));
                assert_eq!(found.as_ref(), Ok(&expected), "seed {seed}, {window:?}");
                if let Some(moves) = expected[0] {
                    let path = finish(relaxation.first_path(corner, moves, usize::MAX));
                    assert_eq!(path, Some(case.first_path(corner)), "seed {seed}, {corner}");
                }
            }
        }
    }
}
