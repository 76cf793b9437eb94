//! What the buttons of a screen and of the player do.

use crate::edit::Edit;
use crate::event::Effect;
use crate::questions::{Policy, Purpose};
use crate::submission::Focus;
use num_bigint::BigInt;
use protocol::position::Problem;
use protocol::request::Request;

#[derive(Clone)]
pub(super) enum Action {
    Edit(Edit),
    /// Goes to a random solution: by its number if `among` so many, or else by a seed.
    Random {
        among: Option<BigInt>,
    },
    Open(Box<Problem>),
    /// Saves or copies a text.
    Effect(Effect),
    Focus(Focus),
    /// Takes this code to Check's box.
    EditCode(String),
    /// Takes another variable of the user's program for the board.
    TakeBoard(usize),
    /// Starts a command, which is work that a click asks for.
    Run(Box<(Request, Policy)>),
}

impl Action {
    pub fn run(request: impl Into<Request>, policy: Policy, purpose: Purpose) -> Self {
        Self::Run(Box::new((request.into(), Policy { purpose: Some(purpose), ..policy })))
    }

    pub fn save_text(name: String, text: String) -> Self {
        let media_type = if name.ends_with(".csv") { "text/csv" } else { "text/plain" };
        Self::Effect(Effect::SaveText { name, media_type, text })
    }
}
