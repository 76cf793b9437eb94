//! Placements, apart from the counters. The topics share one binary to save linking time.

mod any;
mod distinct;
mod large;
mod listing;
mod methods;
mod order;
mod plain;
mod pool;
mod replay;
mod squares;
mod strategies;
