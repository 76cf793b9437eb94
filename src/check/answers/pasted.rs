//! The lines of a short text, and those of them that were skipped.

use crate::placement::text::check_bytes;
use crate::refusal::{Result, excerpt};
use crate::text::{Parts, Source, scan};
use std::ops::ControlFlow;

/// Enough for the longest path that is listed, and for the largest map.
const MOST_BYTES: usize = 4 << 20;
const MOST_SKIPPED: usize = 12;

#[derive(Default)]
pub(super) struct Pasted {
    /// Less the blank ones.
    pub lines: Vec<Parts>,
    pub skipped: Vec<(u32, String)>,
    pub skipped_count: u32,
}

impl Pasted {
    pub async fn of(source: &dyn Source) -> Result<Self> {
        check_bytes(source.size(), MOST_BYTES)?;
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
