//! Puts the calls of the hooks into one function.

use crate::Result;
use crate::debug::OwnFunction;
use rustc_hash::FxHashMap;
use wasm_encoder::InstructionSink;
use wasmparser::{FunctionBody, Operator};

/// The indexes of what the program imports and exports, by name.
pub struct Hooks<'a>(pub FxHashMap<&'a str, u32>);

impl Hooks<'_> {
    fn index(&self, name: &str) -> Result<u32> {
        Ok(*self.0.get(name).ok_or_else(|| format!("{name} is not linked in"))?)
    }

    /// Whether a function is one of them.
    pub fn has(&self, index: u32) -> bool {
        self.0.iter().any(|(name, &own)| own == index && name.starts_with("hook_"))
    }
}

/// The hook that does what `operator` does and tells of it, and the offset that it adds to the address.
fn writing(operator: &Operator) -> Option<(&'static str, u64)> {
    Some(match operator {
        Operator::I32Store8 { memarg } => ("hook_i32_8", memarg.offset),
        Operator::I32Store16 { memarg } => ("hook_i32_16", memarg.offset),
        Operator::I32Store { memarg } => ("hook_i32", memarg.offset),
        Operator::I64Store8 { memarg } => ("hook_i64_8", memarg.offset),
        Operator::I64Store16 { memarg } => ("hook_i64_16", memarg.offset),
        Operator::I64Store32 { memarg } => ("hook_i64_32", memarg.offset),
        Operator::I64Store { memarg } => ("hook_i64", memarg.offset),
        Operator::F32Store { memarg } => ("hook_f32", memarg.offset),
        Operator::F64Store { memarg } => ("hook_f64", memarg.offset),
        Operator::MemoryCopy { .. } => ("hook_copy", 0),
        Operator::MemoryFill { .. } => ("hook_fill", 0),
        _ => return None,
    })
}

/// The library's functions only tell their writes. `own` is set for those of the program.
pub fn rewrite(
    wasm: &[u8],
    body: &FunctionBody,
    code_start: usize,
    own: Option<&OwnFunction>,
    hooks: &Hooks,
) -> Result<Vec<u8>> {
    let (mut operators, stack) = (body.get_operators_reader()?, hooks.index("__stack_pointer")?);
    let mut code = wasm[body.range().start..operators.original_position()].to_vec();
    if own.is_some() {
        InstructionSink::new(&mut code).global_get(stack).call(hooks.index("reserve")?);
    }
    let (mut line, mut is_line_due, mut has_entered) = (0, false, false);
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        let mut sink = InstructionSink::new(&mut code);
        if let Some(own) = own.filter(|own| start - code_start >= own.body_start) {
            let address = start - code_start;
            if !std::mem::replace(&mut has_entered, true) {
                sink.i32_const(own.index as i32);
                match own.frame {
                    Some(local) => sink.local_get(local),
                    None => sink.i32_const(0),
                };
                sink.call(hooks.index("enter")?);
            }
            for anchor in own.anchors.iter().filter(|one| one.from.max(own.body_start) == address) {
                sink.i32_const(anchor.number as i32).local_get(anchor.local);
                sink.call(hooks.index("anchor")?);
            }
            if let Some(&next) = own.lines.get(&address) {
                (line, is_line_due) = (next, true);
            }
            match operator {
                // A branch may land here from another line.
                Operator::Loop { .. } | Operator::End if !operators.eof() => is_line_due = true,
                Operator::Block { .. } => {}
                _ if is_line_due && line > 0 => {
                    sink.i32_const(line as i32).call(hooks.index("line")?);
                    is_line_due = false;
                }
                _ => {}
            }
            match operator {
                Operator::Call { .. } | Operator::CallIndirect { .. } => {
                    sink.global_get(stack).call(hooks.index("hook_calling")?);
                }
                Operator::Return => _ = sink.call(hooks.index(own.leaving)?),
                Operator::End if operators.eof() => _ = sink.call(hooks.index(own.leaving)?),
                _ => {}
            }
        }
        if let Some((hook, offset)) = writing(&operator) {
            sink.i32_const(offset as i32).i32_const(own.is_some().into()).call(hooks.index(hook)?);
            continue;
        }
        code.extend(&wasm[start..operators.original_position()]);
        if matches!(operator, Operator::Loop { .. }) && own.is_some() {
            InstructionSink::new(&mut code).call(hooks.index("turn")?);
        }
    }
    Ok(code)
}
