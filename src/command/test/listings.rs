//! Tests a program for placements, which is run once for each n.
//!
//! On a tiny board many mistakes print the same. So the failure is the smallest, but the causes are
//! those of the largest.

use super::{FailedCase, Tested, run_program, start_of};
use crate::check::class::{Content, Marked, Upload};
use crate::check::listing::{Brief, ListingReview, Settings};
use crate::check::{Verdict, link_to};
use crate::command::{Bounds, Console, Invocation, ProgramRun, Result, Shell};
use crate::limits;
use crate::notation::Labels;
use crate::placement::listing::Format;
use crate::placement::{Mistake, Piece};
use crate::position::{Place, Problem};
use crate::request::{ListingPart, MarkFile, PlacementQuery};
use crate::words::{Message, message};

/// On a smaller board a right listing can be misread: a board looks like a total, or a list like a matrix.
const SMALLEST: i64 = 3;
/// After a failure, a larger listing than this would only take longer to say the same.
const DIAGNOSED_BYTES: u32 = 1 << 20;

/// A run for one n.
struct Attempt {
    query: PlacementQuery,
    run: ProgramRun,
    /// Or why there is none.
    review: std::result::Result<ListingReview, Message>,
}

impl Attempt {
    fn is_right(&self) -> bool {
        self.review.as_ref().is_ok_and(|found| found.review.verdict == Verdict::Right)
    }
}

/// Enough solutions to tell the mistakes apart, and for a counter in a byte to wrap where it can.
fn largest(piece: Piece) -> i64 {
    if piece == Piece::Queen { 8 } else { 6 }
}

pub(super) async fn test(console: &Console<'_, impl Shell>) -> Result<Tested> {
    let invocation = console.invocation;
    // The reader tells by itself whether columns count from 0.
    let keys = invocation.keys.iter().filter(|(key, _)| key != "from-zero").cloned().collect();
    let Problem::Place(Place { query, .. }) =
        Invocation { keys, ..Invocation::default() }.laid_over("place")?.problem
    else {
        unreachable!("the link is our own")
    };
    query.puzzle()?.try_check_ordered()?;
    let (sizes, bytes) = match invocation.has("n") {
        true => (query.n..=query.n, limits::CHECKED_BYTES),
        false => (SMALLEST..=largest(query.piece), limits::ANSWER_BYTES),
    };
    let mut bounds = Bounds { seconds: invocation.seconds()?, bytes: bytes as u32 };
    let mut attempts = Vec::new();
    for n in sizes.clone() {
        let query = PlacementQuery::open(query.piece, n);
        let run = run_program(console, &format!("{n}\n"), bounds).await?;
        let fault = run.fault(bounds);
        let review = match fault.clone() {
            Some(fault) => Err(fault),
            None => review(console, &query, &run, false).await?,
        };
        attempts.push(Attempt { query, run, review });
        if fault.is_some() {
            break;
        }
        if !attempts.iter().all(Attempt::is_right) {
            bounds.bytes = DIAGNOSED_BYTES;
        }
    }
    let passed = message!(
        "test-listings-right",
        piece = query.piece,
        least = *sizes.start(),
        most = *sizes.end()
    );
    let passed = if invocation.has("n") { message!("listing-right") } else { passed };
    report(console, &attempts, passed).await
}

async fn review(
    console: &Console<'_, impl Shell>,
    query: &PlacementQuery,
    run: &ProgramRun,
    omits_causes: bool,
) -> Result<std::result::Result<ListingReview, Message>> {
    let settings = Settings { piece: Some(query.piece), n: Some(query.n), ..Settings::default() };
    let brief =
        Brief { settings, language: console.words.language(), omits_causes, ..Brief::default() };
    let file = Upload { name: String::new(), content: Content::Text(run.output.as_str().into()) };
    Ok(match console.ask(MarkFile { file, brief }, message!("test-work")).await? {
        Marked::Reviewed(found) => Ok(*found),
        Marked::Refused(refusal) => Err(refusal.into()),
    })
}

/// The first review that names the same mistakes as the last one that found anything.
fn diagnosis(attempts: &[Attempt]) -> Option<&ListingReview> {
    let reviews = attempts.iter().filter_map(|attempt| attempt.review.as_ref().ok());
    let is_clean = |found: &ListingReview| {
        found.review.verdict == Verdict::Right && found.review.causes.is_empty()
    };
    let last = reviews.clone().rfind(|found| !is_clean(found))?;
    // A program that solves one fixed n is right there. Any other mistake would show again.
    let is_outgrown = reviews.clone().any(|found| found.query.n > last.query.n && found.boards > 0)
        && !last.review.causes.iter().any(|id| id == Mistake::WrongSize.id());
    let causes = Some(&last.review.causes).filter(|causes| !causes.is_empty() && !is_outgrown)?;
    reviews.into_iter().find(|found| found.review.causes == *causes)
}

async fn report(
    console: &Console<'_, impl Shell>,
    attempts: &[Attempt],
    passed: Message,
) -> Result<Tested> {
    let (words, diagnosis) = (console.words, diagnosis(attempts));
    let failed = attempts.iter().find(|attempt| !attempt.is_right());
    let shown = failed.unwrap_or(&attempts[attempts.len() - 1]);
    let at = |n: i64, text: String| words.text(message!("test-at-size", n = n, text = text));
    let mut link =
        link_to(Problem::Place(Place::of(shown.query.clone())), Labels::One, words.language());
    let (mut verdict, mut lines) = (Verdict::Wrong, Vec::new());
    match &shown.review {
        _ if failed.is_none() => {
            verdict = Verdict::Right;
            lines.push(words.text(passed));
        }
        Ok(_) => {
            let found = review(console, &shown.query, &shown.run, true).await??;
            lines.push(at(shown.query.n, found.review.headline.to_string()));
            lines.extend(found.review.details.iter().map(ToString::to_string));
            lines.extend(found.review.notes.into_iter().chain(found.review.skipped));
            let mut reviews = attempts.iter().filter_map(|attempt| attempt.review.as_ref().ok());
            if reviews.all(|found| found.review.verdict != Verdict::Wrong) {
                verdict = Verdict::Partial;
            }
            link = found.link;
        }
        Err(fault) => {
            lines.extend([
                words.text(message!("claim-wrong")),
                at(shown.query.n, words.text(fault.clone())),
            ]);
            lines.extend(shown.run.last_words(words));
        }
    }
    if attempts.iter().all(|attempt| attempt.run.output.trim().is_empty())
        && verdict == Verdict::Partial
    {
        lines.push(words.text(message!("test-silent")));
    }
    if let Some(found) = diagnosis {
        for (index, culprit) in found.review.culprits.iter().enumerate() {
            let cause = words.text(culprit.mistakes.blamed(index));
            lines.push(if found.query == shown.query || index > 0 {
                cause
            } else {
                at(found.query.n, cause)
            });
        }
        link = found.link.clone();
    }

    let mut failure = None;
    if let Some(Attempt { query, run, .. }) = failed {
        let call = ListingPart::first(query.clone(), Format::Classic, words.language(), true);
        let expected = console.ask(call, message!("test-work")).await?.texts.concat();
        failure = Some(FailedCase {
            input: query.n.to_string(),
            expected: start_of(&expected),
            got: start_of(&run.output),
        });
    }
    let causes = diagnosis.map_or(Vec::new(), |found| found.review.causes.clone());
    Ok(Tested { verdict, causes, failure, link, message: lines.join("\n") })
}
