//! Something to say, before it is put into any language.

use num_bigint::{BigInt, BigUint};
use serde::{Deserialize, Serialize};
use solver::board::{Piece, Square};
use std::borrow::Cow;

/// The id of an entry in the catalogues, and the facts that it mentions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub(super) facts: Vec<(Cow<'static, str>, Fact)>,
}

impl Message {
    pub fn new<const N: usize>(id: &'static str, facts: [(&'static str, Fact); N]) -> Self {
        Self {
            id: id.into(),
            facts: facts.into_iter().map(|(name, fact)| (name.into(), fact)).collect(),
        }
    }
}

/// Makes a [`Message`]: `message!("knight-moves", moves = 4)`. A test holds every use to the
/// catalogues, so the id must be written out.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $fact:expr)* $(,)?) => {
        $crate::words::Message::new($id, [$((stringify!($name), $crate::words::Fact::from($fact))),*])
    };
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    /// Written with the language's grouping. `PLURAL` and `PLAIN` in a catalogue take one.
    Integer(BigInt),
    Decimal(f64),
    /// Written in the user's labels, as are the next two.
    Square(Square),
    Row(i64),
    Column(i64),
    /// Written as it is, or used to choose between forms.
    Text(String),
    /// A whole sentence or heading, which the message quotes.
    Message(Message),
}

macro_rules! facts_from {
    ($($source:ty => $make:expr,)*) => {$(
        impl From<$source> for Fact {
            fn from(value: $source) -> Self {
                let make: fn($source) -> Self = $make;
                make(value)
            }
        }
    )*};
}

facts_from! {
    i64 => |number| Self::Integer(number.into()),
    u32 => |number| Self::Integer(number.into()),
    u64 => |number| Self::Integer(number.into()),
    usize => |number| Self::Integer(number.into()),
    BigUint => |number| Self::Integer(number.into()),
    BigInt => Self::Integer,
    &BigInt => |number| Self::Integer(number.clone()),
    f64 => Self::Decimal,
    Square => Self::Square,
    String => Self::Text,
    &str => |text| Self::Text(text.into()),
    bool => |is_so| if is_so { "yes" } else { "no" }.into(),
    Piece => |piece| piece.name().into(),
    Message => Self::Message,
}
