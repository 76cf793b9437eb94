//! Runs the user's program, and says what became of it.

use crate::{Bounds, Console, ProgramEnd, ProgramRun, Result, Shell};
use checker::text::clipped;
use protocol::progress::Measure;
use protocol::words::{Message, Words, message};

/// Runs the program once. Only a program that does not start is refused.
pub(super) async fn run_program(
    console: &Console<'_, impl Shell>,
    input: &str,
    bounds: Bounds,
) -> Result<ProgramRun> {
    let work = console.work(message!("test-work"), Measure::Unspecified);
    let run = console.shell.run_program(input, bounds, work).await?;
    match run.ending {
        ProgramEnd::NotStarted { program, code } => {
            Err(message!("test-not-started", program = program, code = code))
        }
        _ => Ok(run),
    }
}

/// Refuses a program that seems to expect another `input`, and shows what became of it.
pub(super) fn unfed(
    run: &ProgramRun,
    input: &str,
    form: Message,
    fault: Option<Message>,
    words: Words,
) -> Message {
    let mut lines = vec![words.text(form)];
    lines.extend(quoted(message!("test-sent"), input, words));
    lines.extend(quoted(message!("test-got"), &start_of(&run.output), words));
    lines.extend(fault.map(|fault| words.text(fault)));
    lines.extend(last_words(run, words));
    message!("test-unfed", details = lines.join("\n"))
}

/// What went wrong, unless it ended well.
pub(super) fn fault(run: &ProgramRun, bounds: Bounds) -> Option<Message> {
    Some(match &run.ending {
        ProgramEnd::Exited(0.0) | ProgramEnd::NotStarted { .. } => return None,
        ProgramEnd::Exited(code) => message!("test-exited", code = code.to_string()),
        ProgramEnd::Signalled(signal) => message!("test-signalled", signal = signal.as_str()),
        ProgramEnd::TimedOut => message!("test-timed-out", seconds = bounds.seconds),
        ProgramEnd::Flooded => message!("test-flooded", megabytes = bounds.bytes >> 20),
    })
}

/// A crash usually explains itself on standard error.
pub(super) fn last_words(run: &ProgramRun, words: Words) -> Vec<String> {
    if run.errors.trim().is_empty() {
        Vec::new()
    } else {
        quoted(message!("test-errors"), &run.errors, words)
    }
}

pub(super) fn start_of(output: &str) -> String {
    output.split_inclusive('\n').take(QUOTED_LINES).collect()
}

/// A text of one line stands beside its heading, and a longer one under it.
pub(super) fn quoted(heading: Message, text: &str, words: Words) -> Vec<String> {
    let indented = |line| format!("    {}", clipped(line, SHOWN_SYMBOLS)).trim_end().to_string();
    let mut lines: Vec<_> =
        text.trim_end().trim_start_matches(['\r', '\n']).lines().map(indented).collect();
    if lines.len() > 2 * SHOWN_ENDS + 1 {
        lines.splice(SHOWN_ENDS..lines.len() - SHOWN_ENDS, ["    …".into()]);
    }
    let line = |text: &str| {
        words.text(message!("test-quoted", heading = heading, text = text)).trim_end().into()
    };
    match &lines[..] {
        [] => vec![line(&words.text(message!("test-nothing")))],
        [only] => vec![line(only.trim_start())],
        _ => [line("")].into_iter().chain(lines).collect(),
    }
}

/// Of a longer text, the report shows only so many lines at each end, and so much of each.
pub(super) const SHOWN_ENDS: usize = 6;

pub(super) const SHOWN_SYMBOLS: usize = 200;

/// The JSON quotes no more of an output.
pub(super) const QUOTED_LINES: usize = 1000;
