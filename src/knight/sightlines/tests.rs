//! A map prefers a flood wherever one is cheap, so only from here can the sightlines be checked on
//! boards small enough to search in full.

use std::sync::Arc;

use fastrand::Rng;

use super::{HUG, Sightlines};
use crate::board::{Board, Offset, Square, Terrain, Window};
use crate::job::finish;
use crate::knight::flood::Flood;
use crate::knight::{MOVES, open_distance, walk};

/// Whether some shortest path hugs the line. It is enough that after a share of its moves the
/// path is near the point at the same share of the line, and that it stays near that point as the
/// point slides on by half a move each way.
fn some_path_hugs(board: Board, from: Square, to: Square, moves: i64) -> bool {
    let line = to - from;
    let hugs = |square: Square, hop: i64| {
        let offset = square - from;
        [(2 * hop - 1).max(0), (2 * hop + 1).min(2 * moves)].iter().all(|half_moves| {
            let is_near = |at: i64, whole: i64| {
                (2 * moves * at - half_moves * whole).abs() <= 2 * moves * HUG
            };
            is_near(offset.down, line.down) && is_near(offset.right, line.right)
        })
    };
    let mut layer = vec![from];
    for hop in 1..=moves {
        layer = layer.iter().flat_map(|&square| MOVES.map(|step| square + step)).collect();
        layer.retain(|&square| board.contains(square) && hugs(square, hop));
        layer.sort_unstable();
        layer.dedup();
    }
    layer.contains(&to)
}

#[test]
fn some_shortest_path_hugs_the_line() {
    let check = |board: Board, from: Square, to: Square| {
        if let Some(moves) = open_distance(board, from, to) {
            assert!(some_path_hugs(board, from, to, moves as i64), "{board:?}, {from} to {to}");
        }
    };
    let squares = |rows, cols| Window::new(Square::new(1, 1), rows, cols).unwrap().squares();
    for (rows, cols) in (2..=7).flat_map(|rows| [3, 4, 5, 6, 7, 17].map(|cols| (rows, cols))) {
        let board = Board::bounded(rows.into(), cols.into()).unwrap();
        for from in squares(rows, cols) {
            squares(rows, cols).for_each(|to| check(board, from, to));
        }
    }
    let quadrant = Board::bounded(1_000, 1_000).unwrap();
    squares(60, 60).for_each(|to| check(quadrant, Square::new(1, 1), to));
    let mut random = Rng::with_seed(2026);
    for rows in [2, 3, 4, 5, 9, 300, 1_000].repeat(20) {
        let [from, to] = [(); 2].map(|()| Square::new(random.i64(1..=rows), random.i64(1..=1_000)));
        check(Board::bounded(rows, 1_000).unwrap(), from, to);
    }
}

/// Dots, heaps, walls, rings and squares on the origin's own straight lines.
fn random_obstacles(random: &mut Rng, area: Window, origin: Square) -> Vec<Square> {
    let mut blocked = Vec::new();
    for _ in 0..random.usize(1..6) {
        let anywhere = area.squares().nth(random.usize(..area.area())).unwrap();
        let in_line = origin + MOVES[random.usize(..8)] * random.i64(1..30);
        let centre = [anywhere, anywhere, in_line, origin][random.usize(..4)];
        match random.u8(..4) {
            0 => blocked.push(centre),
            1 => blocked
                .extend(MOVES.iter().filter(|_| random.u8(..8) > 0).map(|&step| centre + step)),
            2 => blocked.extend(
                (0..25).map(|_| centre + Offset::new(random.i64(-3..4), random.i64(-3..4))),
            ),
            _ => {
                let along = Offset::new(random.i64(-1..2), random.i64(-1..2));
                let across = Offset::new(along.right.abs(), 1 - along.right.abs());
                for (length, thickness) in (0..random.i64(3..40))
                    .flat_map(|length| (0..3).map(move |thickness| (length, thickness)))
                {
                    blocked.push(centre + along * length + across * thickness);
                }
            }
        }
    }
    blocked
}

#[test]
fn sightlines_agree_with_a_flood() {
    let mut random = Rng::with_seed(2026);
    for case in 0..210 {
        let sizes = [(130, 170), (2, 300), (3, 300), (300, 4), (5, 200), (30, 250), (150, 150)];
        let (rows, cols) = sizes[case % sizes.len()];
        let area = Window::new(Square::new(1, 1), rows, cols).unwrap();
        let board = if rows == cols {
            Board::INFINITE
        } else {
            Board::bounded(rows.into(), cols.into()).unwrap()
        };
        let origin = area.squares().nth(random.usize(..area.area())).unwrap();
        let mut blocked = random_obstacles(&mut random, area, origin);
        blocked.retain(|&square| board.contains(square) && square != origin);
        let terrain = Arc::new(Terrain::new(board, blocked).unwrap());

        let mut flood = Flood::new(terrain.clone(), origin);
        finish(flood.reach(Square::new(-9_000, 0), 400_000));
        let mut sightlines = finish(Sightlines::survey(&terrain, origin)).unwrap();
        finish(sightlines.solve());

        let distances = finish(sightlines.distances(area));
        for (index, square) in area.squares().enumerate() {
            let expected = flood.distance(square);
            assert_eq!(distances[index], expected, "case {case}, {square} in the window");
            if index % 13 == 0 {
                assert_eq!(sightlines.distance(square), expected, "case {case}, {square}");
            }
            if let Some(moves) = expected.filter(|_| random.usize(..area.area()) < 5) {
                let is_within = |square, left| flood.distance(square) == Some(left);
                let first = finish(walk::first_path(&terrain, square, moves, is_within, 0));
                assert_eq!(
                    finish(sightlines.first_path(&terrain, square, moves)),
                    first,
                    "case {case}"
                );
            }
        }
    }
}
