//! The words that the command needs outside its subcommands.

use checker::text::excerpt;
use js::incoming;
use macro_rules_attribute::apply;
use protocol::words::{Message, message};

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
