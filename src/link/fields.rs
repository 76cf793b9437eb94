//! Splits a link into its keys and reads their values.

use crate::board::Square;
use crate::error::{Result, choose, invalid, quoted};
use crate::notation::{read_big_integer, read_integer};
use num_bigint::BigInt;

/// The `key=value` pairs of a link. It notes which keys were asked for, so as to refuse the rest.
pub(super) struct Fields<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn new(query: &'a str) -> Result<Self> {
        let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            pair.split_once('=')
                .ok_or_else(|| invalid!("The link has {} where key=value belongs.", quoted(pair)))
        });
        Ok(Self { pairs: pairs.collect::<Result<_>>()?, known: Vec::new() })
    }

    fn text(&mut self, key: &'static str) -> Result<Option<&'a str>> {
        self.known.push(key);
        let mut values = self.pairs.iter().filter(|pair| pair.0 == key).map(|pair| pair.1);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(invalid!("The link gives {key} twice, but may give it only once.")),
            (value, None) => Ok(value),
        }
    }

    pub fn integer(&mut self, key: &'static str) -> Result<Option<i64>> {
        self.text(key)?.map(|text| read_integer(key, text)).transpose()
    }

    pub fn natural(&mut self, key: &'static str) -> Result<Option<u64>> {
        let natural = |value: i64| {
            u64::try_from(value).map_err(|_| invalid!("{key} is {value}, but must be 0 or more."))
        };
        self.integer(key)?.map(natural).transpose()
    }

    pub fn big_integer(&mut self, key: &'static str) -> Result<Option<BigInt>> {
        self.text(key)?.map(|text| read_big_integer(key, text)).transpose()
    }

    pub fn choice<T: Copy>(&mut self, key: &'static str, among: &[(&str, T)]) -> Result<Option<T>> {
        self.text(key)?.map(|text| choose(key, text, among)).transpose()
    }

    pub fn switch(&mut self, key: &'static str) -> Result<bool> {
        Ok(self.choice(key, &[("0", false), ("1", true)])?.unwrap_or(false))
    }

    pub fn square(&mut self, key: &'static str) -> Result<Option<Square>> {
        self.text(key)?.map(|text| read_square(key, text)).transpose()
    }

    pub fn squares(&mut self, key: &'static str) -> Result<Vec<Square>> {
        let listed = self.text(key)?.unwrap_or("").split(';').filter(|text| !text.is_empty());
        listed.map(|text| read_square(key, text)).collect()
    }

    pub fn refuse_unknown_keys(self) -> Result<()> {
        match self.pairs.iter().find(|(key, _)| !self.known.contains(key)) {
            Some((key, _)) => Err(invalid!(
                "The link has the unknown key {}. This view knows: {}.",
                quoted(key),
                self.known.join(", ")
            )),
            None => Ok(()),
        }
    }
}

fn read_square(key: &str, text: &str) -> Result<Square> {
    match text.split_once(',') {
        Some((row, col)) if !col.contains(',') => {
            Ok(Square::new(read_integer(key, row)?, read_integer(key, col)?))
        }
        _ => Err(invalid!("{key} has {}, but a square is written row,column.", quoted(text))),
    }
}

/// Undoes the `%2C` escapes that browsers and mail programs put into links.
pub(super) fn unescape(link: &str) -> String {
    let mut pieces = link.split('%');
    let mut bytes = pieces.next().unwrap_or("").as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(piece.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
