//! Pascal's types, with the sizes and alignments that Free Pascal gives them on x86-64.

use crate::error::{Fault, Result};
use crate::real::Precision;
use std::ops::Index;

/// How an ordinal value or a pointer is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
}

impl Width {
    const ALL: [Self; 8] =
        [Self::I8, Self::U8, Self::I16, Self::U16, Self::I32, Self::U32, Self::I64, Self::U64];

    pub fn size(self) -> u32 {
        1 << (self as u32 / 2)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    pub fn range(self) -> (i128, i128) {
        let count = 1 << (8 * self.size());
        if self.is_signed() { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    /// The first width, from the narrowest, that holds both bounds.
    pub fn holding(low: i128, high: i128) -> Option<Self> {
        Self::ALL.into_iter().find(|width| width.range().0 <= low && high <= width.range().1)
    }

    /// Drops the bits that do not fit.
    pub fn wrap(self, value: i64) -> i64 {
        let spare = 64 - 8 * self.size();
        if self.is_signed() {
            value << spare >> spare
        } else {
            ((value as u64) << spare >> spare) as i64
        }
    }

    /// The number that a cell of the machine stands for.
    pub fn number(self, cell: i64) -> i128 {
        if self == Self::U64 { (cell as u64).into() } else { cell.into() }
    }
}

/// An index into [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Type(u32);

impl Type {
    pub const BYTE: Self = Self::integer(Width::U8);
    pub const LONGINT: Self = Self::integer(Width::I32);
    pub const CARDINAL: Self = Self::integer(Width::U32);
    pub const INT64: Self = Self::integer(Width::I64);
    pub const QWORD: Self = Self::integer(Width::U64);
    pub const BOOLEAN: Self = Self(11);
    pub const CHAR: Self = Self(12);
    pub const SHORT_STRING: Self = Self(13);
    pub const LONG_STRING: Self = Self(14);
    pub const POINTER: Self = Self(15);
    pub const TEXT: Self = Self(16);
    /// The types from here on have no name in a program.
    pub const STRING_LITERAL: Self = Self(17);
    pub const EMPTY_SET: Self = Self(18);
    pub const NOTHING: Self = Self(19);

    pub const fn integer(width: Width) -> Self {
        Self(width as u32)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub const fn real(precision: Precision) -> Self {
        Self(8 + precision as u32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ordinal {
    /// What a subrange is a part of: `int64`, `boolean`, `char` or an enumeration.
    pub family: Type,
    pub low: i128,
    pub high: i128,
    pub width: Width,
}

impl Ordinal {
    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn covers(self, other: Self) -> bool {
        self.contains(other.low) && self.contains(other.high)
    }

    pub fn count(self) -> i128 {
        self.high - self.low + 1
    }

    pub fn range_text(self) -> String {
        format!("{}..{}", self.low, self.high)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Ordinal(Ordinal),
    Real(Precision),
    /// A length byte, and room for so many characters.
    ShortString(u8),
    /// The address of characters on the heap, which no other variable shares.
    LongString,
    Set(Type),
    Array {
        index: Type,
        element: Type,
    },
    /// The address of elements on the heap, which has a count of those that share them.
    DynamicArray(Type),
    /// A parameter that is an address and a length.
    OpenArray(Type),
    Record,
    Pointer(Type),
    /// A procedural type, by the number of its signature.
    Routine(usize),
    Text,
    /// What a procedure returns, and what an untyped pointer points to.
    Nothing,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    pub offset: u32,
}

pub struct Definition {
    pub shape: Shape,
    pub name: String,
    pub size: u32,
    pub alignment: u32,
    /// Whether a value owns memory on the heap: a long string or a dynamic array is in it.
    pub managed: bool,
    /// How many types lie one inside another here.
    depth: u32,
    pub fields: Vec<Field>,
    /// The names of an enumeration's values.
    pub values: Vec<String>,
}

pub const LARGEST_SIZE: u32 = 1 << 30;
const DEEPEST_TYPE: u32 = 32;

pub struct Types(Vec<Definition>);

impl Index<Type> for Types {
    type Output = Definition;

    fn index(&self, ty: Type) -> &Definition {
        &self.0[ty.0 as usize]
    }
}

impl Types {
    /// The types that [`Type`] has constants for, in their order.
    pub fn standard() -> Result<Self> {
        let ordinal =
            |family, (low, high), width| Shape::Ordinal(Ordinal { family, low, high, width });
        let integers = Width::ALL.map(|width| ordinal(Type::INT64, width.range(), width));
        let reals = [Precision::Single, Precision::Double, Precision::Extended].map(Shape::Real);
        let others = [
            ordinal(Type::BOOLEAN, (0, 1), Width::U8),
            ordinal(Type::CHAR, (0, 255), Width::U8),
            Shape::ShortString(255),
            Shape::LongString,
            Shape::Pointer(Type::NOTHING),
            Shape::Text,
            Shape::LongString,
            Shape::Set(Type::NOTHING),
            Shape::Nothing,
        ];
        let names = "ShortInt Byte SmallInt Word LongInt LongWord Int64 QWord Single Double \
            Extended Boolean Char ShortString AnsiString Pointer Text string [] procedure";
        let mut types = Self(Vec::new());
        for (shape, name) in integers.into_iter().chain(reals).chain(others).zip(names.split(' ')) {
            types.add(shape, name.into())?;
        }
        Ok(types)
    }

    /// The standard types that have a name.
    pub fn named() -> impl Iterator<Item = Type> {
        (0..Type::STRING_LITERAL.0).map(Type)
    }

    pub fn all(&self) -> impl Iterator<Item = Type> {
        (0..self.next().0).map(Type)
    }

    /// The type that will be added next.
    pub fn next(&self) -> Type {
        Type(self.0.len() as u32)
    }

    pub fn add(&mut self, shape: Shape, name: String) -> Result<Type> {
        let (size, alignment) = match shape {
            Shape::Ordinal(ordinal) => (ordinal.width.size().into(), ordinal.width.size()),
            Shape::Real(precision) => {
                (precision.size().into(), precision.size().next_power_of_two())
            }
            Shape::ShortString(most) => (i128::from(most) + 1, 1),
            Shape::Set(Type::NOTHING) => (32, 8),
            Shape::Set(element) if self.bounds(element).high < 32 => (4, 4),
            Shape::Set(_) => (32, 8),
            Shape::Array { index, element } => (
                self.bounds(index).count() * i128::from(self[element].size),
                self[element].alignment,
            ),
            Shape::OpenArray(_) => (16, 8),
            Shape::Text => (888, 8),
            Shape::Record | Shape::Nothing => (0, 1),
            Shape::LongString | Shape::DynamicArray(_) | Shape::Pointer(_) | Shape::Routine(_) => {
                (8, 8)
            }
        };
        let (managed, depth) = match shape {
            Shape::LongString => (true, 0),
            Shape::DynamicArray(element) => (true, self[element].depth + 1),
            Shape::Array { element, .. } => (self[element].managed, self[element].depth + 1),
            _ => (false, 0),
        };
        if size > LARGEST_SIZE.into() || depth > DEEPEST_TYPE {
            return Err(Fault::TooLarge.into());
        }
        let (ty, size, fields, values) = (self.next(), size as u32, Vec::new(), Vec::new());
        self.0.push(Definition { shape, name, size, alignment, managed, depth, fields, values });
        Ok(ty)
    }

    pub fn add_record(&mut self, fields: Vec<Field>, packed: bool) -> Result<Type> {
        let parts = || fields.iter().map(|field| &self[field.ty]);
        let managed = parts().any(|part| part.managed);
        let depth = parts().map(|part| part.depth + 1).max().unwrap_or(0);
        let alignment = parts().map(|part| part.alignment).max().filter(|_| !packed).unwrap_or(1);
        let end = fields.iter().map(|field| field.offset + self[field.ty].size).max().unwrap_or(0);
        if end > LARGEST_SIZE || depth > DEEPEST_TYPE {
            return Err(Fault::TooLarge.into());
        }
        let ty = self.add(Shape::Record, "record".into())?;
        let record = self.edit(ty);
        (record.size, record.alignment) = (end.next_multiple_of(alignment), alignment);
        (record.managed, record.depth, record.fields) = (managed, depth, fields);
        Ok(ty)
    }

    pub fn edit(&mut self, ty: Type) -> &mut Definition {
        &mut self.0[ty.0 as usize]
    }

    pub fn ordinal(&self, ty: Type) -> Option<Ordinal> {
        if let Shape::Ordinal(ordinal) = self[ty].shape { Some(ordinal) } else { None }
    }

    /// For a type that is known to be ordinal.
    pub fn bounds(&self, ty: Type) -> Ordinal {
        self.ordinal(ty).expect("an ordinal type")
    }

    pub fn family(&self, ty: Type) -> Option<Type> {
        self.ordinal(ty).map(|ordinal| ordinal.family)
    }

    pub fn is_integer(&self, ty: Type) -> bool {
        self.family(ty) == Some(Type::INT64)
    }

    pub fn is_number(&self, ty: Type) -> bool {
        self.is_integer(ty) || matches!(self[ty].shape, Shape::Real(_))
    }

    pub fn is_string(&self, ty: Type) -> bool {
        matches!(self[ty].shape, Shape::ShortString(_) | Shape::LongString)
    }

    pub fn is_character_array(&self, ty: Type) -> bool {
        matches!(self[ty].shape, Shape::Array { element: Type::CHAR, .. })
    }

    /// Whether a value can stand for a string.
    pub fn is_textual(&self, ty: Type) -> bool {
        self.is_string(ty) || self.family(ty) == Some(Type::CHAR) || self.is_character_array(ty)
    }

    /// How a value is stored, if it is one cell of the machine.
    pub fn width(&self, ty: Type) -> Option<Width> {
        match self[ty].shape {
            Shape::Ordinal(ordinal) => Some(ordinal.width),
            Shape::Pointer(_) | Shape::Routine(_) => Some(Width::I64),
            _ => None,
        }
    }

    /// Whether the machine handles a value by its address.
    pub fn is_block(&self, ty: Type) -> bool {
        use Shape::*;
        matches!(self[ty].shape, Array { .. } | DynamicArray(_) | OpenArray(_) | Record | Text)
    }

    pub fn element(&self, ty: Type) -> Option<Type> {
        match self[ty].shape {
            Shape::Array { element, .. }
            | Shape::DynamicArray(element)
            | Shape::OpenArray(element) => Some(element),
            _ => None,
        }
    }

    /// Whether a variable of one type can be passed for a `var` parameter of the other.
    pub fn are_alike(&self, a: Type, b: Type) -> bool {
        match (self[a].shape, self[b].shape) {
            (Shape::Array { index: i, element: a }, Shape::Array { index: j, element: b }) => {
                let (i, j) = (self.bounds(i), self.bounds(j));
                (i.low, i.high) == (j.low, j.high) && self.are_alike(a, b)
            }
            (Shape::DynamicArray(a), Shape::DynamicArray(b))
            | (Shape::OpenArray(a), Shape::OpenArray(b)) => self.are_alike(a, b),
            (Shape::Set(i), Shape::Set(j)) => {
                self.family(i) == self.family(j) && self[a].size == self[b].size
            }
            (Shape::Pointer(a), Shape::Pointer(b)) => {
                a == b || self[a].shape == self[b].shape && self[a].shape != Shape::Record
            }
            (Shape::Record, _) => a == b,
            (a, b) => a == b,
        }
    }
}
