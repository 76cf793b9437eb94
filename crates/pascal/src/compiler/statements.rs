//! The statements other than loops.

use super::Compiler;
use super::expr::{Expr, then};
use super::scopes::{Scope, Symbol};
use crate::code::{Op, RealOp, SetOp, StringOp};
use crate::error::{Fault, Result};
use crate::lexer::{Kind, Token};
use crate::types::{Shape, Type};

impl Compiler {
    /// Statements with semicolons between them, and the word that closes them.
    pub(super) fn statements_until(&mut self, closing: &str) -> Result<()> {
        loop {
            self.statement()?;
            if self.accept(closing) {
                return Ok(());
            }
            self.expect(";")?;
        }
    }

    pub(super) fn statement(&mut self) -> Result<()> {
        self.nested(|this| {
            while this.sees_label() {
                this.place_label()?;
            }
            let line = this.token().line;
            let statement = match this.token().text.as_str() {
                ";" | "end" | "until" | "else" | "otherwise" => return Ok(()),
                "begin" => |this: &mut Self, _| this.statements_until("end"),
                "if" => Self::if_statement,
                "case" => Self::case_statement,
                "with" => Self::with_statement,
                "goto" => Self::goto_statement,
                "while" => Self::while_loop,
                "repeat" => Self::repeat_loop,
                "for" => Self::for_loop,
                _ => return this.simple_statement(line),
            };
            this.advance();
            statement(this, line)
        })
    }

    /// An assignment or a call.
    fn simple_statement(&mut self, line: u32) -> Result<()> {
        if self.jump_statement(line)? {
            return Ok(());
        }
        let (start, is_name) = (self.at, self.sees_name());
        let left = self.factor()?;
        let code = if self.accept(":=") {
            let target = self.changeable(left)?;
            let value = self.expression_for(target.ty)?;
            self.assignment(target, value)?
        } else if ["+=", "-=", "*=", "/="].iter().any(|operator| self.sees(operator)) {
            let (operator, target) = (self.advance().text, self.changeable(left)?);
            let operand = self.expression()?;
            let value = self.binary(&operator[..1], target.clone(), operand)?;
            self.assignment(target, value)?
        } else if let Some(call) = self.discarded(left, is_name)? {
            call
        } else {
            // Free Pascal objects only after the whole expression, as in `x = 1`.
            self.at = start;
            self.expression()?;
            return Err(Fault::Unexpected
                .about(&self.tokens[start].spelling)
                .on(self.token().line));
        };
        self.emit(code, line);
        Ok(())
    }

    /// The code of a call whose result is not used, or none if the expression is not a call.
    fn discarded(&mut self, mut call: Expr, is_name: bool) -> Result<Option<Vec<Op>>> {
        if let (Shape::Routine(signature), Some(_)) = (self.types()[call.ty].shape, call.as_place())
        {
            call = self.call_variable(call, signature)?;
        }
        let is_call = call.code.last().is_some_and(|op| {
            op.has_effects() || matches!(op, Op::File(_) | Op::Real(_) | Op::String(_))
        });
        let drop = match self.types()[call.ty].shape {
            Shape::Nothing => return Ok(Some(call.code)),
            _ if !(is_call || is_name && self.last_token().text == ")") => return Ok(None),
            Shape::Real(_) => Op::Real(RealOp::Drop),
            Shape::Set(_) => Op::Set(SetOp::Drop),
            Shape::ShortString(_) | Shape::LongString => Op::String(StringOp::Drop),
            _ => Op::Drop,
        };
        Ok(Some(then(self.load(call), [drop])))
    }

    /// Reads a condition, and gives the jump that is taken if it does not hold.
    pub(super) fn condition(&mut self) -> Result<usize> {
        let line = self.token().line;
        let code = self.typed_expression(Type::BOOLEAN)?;
        self.emit(code, line);
        Ok(self.emit_jump(Op::JumpIf(false, 0), line))
    }

    /// A chain of `else if` is a loop here, so that its length does not count as nesting.
    fn if_statement(&mut self, _: u32) -> Result<()> {
        let mut ends = Vec::new();
        loop {
            let skip = self.condition()?;
            self.expect("then")?;
            self.statement()?;
            if !self.accept("else") {
                ends.push(skip);
                break;
            }
            ends.push(self.emit_jump_to_end());
            self.land([skip]);
            if !self.accept("if") {
                self.statement()?;
                break;
            }
        }
        self.land(ends);
        Ok(())
    }

    fn case_statement(&mut self, line: u32) -> Result<()> {
        let selector = self.expression()?;
        if !self.types().is_string(selector.ty) {
            self.ordinal_of(selector.ty)?;
        }
        // Unlike a comparison, a `case` does not trust the range of a subrange.
        let range = self.types().ordinal(selector.ty).filter(|range| range.family == Type::INT64);
        let ty = range.map_or(selector.ty, |range| Type::integer(range.width));
        let (code, selector) = self.spill(Expr { ty, ..selector })?;
        self.emit(code, line);
        self.expect("of")?;
        let (mut ends, mut taken) = (Vec::new(), Vec::new());
        loop {
            let matches = self.list(|this| this.case_label(&selector, &mut taken, line))?;
            self.expect(":")?;
            let skip = self.emit_jump(Op::Jump(0), line);
            self.land(matches);
            self.statement()?;
            ends.push(self.emit_jump_to_end());
            self.land([skip]);
            let is_last =
                |this: &Self| ["else", "otherwise", "end"].iter().any(|word| this.sees(word));
            if !is_last(self) {
                self.expect(";")?;
            }
            while self.accept(";") {}
            if is_last(self) {
                break;
            }
        }
        if !self.accept("end") {
            self.advance();
            self.statements_until("end")?;
        }
        self.land(ends);
        Ok(())
    }

    /// Reads a value or a range, and gives the jump that is taken if the selector matches it.
    fn case_label(
        &mut self,
        selector: &Expr,
        taken: &mut Vec<(i128, i128)>,
        line: u32,
    ) -> Result<usize> {
        let (spelling, low) = (self.token().spelling.clone(), self.case_value(selector.ty)?);
        let high = if self.accept("..") { Some(self.case_value(selector.ty)?) } else { None };
        if let (Some(low), Some(high)) =
            (low.as_ordinal(), high.as_ref().unwrap_or(&low).as_ordinal())
        {
            if taken.iter().any(|&(from, to)| from <= high && low <= to) {
                return Err(Fault::Duplicate.about(spelling));
            }
            taken.push((low, high));
        }
        let test = match high {
            None => self.binary("=", selector.clone(), low)?,
            Some(high) => {
                let above = self.binary(">=", selector.clone(), low)?;
                let below = self.binary("<=", selector.clone(), high)?;
                self.binary("and", above, below)?
            }
        };
        self.emit(self.load(test), line);
        Ok(self.emit_jump(Op::JumpIf(true, 0), line))
    }

    fn case_value(&mut self, ty: Type) -> Result<Expr> {
        let value = self.constant(Self::expression)?;
        self.convert(value, ty)
    }

    fn with_statement(&mut self, line: u32) -> Result<()> {
        let outer = self.scopes.len();
        self.list(|this| {
            let record = this.expression()?;
            if this.types()[record.ty].shape != Shape::Record {
                return Err(this.not_applicable("with", record.ty));
            }
            let (code, record) = this.pin(record)?;
            this.emit(code, line);
            let fields = this.types()[record.ty].fields.iter();
            let scope: Scope = fields
                .map(|field| {
                    (field.name.clone(), Symbol::Expr(record.clone().part(field.ty, field.offset)))
                })
                .collect();
            this.scopes.push(scope);
            Ok(())
        })?;
        self.expect("do")?;
        self.statement()?;
        self.scopes.truncate(outer);
        Ok(())
    }

    fn sees_label(&self) -> bool {
        let token = self.token();
        self.sees_next(":")
            && (matches!(token.kind, Kind::Integer(_))
                || matches!(self.find(&token.text), Some(Symbol::Label(_))))
    }

    fn own_label(&mut self) -> Result<Token> {
        let label = self.label()?;
        match self.look_up(&label)? {
            Symbol::Label(level) if level == self.level() => Ok(label),
            Symbol::Label(_) => Err(Fault::Lacking.about(format!("goto {}", label.spelling))),
            _ => Err(Fault::Unexpected.about(label.spelling)),
        }
    }

    fn place_label(&mut self) -> Result<()> {
        let (label, here) = (self.own_label()?, self.here());
        if self.body().labels.iter().any(|(name, _)| *name == label.text) {
            return Err(Fault::Duplicate.about(label.spelling));
        }
        self.body().labels.push((label.text, here));
        self.expect(":")
    }

    fn goto_statement(&mut self, line: u32) -> Result<()> {
        let goto = (self.own_label()?, self.emit_jump(Op::Jump(0), line));
        self.body().gotos.push(goto);
        Ok(())
    }
}
