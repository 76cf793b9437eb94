//! Refusals as English sentences.

use crate::Refusal;

/// A refusal. The message is a sentence that names the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The question makes no sense, such as a square off the board.
    #[error("{0}")]
    InvalidInput(String),
    /// The question is sound but lies past one of the [limits](crate::limits).
    #[error("{0}")]
    TooLarge(String),
}

impl Error {
    /// The name by which programs tell the refusals apart.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidInput(_) => "invalid-input",
            Self::TooLarge(_) => "too-large",
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.code() {
            "too-large" => Self::TooLarge(refusal.to_string()),
            _ => Self::InvalidInput(refusal.to_string()),
        }
    }
}

/// An answer or a refusal.
pub type Result<T> = std::result::Result<T, Error>;
