//! Has a program run, whole or one function at a time, and tells its faults from our engine's.

mod clang;
mod driver;
mod shortcomings;

use crate::engine::{Engine, Ran, Run, Stop, StopKind};
use crate::kit::Transcript;
use crate::limits::{self, Bounds};
use crate::source::SourceLanguage::{self, C, Cpp, Python};
use crate::source::{Function, Outline, Source, tokens};
use crate::{Refusal, Result};
use std::cell::RefCell;
use trace::Scope;

/// A driver prints this line, and after it what the function has returned.
pub const RETURNED: &str = "\n@returned\n";
const MOST_ADAPTATIONS: usize = 8;

/// Where a run starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    Main,
    /// The index is that among the outline's functions. In Python, it may come `after_main`, since
    /// that may set up its globals, or spoil them.
    Function {
        index: usize,
        after_main: bool,
    },
}

impl Entry {
    /// Each function's, with that function.
    pub fn functions(outline: &Outline) -> impl Iterator<Item = (Self, &Function)> {
        let has_both = outline.language == Python && outline.has_main;
        outline.functions.iter().enumerate().flat_map(move |(index, function)| {
            let ways = [false].into_iter().chain(has_both.then_some(true));
            ways.map(move |after_main| (Self::Function { index, after_main }, function))
        })
    }
}

/// What a program was sent, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    /// The name of the function that was called, if not the main program.
    pub function: Option<String>,
    pub input: String,
    pub bounds: Bounds,
    pub ran: Ran,
}

impl Exchange {
    /// The texts that may hold its answer, the likeliest first, each with the name of its file if it is one.
    pub fn texts(&self) -> Vec<(Option<&str>, String)> {
        // At a terminal, the user's Enter ends the prompt's line.
        self.texts_with_prompt(|prompt| {
            format!("{}\n", prompt.strip_suffix('\n').unwrap_or(prompt))
        })
    }

    /// The same for a program that must read before it can answer. Its lines are where they were.
    pub(crate) fn texts_after_reading(&self) -> Vec<(Option<&str>, String)> {
        self.texts_with_prompt(|prompt| "\n".repeat(prompt.lines().count()))
    }

    fn texts_with_prompt(&self, shown: fn(&str) -> String) -> Vec<(Option<&str>, String)> {
        let Ran { output, prompt, files, .. } = &self.ran;
        let (printed, returned) = output.rsplit_once(RETURNED).unwrap_or((output, ""));
        let prompt = prompt.as_deref().filter(|prompt| !prompt.is_empty());
        let printed =
            prompt.map_or(printed.into(), |prompt| printed.replacen(prompt, &shown(prompt), 1));
        let written = files.iter().map(|(name, text)| (Some(name.as_str()), text.clone()));
        let mut texts = Vec::from_iter([(None, returned.into())].into_iter().chain(written));
        texts.push((None, printed));
        texts.retain(|(_, text)| !text.trim().is_empty());
        if texts.is_empty() { vec![(None, String::new())] } else { texts }
    }

    pub fn text(&self) -> String {
        self.texts().swap_remove(0).1
    }

    /// Whether it has run until its time or its memory was used up, which takes a while.
    pub(crate) fn has_hung(&self) -> bool {
        let is_of_stack = self.ran.stop.as_ref().is_some_and(|stop| stop.fault == "stack-overflow");
        self.is(StopKind::Time) || self.is(StopKind::Memory) && !is_of_stack
    }

    /// Whether it has written nothing but a prompt.
    pub fn is_silent(&self) -> bool {
        self.texts_after_reading()[0].1.is_empty()
            && self.ran.prompt.as_deref().is_none_or(|prompt| prompt.lines().count() < 3)
    }

    pub fn is(&self, kind: StopKind) -> bool {
        self.ran.stop.as_ref().is_some_and(|stop| stop.kind == kind)
    }

    /// Whether it has asked for no other input than it got. A function's driver reads to the end.
    pub(crate) fn is_content(&self) -> bool {
        let is_misfed = self.ran.stop.as_ref().is_some_and(Stop::is_of_input);
        self.function.is_some() || !self.ran.wants_more && !is_misfed
    }

    /// Whether a whole answer counts. A crash after it does not matter, nor does waiting for a key.
    pub(crate) fn may_be_whole(&self) -> bool {
        let is_waiting = self.is(StopKind::Time) && self.ran.wants_more;
        self.ran.stop.is_none() || self.is(StopKind::Crash) || is_waiting
    }
}

/// A program under test.
pub(crate) enum Subject<'a> {
    Source {
        source: &'a Source,
        engine: &'a dyn Engine,
        seconds: Option<f64>,
        builds: RefCell<Vec<(Entry, Result<Run>)>>,
        /// No input is sent twice, unless with more time or room.
        known: RefCell<Vec<(Entry, Exchange)>>,
    },
    /// Its runs have been made elsewhere.
    Transcript(&'a Transcript),
}

impl<'a> Subject<'a> {
    /// `seconds` is the user's own limit for a run.
    pub fn new(source: &'a Source, engine: &'a dyn Engine, seconds: Option<f64>) -> Self {
        Self::Source {
            source,
            engine,
            seconds,
            builds: RefCell::default(),
            known: RefCell::default(),
        }
    }

    pub fn outline(&self) -> &'a Outline {
        match self {
            Self::Source { source, .. } => &source.outline,
            Self::Transcript(transcript) => &transcript.outline,
        }
    }

    /// Refuses a program that cannot be built, also if that is by its own error.
    pub async fn run(&self, entry: Entry, input: &str, mut bounds: Bounds) -> Result<Exchange> {
        let function = match entry {
            Entry::Main => None,
            Entry::Function { index, .. } => Some(self.outline().functions[index].name.clone()),
        };
        let (source, engine, seconds, builds, known) = match self {
            Self::Transcript(transcript) => {
                return Ok(Exchange {
                    function,
                    input: input.into(),
                    bounds,
                    ran: transcript.ran(entry, input),
                });
            }
            Self::Source { source, engine, seconds, builds, known } => {
                (source, engine, seconds, builds, known)
            }
        };
        bounds.seconds = seconds.unwrap_or(bounds.seconds);
        let serves = |(own, earlier): &&(Entry, Exchange)| {
            let lacked_time = earlier.is(StopKind::Time) && earlier.bounds.seconds < bounds.seconds;
            let lacked_room =
                earlier.is(StopKind::Output) && earlier.bounds.output_bytes < bounds.output_bytes;
            *own == entry && earlier.input == input && !lacked_time && !lacked_room
        };
        if let Some((_, earlier)) = known.borrow().iter().find(serves) {
            return Ok(earlier.clone());
        }
        let build =
            builds.borrow().iter().find(|build| build.0 == entry).map(|build| build.1.clone());
        let is_new = build.is_none();
        let built = build.unwrap_or_else(|| Ok(first_build(source, entry)))?;
        let (run, ran) = attempt(source, fed(built, input, bounds), *engine).await;
        let ran = shortcomings::refuse_unbuilt(ran, function.is_some());
        if is_new {
            builds.borrow_mut().push((entry, ran.as_ref().map(|_| run).map_err(Clone::clone)));
        }
        let exchange = Exchange { function, input: input.into(), bounds, ran: ran? };
        known.borrow_mut().push((entry, exchange.clone()));
        Ok(exchange)
    }

    /// Has it know runs that were made before, so that one that hangs is not waited for again.
    pub fn recall<'b>(&self, entry: Entry, exchanges: impl Iterator<Item = &'b Exchange>) {
        if let Self::Source { known, .. } = self {
            let hung = exchanges.filter(|exchange| exchange.has_hung());
            known.borrow_mut().extend(hung.map(|exchange| (entry, exchange.clone())));
        }
    }

    /// Makes a run, and has it recorded. One that `is_checked` stops at a bad index.
    pub async fn record(&self, entry: Entry, input: &str, is_checked: bool) -> Option<Ran> {
        let Self::Source { source, engine, builds, .. } = self else { return None };
        let build = builds.borrow().iter().find(|build| build.0 == entry).cloned();
        let built = build.map_or_else(|| Ok(first_build(source, entry)), |build| build.1).ok()?;
        let last_line = source.text.lines().count() as u32;
        let scope =
            Scope { last_line, lines: limits::RECORDED_LINES, bytes: limits::RECORDED_BYTES };
        let run = Run { is_checked, recorded: Some(scope), ..fed(built, input, limits::OWN_RUN) };
        Some(attempt(source, run, *engine).await.1)
    }

    /// A slip in its syntax may be why no main program was found. A bare function is no program, and
    /// so has other errors that say nothing.
    pub async fn compile_error(&self) -> Option<Stop> {
        let Self::Source { source, .. } = self else { return None };
        let Outline { language, has_main, .. } = source.outline;
        let first = tokens::code(&source.text, language).first().copied();
        let is_routine = first.is_some_and(|token| token.is_any("function procedure"));
        if has_main || is_routine || is_clang(language) && !source.text.contains("main") {
            return None;
        }
        match self.run(Entry::Main, "", limits::PROBE).await {
            Err(Refusal::Stopped(stop)) => Some(stop),
            _ => None,
        }
    }

    /// Looks closer at a run in C or C++ that has failed. It gives the first bad index or address, and
    /// refuses a program that `passes` as another compiler may build it: with a wider `long`, or a last `return`.
    pub async fn inspect(
        &self,
        entry: Entry,
        failed: &Exchange,
        passes: impl AsyncFn(Exchange) -> bool,
    ) -> Result<Option<Stop>> {
        let Self::Source { engine, builds, .. } = self else { return Ok(None) };
        let built = builds.borrow().iter().find(|build| build.0 == entry).cloned();
        let Some((_, Ok(built))) = built.filter(|_| is_clang(self.outline().language)) else {
            return Ok(None);
        };
        // One that hangs has long shown a bad index, if it has one.
        let run = fed(
            built,
            &failed.input,
            if failed.is(StopKind::Time) { limits::PROBE } else { failed.bounds },
        );
        let wide = clang::with_wide_long(&run.source).map(|source| ("narrow-long", None, source));
        let returning = clang::with_last_returns(&run.source).into_iter().take(MOST_ADAPTATIONS);
        let returning = returning.map(|(line, source)| ("no-return", Some(line), source));
        for (fault, line, source) in wide.into_iter().chain(returning) {
            let ran = engine.run(Run { source, ..run.clone() }).await;
            if passes(Exchange { ran, ..failed.clone() }).await {
                let stop = Stop { line, ..Stop::new(StopKind::Unsupported, fault, "") };
                return Err(Refusal::Stopped(stop));
            }
        }
        Ok(checked(run, *engine).await)
    }
}

fn is_clang(language: SourceLanguage) -> bool {
    matches!(language, C | Cpp)
}

async fn checked(run: Run, engine: &dyn Engine) -> Option<Stop> {
    let stop = engine.run(Run { is_checked: true, ..run }).await.stop;
    stop.filter(|stop| stop.kind == StopKind::Crash && stop.line.is_some())
}

fn first_build(source: &Source, entry: Entry) -> Run {
    let Outline { language, functions, .. } = &source.outline;
    let text = if is_clang(*language) { clang::adapted(source) } else { source.text.clone() };
    let text = match entry {
        Entry::Main => text,
        Entry::Function { index, after_main } => {
            driver::calling(&text, &source.outline, &functions[index], after_main)
        }
    };
    Run {
        language: *language,
        has_library: *language == Cpp && clang::needs_library(&text),
        source: text,
        is_checked: false,
        input: String::new(),
        files: Vec::new(),
        is_input_in_any_file: true,
        seconds: 0.0,
        output_bytes: 0,
        memory_bytes: limits::MEMORY_BYTES,
        recorded: None,
    }
}

fn fed(built: Run, input: &str, Bounds { seconds, output_bytes }: Bounds) -> Run {
    Run { input: input.into(), seconds, output_bytes, ..built }
}

/// Adapts the program for as long as that gets it past an error of Clang's that GCC would not give.
async fn attempt(source: &Source, mut run: Run, engine: &dyn Engine) -> (Run, Ran) {
    let (first, mut ran) = (run.clone(), engine.run(run.clone()).await);
    for _ in 0..MOST_ADAPTATIONS {
        let error = ran.stop.as_ref().filter(|stop| stop.kind == StopKind::Compile);
        let error = error.filter(|_| is_clang(run.language));
        let Some(next) = error.and_then(|error| clang::after_error(&first, &run, error)) else {
            break;
        };
        run = next;
        ran = engine.run(run.clone()).await;
    }
    ran.stop = ran.stop.map(|stop| shortcomings::classified(stop, source));
    (run, ran)
}

/// Runs the main program with the user's own `input` and `files`.
pub async fn run_once(
    source: &Source,
    input: &str,
    files: Vec<(String, String)>,
    is_input_in_any_file: bool,
    engine: &dyn Engine,
) -> Result<Exchange> {
    let (Outline { language, has_main, functions, .. }, bounds) =
        (&source.outline, limits::OWN_RUN);
    if !language.has_engine() {
        return Err(Refusal::NoEngine(*language));
    }
    // A bare function takes the input for its arguments.
    let function = functions.first().filter(|_| !has_main && !input.trim().is_empty());
    let entry = function.map_or(Entry::Main, |_| Entry::Function { index: 0, after_main: false });
    let run = Run { files, is_input_in_any_file, ..fed(first_build(source, entry), input, bounds) };
    let (run, mut ran) = attempt(source, run, engine).await;
    let is_unplaced = |stop: &&mut Stop| stop.kind == StopKind::Crash && stop.fault != "exit-code";
    if let Some(stop) = ran.stop.as_mut().filter(is_unplaced).filter(|_| is_clang(*language)) {
        if !has_main && function.is_none() {
            return Err(Refusal::NothingToRun);
        }
        *stop = checked(run, engine).await.unwrap_or(stop.clone());
    }
    if function.is_some() {
        ran.output =
            ran.output.strip_prefix(RETURNED).unwrap_or(&ran.output).replace(RETURNED, "\n");
    }
    Ok(Exchange {
        function: function.map(|one| one.name.clone()),
        input: input.into(),
        bounds,
        ran,
    })
}
