//! Reads and writes the `key=value` pairs of a link. Which keys there are is said in `keys`.

use crate::board::Square;
use crate::notation::{try_read_big_integer, try_read_integer};
use crate::placement::{Mistake, Mistakes};
use crate::refusal::{Choice, Refusal, Result, excerpt};
use crate::wire::Squares;
use crate::words::Language;
use num_bigint::BigInt;

/// A link is the same in every language.
const SPELLING: Language = Language::En;

/// What a key can hold.
pub(super) trait Value: PartialEq + Sized {
    fn read(key: &str, text: &str) -> Result<Self>;

    /// `None` leaves the key out.
    fn write(&self) -> Option<String>;
}

/// One pass over the keys of a position, which either reads or writes each.
pub(super) trait Link {
    /// A key that is left out while it has its `default`.
    fn key<T: Value>(&mut self, key: &'static str, value: &mut T, default: T) -> Result<()>;

    /// A key that is written even at its `default`, so that a link says what it shows.
    fn main_key<T: Value>(&mut self, key: &'static str, value: &mut T, default: T) -> Result<()> {
        self.key(key, value, default)
    }

    /// Whether a main key is given. It always is in a link that is being written.
    fn has(&self, _main_key: &str) -> bool {
        true
    }
}

pub(super) struct Reader<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    known: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    pub fn new(query: &'a str) -> Result<Self> {
        let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            pair.split_once('=').ok_or_else(|| Refusal::LinkWithoutValue { text: excerpt(pair) })
        });
        Ok(Self { pairs: pairs.collect::<Result<_>>()?, known: Vec::new() })
    }

    pub fn set(&mut self, key: &'a str, text: &'a str) {
        self.pairs.retain(|pair| pair.0 != key);
        self.pairs.push((key, text));
    }

    pub fn refuse_unknown_keys(self) -> Result<()> {
        match self.pairs.iter().find(|(key, _)| !self.known.contains(key)) {
            Some((key, _)) => {
                Err(Refusal::LinkKeyUnknown { text: excerpt(key), keys: self.known.join(", ") })
            }
            None => Ok(()),
        }
    }
}

impl Link for Reader<'_> {
    fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|pair| pair.0 == key)
    }

    fn key<T: Value>(&mut self, key: &'static str, value: &mut T, default: T) -> Result<()> {
        self.known.push(key);
        let mut texts = self.pairs.iter().filter(|pair| pair.0 == key).map(|pair| pair.1);
        *value = match (texts.next(), texts.next()) {
            (None, _) => default,
            (Some(text), None) => T::read(key, text)?,
            (Some(_), Some(_)) => return Err(Refusal::LinkKeyTwice { key: key.into() }),
        };
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Writer {
    pub pairs: Vec<String>,
}

impl Link for Writer {
    fn key<T: Value>(&mut self, key: &'static str, value: &mut T, default: T) -> Result<()> {
        if *value == default { Ok(()) } else { self.main_key(key, value, default) }
    }

    fn main_key<T: Value>(&mut self, key: &'static str, value: &mut T, _: T) -> Result<()> {
        self.pairs.extend(value.write().map(|text| format!("{key}={text}")));
        Ok(())
    }
}

impl<T: Choice + PartialEq> Value for T {
    fn read(key: &str, text: &str) -> Result<Self> {
        T::named(key, text)
    }

    fn write(&self) -> Option<String> {
        Some(self.name().into())
    }
}

impl<T: Value> Value for Option<T> {
    fn read(key: &str, text: &str) -> Result<Self> {
        T::read(key, text).map(Some)
    }

    fn write(&self) -> Option<String> {
        self.as_ref()?.write()
    }
}

impl Value for i64 {
    fn read(key: &str, text: &str) -> Result<Self> {
        try_read_integer(key, text, SPELLING)
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Value for u64 {
    fn read(key: &str, text: &str) -> Result<Self> {
        let value = i64::read(key, text)?;
        value.try_into().map_err(|_| Refusal::BelowZero { name: key.into(), value })
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Value for BigInt {
    fn read(key: &str, text: &str) -> Result<Self> {
        try_read_big_integer(key, text, SPELLING)
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Value for Square {
    fn read(key: &str, text: &str) -> Result<Self> {
        match text.split_once(',') {
            Some((row, col)) if !col.contains(',') => {
                Ok(Square::new(i64::read(key, row)?, i64::read(key, col)?))
            }
            _ => Err(Refusal::LinkSquare { key: key.into(), text: excerpt(text) }),
        }
    }

    fn write(&self) -> Option<String> {
        Some(format!("{},{}", self.row, self.col))
    }
}

impl Value for Squares {
    fn read(key: &str, text: &str) -> Result<Self> {
        let listed = text.split(';').filter(|text| !text.is_empty());
        listed.map(|text| Square::read(key, text)).collect::<Result<_>>().map(Self)
    }

    fn write(&self) -> Option<String> {
        Some(self.iter().filter_map(Square::write).collect::<Vec<_>>().join(";"))
    }
}

impl Value for Mistakes {
    fn read(key: &str, text: &str) -> Result<Self> {
        text.split(',').map(|name| Mistake::named(key, name)).collect()
    }

    fn write(&self) -> Option<String> {
        Some(self.iter().map(Mistake::name).collect::<Vec<_>>().join(","))
    }
}
