//! An interpreter for school Pascal. A program does what Free Pascal's build of it does on x86-64
//! Linux, or is refused by name and line. `docs/pascal.md` lists what is covered.

mod code;
mod compiler;
mod directives;
mod error;
mod lexer;
mod machine;
mod real;
mod symbols;
mod types;

pub use code::Program;
pub use compiler::compile;
pub use error::{Error, Fault, Stage};
use std::collections::BTreeMap;
use trace::{Scope, Trace};

/// What a run is given, and how much it may use.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub input: Vec<u8>,
    /// The only files that there are. Nothing touches a disk.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Whether `reset` of a file that does not exist reads `input`, from its start.
    pub input_in_any_file: bool,
    /// In bytes, of the output and the files together.
    pub most_output: usize,
    /// In bytes, of the global variables and the heap. The stack has 8 MB of its own.
    pub most_memory: usize,
    /// A step is a call, or a turn of a loop.
    pub most_steps: Option<u64>,
    /// Is asked whenever the steps are used up. If it says so, they are granted again.
    pub has_time: Option<fn() -> bool>,
    /// Set to have the run recorded. It then ends where its trace is cut.
    pub recorded: Option<Scope>,
}

/// What a run has left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub output: Vec<u8>,
    /// The files that were written. One that was never closed has only its whole buffers.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The first name that [`Setting::input_in_any_file`] served.
    pub read_file: Option<String>,
    /// What it had written to the console when it first read anything, if it did.
    pub prompt: Option<Vec<u8>>,
    /// Whether it read on where a file or the input had ended.
    pub wants_more: bool,
    /// Whether `gotoxy` placed text, so that the output is not what a screen would show.
    pub places_text: bool,
    /// The argument of `halt`.
    pub exit_code: i32,
    pub error: Option<Error>,
    pub trace: Option<Trace>,
}

impl Program {
    /// Runs the program from its start. No state survives a run.
    pub fn run(&self, setting: &Setting) -> Outcome {
        machine::run(self, setting)
    }
}
