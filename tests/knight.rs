//! The knight's solver against reference values, at its limits, and on bad input.

mod common;

use chessboard_lab::BigUint;
use chessboard_lab::board::{Board, Square};
use chessboard_lab::job::finish;
use chessboard_lab::knight::{MOVES, Route, open_distance};
use pathfinding::prelude::dijkstra_all;

#[test]
fn known_answers() {
    for case in common::known_answers()["knight"].as_array().unwrap() {
        let (from, to) = (common::square(&case["from"]), common::square(&case["to"]));
        let mut route = Route::new(common::terrain(case), from, to).unwrap();
        let moves = (!case["moves"].is_null()).then(|| common::integer(&case["moves"]) as u64);
        assert_eq!(finish(route.distance()), Ok(moves), "{case}");
        let paths = BigUint::from(common::integer(&case["paths"]) as u64);
        assert_eq!(finish(route.count_paths()), Ok(paths), "{case}");
    }
}

#[test]
fn known_counts_from_corner_to_corner() {
    for (n, paths) in common::known_counts("shortest knight paths") {
        let n = n as i64;
        let board = Board::bounded(n, n).unwrap();
        let mut route = Route::new(board.into(), Square::new(1, 1), Square::new(n, n)).unwrap();
        assert_eq!(finish(route.count_paths()), Ok(paths.into()), "n = {n}");
    }
}

#[test]
fn the_formula_agrees_with_search_for_every_pair() {
    let small = (1..=12).flat_map(|rows| (1..=12).map(move |cols| (rows, cols)));
    let narrow = (1..=6).flat_map(|side| [(side, 41), (30, side)]);
    for (rows, cols) in small.chain(narrow) {
        let board = Board::bounded(rows, cols).unwrap();
        let squares =
            || (1..=rows).flat_map(|row| (1..=cols).map(move |col| Square::new(row, col)));
        for from in squares() {
            let searched = dijkstra_all(&from, |&square| {
                MOVES
                    .map(|step| (square + step, 1))
                    .into_iter()
                    .filter(|next| board.contains(next.0))
            });
            for to in squares() {
                let moves =
                    if to == from { Some(0) } else { searched.get(&to).map(|found| found.1) };
                assert_eq!(
                    open_distance(board, from, to),
                    moves,
                    "{rows} x {cols}, {from} to {to}"
                );
            }
        }
    }
}
