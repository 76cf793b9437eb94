//! What runs a program: source, input and files go in, and output, files, an error and any trace come out.

use crate::source::SourceLanguage;
use serde::{Deserialize, Serialize};
use std::pin::Pin;
use trace::{Scope, Trace};

pub type Running<'a> = Pin<Box<dyn Future<Output = Ran> + 'a>>;

/// No run may leave anything behind for the next.
pub trait Engine {
    fn run(&self, run: Run) -> Running<'_>;

    /// How many runs it can have going at once.
    fn cores(&self) -> usize {
        1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub language: SourceLanguage,
    pub source: String,
    /// For C++: whether the whole library is included first, which is precompiled and so is quicker.
    pub has_library: bool,
    /// For C and C++: whether it is to stop at a bad index or address, and name the line.
    pub is_checked: bool,
    pub input: String,
    /// Each with its name.
    pub files: Vec<(String, String)>,
    /// Whether a file that it opens for reading, and that is not there, has the input too.
    pub is_input_in_any_file: bool,
    pub seconds: f64,
    pub output_bytes: u32,
    pub memory_bytes: u32,
    /// Set to have it recorded. It then ends where its trace is cut.
    pub recorded: Option<Scope>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    pub output: String,
    /// What it had printed when it first read its input. `None` if it never did.
    pub prompt: Option<String>,
    /// The start of its standard error.
    pub errors: String,
    /// Those that it has written.
    pub files: Vec<(String, String)>,
    /// The file in which it has found its input, if not on standard input.
    pub read_file: Option<String>,
    /// Whether it has read on past the end of its input.
    pub wants_more: bool,
    /// Whether it has moved the cursor, so that its output is not what a screen would show.
    pub moves_cursor: bool,
    pub stop: Option<Stop>,
    pub trace: Option<Trace>,
}

/// Why a program has not ended well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub kind: StopKind,
    pub line: Option<u32>,
    /// An id that the catalogues know. If it is empty, `detail` is the compiler's or Python's message.
    pub fault: String,
    /// What the fault is about, such as a name or an index, and any second such thing.
    pub detail: String,
    pub other: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StopKind {
    Compile,
    Crash,
    Time,
    Memory,
    Output,
    /// It is our engine that falls short, and the program may be right.
    Unsupported,
}

impl Stop {
    pub fn new(kind: StopKind, fault: &str, detail: &str) -> Self {
        Self { kind, line: None, fault: fault.into(), detail: detail.into(), other: String::new() }
    }

    /// How a run of our interpreter has ended.
    pub fn of_pascal(outcome: &pascal::Outcome) -> Option<Self> {
        let Some(pascal::Error { line, fault, detail, other }) = &outcome.error else {
            let code = Some(outcome.exit_code).filter(|&code| code != 0)?;
            return Some(Self::new(StopKind::Crash, "exit-code", &code.to_string()));
        };
        let kind = match fault.stage() {
            pascal::Stage::Compile => StopKind::Compile,
            pascal::Stage::Unsupported => StopKind::Unsupported,
            pascal::Stage::Crash => StopKind::Crash,
            pascal::Stage::Memory => StopKind::Memory,
            pascal::Stage::Output => StopKind::Output,
            pascal::Stage::Time => StopKind::Time,
        };
        Some(Self {
            line: Some(*line),
            other: other.clone(),
            ..Self::new(kind, fault.into(), detail)
        })
    }

    /// The same place and words, as a shortcoming of our engine.
    pub(crate) fn unsupported(self, fault: &str) -> Self {
        Self { kind: StopKind::Unsupported, fault: fault.into(), ..self }
    }

    /// For a shortcoming of ours: whether it has shown only once the program was running.
    pub fn is_of_running(&self) -> bool {
        const FAULTS: [&str; 6] = [
            "index-out-of-range",
            "stray-memory",
            "evaluation-order",
            "precision",
            "outside",
            "kit-flood",
        ];
        FAULTS.contains(&&*self.fault)
            || self.detail.contains("Error: ") && !self.detail.starts_with("Syntax")
    }

    /// Whether it is how a program ends that is given another input than it expects.
    pub(crate) fn is_of_input(&self) -> bool {
        const SIGNS: [&str; 8] = [
            "EOFError",
            "ValueError: invalid literal",
            "values to unpack",
            "FileNotFoundError",
            "NoSuchElementException",
            "InputMismatchException",
            "FormatException",
            "StopIteration",
        ];
        self.fault == "invalid-number" || SIGNS.iter().any(|sign| self.detail.contains(sign))
    }
}
