//! Why a program gets no verdict.

use crate::build::Exchange;
use crate::engine::{Stop, StopKind};
use crate::source::SourceLanguage;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    SourceTooLarge,
    UnknownLanguage,
    NoEngine(SourceLanguage),
    /// It has neither a main program nor a function that fits a form.
    NothingToRun,
    /// Its form cannot express the case that is to be watched.
    Inexpressible,
    /// Its engine has given no trace.
    NotRecorded,
    /// Our engine falls short, or the run does not tell whether the program is at fault.
    Stopped(Stop),
    /// No form fits. This is what became of the likeliest.
    Unfed(Box<Exchange>),
    /// Its output for `n` was not understood.
    Unread {
        n: Option<i64>,
        cause: checker::Refusal,
        exchange: Box<Exchange>,
    },
    /// What a kit has printed is not all there.
    TranscriptCut,
    Checker(checker::Refusal),
}

impl Refusal {
    /// Whether the program has been seen to run, so that it can still be watched.
    pub fn has_run(&self) -> bool {
        match self {
            Self::Stopped(stop) => stop.kind == StopKind::Time || stop.is_of_running(),
            Self::Unfed(_) | Self::Unread { .. } => true,
            _ => false,
        }
    }

    /// Whether trying the program for another problem is of no use. It `is_meant` for this one, if its
    /// words or the user say so.
    pub(crate) fn is_final(&self, is_meant: bool) -> bool {
        match self {
            Self::Stopped(stop) => stop.kind != StopKind::Time && !stop.is_of_running(),
            Self::Unfed(exchange) => is_meant && exchange.has_hung(),
            Self::Unread { exchange, .. } => {
                is_meant
                    && exchange.ran.prompt.is_some()
                    && exchange.is_content()
                    && exchange.text().lines().count() > 8
            }
            _ => false,
        }
    }

    /// Whether it shows a run in which the program has had all the input that it wanted.
    pub(crate) fn is_telling(&self) -> bool {
        match self {
            Self::NothingToRun => false,
            Self::Unfed(exchange) => exchange.is_content(),
            _ => true,
        }
    }
}

impl<T: Into<checker::Refusal>> From<T> for Refusal {
    fn from(refusal: T) -> Self {
        Self::Checker(refusal.into())
    }
}
