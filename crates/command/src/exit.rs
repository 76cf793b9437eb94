//! How a subcommand ends.

use protocol::words::Message;

/// A result, or why the command is refused.
pub type Result<T> = std::result::Result<T, Message>;

/// How a subcommand ends. The values are its exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// An answer, or a program that is right.
    Done = 0,
    NotRight = 1,
    Refused = 2,
}
