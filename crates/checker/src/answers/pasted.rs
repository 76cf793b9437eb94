//! The lines of a short text, and what those without data state.

use super::findings::{Mismatch, Witness};
use crate::text::claims::{self, Claim, Clarity, deciding};
use crate::text::{Parts, Skipped, Source, Topic, refuse_foreign, scan};
use crate::{Refusal, Result, limits};
use num_bigint::BigInt;
use std::ops::ControlFlow;

#[derive(Clone, Default)]
pub(super) struct Pasted {
    /// Less the blank ones.
    pub lines: Vec<Parts>,
    pub skipped: Skipped,
    claims: Vec<Claim>,
    /// A number that was typed beside the text.
    pub typed: Option<BigInt>,
}

impl Pasted {
    pub async fn of(source: &dyn Source, name: &str) -> Result<Self> {
        limits::check_bytes(source.size(), limits::ANSWER_BYTES)?;
        refuse_foreign(&source.start(), name)?;
        let mut lines = Vec::new();
        scan(source, &mut |parts| {
            lines.extend((!parts.is_blank()).then(|| parts.clone()));
            parts.loss().map_or(Ok(ControlFlow::Continue(())), Err)
        })
        .await?;
        (!lines.is_empty()).then(|| Self { lines, ..Self::default() }).ok_or(Refusal::EmptyText)
    }

    /// Notes what `text`, the words of a line, states about the `topic`.
    pub fn note(&mut self, line: u32, text: &str, topic: Topic) {
        self.claims.extend(claims::read(line, text, topic).claims);
    }

    /// Notes the lines that hold no data. The numbers of the `others` are in order.
    pub fn skip_all_but(&mut self, others: &[u32], topic: Topic) {
        for parts in std::mem::take(&mut self.lines) {
            if others.binary_search(&parts.number).is_err() {
                self.skipped.add(parts.number, parts.line());
                self.note(parts.number, parts.line(), topic);
            }
        }
    }

    /// Holds its numbers to the `truth`, which is -1 for no route. Unless the text `has_data`, it
    /// must have such a number.
    pub fn miscounts(&mut self, truth: i64, has_data: bool) -> Result<Vec<Witness>> {
        // Several bare numbers are something else than an answer and the size.
        let mut bare = self.claims.iter().filter(|claim| claim.clarity == Clarity::Bare);
        if let Some(third) = bare.nth(2) {
            return Err(Refusal::UnclearNumber.on_line(third.line));
        }
        let decided = deciding(&self.claims, |claim| claim.number() == truth.into());
        match (decided, self.claims.last()) {
            (Some(claim), _) => self.skipped.remove(claim.line),
            _ if has_data => {}
            (_, Some(last)) => return Err(Refusal::UnclearNumber.on_line(last.line)),
            _ => return Err(Refusal::NoAnswer),
        }
        let written = decided.map(|claim| (Some(claim.line), claim.number()));
        let given = written.into_iter().chain(self.typed.clone().map(|typed| (None, typed)));
        let witness = |(line, given)| Witness { line, mismatch: Mismatch::Number { given, truth } };
        Ok(given.filter(|given| given.1 != truth.into()).map(witness).collect())
    }
}
