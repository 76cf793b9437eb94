//! A program's functions, variables and types.

use serde::{Deserialize, Serialize};

/// An index into [`Symbols::types`].
pub type TypeId = u32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Symbols {
    pub types: Vec<Type>,
    pub functions: Vec<Function>,
    pub globals: Vec<Variable>,
}

impl Symbols {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("symbols have a form in JSON")
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Function {
    /// Empty for a main program that has none.
    pub name: String,
    pub line: u32,
    /// The first so many `variables` are its parameters.
    pub parameters: usize,
    pub variables: Vec<Variable>,
    /// Holds what it returns, as it does so.
    pub result: Option<Variable>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub ty: TypeId,
    pub location: Location,
    /// The first and the last line on which it exists, if not on all.
    pub lines: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Location {
    Fixed(u32),
    /// An offset in its function's frame.
    Frame(u32),
    /// Its address is told during the call, by an anchor of this number.
    Anchored(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Type {
    pub size: u32,
    pub shape: Shape,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub ty: TypeId,
    pub offset: u32,
}

/// How to read a value. An address has 32 bits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Shape {
    /// It is left out.
    Unreadable,
    Integer {
        is_signed: bool,
    },
    Truth,
    Character,
    Real,
    Named(Vec<(i64, String)>),
    Array {
        element: TypeId,
        first: i64,
        count: u32,
    },
    Record(Vec<Field>),
    /// A record whose fields' names say nothing.
    Tuple(Vec<Field>),
    /// It stands for what it points to.
    Reference(TypeId),
    /// To as many elements as its block or its variable has left.
    Pointer(TypeId),

    /// C's array whose length is in the frame at the offset `count`.
    VariableArray {
        element: TypeId,
        count: u32,
    },
    /// These six are laid out as in libc++.
    Vector(TypeId),
    BitVector,
    Deque(TypeId),
    String,
    /// A set, or a map of pairs. The element is at this offset in a node.
    Tree {
        element: TypeId,
        offset: u32,
        is_map: bool,
    },
    /// A queue or a stack, which keeps this container.
    Adapter(TypeId),

    /// These five are laid out as in our Pascal.
    ShortString,
    LongString,
    DynamicArray(TypeId),
    OpenArray(TypeId),
    Bits,

    /// Python's: a word that is 0 for nothing, 2v + 1 for a small integer v, or twice an object's number.
    Tagged,
}
