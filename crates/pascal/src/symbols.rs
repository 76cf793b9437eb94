//! A program's routines, variables and types, as a trace names them.

use crate::code::{Named, Program, Routine};
use crate::real::Precision;
use crate::types::{self, Type, Types};
use trace::symbols::{self, Field, Function, Location, Shape, Symbols, Variable};

/// Whatever is declared after `last_line` is left out.
pub fn of(program: &Program, last_line: u32) -> Symbols {
    let mut all = Vec::from_iter(program.types.all().map(|ty| described(&program.types, ty)));
    let mut variable = |named: &Named| {
        let mut ty = named.ty.number();
        if named.by_reference {
            all.push(symbols::Type { size: 4, shape: Shape::Reference(ty) });
            ty = all.len() as u32 - 1;
        }
        let location = if named.is_local { Location::Frame } else { Location::Fixed }(named.offset);
        Variable { name: named.name.clone(), ty, location, lines: None }
    };
    let declared = program.routines.iter().flat_map(|routine| &routine.variables);
    let globals = declared.filter(|named| !named.is_local && named.line <= last_line);
    let globals = globals.map(&mut variable).collect();
    let function = |routine: &Routine| {
        // Any other has been given back by the time that the routine returns.
        let result = routine.result.as_ref().filter(|result| !program.types[result.ty].managed);
        let locals = routine.variables.iter().chain(result).filter(|named| named.is_local);
        Function {
            name: routine.name.clone(),
            line: routine.line,
            parameters: routine.parameters,
            variables: locals.map(&mut variable).collect(),
            result: result.map(&mut variable),
        }
    };
    let functions = program.routines.iter().map(function).collect();
    Symbols { types: all, functions, globals }
}

fn described(types: &Types, ty: Type) -> symbols::Type {
    let definition = &types[ty];
    let shape = match definition.shape {
        types::Shape::Ordinal(ordinal) => match ordinal.family {
            Type::INT64 => Shape::Integer { is_signed: ordinal.width.is_signed() },
            Type::BOOLEAN => Shape::Truth,
            Type::CHAR => Shape::Character,
            family => Shape::Named((0..).zip(types[family].values.clone()).collect()),
        },
        types::Shape::Real(Precision::Single | Precision::Double) => Shape::Real,
        types::Shape::ShortString(_) => Shape::ShortString,
        types::Shape::LongString => Shape::LongString,
        types::Shape::Set(element) if types.is_integer(element) => Shape::Bits,
        types::Shape::Array { index, element } => {
            let bounds = types.bounds(index);
            let (first, count) = (bounds.low as i64, bounds.count() as u32);
            Shape::Array { element: element.number(), first, count }
        }
        types::Shape::DynamicArray(element) => Shape::DynamicArray(element.number()),
        types::Shape::OpenArray(element) => Shape::OpenArray(element.number()),
        types::Shape::Record => {
            let field = |types::Field { name, ty, offset }| Field { name, ty: ty.number(), offset };
            Shape::Record(definition.fields.iter().cloned().map(field).collect())
        }
        types::Shape::Pointer(target) => Shape::Pointer(target.number()),
        _ => Shape::Unreadable,
    };
    symbols::Type { size: definition.size, shape }
}
