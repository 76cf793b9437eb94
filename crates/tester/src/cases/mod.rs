//! Tests a program for Knight or Reach: finds the form that fits it, and runs one case at a time.

mod feed;
mod fitting;
mod marking;
mod reading;
mod suite;

pub use feed::{Boards, Feed};
pub(crate) use feed::{Spacing, feeds};
pub use marking::{Mark, Marked};

use crate::build::{Entry, Subject};
use crate::engine::{Stop, StopKind};
use crate::examine::Assignment;
use crate::limits::{Bounds, LARGER_CASE, PROBE, SMALL_CASE};
use crate::source::Problem;
use crate::{Refusal, Result};
use checker::Verdict;
use checker::answers::{Case, Mismatch, Slip};
use fitting::Fit;
use marking::Prints;

pub struct CaseFindings {
    pub feed: Feed,
    prints: Prints,
    /// The smallest first. There is at least one.
    pub marks: Vec<Marked>,
    /// A case that it passes alone, and fails after others in one run.
    pub in_company: Option<Marked>,
    /// The larger case at which the test has ended, if the program is not at fault for it.
    pub outgrown: Option<Marked>,
    /// Each set of mistakes that gives its answers.
    pub causes: Vec<Vec<Slip>>,
    /// A bad index or address on the failing case.
    pub bad_access: Option<Stop>,
    /// Whether it prints other numbers besides the answer that is judged, such as a path or a trace.
    pub prints_more: bool,
}

impl CaseFindings {
    fn of(Fit { feed, prints, marks, causes }: Fit) -> Box<Self> {
        let has_more = |marked: &Marked| reading::numbers(&marked.exchange.text()).len() > 1;
        let prints_more = matches!(prints, Prints::Number(_)) && marks.iter().any(has_more);
        Box::new(Self {
            prints_more,
            prints,
            feed,
            marks,
            in_company: None,
            outgrown: None,
            causes,
            bad_access: None,
        })
    }

    pub fn failed(&self) -> Option<&Marked> {
        self.marks.iter().find(|marked| marked.has_failed()).or(self.in_company.as_ref())
    }

    /// What has stopped the failing run, or else its first bad index, and the bounds of that run.
    pub fn stop(&self) -> Option<(&Stop, Bounds)> {
        let failed = self.failed()?;
        let own = failed.exchange.ran.stop.as_ref().filter(|_| matches!(failed.mark, Mark::Broken));
        Some((self.bad_access.as_ref().or(own)?, failed.exchange.bounds))
    }

    /// Runs one more case. It also gives the first bad index or address, if it fails.
    pub(crate) async fn try_case(
        &self,
        subject: &Subject<'_>,
        case: &Case,
    ) -> Result<(Marked, Option<Stop>)> {
        let Self { feed, prints, .. } = self;
        let input = feed.input(std::slice::from_ref(case));
        let exchange = subject.run(feed.entry, &input, SMALL_CASE).await?;
        let marked = Marked::of(case, exchange, prints, feed).await?;
        let bad_access = match self.failed().filter(|failed| failed.exchange.input == input) {
            Some(_) => self.bad_access.clone(),
            None if marked.has_failed() => inspect(subject, feed, prints, &marked).await?,
            None => None,
        };
        Ok((marked, bad_access))
    }

    /// Whether it prints the distance to every square.
    pub(crate) fn is_matrix(&self) -> bool {
        self.prints == Prints::Matrix
    }

    pub fn verdict(&self) -> Verdict {
        if self.failed().is_some() { Verdict::Wrong } else { Verdict::Right }
    }
}

/// For a program that gets no verdict: its likeliest way. A case that stops it comes first.
pub(crate) async fn guess(
    subject: &Subject<'_>,
    asked: &Assignment,
    problem: Problem,
) -> Result<Box<CaseFindings>> {
    let mut fit = match fitting::best_fit(subject, asked, problem).await {
        Err(_) => fitting::loosest_fit(subject, asked, problem).await?,
        fit => fit?,
    };
    fit.marks.sort_by_key(|marked| marked.exchange.ran.stop.is_none());
    Ok(CaseFindings::of(fit))
}

pub(crate) async fn examine(
    subject: &Subject<'_>,
    asked: &Assignment,
    problem: Problem,
) -> Result<Box<CaseFindings>> {
    let mut found = CaseFindings::of(fitting::best_fit(subject, asked, problem).await?);
    let prints = found.prints.clone();
    if found.failed().is_none() {
        let stops = found.marks.iter().filter_map(|marked| marked.exchange.ran.stop.as_ref());
        if let Some(stop) = stops.into_iter().find(|stop| stop.kind == StopKind::Unsupported) {
            return Err(Refusal::Stopped(stop.clone()));
        }
        found.in_company = fails_in_company(subject, &found.feed, &prints).await?;
    }
    if found.failed().is_none() {
        test_larger(subject, asked, &prints, &mut found).await?;
    }
    if let Some(failed) = found.failed() {
        found.bad_access = inspect(subject, &found.feed, &prints, failed).await?;
    }
    Ok(found)
}

async fn inspect(
    subject: &Subject<'_>,
    feed: &Feed,
    prints: &Prints,
    failed: &Marked,
) -> Result<Option<Stop>> {
    let is_alone = failed.exchange.input == feed.input(std::slice::from_ref(&failed.case));
    let passes = async |exchange| {
        let marked = Marked::of(&failed.case, exchange, prints, feed).await;
        is_alone && marked.is_ok_and(|marked| marked.is_right())
    };
    subject.inspect(feed.entry, &failed.exchange, passes).await
}

/// Cases for one run. What one leaves behind is in the way of the next.
pub(crate) fn company(feed: &Feed) -> Vec<Case> {
    let is_read = feed.entry == Entry::Main && !feed.form.is_matrix;
    if is_read { feed.probes() } else { Vec::new() }
}

/// A program with no count before its cases may read just one, and is not held to more.
async fn fails_in_company(
    subject: &Subject<'_>,
    feed: &Feed,
    prints: &Prints,
) -> Result<Option<Marked>> {
    let (Prints::Number(spot), all) = (prints, company(feed)) else { return Ok(None) };
    for cases in
        [all.get(..2), Some(&all[..])].into_iter().flatten().filter(|cases| cases.len() > 1)
    {
        let exchange = subject.run(feed.entry, &feed.input(cases), SMALL_CASE).await?;
        let given = spot.numbers_in(&exchange.text());
        let is_cut =
            given.len() < cases.len() && feed.is_counted && !exchange.is(StopKind::Unsupported);
        let is_plainly_cut = is_cut
            && (exchange.ran.stop.is_some()
                || exchange.text().split_whitespace().count() == given.len());
        let alone = subject.run(feed.entry, &feed.input(&cases[..1]), PROBE).await?;
        let reads_one = !feed.is_counted && alone.texts() == exchange.texts();
        if reads_one || given.len() != cases.len() && !is_plainly_cut {
            continue;
        }
        let mut truths = Vec::new();
        for case in cases {
            truths.push(case.solve().await?);
        }
        if let Some(at) = (0..cases.len()).find(|&at| given.get(at) != Some(&truths[at].0)) {
            let expected =
                Vec::from_iter(truths.iter().map(|(truth, _)| truth.to_string())).join("\n");
            let (truth, example) = truths.swap_remove(at);
            let wrong = |&given: &i64| Mark::Wrong(Mismatch::Number { given: given.into(), truth });
            let mark = given.get(at).filter(|_| !is_cut).map_or(Mark::Broken, wrong);
            return Ok(Some(Marked {
                case: cases[at].clone(),
                exchange,
                mark,
                expected,
                example,
                answers: Vec::new(),
            }));
        }
    }
    Ok(None)
}

/// Only a judge's form tells how large a case a program must take. With any other, a false answer
/// counts against it, and running out of its arrays does not.
async fn test_larger(
    subject: &Subject<'_>,
    asked: &Assignment,
    prints: &Prints,
    found: &mut CaseFindings,
) -> Result<()> {
    let feed = &found.feed;
    for case in feed.cases(asked.board).1 {
        let exchange =
            subject.run(feed.entry, &feed.input(std::slice::from_ref(&case)), LARGER_CASE).await?;
        if exchange.ran.stop.as_ref().is_some_and(|stop| stop.fault == "not-run") {
            break;
        }
        let mut marked = Marked::of(&case, exchange, prints, feed).await?;
        if marked.is_right() {
            found.marks.push(marked);
            continue;
        }
        let is_over_a_limit = !marked.exchange.may_be_whole();
        let bad_access =
            if is_over_a_limit { None } else { inspect(subject, feed, prints, &marked).await? };
        let has_line = marked.exchange.ran.stop.as_ref().is_some_and(|stop| stop.line.is_some());
        let is_false = matches!(marked.mark, Mark::Wrong(_)) && bad_access.is_none();
        // A program may take a case that is too large for it as one with no route.
        let counts = match feed.form.judge {
            "" => is_false && feed.boards != Boards::Infinite && !marked.gives_no_route(),
            _ => {
                is_false
                    || marked.has_failed() && !is_over_a_limit && (bad_access.is_some() || has_line)
            }
        };
        if counts {
            found.marks.push(marked);
            found.causes = fitting::causes(feed, &found.marks).await;
        } else {
            marked.exchange.ran.stop = bad_access.or(marked.exchange.ran.stop);
            found.outgrown = Some(marked);
        }
        break;
    }
    Ok(())
}
