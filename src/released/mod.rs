//! Released entry points whose shape the solver itself has no use for, as thin wrappers. Each is
//! exported under its released path. The solvers and the page do not depend on them.

pub mod check;
pub mod decode;
pub mod english;
pub mod error;
pub mod knight_replay;
pub mod link;
pub mod placement_replay;
