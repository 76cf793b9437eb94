//! Says why a program has stopped, or gets no verdict.

use crate::Refusal;
use crate::refusal::invalid;
use crate::words::{Message, Words, message};
use tester::limits::{self, Bounds};
use tester::{Stop, StopKind};

pub(crate) fn why(stop: &Stop, bounds: Bounds) -> Message {
    let Stop { kind, fault, detail, other, .. } = stop.clone();
    match (kind, fault.as_str()) {
        (StopKind::Time, _) => message!("stop-time", seconds = bounds.seconds),
        (StopKind::Output, _) => {
            message!("stop-output", megabytes = f64::from(bounds.output_bytes) / f64::from(1 << 20))
        }
        (StopKind::Memory, "stack-overflow") => message!("stop-stack"),
        (StopKind::Memory, _) => message!("stop-memory", megabytes = limits::MEMORY_BYTES >> 20),
        (_, "" | "linker") => message!("refused-worded", text = detail),
        _ => message!("stop-fault", fault = fault, detail = detail, other = other),
    }
}

pub(super) fn on_its_line(stop: &Stop, bounds: Bounds) -> Message {
    let cause = why(stop, bounds);
    stop.line.map_or(cause.clone(), |line| message!("refused-on-line", line = line, cause = cause))
}

/// For an editor to mark.
pub(super) fn placed(stop: Option<&Stop>, bounds: Bounds, words: Words) -> Option<(u32, String)> {
    Some((stop?.line?, words.text(why(stop?, bounds))))
}

pub(crate) fn refusal(refusal: tester::Refusal) -> Refusal {
    use tester::Refusal::*;
    match refusal {
        SourceTooLarge => Refusal::too_large(message!(
            "refused-source-too-large",
            limit = limits::SOURCE_BYTES >> 20
        )),
        UnknownLanguage => invalid!("refused-unknown-language"),
        NoEngine(language) => invalid!("refused-no-engine", language = language.title()),
        NothingToRun => invalid!("refused-nothing-to-run"),
        Inexpressible => invalid!("refused-inexpressible"),
        NotRecorded => invalid!("refused-not-recorded"),
        TranscriptCut => invalid!("refused-transcript-cut"),
        Stopped(stop) => invalid!("refused-stopped", cause = on_its_line(&stop, limits::OWN_RUN)),
        Unfed(exchange) => {
            let refusal = match exchange.ran.prompt {
                _ if exchange.is_silent() && exchange.ran.stop.is_none() => {
                    message!("refused-silent")
                }
                None => message!("refused-reads-nothing"),
                Some(_) => message!("refused-unfed"),
            };
            match &exchange.ran.stop {
                Some(stop) => {
                    invalid!("sentences", one = refusal, other = on_its_line(stop, exchange.bounds))
                }
                None => Refusal::new(crate::refusal::Kind::InvalidInput, refusal),
            }
        }
        Unread { n, cause, .. } => {
            let cause = message!("refused-unread-output", cause = Message::from(cause));
            Refusal::new(crate::refusal::Kind::InvalidInput, at_size(n, cause))
        }
        Checker(refusal) => refusal.into(),
    }
}

pub(crate) fn at_size(n: Option<i64>, text: Message) -> Message {
    n.map_or(text.clone(), |n| message!("test-at-size", n = n, text = text))
}
