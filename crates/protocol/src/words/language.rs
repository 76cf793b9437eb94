//! The languages, and how each writes numbers.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// All that sets one language apart, besides its catalogues.
pub(crate) struct Locale {
    /// Its name in a document's `lang`, from which browsers choose fonts and voices.
    pub tag: &'static str,
    /// What stands between thousands, and before a fraction.
    pub group_mark: char,
    pub decimal_mark: char,
    /// The plural category of a whole number, by the rules of the Unicode CLDR. Fluent's own rules
    /// (intl_pluralrules) are wrong for Romanian from 101 on.
    pub plural: fn(u64) -> &'static str,
}

macro_rules! languages {
    ($($name:ident: $code:literal, $tag:literal, $group_mark:literal, $decimal_mark:literal, $plural:expr;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
        pub enum Language {
            #[default]
            $(#[serde(rename = $code)] #[strum(serialize = $code)] $name,)*
        }

        impl Language {
            pub(crate) fn locale(self) -> Locale {
                match self {
                    $(Self::$name => Locale { tag: $tag, group_mark: $group_mark, decimal_mark: $decimal_mark, plural: $plural },)*
                }
            }

            /// The text of all its catalogues but the command's. Only a program that calls this holds them.
            pub fn module_catalogues(self) -> String {
                match self { $(Self::$name => [catalogue!("", $code), catalogue!("check/", $code)].concat(),)* }
            }

            pub fn all_catalogues(self) -> String {
                self.module_catalogues() + match self { $(Self::$name => catalogue!("command/", $code),)* }
            }
        }
    };
}

macro_rules! catalogue {
    ($folder:literal, $code:literal) => {
        include_str!(concat!("../../../../locales/", $folder, $code, ".ftl"))
    };
}

// Each has its name in links and in `locales/`, and then its `Locale`. The page offers them in this order.
languages! {
    En: "en", "en", ',', '.', |n| if n == 1 { "one" } else { "other" };
    Ro: "ro", "ro", '.', ',', |n| match (n, n % 100) { (1, _) => "one", (0, _) | (_, 1..=19) => "few", _ => "other" };
    Zh: "zh", "zh-Hans", ',', '.', |_| "other";
}

impl Language {
    /// Its name in a document's `lang`.
    pub fn tag(self) -> &'static str {
        self.locale().tag
    }

    /// The language of a tag such as `ro-MD`, in any region or script.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::VARIANTS.iter().copied().find(|&language| code.eq_ignore_ascii_case(language.into()))
    }

    /// The first that a reader's list of tags has; otherwise English.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::of_tag(tag)).unwrap_or_default()
    }

    /// Writes an integer in full, with marks between its thousands.
    pub fn grouped(self, integer: impl ToString) -> String {
        let mut text = integer.to_string();
        let first_digit = usize::from(text.starts_with('-'));
        for at in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(at, self.locale().group_mark);
        }
        text
    }
}
