//! What the test files share: the reference values, a seeded property runner and checks of refusals.
#![allow(dead_code)] // Each test file uses its own part.

use std::fmt::Debug;

use chessboard_lab::Error;
use chessboard_lab::board::{Board, Square, Terrain};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Property tests draw the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn known_answers() -> Value {
    serde_json::from_str(include_str!("../data/known-answers.json")).unwrap()
}

/// The published counts whose name starts with `name`, each with its n.
pub fn known_counts(name: &str) -> Vec<(usize, u128)> {
    let known = known_answers();
    let mut lists = known["counts"].as_object().unwrap().iter();
    let (_, terms) = lists.find(|(key, _)| key.starts_with(name)).unwrap();
    (1..).zip(terms.as_array().unwrap().iter().map(|term| integer(term) as u128)).collect()
}

pub fn integer(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap())
}

pub fn square(value: &Value) -> Square {
    Square::new(integer(&value[0]), integer(&value[1]))
}

pub fn terrain(case: &Value) -> Terrain {
    let board = match case.get("rows") {
        Some(rows) => Board::bounded(integer(rows), integer(&case["cols"])).unwrap(),
        None => Board::INFINITE,
    };
    let blocked = case["blocked"].as_array().into_iter().flatten().map(square).collect();
    Terrain::new(board, blocked).unwrap()
}

pub fn squares(pairs: &[(i64, i64)]) -> Vec<Square> {
    pairs.iter().map(|&(row, col)| Square::new(row, col)).collect()
}

#[track_caller]
pub fn assert_invalid(result: Result<impl Debug, Error>, cause: &str) {
    let is_named = matches!(&result, Err(Error::InvalidInput(text)) if text.contains(cause));
    assert!(is_named, "expected invalid input naming {cause:?}, got {result:?}");
}

#[track_caller]
pub fn assert_too_large(result: Result<impl Debug, Error>, cause: &str) {
    let is_named = matches!(&result, Err(Error::TooLarge(text)) if text.contains(cause));
    assert!(is_named, "expected too large naming {cause:?}, got {result:?}");
}
