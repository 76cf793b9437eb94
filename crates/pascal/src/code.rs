//! The compiled program: instructions for a machine with a flat memory and four stacks of operands.
//!
//! Ordinal values, pointers and addresses are *cells*. Reals, sets and strings each have a stack of
//! their own. An array or a record is handled by its address. A store finds its address on top,
//! and its value below that. A routine finds its first argument on top.

use crate::real::{Precision, Real};
use crate::types::{Type, Types, Width};
use std::cmp::Ordering;
use std::ops::Range;

/// Addresses below this belong to no variable.
pub const FIRST_ADDRESS: u32 = 16;
/// The standard text variables. The machine knows a file by its variable's address.
pub const INPUT: u32 = 1;
pub const OUTPUT: u32 = 2;
pub const ERROR_OUTPUT: u32 = 3;
pub const STANDARD_OUTPUT: u32 = 4;
/// A frame starts with the address of the frame of the routine that it is nested in.
pub const FRAME_HEADER: u32 = 16;
/// The width of a value that is written with none.
pub const NO_WIDTH: i64 = -32767;

pub struct Program {
    pub(crate) code: Vec<Op>,
    /// The line of each instruction, or 0 in a standard unit.
    pub(crate) lines: Vec<u32>,
    /// The first is the main program.
    pub(crate) routines: Vec<Routine>,
    pub(crate) globals: Layout,
    pub(crate) types: Types,
    pub(crate) strings: Vec<Vec<u8>>,
    pub(crate) reals: Vec<Real>,
}

#[derive(Default)]
pub struct Routine {
    /// Its first instruction, and the first after those that take its arguments.
    pub start: usize,
    pub first_statement: usize,
    pub frame: Layout,
    /// As it is spelt, and the line of its heading. That is 0 in a standard unit.
    pub name: String,
    pub line: u32,
    pub parameters: usize,
    /// The first are its parameters. The global ones are among those of the routine that declares them.
    pub variables: Vec<Named>,
    pub result: Option<Named>,
}

/// A variable as the program declares it.
pub struct Named {
    pub name: String,
    pub line: u32,
    pub ty: Type,
    pub offset: u32,
    pub is_local: bool,
    pub by_reference: bool,
}

/// Where the variables of a frame, or the global ones, lie.
#[derive(Default)]
pub struct Layout {
    pub size: u32,
    /// In rising order.
    pub variables: Vec<Range<u32>>,
}

/// A variable that is one cell, at a global address or at an offset in the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub width: Width,
    pub local: bool,
    pub offset: u32,
}

/// The indices of an array, and the size of an element.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: i32,
    pub count: u32,
    pub size: u32,
    /// Whether `{$R+}` is in force.
    pub checked: bool,
}

/// A jump's distance counts from the instruction after it, so that pieces of code can be joined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Constant(i64),
    Load(Slot),
    Store(Slot),
    /// Follows an address, with an offset added.
    LoadAt(Width, u32),
    StoreAt(Width, u32),
    /// Adds to the variable at an address.
    AddAt(Width, u32),
    /// Pushes the address of the frame so many levels of nesting out.
    Frame(u8),
    /// Turns an index into an offset.
    Index(Bounds),
    /// Turns a pointer into an address.
    Follow,
    Drop,

    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    And,
    Or,
    Xor,
    /// The count is taken modulo the number of bits in the result.
    ShiftLeft(Width),
    ShiftRight(Width),
    Negate,
    Abs,
    Square,
    Not,
    Wrap(Width),
    Compare(Relation),

    Jump(i32),
    JumpIf(bool, i32),
    /// Jumps and keeps the operand if it is this, and drops it otherwise.
    ShortCircuit(bool, i32),
    /// Ends a turn of a `for` loop. `limit` is an offset in the frame.
    Next {
        counter: Slot,
        down: bool,
        limit: u32,
        distance: i32,
    },
    /// The routine is declared so many levels of nesting out from the caller.
    Call {
        routine: u32,
        levels: u8,
    },
    CallVariable,
    Return,
    Halt,

    /// This and the next six each stand for a run of others: see the optimiser.
    AddConstant(i64),
    /// Subtracts if the flag is set.
    AddVariable(Slot, bool),
    LoadIndexed(Bounds, Width, u32),
    LoadElement(Slot, Bounds, Width, u32),
    Branch(Relation, i32),
    BranchOnConstant(i64, Relation, i32),
    JumpIfNot(bool, i32),

    Integer(IntegerOp),
    Real(RealOp),
    Set(SetOp),
    String(StringOp),
    Memory(MemoryOp),
    File(FileOp),
}

impl Op {
    /// Whether it matters when this is run.
    pub fn has_effects(&self) -> bool {
        matches!(self, Self::Call { .. } | Self::CallVariable | Self::Integer(IntegerOp::Random))
    }
}

/// The orderings for which a comparison holds, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation(u8);

impl Relation {
    pub const LESS: Self = Self(0b001);
    pub const EQUAL: Self = Self(0b010);
    pub const GREATER: Self = Self(0b100);
    pub const AT_MOST: Self = Self(0b011);
    pub const UNEQUAL: Self = Self(0b101);
    pub const AT_LEAST: Self = Self(0b110);

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 0b111)
    }

    pub fn holds(self, ordering: Ordering) -> bool {
        self.0 >> (ordering as i8 + 1) & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Arithmetic {
    /// The result for integers, or none for a division by zero.
    pub fn exact(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left.saturating_mul(right)),
            Self::Divide => left.checked_div(right),
            Self::Modulo => left.checked_rem(right),
        }
    }
}

/// The rarer operations on cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IntegerOp {
    /// Stops at an overflow of `int64` or `qword`.
    Checked(Arithmetic, Width),
    CompareUnsigned(Relation),
    /// Stops unless a value of this width is in the range of the type.
    CheckRange(Width, Type),
    /// Takes whether the order of two operands makes no difference, and stops if it does.
    CheckOrder,
    /// Takes the address of the seed, and gives the next 32 bits of the Mersenne Twister.
    Random,
    RuntimeError,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RealOp {
    Constant(u32),
    Load(Precision),
    Store(Precision),
    FromInteger(Width),
    Narrow(Precision),
    Arithmetic(Arithmetic, Precision),
    Compare(Relation),
    Negate,
    Abs,
    Square(Precision),
    Sqrt(Precision),
    Trunc,
    Round,
    Int,
    Frac,
    Ln,
    Exp,
    Sin,
    Cos,
    ArcTan,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetOp {
    Empty,
    /// A set has this many bytes in memory.
    Load(u32),
    Store(u32),
    Include,
    IncludeRange,
    Union,
    Difference,
    Intersection,
    SymmetricDifference,
    Compare(Relation),
    /// Looks no higher than this element.
    Contains(u8),
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StringOp {
    Constant(u32),
    /// The type is a string, or an array of characters.
    Load(Type),
    Store(Type),
    FromChar,
    /// The text that `write` gives for a value of the type. Takes the width, and for a real the
    /// number of decimals.
    Format(Type),
    /// Gives the number that `val` finds, and then the position of the error.
    Parse(Type),
    Concatenate,
    Truncate,
    Compare(Relation),
    Length,
    Copy,
    Pos,
    Upper,
    Lower,
    Repeat,
    /// Stops the program, for a text that is not a number.
    Reject,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemoryOp {
    /// Assigns an array or a record.
    Copy(Type),
    /// Gives back what a managed variable owns, and makes it empty.
    Release(Type),
    /// Copies the open array at this offset in the frame, which has such elements, to the stack.
    CopyOpenArray(u32, Type),
    /// Takes an address, a length and an index from 0. Gives the address of the element.
    Element {
        size: u32,
        checked: bool,
    },
    /// Takes a dynamic array and an index.
    DynamicElement {
        size: u32,
        checked: bool,
    },
    /// Takes a long string and an index.
    Character {
        checked: bool,
    },
    /// The length of a dynamic array or a long string.
    Length,
    /// Takes an address, and then so many lengths.
    SetLength(Type, u8),
    /// Takes the address of the result, a dynamic array, a start and a count.
    Slice(Type),
    Allocate,
    /// Frees what a pointer to this type points to.
    Free(Type),
    /// Stops unless so many bytes at the address lie in one variable.
    CheckInside(u32),
    /// Takes an address, a count and a value with this many bytes.
    Fill(u32),
    Move,
}

/// All but the last three take the address of a text variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileOp {
    Assign,
    Reset,
    Rewrite,
    Append,
    Close,
    Flush,
    Write,
    /// Gives a value for a variable of the type.
    Read(Type),
    SkipLine,
    Eof,
    Eoln,
    SeekEof,
    SeekEoln,
    /// Stops if an operation has failed.
    Check,
    IoResult,
    /// Takes the column and the row of `gotoxy`.
    MoveCursor,
}
