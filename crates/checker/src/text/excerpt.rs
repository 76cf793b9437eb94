//! Cuts a user's text short, for quoting.

/// As much of a user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    clipped(text, 40)
}

/// The first `symbols` of a longer text, and an ellipsis.
pub fn clipped(text: &str, symbols: usize) -> String {
    match text.char_indices().nth(symbols) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
