//! Has a program that Clang has built, unoptimised and with debug information, tell each of its lines,
//! calls and writes. The hooks that it then calls are in `engines/clang/hooks.c`, which is linked in.
//!
//! No function or type is added, so only the section with the code changes.

mod code;
mod debug;
mod types;

use rustc_hash::FxHashMap;
use std::error::Error;
use trace::symbols::Symbols;
use wasm_encoder::{CodeSection, Module, RawSection};
use wasmparser::{DataKind, ExternalKind, Operator, Parser, Payload, TypeRef};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Instrumented {
    pub wasm: Vec<u8>,
    pub symbols: Symbols,
    /// The address and the length of all memory that does not start as zero.
    pub data: Vec<(u32, u32)>,
}

pub fn instrument(wasm: &[u8]) -> Result<Instrumented> {
    let (mut sections, mut debug_sections) = (Vec::new(), FxHashMap::default());
    let (mut names, mut bodies, mut data) = (FxHashMap::default(), Vec::new(), Vec::new());
    let (mut imported, mut code_start) = (0, 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        sections.extend(payload.as_section().filter(|(id, _)| *id != 0));
        match payload {
            Payload::CustomSection(one) => _ = debug_sections.insert(one.name(), one.data()),
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    if let TypeRef::Func(_) = import.ty {
                        names.insert(import.name, imported);
                        imported += 1;
                    }
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind != ExternalKind::Memory {
                        names.insert(export.name, export.index);
                    }
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    if let DataKind::Active { offset_expr, .. } = segment.kind
                        && let Operator::I32Const { value } =
                            offset_expr.get_operators_reader().read()?
                    {
                        data.push((value as u32, segment.data.len() as u32));
                    }
                }
            }
            _ => {}
        }
    }
    let (symbols, own) = debug::read(&debug_sections)?;
    let (hooks, mut code) = (code::Hooks(names), CodeSection::new());
    for (index, body) in (imported..).zip(&bodies) {
        let start = body.range().start - code_start;
        match hooks.has(index) {
            true => code.raw(body.as_bytes()),
            false => code.raw(&code::rewrite(wasm, body, code_start, own.get(&start), &hooks)?),
        };
    }
    let mut module = Module::new();
    for (id, range) in sections {
        match range.start == code_start {
            true => module.section(&code),
            false => module.section(&RawSection { id, data: &wasm[range] }),
        };
    }
    Ok(Instrumented { wasm: module.finish(), symbols, data })
}
