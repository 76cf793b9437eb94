//! What a button does.

use crate::edit::Edit;
use crate::event::ListingFile;
use crate::questions::Policy;
use crate::submission::Focus;
use num_bigint::BigInt;
use protocol::position::Problem;
use protocol::request::Request;

/// What a button does.
#[derive(Clone)]
pub(super) enum Action {
    Edit(Edit),
    /// Goes to a random solution: by its number if `among` so many, or else by a seed.
    Random {
        among: Option<BigInt>,
    },
    Open(Box<Problem>),
    SaveText {
        name: String,
        text: String,
    },
    Copy(String),
    Focus(Focus),
    Run(Box<Command>),
}

/// Work that a click starts.
#[derive(Clone)]
pub(super) struct Command {
    pub request: Request,
    pub policy: Policy,
    pub purpose: Purpose,
}

/// What becomes of a command's answer.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Purpose {
    GoToStep,
    Recognise,
    Save(ListingFile),
}

impl Action {
    pub fn run(request: impl Into<Request>, policy: Policy, purpose: Purpose) -> Self {
        Self::Run(Box::new(Command { request: request.into(), policy, purpose }))
    }
}
