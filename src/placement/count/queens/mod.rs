//! Counts queens.
