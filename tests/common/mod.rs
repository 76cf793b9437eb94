//! What the test files share: the reference values, a seeded property runner and checks of refusals.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use solver::board::{Board, Square, Terrain};
use std::fmt::{Debug, Display};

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
pub fn assert_invalid(result: Result<impl Debug, impl Debug + Display>, cause: &str) {
    assert_refused(result, "InvalidInput", cause);
}

#[track_caller]
pub fn assert_too_large(result: Result<impl Debug, impl Debug + Display>, cause: &str) {
    assert_refused(result, "TooLarge", cause);
}

#[track_caller]
fn assert_refused(result: Result<impl Debug, impl Debug + Display>, kind: &str, cause: &str) {
    let refusal = result.expect_err(cause);
    let is_named = format!("{refusal:?}").contains(kind) && refusal.to_string().contains(cause);
    assert!(is_named, "expected {kind} naming {cause:?}, got {refusal:?}: {refusal}");
}
