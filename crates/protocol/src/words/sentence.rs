//! Text that says where its lines may break.

use serde::{Deserialize, Serialize};
use std::fmt;

// Fluent returns plain text, so these private-use characters carry the spans through it.
pub(super) const KEEP_TOGETHER: char = '\u{f8f0}';
pub(super) const MAY_BREAK: char = '\u{f8f1}';

/// A stretch of a [`Sentence`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Span {
    /// Words that wrap as usual.
    Words(String),
    /// The name of a square, which stays on one line.
    Whole(String),
    /// A place between a long number's groups of digits, where a line may end.
    Break,
}

/// Worded text for the page to set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence(Vec<Span>);

impl Sentence {
    pub fn plain(text: &str) -> Self {
        Self(vec![Span::Words(text.into())])
    }

    pub(super) fn from_marked(text: &str) -> Self {
        let mut spans = Vec::new();
        for (index, part) in text.split(KEEP_TOGETHER).enumerate() {
            if index % 2 == 1 {
                spans.push(Span::Whole(part.into()));
                continue;
            }
            for (index, words) in part.split(MAY_BREAK).enumerate() {
                spans.extend((index > 0).then_some(Span::Break));
                spans.extend((!words.is_empty()).then(|| Span::Words(words.into())));
            }
        }
        Self(spans)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Words(text) | Span::Whole(text) => formatter.write_str(text),
            Span::Break => Ok(()),
        })
    }
}
