//! Turns facts into sentences, from one Fluent catalogue for each language.

mod catalogue;
mod language;
mod message;
mod notation;
mod refusals;
mod sentence;

pub use crate::message;
pub use catalogue::{add_catalogue, use_catalogues};
pub use language::Language;
pub use message::{Fact, Message};
pub use notation::Notation;
pub use sentence::{Sentence, Span};

use catalogue::Count;
use checker::Labels;
use fluent_bundle::{FluentArgs, FluentValue};
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use sentence::{KEEP_TOGETHER, MAY_BREAK};
use solver::board::{Board, Square};

/// 50! still fits. A longer number is cut short in a sentence.
const MOST_DIGITS: usize = 66;
/// A longer name of a square or a number may not fit on a phone's line, so it is allowed to wrap.
const LONGEST_UNBROKEN: usize = 18;

/// A language, and the labels in which squares are named.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
    notation: Option<Notation>,
}

impl Words {
    /// Words that write a square as programs do: `[row, column]`.
    pub fn new(language: Language) -> Self {
        Self { language, notation: None }
    }

    /// The same language, with squares named as `labels` name them on `board`.
    pub fn labelled(self, board: Board, labels: Labels) -> Self {
        Self { notation: Some(Notation::new(board, labels)), ..self }
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }

    /// Names and reads squares in these labels and this language.
    pub fn notation(self) -> Notation {
        self.notation.unwrap_or(Notation::new(Board::INFINITE, Labels::One))
    }

    /// Words a message as plain text.
    pub fn text(self, message: impl Into<Message>) -> String {
        self.marked(&message.into()).replace([KEEP_TOGETHER, MAY_BREAK], "")
    }

    /// Words a message for the page to set.
    pub fn sentence(self, message: impl Into<Message>) -> Sentence {
        Sentence::from_marked(&self.marked(&message.into()))
    }

    /// The entry `id`, which mentions no facts; `None` if there is no such entry.
    pub fn entry(self, id: &str) -> Option<String> {
        catalogue::format(self.language, id, &FluentArgs::new())
    }

    /// All the digits of a number that a sentence would cut short; `None` for a shorter one.
    pub fn in_full(self, number: &BigInt) -> Option<Sentence> {
        let digits = number.to_string();
        (digits.len() > MOST_DIGITS).then(|| Sentence::from_marked(&self.breakable(&digits)))
    }

    fn marked(self, message: &Message) -> String {
        let arguments = message.facts.iter().map(|(name, fact)| (&**name, self.value(fact)));
        catalogue::format(self.language, &message.id, &arguments.collect())
            .unwrap_or_else(|| message.id.to_string())
    }

    fn value(self, fact: &Fact) -> FluentValue<'_> {
        match fact {
            Fact::Integer(number) => FluentValue::Custom(Box::new(self.count(number))),
            Fact::Decimal(number) => number
                .to_string()
                .replace('.', &self.language.locale().decimal_mark.to_string())
                .into(),
            Fact::Square(square) => self.square(*square).into(),
            Fact::Row(row) => self.notation().row_name(*row).into(),
            Fact::Column(col) => self.notation().col_name(*col).into(),
            Fact::Text(text) => text.into(),
            Fact::Message(message) => self.marked(message).into(),
        }
    }

    fn square(self, square: Square) -> String {
        let name = self.notation.map_or(square.to_string(), |labels| labels.in_sentence(square));
        if name.len() > LONGEST_UNBROKEN {
            return name;
        }
        format!("{KEEP_TOGETHER}{name}{KEEP_TOGETHER}")
    }

    fn count(self, number: &BigInt) -> Count {
        let plain = number.to_string();
        let grouped = if plain.len() <= MOST_DIGITS {
            self.breakable(&plain)
        } else {
            let (first, last) = (&plain[..6], &plain[plain.len() - 6..]);
            self.marked(&message!("long-number", first = first, last = last, digits = plain.len()))
        };
        // Plural rules look at no more than a number's last six digits and whether it has others.
        let million = 1_000_000u32;
        let size = number.magnitude();
        let alike =
            size.to_u64().unwrap_or_else(|| (size % million + million).to_u64().unwrap_or(0));
        Count { grouped, plain, plural: (self.language.locale().plural)(alike) }
    }

    fn breakable(self, digits: &str) -> String {
        let (grouped, mark) = (self.language.grouped(digits), self.language.locale().group_mark);
        if grouped.len() < LONGEST_UNBROKEN {
            return grouped;
        }
        grouped.replace(mark, &format!("{mark}{MAY_BREAK}"))
    }
}
