//! Turns DWARF's types into those of a trace. Of the library's classes, only the known ones are read.

use crate::debug::Entry;
use gimli::{AttributeValue, Operation, UnitOffset};
use rustc_hash::FxHashMap;
use trace::symbols::{Field, Shape, Type, TypeId};

/// A node of libc++'s tree has three pointers and a colour before its element.
const NODE_BYTES: u32 = 13;

#[derive(Default)]
pub struct Types {
    pub all: Vec<Type>,
    known: FxHashMap<UnitOffset, TypeId>,
}

impl Types {
    pub fn add(&mut self, size: u32, shape: Shape) -> TypeId {
        self.all.push(Type { size, shape });
        self.all.len() as TypeId - 1
    }

    /// With no entry, it is `void`.
    pub fn of(&mut self, entry: Option<Entry>) -> TypeId {
        let Some(entry) = entry.and_then(plain) else { return self.add(0, Shape::Unreadable) };
        if let Some(&known) = self.known.get(&entry.offset) {
            return known;
        }
        let size = entry.number(gimli::DW_AT_byte_size).unwrap_or(4);
        // A record may point to its own type.
        let id = self.add(size, Shape::Unreadable);
        self.known.insert(entry.offset, id);
        if entry.tag == gimli::DW_TAG_array_type {
            let array = self.array(entry);
            self.all[id as usize] = self.all[array as usize].clone();
        } else if let Some(shape) = self.shape(entry) {
            self.all[id as usize].shape = shape;
        }
        id
    }

    fn shape(&mut self, entry: Entry) -> Option<Shape> {
        Some(match entry.tag {
            gimli::DW_TAG_base_type => match entry.attribute(gimli::DW_AT_encoding)? {
                AttributeValue::Encoding(gimli::DW_ATE_boolean) => Shape::Truth,
                AttributeValue::Encoding(gimli::DW_ATE_float) => Shape::Real,
                _ if entry.name() == Some("char") => Shape::Character,
                _ => Shape::Integer { is_signed: !entry.name()?.contains("unsigned") },
            },
            gimli::DW_TAG_pointer_type => Shape::Pointer(self.of(entry.ty())),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                Shape::Reference(self.of(entry.ty()))
            }
            gimli::DW_TAG_enumeration_type => {
                let named = |one: Entry| {
                    let value = one.attribute(gimli::DW_AT_const_value)?;
                    Some((value.sdata_value()?, one.own_name()?))
                };
                Shape::Named(entry.children().into_iter().filter_map(named).collect())
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type if entry.is_in_program() => {
                // That of a lambda has no name.
                let is_closure = entry.tag == gimli::DW_TAG_class_type && entry.name().is_none();
                Shape::Record(Some(self.fields(entry, 0)).filter(|_| !is_closure)?)
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type => self.of_library(entry)?,
            _ => return None,
        })
    }

    fn of_library(&mut self, entry: Entry) -> Option<Shape> {
        let (name, children) = (entry.name()?, entry.children());
        let is_parameter = |child: &&Entry| child.tag == gimli::DW_TAG_template_type_parameter;
        let first = children.iter().find(is_parameter).and_then(|parameter| parameter.ty());
        let member = |name| children.iter().find(|child| child.name() == Some(name))?.ty();
        Some(match name.split('<').next()? {
            "vector" if name.starts_with("vector<bool,") => Shape::BitVector,
            "vector" => Shape::Vector(self.of(first)),
            "deque" => Shape::Deque(self.of(first)),
            "basic_string" if name.starts_with("basic_string<char,") => Shape::String,
            "queue" | "stack" | "priority_queue" => Shape::Adapter(self.of(member("c"))),
            "pair" => Shape::Tuple(self.fields(entry, 0)),
            "tuple" => {
                let base =
                    children.iter().find_map(|child| child.ty().filter(|_| is_member(child)));
                Shape::Tuple(self.fields(plain(base?)?, 0))
            }
            "array" => {
                let elements = self.of(member("__elems_"));
                self.all[elements as usize].shape.clone()
            }
            kind @ ("set" | "multiset" | "map") => {
                let element = self.of(if kind == "map" { member("value_type") } else { first });
                let offset = NODE_BYTES.next_multiple_of(self.alignment(element)?);
                Shape::Tree { element, offset, is_map: kind == "map" }
            }
            _ => return None,
        })
    }

    fn alignment(&self, ty: TypeId) -> Option<u32> {
        let Type { size, shape } = &self.all[ty as usize];
        match shape {
            Shape::Unreadable => None,
            Shape::Record(fields) | Shape::Tuple(fields) => {
                fields.iter().try_fold(1, |most, field| Some(self.alignment(field.ty)?.max(most)))
            }
            Shape::Array { element, .. } => self.alignment(*element),
            Shape::Integer { .. } | Shape::Truth | Shape::Character | Shape::Real => Some(*size),
            _ => Some(4),
        }
    }

    /// With those of its bases. Fields of bits and static ones have no offset, and are left out.
    fn fields(&mut self, record: Entry, start: u32) -> Vec<Field> {
        let mut fields = Vec::new();
        for child in record.children() {
            let Some(offset) = child.number(gimli::DW_AT_data_member_location) else { continue };
            let offset = start + offset;
            match (child.own_name(), child.ty().and_then(plain)) {
                (_, Some(base)) if child.tag == gimli::DW_TAG_inheritance => {
                    fields.extend(self.fields(base, offset))
                }
                (Some(name), ty) if child.attribute(gimli::DW_AT_bit_size).is_none() => {
                    fields.push(Field { name, ty: self.of(ty), offset })
                }
                _ => {}
            }
        }
        fields
    }

    fn array(&mut self, entry: Entry) -> TypeId {
        let mut element = self.of(entry.ty());
        for range in entry.children().into_iter().rev() {
            let variable =
                range.attribute(gimli::DW_AT_count).and_then(|count| range.follow(count));
            let place = variable.and_then(|one| one.expressions(gimli::DW_AT_location).pop());
            let Type { size, shape } = &self.all[element as usize];
            let is_variable = matches!(shape, Shape::VariableArray { .. });
            element =
                match (range.number(gimli::DW_AT_count), place.as_ref().map(|one| &one.1[..])) {
                    (Some(count), _) if !is_variable => self
                        .add(size.saturating_mul(count), Shape::Array { element, first: 0, count }),
                    (_, Some(&[Operation::FrameOffset { offset }])) => {
                        self.add(0, Shape::VariableArray { element, count: offset as u32 })
                    }
                    _ => self.add(0, Shape::Unreadable),
                };
        }
        element
    }
}

fn is_member(entry: &Entry) -> bool {
    entry.tag == gimli::DW_TAG_member
}

/// Less its other names and its qualifiers.
fn plain(entry: Entry) -> Option<Entry> {
    match entry.tag {
        gimli::DW_TAG_typedef
        | gimli::DW_TAG_const_type
        | gimli::DW_TAG_volatile_type
        | gimli::DW_TAG_restrict_type => plain(entry.ty()?),
        _ => Some(entry),
    }
}
