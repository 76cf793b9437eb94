//! Takes a learner's program as it is, finds how to feed it, and has its output checked. It gives
//! facts, and has no words for them.
//!
//! [`source`] reads the code without running it. `build` has an [`Engine`] run it, whole or one
//! function at a time. The [`forms`] are the ways to feed it: [`sizes`] tries those for placements, and
//! [`cases`] those for Knight and Reach. A language without an engine gets a [`kit`].
//! [`watch`] records one run, finds the board in it, and the step at which it goes astray.

mod build;
pub mod cases;
mod engine;
mod examine;
pub mod folders;
pub mod forms;
pub mod kit;
pub mod limits;
mod refusal;
pub mod sizes;
pub mod source;
pub mod watch;

pub use build::{Exchange, RETURNED, run_once};
pub use engine::{Engine, Ran, Run, Running, Stop, StopKind};
pub use examine::{Assignment, Examined, Finding, examine_transcript};
pub use refusal::{Refusal, Result};
