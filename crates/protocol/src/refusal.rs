//! Why something is refused, ready to be put into any language.

use crate::words::{Language, Message, Words, message};
use serde::{Deserialize, Serialize};
use std::fmt;

pub use crate::invalid;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub kind: Kind,
    /// It names the value and what is allowed.
    pub message: Message,
    /// Its sentence, if it is the checker's: the page has no words of its own for that.
    worded: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    InvalidInput,
    TooLarge,
    /// A file of a class is right, but for another task than most.
    OtherTask,
}

/// Makes a [`Refusal`] of input that makes no sense, from what [`message!`] takes.
#[macro_export]
macro_rules! invalid {
    ($($message:tt)*) => {
        $crate::Refusal::new($crate::refusal::Kind::InvalidInput, $crate::message!($($message)*))
    };
}

impl Refusal {
    pub fn new(kind: Kind, message: Message) -> Self {
        Self { kind, message, worded: None }
    }

    pub fn too_large(message: Message) -> Self {
        Self::new(Kind::TooLarge, message)
    }

    /// The name by which programs tell refusals apart.
    pub fn code(&self) -> &'static str {
        if self.kind == Kind::TooLarge { "too-large" } else { "invalid-input" }
    }

    pub(crate) fn on_line(self, line: u32) -> Self {
        Self { message: message!("refused-on-line", line = line, cause = self.message), ..self }
    }

    pub(crate) fn worded_in(self, language: Language) -> Self {
        Self { worded: Some(Words::new(language).text(self.clone())), ..self }
    }
}

/// In English.
impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Words::new(Language::En).text(self.clone()))
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal.worded.map_or(refusal.message, |text| message!("refused-worded", text = text))
    }
}

impl From<solver::Error> for Refusal {
    fn from(error: solver::Error) -> Self {
        let is_too_large = matches!(error, solver::Error::TooLarge(_));
        Self::new(if is_too_large { Kind::TooLarge } else { Kind::InvalidInput }, error.into())
    }
}

impl From<checker::Refusal> for Refusal {
    fn from(refusal: checker::Refusal) -> Self {
        Self::new(
            if refusal.is_too_large() { Kind::TooLarge } else { Kind::InvalidInput },
            refusal.into(),
        )
    }
}
