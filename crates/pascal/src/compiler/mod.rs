//! The compiler. It reads the tokens once, checks types as it goes, and writes instructions.
//! This file has its state, the reading of tokens, and the program as a whole.

mod calls;
mod conversions;
mod declarations;
mod expr;
mod expressions;
mod loops;
mod operators;
mod optimiser;
mod ordinals;
mod routines;
mod scopes;
mod selectors;
mod signatures;
mod standard;
mod statements;
mod type_syntax;
mod units;

use crate::code::{FIRST_ADDRESS, Layout, Op, Program, Routine};
use crate::directives::Switches;
use crate::error::{Error, Fault, Result};
use crate::lexer::{self, Kind, Token};
use crate::types::{Type, Types};
use routines::Body;
use scopes::{Scope, Symbol};
use signatures::Signature;
use units::Unit;

/// The parser is recursive, and has to fit in wasm's stack.
const DEEPEST_NESTING: u32 = 100;

/// Where the parser cannot go on and finds one of these, the program may well be right.
const BEYOND_SCHOOL: &str = "absolute as asm bitpacked class constructor cvar deprecated \
    destructor experimental exports external file generic inherited interface is library object \
    operator platform property raise resourcestring specialize threadvar try unimplemented unit **";

struct Compiler {
    tokens: Vec<Token>,
    at: usize,
    nesting: u32,
    program: Program,
    /// The units first, and the innermost last.
    scopes: Vec<Scope>,
    /// The main program, and the routines that are open within it.
    bodies: Vec<Body>,
    signatures: Vec<Signature>,
    units: Vec<&'static Unit>,
    /// In a `type` section, the pointer types whose targets may be declared later in it.
    open_pointers: Option<Vec<(Type, Token)>>,
    in_unit: bool,
}

/// Compiles a program, or gives the first error in it.
pub fn compile(source: &str) -> Result<Program> {
    let program = Program {
        code: Vec::new(),
        lines: Vec::new(),
        routines: vec![Routine::default()],
        globals: Layout { size: FIRST_ADDRESS, variables: Vec::new() },
        types: Types::standard()?,
        strings: Vec::new(),
        reals: Vec::new(),
    };
    let mut compiler = Compiler {
        tokens: lexer::tokens(source),
        at: 0,
        nesting: 0,
        program,
        scopes: Vec::new(),
        bodies: vec![Body::default()],
        signatures: Vec::new(),
        units: Vec::new(),
        open_pointers: None,
        in_unit: false,
    };
    compiler.whole_program().map_err(|error| error.on(compiler.last_line()))?;
    optimiser::optimise(&mut compiler.program.code);
    Ok(compiler.program)
}

impl Compiler {
    fn whole_program(&mut self) -> Result<()> {
        let mut own_names = Vec::new();
        if self.accept("program") {
            // The name is taken as that of a unit is, but it has no scope to look into.
            own_names.push((self.name()?, Symbol::Unit(usize::MAX)));
            while self.accept(".") {
                own_names.clear();
                self.name()?;
            }
            if self.accept("(") {
                self.list(Self::name)?;
                self.expect(")")?;
            }
            self.expect(";")?;
        }
        self.use_system()?;
        if self.accept("uses") {
            own_names.extend(self.list(Self::use_named_unit)?);
            self.expect(";")?;
        }
        self.scopes.push(Scope::default());
        for (name, symbol) in own_names {
            self.declare(&name, symbol)?;
        }
        self.block()
    }

    fn token(&self) -> &Token {
        &self.tokens[self.at]
    }

    fn advance(&mut self) -> Token {
        let token = self.token().clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    fn last_token(&self) -> &Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    fn last_line(&self) -> u32 {
        self.last_token().line
    }

    fn switches(&self) -> Switches {
        self.last_token().switches
    }

    fn sees(&self, text: &str) -> bool {
        self.token().text == text
    }

    /// Looks at the token after the current one.
    fn sees_next(&self, text: &str) -> bool {
        self.tokens.get(self.at + 1).is_some_and(|token| token.text == text)
    }

    fn sees_name(&self) -> bool {
        self.token().kind == Kind::Name
    }

    fn accept(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        if seen {
            self.advance();
        }
        seen
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.accept(text) { Ok(()) } else { Err(self.expected(text)) }
    }

    fn name(&mut self) -> Result<Token> {
        if self.sees_name() { Ok(self.advance()) } else { Err(self.misplaced(Fault::NameExpected)) }
    }

    fn expected(&self, text: &str) -> Error {
        self.syntax_error(Fault::Expected.of(text, &self.token().spelling))
    }

    fn misplaced(&self, fault: Fault) -> Error {
        self.syntax_error(fault.about(&self.token().spelling))
    }

    fn syntax_error(&self, error: Error) -> Error {
        let token = self.token();
        match &token.kind {
            Kind::Stop(stop) => stop.clone(),
            _ if BEYOND_SCHOOL.split(' ').any(|word| word == token.text) => {
                Fault::Lacking.about(&token.text)
            }
            _ => error,
        }
        .on(token.line)
    }

    /// One or more items, with commas between them.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Every recursion of the parser goes through here.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == DEEPEST_NESTING {
            return Err(Fault::TooLarge.into());
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    fn types(&self) -> &Types {
        &self.program.types
    }

    fn type_name(&self, ty: Type) -> &str {
        &self.types()[ty].name
    }

    fn emit(&mut self, code: impl IntoIterator<Item = Op>, line: u32) {
        self.program.code.extend(code);
        self.program.lines.resize(self.program.code.len(), if self.in_unit { 0 } else { line });
    }

    /// Emits a jump past the other branches. It is no statement, so it has the line of the one before.
    fn emit_jump_to_end(&mut self) -> usize {
        self.emit_jump(Op::Jump(0), self.program.lines.last().copied().unwrap_or(0))
    }

    fn here(&self) -> usize {
        self.program.code.len()
    }

    /// Emits a jump whose target is not yet known, and gives its position.
    fn emit_jump(&mut self, jump: Op, line: u32) -> usize {
        self.emit([jump], line);
        self.here() - 1
    }

    fn aim(&mut self, jump: usize, target: usize) {
        if let Op::Jump(distance) | Op::JumpIf(_, distance) | Op::Next { distance, .. } =
            &mut self.program.code[jump]
        {
            *distance = target as i32 - jump as i32 - 1;
        }
    }

    /// Makes jumps go to the next instruction that is emitted.
    fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        for jump in jumps {
            self.aim(jump, self.here());
        }
    }
}
