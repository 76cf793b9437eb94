//! The two ways in which a question is refused.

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

    /// Says on which line of a text the cause is.
    pub(crate) fn on_line(mut self, line: u32) -> Self {
        let (Self::InvalidInput(message) | Self::TooLarge(message)) = &mut self;
        message.insert_str(0, &format!("Line {line}: "));
        self
    }
}

/// An answer or a refusal.
pub type Result<T> = std::result::Result<T, Error>;

/// Formats an [`Error::InvalidInput`].
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::InvalidInput(format!($($message)*)) };
}

/// Formats an [`Error::TooLarge`].
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::TooLarge(format!($($message)*)) };
}

pub(crate) use {invalid, too_large};

/// Writes an integer for a message, with commas between thousands.
pub(crate) fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// Writes a count and its noun for a message: "1 cell", "3 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Quotes a user's text for a message, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Looks `text` up among the `choices` for the setting `name`.
pub(crate) fn choose<T: Copy>(name: &str, text: &str, choices: &[(&str, T)]) -> Result<T> {
    let chosen = choices.iter().find(|(label, _)| *label == text);
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let labels: Vec<&str> = choices.iter().map(|&(label, _)| label).collect();
        invalid!("{name} is {}, but must be one of: {}.", quoted(text), labels.join(", "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let written = [0, 999, 1000, -100, -1234, 1_000_000].map(grouped);
        assert_eq!(written, ["0", "999", "1,000", "-100", "-1,234", "1,000,000"]);
    }
}
