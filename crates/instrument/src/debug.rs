//! Finds the program's own functions, lines and variables in its DWARF.

use crate::Result;
use crate::types::Types;
use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian, Operation, UnitOffset, UnitRef};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;
use trace::symbols::{Function, Location, Shape, Symbols, Variable};

/// The name under which a program is compiled.
const FILE: &[u8] = b"program";
/// The linker's address for what it has left out.
const DROPPED: u64 = 0xffff_fffe;
/// The recorder notes a result as if it were written there.
const RESULT_ADDRESS: u32 = 0;

pub type Slice<'a> = EndianSlice<'a, LittleEndian>;

/// What it takes to rewrite one. Its addresses count from the start of the section with the code.
pub struct OwnFunction {
    pub index: usize,
    /// The local that holds the address of its frame.
    pub frame: Option<u32>,
    /// Where its prologue ends, and where the code of each line starts. Line 0 is none.
    pub body_start: usize,
    pub lines: BTreeMap<usize, u32>,
    pub anchors: Vec<Anchor>,
    /// The hook for its type of result.
    pub leaving: &'static str,
}

/// From an address on, a local holds the address of a variable.
pub struct Anchor {
    pub from: usize,
    pub local: u32,
    pub number: u32,
}

/// One entry of the debug information.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    unit: UnitRef<'a, Slice<'a>>,
    pub offset: UnitOffset,
    pub tag: gimli::DwTag,
}

impl<'a> Entry<'a> {
    fn at(unit: UnitRef<'a, Slice<'a>>, offset: UnitOffset) -> Option<Self> {
        Some(Self { unit, offset, tag: unit.entry(offset).ok()?.tag() })
    }

    /// The definition of a method leaves much to its declaration.
    pub fn attribute(self, name: DwAt) -> Option<AttributeValue<Slice<'a>>> {
        let entry = self.unit.entry(self.offset).ok()?;
        entry.attr_value(name).ok()?.or_else(|| {
            let declaration = entry.attr_value(gimli::DW_AT_specification).ok()??;
            self.follow(declaration)?.attribute(name)
        })
    }

    pub fn follow(self, value: AttributeValue<Slice>) -> Option<Self> {
        let AttributeValue::UnitRef(offset) = value else { return None };
        Self::at(self.unit, offset)
    }

    pub fn ty(self) -> Option<Self> {
        self.follow(self.attribute(gimli::DW_AT_type)?)
    }

    pub fn number(self, name: DwAt) -> Option<u32> {
        self.attribute(name)?.udata_value()?.try_into().ok()
    }

    pub fn name(self) -> Option<&'a str> {
        self.unit.attr_string(self.attribute(gimli::DW_AT_name)?).ok()?.to_string().ok()
    }

    /// A name that was in the library's way has been given a prefix.
    pub fn own_name(self) -> Option<String> {
        self.name().map(|name| name.strip_prefix("own_").unwrap_or(name).into())
    }

    pub fn children(self) -> Vec<Self> {
        let mut found = Vec::new();
        if let Ok(mut tree) = self.unit.entries_tree(Some(self.offset))
            && let Ok(root) = tree.root()
        {
            let mut children = root.children();
            while let Ok(Some(child)) = children.next() {
                found.push(Self {
                    offset: child.entry().offset(),
                    tag: child.entry().tag(),
                    ..self
                });
            }
        }
        found
    }

    pub fn is_in_program(self) -> bool {
        matches!(self.attribute(gimli::DW_AT_decl_file),
            Some(AttributeValue::FileIndex(file)) if is_program(self.unit, file))
    }

    /// Those of a driver start with `lab_`.
    fn is_own(self) -> bool {
        let is_named = self.name().is_some_and(|name| !name.starts_with("lab_"));
        is_named && self.is_in_program() && self.attribute(gimli::DW_AT_artificial).is_none()
    }

    fn code(self) -> Option<Range<usize>> {
        let entry = self.unit.entry(self.offset).ok()?;
        let mut ranges = self.unit.die_ranges(&entry).ok()?;
        let first = ranges.next().ok()??;
        let last = std::iter::from_fn(|| ranges.next().ok()?).last().unwrap_or(first);
        (first.begin < DROPPED).then_some(first.begin as usize..last.end as usize)
    }

    /// Each expression of an attribute, with the address from which it holds.
    pub fn expressions(self, name: DwAt) -> Vec<(usize, Vec<Operation<Slice<'a>>>)> {
        let parsed = |expression: gimli::Expression<Slice<'a>>| {
            let mut operations = expression.operations(self.unit.encoding());
            Vec::from_iter(std::iter::from_fn(|| operations.next().ok()?))
        };
        let Some(value) = self.attribute(name) else { return Vec::new() };
        if let Some(expression) = value.exprloc_value() {
            return vec![(0, parsed(expression))];
        }
        let Ok(Some(mut list)) = self.unit.attr_locations(value) else { return Vec::new() };
        let each = std::iter::from_fn(|| list.next().ok()?);
        each.map(|one| (one.range.begin as usize, parsed(one.data))).collect()
    }
}

fn is_program(unit: UnitRef<Slice>, file: u64) -> bool {
    let file = unit.line_program.as_ref().and_then(|program| program.header().file(file));
    file.and_then(|file| unit.attr_string(file.path_name()).ok()).is_some_and(|name| *name == *FILE)
}

/// Also gives the program's own functions, by the address at which each starts.
pub fn read(sections: &FxHashMap<&str, &[u8]>) -> Result<(Symbols, FxHashMap<usize, OwnFunction>)> {
    let dwarf = gimli::Dwarf::load(|id| {
        gimli::Result::Ok(Slice::new(sections.get(id.name()).unwrap_or(&&[][..]), LittleEndian))
    })?;
    // The program is linked before any library that has such information.
    let unit = dwarf.unit(dwarf.units().next()?.ok_or("there is no debug information")?)?;
    let unit = unit.unit_ref(&dwarf);
    let mut finder = Finder::default();
    let mut rows = unit.line_program.clone().ok_or("there are no lines")?.rows();
    while let Some((_, row)) = rows.next_row()? {
        let line = row.line().filter(|_| is_program(unit, row.file_index()));
        if !row.end_sequence() {
            finder.lines.insert(row.address() as usize, line.map_or(0, |line| line.get() as u32));
        }
        finder.body_starts.extend(row.prologue_end().then_some(row.address() as usize));
    }
    let mut entries = unit.entries();
    while let Some((_, entry)) = entries.next_dfs()? {
        let entry = Entry { unit, offset: entry.offset(), tag: entry.tag() };
        match entry.tag {
            gimli::DW_TAG_subprogram => _ = finder.add_function(entry),
            gimli::DW_TAG_variable => _ = finder.add_global(entry),
            _ => {}
        }
    }
    Ok((Symbols { types: finder.types.all, ..finder.symbols }, finder.own))
}

#[derive(Default)]
struct Finder {
    lines: BTreeMap<usize, u32>,
    body_starts: Vec<usize>,
    types: Types,
    symbols: Symbols,
    own: FxHashMap<usize, OwnFunction>,
}

impl Finder {
    /// A static variable of a function counts too.
    fn add_global(&mut self, entry: Entry) -> Option<()> {
        let expressions = entry.expressions(gimli::DW_AT_location);
        let [Operation::Address { address: address @ ..DROPPED }] = expressions.first()?.1[..]
        else {
            return None;
        };
        let (name, ty) = (entry.own_name().filter(|_| entry.is_own())?, self.types.of(entry.ty()));
        let location = Location::Fixed(address as u32);
        self.symbols.globals.push(Variable { name, ty, location, lines: None });
        Some(())
    }

    fn add_function(&mut self, entry: Entry) -> Option<()> {
        let code = entry.code().filter(|_| entry.is_own())?;
        let frame = match entry.expressions(gimli::DW_AT_frame_base).first()?.1[..] {
            [Operation::WasmLocal { index }, ..] => Some(index),
            _ => None,
        };
        let ty = self.types.of(entry.ty());
        let result = &self.types.all[ty as usize];
        let leaving = match (&result.shape, result.size) {
            (Shape::Integer { .. }, 8) => "hook_leave_i64",
            (Shape::Integer { .. } | Shape::Truth | Shape::Character, ..=4) => "hook_leave_i32",
            _ => "leave",
        };
        let location = Location::Fixed(RESULT_ADDRESS);
        let name = entry.own_name()?;
        let mut function = Function {
            result: (leaving != "leave").then(|| Variable {
                name: name.clone(),
                ty,
                location,
                lines: None,
            }),
            name: if name == "operator()" { "λ".into() } else { name },
            line: entry.number(gimli::DW_AT_decl_line)?,
            ..Function::default()
        };
        let mut own = OwnFunction {
            index: self.symbols.functions.len(),
            frame,
            body_start: *self.body_starts.iter().find(|start| code.contains(start))?,
            lines: self.lines.range(code.clone()).map(|(&at, &line)| (at, line)).collect(),
            anchors: Vec::new(),
            leaving,
        };
        self.add_variables(entry, &mut function, &mut own);
        self.symbols.functions.push(function);
        self.own.insert(code.start, own);
        Some(())
    }

    fn add_variables(&mut self, scope: Entry, function: &mut Function, own: &mut OwnFunction) {
        let lines = scope.code().into_iter().flat_map(|code| own.lines.range(code));
        let last = lines.map(|(_, &line)| line).max().unwrap_or(u32::MAX);
        for entry in scope.children() {
            match entry.tag {
                gimli::DW_TAG_lexical_block => self.add_variables(entry, function, own),
                gimli::DW_TAG_formal_parameter
                    if function.parameters == function.variables.len() =>
                {
                    function.variables.extend(self.local(entry, None, own));
                    function.parameters = function.variables.len();
                }
                gimli::DW_TAG_formal_parameter | gimli::DW_TAG_variable => {
                    let lines = entry.number(gimli::DW_AT_decl_line).map(|first| (first, last));
                    function.variables.extend(self.local(entry, lines, own));
                }
                _ => {}
            }
        }
    }

    fn local(
        &mut self,
        entry: Entry,
        lines: Option<(u32, u32)>,
        own: &mut OwnFunction,
    ) -> Option<Variable> {
        let name = entry.own_name().filter(|name| name == "this" || entry.is_own())?;
        let (from, operations) = entry.expressions(gimli::DW_AT_location).into_iter().next()?;
        let ty = if name == "this" { entry.ty()?.ty() } else { entry.ty() };
        let (location, is_indirect) = match operations[..] {
            [Operation::FrameOffset { offset }] => (Location::Frame(offset as u32), name == "this"),
            [Operation::FrameOffset { offset }, Operation::Deref { .. }] => {
                (Location::Frame(offset as u32), true)
            }
            [Operation::WasmLocal { index }] => {
                let number = own.anchors.len() as u32;
                own.anchors.push(Anchor { from, local: index, number });
                (Location::Anchored(number), false)
            }
            _ => return None,
        };
        let ty = self.types.of(ty);
        let ty = if is_indirect { self.types.add(4, Shape::Reference(ty)) } else { ty };
        Some(Variable { name, ty, location, lines })
    }
}
