//! How long work may run unasked, and what is said about it meanwhile.

use crate::event::ListingFile;
use crate::own_program::OwnProgram;
use protocol::position::Problem;
use protocol::progress::Measure;
use protocol::words::{Message, message};

/// Work that nobody asked to be long stops after this, and waits to be told to go on.
const USUAL_PATIENCE_MILLISECONDS: f64 = 5000.0;

#[derive(Clone, Debug)]
pub(crate) struct Policy {
    /// Names the work while it is slow.
    pub name: Message,
    pub patience: Patience,
    /// What to say while it waits for a click, and the name of the button that has it go on.
    pub offer: Option<(Message, Message)>,
    pub measure: Measure,
    /// The problem that it is about, if not the one on show.
    pub subject: Option<Problem>,
    pub lasting: Lasting,
    /// Whether a refusal is left for the view to mention.
    pub is_quiet: bool,
    pub has_card: bool,
    /// Whether the screen is held back for a moment while it is on its way.
    pub is_awaited: bool,
    /// Set for a command, which a click started. Otherwise a view has asked for the work.
    pub purpose: Option<Purpose>,
}

/// What becomes of a command's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    GoToStep,
    Recognise,
    Watch(Box<OwnProgram>),
    Save(ListingFile),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Patience {
    /// It waits for a click before it begins.
    AsksFirst,
    /// It waits for a click once it has run so long.
    Milliseconds(f64),
    Endless,
}

/// Whether work goes on when the view no longer asks for it, and has its answer kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasting {
    Never,
    OnceConfirmed,
    Always,
}

impl Policy {
    pub fn named(name: Message) -> Self {
        Self {
            name,
            patience: Patience::Milliseconds(USUAL_PATIENCE_MILLISECONDS),
            offer: None,
            measure: Measure::Unspecified,
            subject: None,
            lasting: Lasting::Never,
            is_quiet: false,
            has_card: true,
            is_awaited: true,
            purpose: None,
        }
    }

    pub fn unnamed() -> Self {
        Self::named(message!("work-unnamed"))
    }

    /// For an ornament that is sure to be done soon, and that nobody waits for.
    pub fn unseen() -> Self {
        Self { patience: Patience::Endless, has_card: false, ..Self::unnamed() }
    }

    /// For work that fills in while the user goes on, and that is held for good once out of `patience`.
    pub fn background(patience: Patience) -> Self {
        Self { patience, is_awaited: false, is_quiet: true, ..Self::unseen() }
    }

    pub fn steady(self) -> Self {
        Self { measure: Measure::Time, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }
}
