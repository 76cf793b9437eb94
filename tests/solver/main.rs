//! The solvers, against plain code and known answers.

extern crate chessboard_lab as solver;

#[allow(dead_code, reason = "each crate uses its own part")]
#[path = "../common/mod.rs"]
mod common;

mod count_bishops;
mod count_queens;
mod count_rooks;
mod knight;
mod knight_properties;
mod knight_strategies;
mod placement;
mod reach;
mod search;
