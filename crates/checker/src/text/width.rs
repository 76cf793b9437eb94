//! Chinese keyboards type digits and punctuation at the full width of a character.

use std::borrow::Cow;

/// `text` with such characters as their usual forms. Unicode's own folding (NFKC) will not do,
/// since it also turns 10² into 102.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || text.chars().all(|symbol| narrow(symbol) == symbol) {
        return text.into();
    }
    text.chars().map(narrow).collect()
}

fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    }
}
