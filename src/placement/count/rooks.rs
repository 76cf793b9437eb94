//! Counts rooks.
