//! Requests, replies and refusals between threads.

use crate::engine::PascalOnly;
use chessboard_protocol::request::{Answer, Caches, CountPlacements, KnightPath, Reply, Request};
use chessboard_protocol::wire::{decode, encode};
use chessboard_protocol::{Mark, Refusal};
use solver::board::{Piece, Square};
use solver::job::finish;
use solver::knight::KnightQuery;
use solver::placement::PlacementQuery;
use solver::{Error, Refusal::*};
use strum::VariantArray;

fn over_the_wire(call: impl Into<Request>) -> Reply {
    let Request::Solver(request) = call.into() else { panic!() };
    let reply =
        finish(Request::Solver(decode(&encode(&request))).answer(&Caches::default(), &PascalOnly));
    decode(&encode(&reply))
}

#[test]
fn large_numbers_and_refusals_arrive_whole() {
    let count = |piece, n| over_the_wire(CountPlacements { query: PlacementQuery::open(piece, n) });
    assert_eq!(
        count(Piece::Rook, 25),
        Ok(Answer::CountPlacements("15511210043330985984000000".parse().unwrap()))
    );
    let refusal = count(Piece::Queen, 28).unwrap_err();
    assert_eq!(refusal.code(), "too-large");
    assert_eq!(refusal.to_string(), "n is 28, but queens are counted only up to n = 27.");

    let (from, to) = (Square::new(-10i64.pow(18), 0), Square::new(2 - 10i64.pow(18), -1));
    let query = KnightQuery { from, to, ..KnightQuery::default() };
    assert_eq!(
        over_the_wire(KnightPath { query, number: 1.into() }),
        Ok(Answer::KnightPath(Some(vec![from, to])))
    );
}

#[test]
fn the_solvers_own_english_is_that_of_the_catalogue() {
    let (one, other, piece) = (Square::new(-1000, 2), Square::new(3, 4000), Piece::Rook);
    for refusal in [
        BelowOne { name: "rows", value: -1000 },
        OneSideOnly,
        OffBoard { role: "piece-square", square: one, rows: 1000, cols: 8 },
        Blocked { role: "start", square: one },
        ReachWithoutEdges,
        SolutionZero { name: "k" },
        DistinctWithoutQueens { piece },
        NoSuchProgram { piece },
        NoSuchPuzzle { least: 4, most: 16 },
        StartIsNoSolution,
        NoSuchShare { index: 1000, of: 1000 },
        SideTooLong { name: "cols", value: i64::MAX },
        TooFarOut { role: "window-corner", square: one },
        TooManySquares { role: "pinned-square", count: 100_001, limit: 100_000 },
        WindowTooLarge { rows: 1000, cols: 1000, limit: 262_144 },
        SearchTooLarge { one, other, limit: 16_000_000 },
        SearchTooWide { one, other },
        TooManyObstacles { one, other },
        TooLongToList { moves: 100_001, limit: 100_000 },
        TooLongToCount { moves: 1001, limit: 1000 },
        SizeTooLarge { n: 2_000_000, limit: 1_000_000 },
        TooLargeToOrder { n: 1001, piece, hindered: false, limit: 1000 },
        TooLargeToCount { n: 25, piece, hindered: true, limit: 24 },
        TooLargeToCountSquares { n: 1000, limit: 64 },
        TooOpenToOrder { n: 2000, rows: 1500, piece, hindered: false, limit: 1000 },
        TooOpenToCount { n: 2000, rows: 1500, piece, hindered: true, limit: 24 },
        GaveUp { n: 2000, piece },
    ] {
        let error = Error::from(refusal);
        let worded = Refusal::from(error.clone());
        assert_eq!((worded.code(), worded.to_string()), (error.code(), error.to_string()));
    }
}

#[test]
fn every_mark_has_a_look() {
    let looks = include_str!("../../../../www/board/marks.js");
    for mark in Mark::VARIANTS {
        let name = serde_json::to_value(mark).unwrap();
        assert!(looks.contains(&format!("\n  {}:", name.as_str().unwrap())), "{name} has none");
    }
}
