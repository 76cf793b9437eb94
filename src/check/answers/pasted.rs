//! The lines of a short text, and those of them that were skipped.

use crate::check::class::Content;
use crate::limits;
use crate::placement::text::check_bytes;
use crate::refusal::{Result, excerpt};
use crate::text::{Parts, Source, scan};
use std::ops::ControlFlow;

const MOST_SKIPPED: usize = 12;

#[derive(Default)]
pub(super) struct Pasted {
    /// Less the blank ones.
    pub lines: Vec<Parts>,
    pub skipped: Vec<(u32, String)>,
    pub skipped_count: u32,
}

impl Pasted {
    pub async fn of(content: &Content) -> Result<Self> {
        let source = content.text(limits::ANSWER_BYTES)?;
        check_bytes(source.size(), limits::ANSWER_BYTES)?;
        let mut lines = Vec::new();
        scan(source, &mut |parts| {
            lines.extend((!parts.is_blank()).then(|| parts.clone()));
            Ok(ControlFlow::Continue(()))
        })
        .await?;
        Ok(Self { lines, ..Self::default() })
    }

    pub fn skip(&mut self, parts: &Parts) {
        self.skipped_count += 1;
        if self.skipped.len() < MOST_SKIPPED {
            self.skipped.push((parts.number, excerpt(parts.line().trim())));
        }
    }
}
