//! The settings that every view shares, and their keys in a link.

use super::link::Link;
use super::value::choices;
use crate::Result;
use crate::choice::Choice;
use crate::words::{Language, Words, message};
use checker::Labels;
use strum::{IntoStaticStr, VariantArray};

/// The settings that every view shares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Display {
    pub labels: Labels,
    pub embed: bool,
    /// Whether an embed has the code, and the tree or the queue.
    pub lesson: bool,
    pub present: bool,
    pub code: Code,
    /// Whether backtracking is written with a loop, and not with recursion.
    pub iterative: bool,
    /// `None` follows the browser.
    pub language: Option<Language>,
}

impl Display {
    pub(super) fn keys(&mut self, link: &mut impl Link) -> Result<()> {
        link.key("labels", &mut self.labels, Labels::One)?;
        link.key("embed", &mut self.embed, false)?;
        link.key("lesson", &mut self.lesson, false)?;
        link.key("present", &mut self.present, false)?;
        link.key("code", &mut self.code, Code::Pseudo)?;
        link.key("iterative", &mut self.iterative, false)?;
        link.key("lang", &mut self.language, None)
    }
}

/// A language of code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    #[default]
    Pseudo,
    Pascal,
    Cpp,
    Python,
    Java,
}

impl Code {
    /// Itself, or for pseudo-code the one that most learners who speak the language start with.
    pub fn or_usual(self, words: Words) -> Self {
        let usual =
            || Self::named("code", &words.text(message!("usual-code"))).unwrap_or(Self::Python);
        if self == Self::Pseudo { usual() } else { self }
    }

    /// The index at which its arrays start.
    pub fn first_index(self) -> i64 {
        i64::from(matches!(self, Self::Pseudo | Self::Pascal))
    }

    pub fn truth(self, is_so: bool) -> &'static str {
        match (self, is_so) {
            (Self::Python, true) => "True",
            (Self::Python, false) => "False",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Pseudo => format!("{stem}.txt"),
            Self::Pascal => format!("{stem}.pas"),
            Self::Cpp => format!("{stem}.cpp"),
            Self::Python => format!("{stem}.py"),
            // Java wants a file named after its class, and judges want the class named so.
            Self::Java => "Main.java".into(),
        }
    }
}

choices!(Code);
