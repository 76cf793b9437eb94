//! What `test` has found.

use super::runs::quoted;
use crate::{Console, Shell};
use checker::Verdict;
use js::outgoing;
use macro_rules_attribute::apply;
use protocol::words::message;

/// The report, which is also the JSON.
#[apply(outgoing!)]
#[derive(Debug)]
pub struct Tested {
    pub verdict: Verdict,
    pub causes: Vec<String>,
    pub failure: Option<FailedCase>,
    pub link: String,
    /// The findings, on several lines.
    pub message: String,
}

#[apply(outgoing!)]
#[derive(Debug)]
pub struct FailedCase {
    pub input: String,
    pub expected: String,
    pub got: String,
}

impl Tested {
    pub fn lines(&self, console: &Console<'_, impl Shell>) -> Vec<String> {
        let mut lines: Vec<_> = self.message.lines().map(String::from).collect();
        if let Some(FailedCase { input, expected, got }) = &self.failure {
            lines.push(String::new());
            for (heading, text) in [
                (message!("test-input"), input),
                (message!("test-expected"), expected),
                (message!("test-got"), got),
            ] {
                lines.extend(quoted(heading, text, console.words));
            }
        }
        if self.failure.is_some() || !self.causes.is_empty() {
            lines.push(String::new());
            lines.extend(console.lines_for_link(&self.link));
        }
        lines
    }
}
