//! The languages, and how each writes numbers.

use crate::wire::{apply, wire};

/// A language that has a catalogue in `locales/`.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English
    #[default]
    En,
    /// Romanian
    Ro,
    /// Simplified Chinese
    Zh,
}

/// All that sets one language apart.
pub(super) struct Locale {
    /// Its name in links.
    pub code: &'static str,
    /// Its name in a document's `lang`, from which browsers choose fonts and voices.
    pub tag: &'static str,
    /// The words of the page, the checker and the command.
    pub catalogues: [&'static str; 3],
    pub group_mark: char,
    pub decimal_mark: char,
    /// The plural category of a whole number, by the rules of the Unicode CLDR.
    pub plural: fn(u64) -> &'static str,
}

/// A language's catalogues. Each wasm file holds only those that it uses, and the plain crate all.
macro_rules! catalogues {
    ($file:literal) => {{
        let has_all = cfg!(any(feature = "command", not(feature = "wire")));
        let has_checker = has_all || cfg!(feature = "bindings");
        [
            include_str!(concat!("../../locales/", $file)),
            if has_checker { include_str!(concat!("../../locales/check/", $file)) } else { "" },
            if has_all { include_str!(concat!("../../locales/command/", $file)) } else { "" },
        ]
    }};
}

impl Language {
    /// Every language, in the order in which the page offers them.
    pub const ALL: &[Self] = &[Self::En, Self::Ro, Self::Zh];

    pub(super) fn locale(self) -> Locale {
        match self {
            Self::En => Locale {
                code: "en",
                tag: "en",
                catalogues: catalogues!("en.ftl"),
                group_mark: ',',
                decimal_mark: '.',
                plural: |count| if count == 1 { "one" } else { "other" },
            },
            Self::Ro => Locale {
                code: "ro",
                tag: "ro",
                catalogues: catalogues!("ro.ftl"),
                group_mark: '.',
                decimal_mark: ',',
                plural: |count| match (count, count % 100) {
                    (1, _) => "one",
                    (0, _) | (_, 1..=19) => "few",
                    _ => "other",
                },
            },
            Self::Zh => Locale {
                code: "zh",
                tag: "zh-Hans",
                catalogues: catalogues!("zh.ftl"),
                group_mark: ',',
                decimal_mark: '.',
                plural: |_| "other",
            },
        }
    }

    /// Its name in links, such as `ro`.
    pub fn code(self) -> &'static str {
        self.locale().code
    }

    /// Its name in a document's `lang`.
    pub fn tag(self) -> &'static str {
        self.locale().tag
    }

    /// The first that a reader's list of language tags, such as `ro-MD`, has; otherwise English.
    pub fn preferred(tags: &[String]) -> Self {
        let named_by =
            |tag: &String| Self::ALL.iter().copied().find(|language| language.has_tag(tag));
        tags.iter().find_map(named_by).unwrap_or_default()
    }

    /// Whether `tag` names this language, in any region or script.
    pub(crate) fn has_tag(self, tag: &str) -> bool {
        tag.split('-').next().is_some_and(|code| self.code().eq_ignore_ascii_case(code))
    }

    /// What stands between thousands.
    pub(crate) fn group_mark(self) -> char {
        self.locale().group_mark
    }

    /// What stands before a fraction.
    pub(crate) fn decimal_mark(self) -> char {
        self.locale().decimal_mark
    }

    /// Writes an integer in full, with marks between its thousands.
    pub(crate) fn grouped(self, integer: impl ToString) -> String {
        let mut text = integer.to_string();
        let first_digit = usize::from(text.starts_with('-'));
        for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(at, self.group_mark());
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let written = [0, 999, 1000, -100, -1234, 1_000_000].map(|n| Language::En.grouped(n));
        assert_eq!(written, ["0", "999", "1,000", "-100", "-1,234", "1,000,000"]);
        assert_eq!(Language::Ro.grouped(-1_234_567), "-1.234.567");
    }
}
