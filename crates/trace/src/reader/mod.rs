//! Reads variables out of a run's memory. What it cannot be sure of is [`Value::Unknown`].

mod containers;
mod objects;

use crate::playback::{Call, State};
use crate::symbols::{Field, Location, Shape, Symbols, Type, TypeId, Variable};
use crate::value::{Kind, List, Value};
use std::ops::Range;

/// No more values than this are read for one variable.
const MOST_VALUES: usize = 20_000;
/// What a pointer points to is looked for in so many calls.
const MOST_SEARCHED_CALLS: usize = 100;

/// How much to read: of a list, of any list within that, and of how many lists one within another.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub items: usize,
    pub inner_items: usize,
    pub depth: u8,
}

/// The memory from which a value was read.
#[derive(Clone, Debug, Default)]
pub struct Footprint(Vec<Range<u64>>);

impl Footprint {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the last step has written to any of it.
    pub fn is_written(&self, state: &State) -> bool {
        state.written.iter().any(|written| {
            let next = self.0.partition_point(|own| own.end <= written.start);
            self.0.get(next).is_some_and(|own| own.start < written.end)
        })
    }
}

pub struct Reader<'a> {
    symbols: &'a Symbols,
    state: &'a State,
    limits: Limits,
    /// That of the variable in hand, and how many lists it is inside.
    frame: u32,
    depth: u8,
    values_left: usize,
    touched: Vec<Range<u64>>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(symbols: &'a Symbols, state: &'a State, limits: Limits) -> Self {
        Self { symbols, state, limits, frame: 0, depth: 0, values_left: 0, touched: Vec::new() }
    }

    /// `call` is that to which it belongs, unless it is global.
    pub fn read(&mut self, variable: &Variable, call: Option<&Call>) -> Value {
        (self.frame, self.values_left) = (call.map_or(0, |call| call.frame), MOST_VALUES);
        address_of(variable, call)
            .map_or(Value::Unknown, |address| self.value(variable.ty, address))
    }

    /// That of all that it has read.
    pub fn footprint(mut self) -> Footprint {
        self.touched.sort_unstable_by_key(|range| range.start);
        self.touched.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            kept.end = if joins { kept.end.max(next.end) } else { kept.end };
            joins
        });
        Footprint(self.touched)
    }

    fn value(&mut self, ty: TypeId, address: u32) -> Value {
        let Some(left) = self.values_left.checked_sub(1) else { return Value::Unknown };
        self.values_left = left;
        self.symbols
            .types
            .get(ty as usize)
            .and_then(|ty| self.of_type(ty, address))
            .unwrap_or_default()
    }

    fn of_type(&mut self, &Type { size, ref shape }: &Type, address: u32) -> Option<Value> {
        Some(match *shape {
            Shape::Unreadable => return None,
            Shape::Integer { is_signed: true } => Value::Number(self.signed(address, size)?),
            Shape::Integer { .. } => {
                let number = self.unsigned(address, size)?;
                number.try_into().map_or_else(|_| atom(number), Value::Number)
            }
            Shape::Truth => Value::Truth(self.unsigned(address, size)? != 0),
            // Programs keep small numbers in them too.
            Shape::Character => match self.signed(address, 1)? {
                code @ 32..127 => Value::Character(char::from(code as u8)),
                number => Value::Number(number),
            },
            Shape::Real if size == 4 => atom(f32::from_bits(self.word(address)?)),
            Shape::Real => atom(f64::from_bits(self.unsigned(address, size)?)),
            Shape::Named(ref names) => {
                let number = self.signed(address, size)?;
                let named = names.iter().find(|name| name.0 == number);
                named.map_or(Value::Number(number), |name| atom(&name.1))
            }
            Shape::Array { element, first, count } => {
                self.indexed(element, address, first, count)?.into()
            }
            Shape::VariableArray { element, count } => {
                let count = self.word(self.frame.wrapping_add(count))?;
                self.array(element, address, count)?.into()
            }
            Shape::Record(ref fields) => {
                let names = fields.iter().map(|field| field.name.as_str().into());
                Value::Record(names.zip(self.fields(fields, address)?).collect())
            }
            Shape::Tuple(ref fields) => List::of(Kind::Tuple, self.fields(fields, address)?).into(),
            Shape::Reference(target) => {
                let address = self.word(address).filter(|&address| address != 0)?;
                self.value(target, address)
            }
            Shape::Pointer(element) => self.pointed_to(element, address)?,
            Shape::Tagged => {
                let word = self.word(address)?;
                self.tagged(word)?
            }
            _ => self.container(shape, size, address)?,
        })
    }

    fn fields(&mut self, fields: &[Field], address: u32) -> Option<Vec<Value>> {
        self.inside(|this| {
            let each = fields.iter();
            each.map(|field| this.value(field.ty, address.wrapping_add(field.offset))).collect()
        })
    }

    fn inside<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.depth < self.limits.depth).then(|| {
            self.depth += 1;
            let value = read(self);
            self.depth -= 1;
            value
        })
    }

    /// How many items to read of a list here.
    fn most_items(&self) -> usize {
        if self.depth == 0 { self.limits.items } else { self.limits.inner_items }
    }

    fn size_of(&mut self, mut ty: TypeId) -> Option<u32> {
        let mut count = 1u32;
        for _ in 0..self.limits.depth {
            match *self.symbols.types.get(ty as usize)? {
                Type { shape: Shape::VariableArray { element, count: offset }, .. } => {
                    count = count.checked_mul(self.word(self.frame.wrapping_add(offset))?)?;
                    ty = element;
                }
                Type { size, .. } => return size.checked_mul(count).filter(|&size| size > 0),
            }
        }
        None
    }

    /// Of an array whose indexes start far below 0, the part around 0 is the one in use.
    fn indexed(&mut self, element: TypeId, start: u32, first: i64, count: u32) -> Option<List> {
        let (most, end) = (self.most_items(), first.checked_add(count.into())?);
        let shown = if end > 0 { first.max(-(most as i64) / 2) } else { first };
        let (skipped, below_zero) =
            ((shown - first) as u32, if end > 0 { (-shown).max(0) } else { 0 });
        let start = start.checked_add(skipped.checked_mul(self.size_of(element)?)?)?;
        Some(List {
            first: shown,
            ..self.run(element, start, count - skipped, most + below_zero as usize)?
        })
    }

    fn array(&mut self, element: TypeId, start: u32, count: u32) -> Option<List> {
        self.run(element, start, count, self.most_items())
    }

    /// The first so many, at `most`, of `count` elements that lie side by side.
    fn run(&mut self, element: TypeId, start: u32, count: u32, most: usize) -> Option<List> {
        let size = self.size_of(element)?;
        size.checked_mul(count)?.checked_add(start)?;
        let shown = (count as usize).min(most) as u32;
        let each = |this: &mut Self| {
            (0..shown).map(|index| this.value(element, start + index * size)).collect()
        };
        let written = self.written(start.into()..(start + shown * size).into(), size);
        Some(List { length: count as usize, written, ..List::of(Kind::Array, self.inside(each)?) })
    }

    /// Which of the items of this `size` in `range` the step has written.
    fn written(&self, range: Range<u64>, size: u32) -> Option<Range<usize>> {
        let written = self.state.written.iter();
        let within = written.filter(|one| one.start < range.end && range.start < one.end);
        let index = |address: u64| ((address - range.start) / u64::from(size)) as usize;
        let first = within.clone().map(|one| one.start.max(range.start)).min()?;
        Some(index(first)..index(within.map(|one| one.end.min(range.end)).max()? - 1) + 1)
    }

    fn pointed_to(&mut self, element: TypeId, pointer: u32) -> Option<Value> {
        let (address, size) = (self.word(pointer)?, self.size_of(element)?);
        match self.bytes_from(address)? / size {
            0 => None,
            1 => self.inside(|this| this.value(element, address)),
            count => Some(self.array(element, address, count)?.into()),
        }
    }

    /// To the end of the block that starts there, or of the variable that has it.
    fn bytes_from(&mut self, address: u32) -> Option<u32> {
        if let Some(&length) = self.state.blocks.get(&address) {
            return Some(length);
        }
        let (symbols, own_frame) = (self.symbols, self.frame);
        let locals = self.state.calls().take(MOST_SEARCHED_CALLS).flat_map(|call| {
            let variables = &symbols.functions[call.function as usize].variables;
            variables.iter().map(move |variable| (variable, Some(call)))
        });
        let found = symbols.globals.iter().map(|global| (global, None)).chain(locals).find_map(
            |(variable, call)| {
                let offset = address.checked_sub(address_of(variable, call)?)?;
                self.frame = call.map_or(0, |call| call.frame);
                self.size_of(variable.ty)?.checked_sub(offset).filter(|&left| left > 0)
            },
        );
        self.frame = own_frame;
        found
    }

    fn bytes(&mut self, address: u32, into: &mut [u8]) -> Option<()> {
        self.touch(address.into()..u64::from(address) + into.len() as u64);
        self.state.memory.read(address, into)
    }

    fn touch(&mut self, range: Range<u64>) {
        match self.touched.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => self.touched.push(range),
        }
    }

    fn unsigned(&mut self, address: u32, size: u32) -> Option<u64> {
        let mut bytes = [0; 8];
        self.bytes(address, bytes.get_mut(..size as usize).filter(|part| !part.is_empty())?)?;
        Some(u64::from_le_bytes(bytes))
    }

    fn signed(&mut self, address: u32, size: u32) -> Option<i64> {
        let number = self.unsigned(address, size)? as i64;
        Some(number << (64 - 8 * size) >> (64 - 8 * size))
    }

    fn word(&mut self, address: u32) -> Option<u32> {
        Some(self.unsigned(address, 4)? as u32)
    }
}

fn atom(value: impl ToString) -> Value {
    Value::Atom(value.to_string().into())
}

fn address_of(variable: &Variable, call: Option<&Call>) -> Option<u32> {
    match variable.location {
        Location::Fixed(address) => Some(address),
        Location::Frame(offset) => call?.frame.checked_add(offset),
        Location::Anchored(number) => {
            Some(call?.anchors.iter().find(|anchor| anchor.0 == number)?.1)
        }
    }
}
