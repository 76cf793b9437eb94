//! A knight's shortest paths.
