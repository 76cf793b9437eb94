//! Placements, apart from the counters. The topics share one binary to save linking time.

mod any;
mod checking;
#[path = "../common/mod.rs"]
mod common;
mod distinct;
mod listing;
mod order;
mod plain;
mod pool;
mod reading;
mod replay;
mod squares;
mod strategies;
