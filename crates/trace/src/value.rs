//! What a variable holds, whatever its language.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// It has no value yet, or cannot be read.
    #[default]
    Unknown,
    Number(i64),
    Truth(bool),
    Character(char),
    /// Anything else that is one thing, as it is written: a real, a name, `None`.
    Atom(Box<str>),
    Text(Box<str>),
    List(Box<List>),
    Record(Vec<(Box<str>, Value)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Array,
    Tuple,
    Set,
    Queue,
    /// Each item is a tuple of a key and its value.
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub kind: Kind,
    /// The index of the first item.
    pub first: i64,
    /// As many as were asked for, of `length`.
    pub items: Vec<Value>,
    pub length: usize,
    /// From the first to the last that the step has written, if only with the value that it had.
    pub written: Option<Range<usize>>,
}

impl List {
    pub fn of(kind: Kind, items: Vec<Value>) -> Self {
        Self { kind, first: 0, length: items.len(), items, written: None }
    }
}

impl From<List> for Value {
    fn from(list: List) -> Self {
        Self::List(Box::new(list))
    }
}

impl Value {
    pub fn as_list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// How many values it is made of.
    pub fn weight(&self) -> usize {
        1 + match self {
            Self::List(list) => list.items.iter().map(Self::weight).sum(),
            Self::Record(fields) => fields.iter().map(|field| field.1.weight()).sum(),
            _ => 0,
        }
    }

    /// Whether there is anything to show.
    pub fn is_known(&self) -> bool {
        match self {
            Self::Unknown => false,
            Self::List(list) => list.length == 0 || list.items.iter().any(Self::is_known),
            Self::Record(fields) => fields.iter().any(|field| field.1.is_known()),
            _ => true,
        }
    }
}

/// The alternate form is Python's, with `True` and `False`.
impl Display for Value {
    fn fmt(&self, to: &mut Formatter) -> fmt::Result {
        match self {
            Self::Unknown => to.write_str("?"),
            Self::Number(number) => write!(to, "{number}"),
            Self::Truth(truth) if to.alternate() => {
                to.write_str(if *truth { "True" } else { "False" })
            }
            Self::Truth(truth) => write!(to, "{truth}"),
            Self::Character(symbol @ ' '..='~') => write!(to, "'{symbol}'"),
            Self::Character(other) => write!(to, "{}", u32::from(*other)),
            Self::Atom(text) => to.write_str(text),
            Self::Text(text) => write!(to, "'{}'", text.replace('\n', "⏎")),
            Self::List(list) => list.fmt(to),
            Self::Record(fields) => {
                to.write_str("{")?;
                let known = fields.iter().filter(|field| field.1.is_known());
                for (index, (name, value)) in known.enumerate() {
                    write!(to, "{}{name}: ", if index > 0 { ", " } else { "" })?;
                    value.fmt(to)?;
                }
                to.write_str("}")
            }
        }
    }
}

impl Display for List {
    fn fmt(&self, to: &mut Formatter) -> fmt::Result {
        let (open, close) = match self.kind {
            Kind::Array | Kind::Queue => ("[", "]"),
            Kind::Tuple => ("(", ")"),
            Kind::Set | Kind::Map => ("{", "}"),
        };
        to.write_str(open)?;
        for (index, item) in self.items.iter().enumerate() {
            to.write_str(if index > 0 { ", " } else { "" })?;
            item.fmt(to)?;
        }
        write!(to, "{}{close}", if self.length > self.items.len() { ", …" } else { "" })
    }
}
