//! The enums that links, fields and options give by name.

use crate::Result;
use crate::refusal::{Refusal, invalid};
use crate::words::Language;
use checker::text::excerpt;
use strum::VariantArray;

/// To make an enum one, derive `IntoStaticStr` and `VariantArray`.
pub trait Choice: VariantArray + Into<&'static str> + Copy {
    fn name(self) -> &'static str {
        self.into()
    }

    fn names() -> String {
        Vec::from_iter(Self::VARIANTS.iter().map(|choice| choice.name())).join(", ")
    }

    /// The value called `text`, for the setting `name`.
    fn named(name: &str, text: &str) -> Result<Self> {
        let found = Self::VARIANTS.iter().copied().find(|choice| choice.name() == text);
        found.ok_or_else(|| not_a_choice(name, text, Self::names()))
    }
}

impl<T: VariantArray + Into<&'static str> + Copy> Choice for T {}

pub(crate) fn not_a_choice(name: &str, text: &str, choices: String) -> Refusal {
    invalid!("refused-not-a-choice", name = name, text = excerpt(text), choices = choices)
}

/// The language that `lang` names. A whole tag, such as `zh-CN`, serves too.
pub fn read_language(text: &str) -> Result<Language> {
    Language::of_tag(text).ok_or_else(|| not_a_choice("lang", text, Language::names()))
}
