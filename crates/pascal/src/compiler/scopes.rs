//! What names stand for, and where variables lie.

use super::Compiler;
use super::calls::Callee;
use super::expr::{Base, Expr, Place};
use super::standard::Standard;
use crate::code::{Named, Op};
use crate::directives::Mode;
use crate::error::{Fault, Result};
use crate::lexer::Token;
use crate::types::{LARGEST_SIZE, Type, Width};
use rustc_hash::FxHashMap;

pub type Scope = FxHashMap<String, Symbol>;

#[derive(Clone)]
pub enum Symbol {
    /// A constant, or a field that `with` has opened.
    Expr(Expr),
    Variable(Variable),
    Type(Type),
    /// A type whose definition is being read.
    UnfinishedType,
    /// The overloads of a name.
    Routines(Vec<Callee>),
    Standard(Standard),
    /// With the level of the routine that declares it.
    Label(usize),
    /// With the number of its scope.
    Unit(usize),
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub ty: Type,
    /// The level of the routine in whose frame it lies, or none for a global one.
    pub level: Option<usize>,
    pub offset: u32,
    /// Whether only its address lies there.
    pub by_reference: bool,
    pub writable: bool,
}

impl Variable {
    pub fn named(self, name: &Token) -> Named {
        let Self { ty, offset, by_reference, level, .. } = self;
        let is_local = level.is_some();
        Named { name: name.spelling.clone(), line: name.line, ty, offset, is_local, by_reference }
    }
}

impl Compiler {
    /// The main program is at level 0.
    pub(super) fn level(&self) -> usize {
        self.bodies.len() - 1
    }

    pub(super) fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("a scope is open")
    }

    pub(super) fn declare(&mut self, name: &Token, symbol: Symbol) -> Result<()> {
        if let (Symbol::Variable(variable), false) = (&symbol, self.in_unit) {
            self.open_routine().variables.push(variable.named(name));
        }
        let is_routine = matches!(symbol, Symbol::Routines(_));
        match self.scope().insert(name.text.clone(), symbol) {
            None => Ok(()),
            // The program and its units keep their names, except against a routine or in Delphi.
            Some(Symbol::Unit(_)) if is_routine || name.switches.mode == Mode::Delphi => Ok(()),
            Some(_) => Err(Fault::Duplicate.about(&name.spelling).on(name.line)),
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.get(name))
    }

    pub(super) fn look_up(&self, name: &Token) -> Result<Symbol> {
        let found = self.find(&name.text).cloned();
        let fault =
            || if self.may_be_in_a_unit(&name.text) { Fault::Lacking } else { Fault::UnknownName };
        found.ok_or_else(|| fault().about(&name.spelling).on(name.line))
    }

    /// Reads a name, which may have that of a unit before it.
    pub(super) fn symbol(&mut self) -> Result<(Token, Symbol)> {
        let name = self.name()?;
        let symbol = self.look_up(&name)?;
        let Symbol::Unit(scope) = symbol else { return Ok((name, symbol)) };
        self.expect(".")?;
        let member = self.name()?;
        let symbol = self.scopes.get(scope).and_then(|scope| scope.get(&member.text)).cloned();
        let lacking = || Fault::Lacking.about(format!("{}.{}", name.spelling, member.spelling));
        symbol.ok_or_else(lacking).map(|symbol| (member, symbol))
    }

    /// Makes room for a variable, among the global ones or in the current frame.
    pub(super) fn allocate(&mut self, ty: Type, global: bool) -> Result<Variable> {
        let (size, level) = (self.types()[ty].size, (!global).then_some(self.level()));
        let layout =
            if global { &mut self.program.globals } else { &mut self.open_routine().frame };
        let offset = layout.size;
        layout.variables.push(offset..offset + size);
        layout.size = (offset + size).next_multiple_of(4);
        if layout.size > LARGEST_SIZE {
            return Err(Fault::TooLarge.into());
        }
        let variable = Variable { ty, level, offset, by_reference: false, writable: true };
        if !global && self.types()[ty].managed {
            self.body().managed.push(variable);
        }
        Ok(variable)
    }

    /// A variable without a name, for a value that has to wait.
    pub(super) fn temporary(&mut self, ty: Type) -> Result<Expr> {
        self.allocate(ty, false).map(|variable| self.place_of(variable))
    }

    pub(super) fn place_of(&self, variable: Variable) -> Expr {
        let Variable { ty, offset, writable, .. } = variable;
        let (code, base) = match variable.level.map(|level| self.level() - level) {
            None => (Vec::new(), Base::Global),
            Some(0) => (Vec::new(), Base::Frame),
            Some(levels) => (vec![Op::Frame(levels as u8)], Base::Computed),
        };
        let place = Place { base, offset, writable, on_heap: false };
        if !variable.by_reference {
            return Expr::at(ty, code, place);
        }
        let address = place.load(code, Width::U32);
        Expr::at(ty, address, Place { base: Base::Computed, offset: 0, ..place })
    }
}
