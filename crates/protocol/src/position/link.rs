//! The passes over the keys of a position. Each key stands once, with its default, in a method `keys`,
//! and that one line reads and writes it, both in a link and in a field of the page.

use super::value::Value;
use crate::Result;
use crate::refusal::invalid;
use crate::words::Words;
use checker::text::excerpt;

/// One pass over the keys of a position, which reads or writes them. A default may depend on the keys before it.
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
            pair.split_once('=')
                .ok_or_else(|| invalid!("refused-link-without-value", text = excerpt(pair)))
        });
        Ok(Self { pairs: pairs.collect::<Result<_>>()?, known: Vec::new() })
    }

    pub fn set(&mut self, key: &'a str, text: &'a str) {
        self.pairs.retain(|pair| pair.0 != key);
        self.pairs.push((key, text));
    }

    pub fn refuse_unknown_keys(self) -> Result<()> {
        match self.pairs.iter().find(|(key, _)| !self.known.contains(key)) {
            Some((key, _)) => Err(invalid!(
                "refused-link-key-unknown",
                text = excerpt(key),
                keys = self.known.join(", ")
            )),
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
            (Some(text), None) => T::read(key, text, None)?,
            (Some(_), Some(_)) => return Err(invalid!("refused-link-key-twice", key = key)),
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
        self.pairs.extend(value.write(None).map(|text| format!("{key}={text}")));
        Ok(())
    }
}

/// Sets one key to what is typed in its field.
pub(super) struct FieldReader<'a> {
    pub key: &'a str,
    pub typed: &'a str,
    pub words: Words,
}

impl Link for FieldReader<'_> {
    fn key<T: Value>(&mut self, key: &'static str, value: &mut T, _: T) -> Result<()> {
        if key == self.key {
            *value = T::read(key, self.typed, Some(self.words))?;
        }
        Ok(())
    }
}

/// Gathers the text of each key's field.
pub(super) struct FieldWriter {
    pub fields: Vec<(&'static str, String)>,
    pub words: Words,
}

impl Link for FieldWriter {
    fn key<T: Value>(&mut self, key: &'static str, value: &mut T, _: T) -> Result<()> {
        self.fields.extend(value.write(Some(self.words)).map(|text| (key, text)));
        Ok(())
    }
}
