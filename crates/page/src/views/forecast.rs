//! Says what a click on the square under the pointer or the keyboard would leave.

use crate::edit::{Edit, List, Subject};
use crate::questions::{Patience, Policy, Reply};
use crate::screen::Missing;
use protocol::position::Problem;
use protocol::words::{Message, message};
use solver::board::Square;

/// Nobody holds the pointer still for longer.
pub(super) const PATIENCE_SECONDS: f64 = 1.5;

pub(crate) struct Pointed {
    pub square: Square,
    /// What the click would do, and the problem after it.
    pub edit: Edit,
    pub after: Problem,
}

impl Pointed {
    /// Words such as "With this square blocked: 5 moves."
    pub fn leaves(&self, result: Message) -> Message {
        let edit = match self.edit {
            Edit::Move(Subject::Queen, _) => "queen",
            Edit::Move(Subject::Start, _) => "start",
            Edit::Move(Subject::Target, _) => "target",
            Edit::Add(List::Blocked, _) => "block",
            Edit::Add(List::Pinned, _) => "pin",
            Edit::Add(List::Forbidden, _) => "forbid",
            Edit::Remove(List::Pinned, _) => "unpin",
            _ => "free",
        };
        message!("forecast", edit = edit, result = result)
    }
}

pub(super) fn policy() -> Policy {
    Policy::background(Patience::Milliseconds(1000.0 * PATIENCE_SECONDS))
}

/// The value of a `reply`.
pub(super) fn awaited<'a, T>(reply: Reply<'a, T>) -> Result<&'a T, Missing> {
    reply.value.ok_or(if reply.running_unasked.is_some() {
        Missing::Coming
    } else {
        Missing::ForGood
    })
}
