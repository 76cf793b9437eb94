//! Learners' programs, from their text to the verdict as it is worded. Those that run are in Pascal.

#[path = "../../../../tests/common/engine.rs"]
mod engine;

mod class;
mod forms;
mod reading;
mod verdicts;
mod watching;

use protocol::files::{Content, Text, Upload};
use protocol::review::program::{self, CheckedProgram};
use protocol::words::Language;
use solver::job::finish;
use tester::Assignment;
// The engine that all the crates' tests share knows this crate by its short name.
extern crate chessboard_tester as tester;

const QUEENS: &str = include_str!("../../../../tests/data/learners/dame.pas");
const KNIGHT: &str = include_str!("../../../../tests/data/learners/cal.pas");
const REACH: &str = include_str!("../../../../tests/data/learners/reach.pas");

fn upload(name: &str, text: &str) -> Upload {
    Upload { name: name.into(), content: Content::Text(Text::new(text.to_string())) }
}

/// `source` with each first text replaced by the second.
#[track_caller]
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.into(), |text: String, (old, new)| {
        assert!(text.contains(old), "{old} is not there");
        text.replace(old, new)
    })
}

fn checked_as(source: &str, asked: &Assignment) -> Result<CheckedProgram, String> {
    let file = upload("", source);
    let report = finish(program::report(&file, asked, Language::En, None, &engine::PascalOnly));
    report.checked(Language::En).map_err(|refusal| refusal.to_string())
}

/// `verdict` is its name, or `refused`.
#[track_caller]
fn assert_gets(source: &str, asked: &Assignment, verdict: &str, phrases: &[&str]) {
    let (got, said) = match checked_as(source, asked) {
        Ok(found) => (format!("{:?}", found.verdict).to_lowercase(), found.message),
        Err(refusal) => ("refused".into(), refusal),
    };
    let says_all = phrases.iter().all(|phrase| said.contains(phrase));
    assert!(got == verdict && says_all, "{got}, and {phrases:?} in:\n{said}");
}

#[track_caller]
fn assert_is(source: &str, verdict: &str, phrases: &[&str]) {
    assert_gets(source, &Assignment::default(), verdict, phrases);
}
