//! Procedures and functions: their declarations, and the code that opens and closes their bodies.

use super::Compiler;
use super::calls::{Callee, Target};
use super::expr::{Place, then};
use super::loops::Loop;
use super::scopes::{Scope, Symbol, Variable};
use super::signatures::{Parameter, Passing, Signature};
use super::units::instruction_of;
use crate::code::{FRAME_HEADER, Layout, MemoryOp, Op, Routine};
use crate::directives::Mode;
use crate::error::{Fault, Result};
use crate::lexer::Token;
use crate::types::{Shape, Type};

/// These follow a heading, and change nothing that a program can see.
const HARMLESS_DIRECTIVES: [&str; 8] =
    ["inline", "overload", "register", "cdecl", "stdcall", "far", "near", "noreturn"];
const LACKING_DIRECTIVES: [&str; 9] = [
    "assembler",
    "interrupt",
    "alias",
    "public",
    "export",
    "pascal",
    "safecall",
    "nostackframe",
    "local",
];

/// A routine, or the main program, while it is being compiled.
#[derive(Default)]
pub struct Body {
    pub routine: u32,
    pub name: String,
    pub result: Option<Variable>,
    /// Runs first: it takes the arguments, and gives variables their first values.
    pub entry: Vec<Op>,
    /// Runs last: it hands the result over.
    exit: Vec<Op>,
    /// The variables of the frame that own memory on the heap.
    pub managed: Vec<Variable>,
    /// The routines in it that are declared `forward`, and still have no body.
    announced: Vec<(u32, Token)>,
    /// The jumps of `exit`.
    pub exits: Vec<usize>,
    pub loops: Vec<Loop>,
    /// The variables of the open `for` loops, with their names.
    pub counters: Vec<(Place, String)>,
    pub labels: Vec<(String, usize)>,
    pub gotos: Vec<(Token, usize)>,
}

impl Compiler {
    pub(super) fn body(&mut self) -> &mut Body {
        self.bodies.last_mut().expect("the main program is open")
    }

    pub(super) fn open_routine(&mut self) -> &mut Routine {
        let routine = self.body().routine as usize;
        &mut self.program.routines[routine]
    }

    /// Declarations, and the statements between `begin` and `end`.
    pub(super) fn block(&mut self) -> Result<()> {
        self.declarations()?;
        let (line, routine) = (self.token().line, self.body().routine as usize);
        self.expect("begin")?;
        self.open_routine().start = self.here();
        if routine == 0 {
            self.open_routine().line = line;
        }
        let entry = std::mem::take(&mut self.body().entry);
        self.emit(entry, line);
        self.open_routine().first_statement = self.here();
        self.statements_until("end")?;
        if routine == 0 {
            self.expect(".")?;
        }
        if let Some((_, name)) = self.body().announced.first() {
            return Err(Fault::Undefined.about(&name.spelling).on(name.line));
        }
        let Body { exit, managed, exits, labels, gotos, .. } = std::mem::take(self.body());
        for (label, jump) in gotos {
            let target = labels.iter().find(|(name, _)| *name == label.text);
            self.aim(jump, target.ok_or_else(|| Fault::Undefined.about(label.spelling))?.1);
        }
        self.land(exits);
        let mut code = exit;
        code.extend(managed.into_iter().flat_map(|variable| self.release(variable)));
        code.extend(if routine == 0 { vec![Op::Constant(0), Op::Halt] } else { vec![Op::Return] });
        self.emit(code, self.last_line());
        Ok(())
    }

    fn release(&self, variable: Variable) -> Vec<Op> {
        then(self.place_of(variable).address(), [Op::Memory(MemoryOp::Release(variable.ty))])
    }

    /// The word `procedure` or `function` has been read.
    pub(super) fn routine(&mut self, is_function: bool) -> Result<()> {
        let name = self.name()?;
        let is_bare = self.sees(";");
        let earlier = match self.scope().get(&name.text) {
            Some(Symbol::Routines(callees)) => callees.clone(),
            _ => Vec::new(),
        };
        // In Borland's modes, the body of an announced routine need not repeat its heading.
        let announced = earlier.iter().find(|&&callee| self.announcement(callee).is_some());
        let mut signature = match announced.filter(|_| is_bare && name.switches.mode.is_borland()) {
            Some(callee) => self.signatures[callee.signature].clone(),
            None => self.signature(is_function)?,
        };
        self.expect(";")?;
        let directives = self.routine_directives()?;
        let has = |word: &str| directives.iter().any(|directive| directive == word);
        signature.has_unseen_overloads = self.in_unit
            || has("overload") && earlier.is_empty() && self.find(&name.text).is_some();
        self.signatures.push(signature.clone());

        let (number, level) = (self.signatures.len() - 1, self.level());
        let twin = earlier.iter().find(|callee| {
            self.signatures[callee.signature].has_parameters_like(&signature, self.types())
        });
        let routine = match twin.map(|&twin| (twin, self.announcement(twin))) {
            Some((twin, Some(position)))
                if !has("forward")
                    && self.signatures[twin.signature].is_repeated_by(&signature, self.types()) =>
            {
                self.body().announced.remove(position).0
            }
            Some(_) => return Err(Fault::Duplicate.about(&name.spelling).on(name.line)),
            None => {
                let routine = self.program.routines.len() as u32;
                let target = if has("external") {
                    Target::Instruction(instruction_of(&name.text))
                } else {
                    Target::Routine { routine, level }
                };
                self.program.routines.push(Routine {
                    frame: Layout { size: FRAME_HEADER, variables: Vec::new() },
                    ..Routine::default()
                });
                if !earlier.is_empty() {
                    self.scope().remove(&name.text);
                }
                let callees = earlier.into_iter().chain([Callee { signature: number, target }]);
                self.declare(&name, Symbol::Routines(callees.collect()))?;
                routine
            }
        };
        if has("forward") {
            self.body().announced.push((routine, name));
        } else if !has("external") {
            self.nested(|this| this.routine_body(routine, &name, &signature))?;
        }
        Ok(())
    }

    fn announcement(&self, callee: Callee) -> Option<usize> {
        let Target::Routine { routine, .. } = callee.target else { return None };
        self.bodies[self.level()].announced.iter().position(|&(announced, _)| announced == routine)
    }

    fn routine_directives(&mut self) -> Result<Vec<String>> {
        let mut directives = Vec::new();
        loop {
            let word = self.token().text.as_str();
            if LACKING_DIRECTIVES.contains(&word) || word == "[" {
                return Err(Fault::Lacking.about(word).on(self.token().line));
            }
            if !(HARMLESS_DIRECTIVES.contains(&word)
                || word == "forward"
                || word == "external" && self.in_unit)
            {
                return Ok(directives);
            }
            directives.push(self.advance().text);
            self.accept(";");
        }
    }

    fn routine_body(&mut self, routine: u32, name: &Token, signature: &Signature) -> Result<()> {
        self.bodies.push(Body { routine, name: name.text.clone(), ..Body::default() });
        self.scopes.push(Scope::default());
        if signature.result != Type::NOTHING {
            self.result_variable(signature.result)?;
        }
        for parameter in &signature.parameters {
            self.receive(parameter)?;
        }
        let line = if self.in_unit { 0 } else { name.line };
        let result = self.body().result.map(|result| result.named(name));
        let open = self.open_routine();
        (open.name, open.line, open.result) = (name.spelling.clone(), line, result);
        open.parameters = open.variables.len();
        if let Some(result) = self.body().result {
            self.name_result(name, result)?;
        }
        self.block()?;
        self.scopes.pop();
        self.bodies.pop();
        self.expect(";")
    }

    fn result_variable(&mut self, ty: Type) -> Result<()> {
        let result = self.allocate(ty, false)?;
        let mut exit = self.load(self.place_of(result));
        if self.types().is_block(ty) {
            let destination = self.receive_value(Type::POINTER)?;
            exit.extend(self.store(self.place_of(Variable {
                ty,
                by_reference: true,
                ..destination
            })));
        }
        (self.body().result, self.body().exit) = (Some(result), exit);
        Ok(())
    }

    /// Outside Borland's modes, nothing in a function may have its name.
    fn name_result(&mut self, name: &Token, result: Variable) -> Result<()> {
        let mode = name.switches.mode;
        if matches!(mode, Mode::Fpc | Mode::ObjFpc) {
            let own = self.scopes[self.scopes.len() - 2][&name.text].clone();
            self.declare(name, own)?;
        }
        if mode.is_object_pascal() {
            self.scope().entry("result".into()).or_insert(Symbol::Variable(result));
        }
        Ok(())
    }

    /// Takes the next argument into a variable of the frame.
    fn receive_value(&mut self, ty: Type) -> Result<Variable> {
        let variable = self.allocate(ty, false)?;
        let code = self.store(self.place_of(variable));
        self.body().entry.extend(code);
        Ok(variable)
    }

    fn receive(&mut self, parameter: &Parameter) -> Result<()> {
        let &Parameter { ref name, ty, passing, .. } = parameter;
        let variable = if let Shape::OpenArray(element) = self.types()[ty].shape {
            let variable = self.allocate(ty, false)?;
            let [address, length] =
                [0, 8].map(|offset| self.store(self.place_of(variable).part(Type::INT64, offset)));
            let copy = (passing == Passing::Value)
                .then_some(Op::Memory(MemoryOp::CopyOpenArray(variable.offset, element)));
            self.body().entry.extend(then(then(address, length), copy));
            variable
        } else if parameter.is_by_reference(self.types()) {
            Variable { ty, by_reference: true, ..self.receive_value(Type::CARDINAL)? }
        } else {
            self.receive_value(ty)?
        };
        if passing == Passing::Out && self.types()[ty].managed {
            let code = self.release(variable);
            self.body().entry.extend(code);
        }
        self.declare(
            name,
            Symbol::Variable(Variable { writable: passing != Passing::Constant, ..variable }),
        )
    }
}
