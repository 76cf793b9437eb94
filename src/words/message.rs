//! Something to say, before it is put into any language.

use crate::board::Square;
use crate::placement::Piece;
use crate::wire::Big;
use num_bigint::{BigInt, BigUint};

/// The id of an entry in the catalogues, and the facts that it mentions.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) facts: Vec<(&'static str, Fact)>,
}

/// Makes a [`Message`]: `message!("knight-moves", moves = 4)`. A test holds every use to the
/// catalogues, so the id must be written out.
macro_rules! message {
    ($id:literal $(, $name:ident = $fact:expr)* $(,)?) => {
        $crate::words::Message {
            id: $id,
            facts: vec![$((stringify!($name), $crate::words::Fact::from($fact))),*],
        }
    };
}

pub(crate) use message;

/// A value in a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fact {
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
    Big => |number| Self::Integer(number.0),
    f64 => Self::Decimal,
    Square => Self::Square,
    String => Self::Text,
    &str => |text| Self::Text(text.into()),
    bool => |is_so| if is_so { "yes" } else { "no" }.into(),
    Piece => |piece| piece.name().into(),
    Message => Self::Message,
}
