//! Turns the checks that the compiler inserts, such as those on indexes, into bare traps.
//!
//! A failed check still stops the program, but no longer builds a message, and the code for that is
//! a good part of the download. `panic!` and `Option::expect` keep their messages.

use walrus::{FunctionKind, Module};

/// Parts of the names of the standard library's functions that report a failed check. A name that
/// a later Rust drops only makes the file larger.
const REPORTERS: [&str; 8] = [
    "panic_bounds_check",
    "panic_const",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "assert_failed",
    "panic_already",
];

pub fn replace_reporters(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if REPORTERS.iter().any(|reporter| name.contains(reporter))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
