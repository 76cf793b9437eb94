//! Counts bishops.
