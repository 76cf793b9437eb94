//! The words that the command needs outside its subcommands.

use crate::refusal::{Choice, excerpt};
use crate::wire::{apply, incoming};
use crate::words::{Language, Message, message};

#[apply(incoming!)]
#[derive(Clone, Debug)]
pub enum Notice {
    Serving(String),
    BadPort(String),
    PortInUse(String),
    /// Names the port that is taken unless another is asked for.
    PortHelp(u32),
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Serving(address) => message!("serve-address", address = address),
            Notice::BadPort(text) => message!("serve-bad-port", text = excerpt(&text)),
            Notice::PortInUse(port) => message!("serve-port-in-use", port = port),
            Notice::PortHelp(port) => message!("help-port", port = port),
        }
    }
}

/// The language that `--lang` names.
pub fn language_named(text: &str) -> Result<Language, crate::Refusal> {
    Language::named("lang", text)
}
