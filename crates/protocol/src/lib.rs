//! What the page, the module and the command have in common.
//!
//! - A [`position`] is all that a user has set, and a link holds one.
//! - A [`request`] asks the solver or the checker, and can go to another thread.
//! - [`words`] puts facts into any language, and [`review`] does so for the checker's findings.

mod choice;
pub mod csv;
pub mod files;
mod mark;
pub mod naming;
pub mod position;
pub mod progress;
pub mod refusal;
pub mod request;
pub mod review;
pub mod typed;
pub mod watch;
pub mod wire;
pub mod words;

pub use choice::{Choice, read_language};
pub use mark::Mark;
pub use refusal::{Refusal, Result};
