//! Tries each way to feed a program, and tells a mistake from a form that we lack.
//!
//! A few probes weed out most ways. The rest get all the small cases, and the one on which the program
//! does best is kept, if it does better there than a program could that misreads its input.

use super::feed::{Boards, Feed, Spacing, feeds};
use super::marking::{Mark, Marked, Prints, mark_claims_of_no_route};
use super::reading::{Spot, numbers};
use crate::build::{Entry, Exchange, Subject};
use crate::engine::StopKind;
use crate::examine::Assignment;
use crate::limits::{HANGS, PROBE, SMALL_CASE};
use crate::source::Problem;
use crate::{Refusal, Result};
use checker::answers::{Answered, Case, Slip, explain};
use checker::text::words::tally;
use itertools::Itertools;
use std::cmp::Reverse;
use std::slice::from_ref;

pub(super) struct Fit {
    pub feed: Feed,
    pub prints: Prints,
    pub marks: Vec<Marked>,
    pub causes: Vec<Vec<Slip>>,
}

impl Fit {
    fn count(&self, holds: fn(&Marked) -> bool) -> usize {
        self.marks.iter().filter(|marked| holds(marked)).count()
    }

    /// A program that takes the first number for that of its cases may answer the first, and reads on.
    fn is_content(&self) -> bool {
        self.count(|marked| marked.exchange.is_content()) * 2 > self.marks.len()
    }

    /// A program may drop the rest of a line, so a form with fewer numbers tells more. The share is in
    /// thousandths, since the forms have different numbers of cases.
    fn rank(&self) -> impl Ord {
        let share = 1000 * self.count(Marked::is_right) / self.marks.len();
        // Sides that are mixed up in the code are likelier than columns that come first.
        let is_unusual = self.feed.layout.starts_with("cols rows");
        let share = if is_unusual { share.saturating_sub(1000 - share) } else { share };
        let is_whole = self.count(Marked::has_failed) == 0;
        let fewest = Reverse(numbers_read(&self.feed));
        // One that takes only a target, and follows it on all sides of the start, is for no board.
        let is_open = self.feed.boards == Boards::Infinite && !self.feed.form.has("fromRow");
        (is_whole, self.is_content(), fewest, is_open, share, !self.causes.is_empty())
    }

    fn is_fed(&self) -> bool {
        let (right, judged) = (self.count(Marked::is_right), self.marks.len());
        let is_understood = 4 * (right + self.count(Marked::has_failed)) >= 3 * judged
            || self.count(|one| one.exchange.is(StopKind::Unsupported)) > 0;
        let truths =
            self.marks.iter().filter(|marked| marked.is_right()).map(|marked| &marked.expected);
        // A knight's answers are few, and so are often right by chance.
        let share = if self.feed.form.problem == Problem::Knight { 2 } else { 4 };
        let is_often_right = share * right >= judged && tally(truths).len() > 2;
        // Two mistakes together can account for much, also for a misreading.
        let is_explained =
            self.causes.first().is_some_and(|slips| slips.len() == 1 || 4 * right >= judged);
        let follows_truth =
            are_walks(&self.marks) || are_in_step(&self.marks) || are_near(&self.feed, &self.marks);
        is_understood && (is_often_right || is_explained || follows_truth)
            || !self.feed.form.function.is_empty() && self.count(Marked::has_failed) > 0
    }
}

/// How many numbers the main program is given for a case, less any obstacles. A function is given none.
fn numbers_read(feed: &Feed) -> usize {
    let words = feed.layout.split([' ', '/']).filter(|&word| word != "obstacles");
    if feed.entry == Entry::Main { words.count() + usize::from(feed.is_counted) } else { 0 }
}

/// Whether its answers to Reach follow the truth: at one distance, or nearby and heeding the obstacles.
fn are_near(feed: &Feed, marks: &[Marked]) -> bool {
    let answers = marks.iter().flat_map(|marked| &marked.answers);
    let answers = answers.filter_map(|(case, truth, given)| match case {
        Case::Reach(query, _) => Some((query, *truth, (*given)?)),
        Case::Knight(_) => None,
    });
    let answers = Vec::from_iter(answers);
    let is_shifted =
        answers.iter().map(|(_, truth, given)| given.saturating_sub(*truth)).all_equal();
    let large = answers.iter().filter(|answer| answer.1 > 9);
    let near =
        large.clone().filter(|(_, truth, given)| given.abs_diff(*truth) <= *truth as u64 / 3);
    // The probes are too few to have two that differ only in where their obstacles are.
    let heeds_obstacles = marks.len() <= feed.probes().len()
        || answers.iter().tuple_windows().any(|(one, other)| {
            (one.0.rows, one.0.at, one.0.blocked.len())
                == (other.0.rows, other.0.at, other.0.blocked.len())
                && one.2 != other.2
        });
    let is_near = feed.form.has("obstacles")
        && marks.iter().all(|marked| marked.exchange.is_content())
        && heeds_obstacles
        && 4 * near.count() >= 3 * large.count();
    tally(answers.iter().map(|answer| answer.2)).len() > 3 && (is_shifted || is_near)
}

/// Whether every answer is the length of some walk, as those of a search are that finds long routes.
fn are_walks(marks: &[Marked]) -> bool {
    let answers = marks.iter().flat_map(|marked| &marked.answers).filter(|answer| answer.1 > 0);
    let is_walk = |(case, truth, given): &(Case, i64, Option<i64>)| {
        matches!(case, Case::Knight(_))
            && given.is_some_and(|given| given >= *truth && (given - truth) % 2 == 0)
    };
    answers.clone().count() >= 6 && answers.into_iter().all(is_walk)
}

/// Whether a knight's answers grow evenly with the truth, as when each move is counted wrongly.
fn are_in_step(marks: &[Marked]) -> bool {
    let answers = marks.iter().flat_map(|marked| &marked.answers);
    let answers = answers.filter(|answer| matches!(answer.0, Case::Knight(_)) && answer.1 > 0);
    let pairs = Vec::from_iter(answers.map(|answer| (answer.1, answer.2)).sorted().dedup());
    let mut slopes = pairs.iter().tuple_windows().map(|(one, other)| {
        let (run, rise) = (other.0 - one.0, other.1?.checked_sub(one.1?)?);
        (run > 0 && rise != 0 && rise % run == 0).then(|| rise / run)
    });
    pairs.len() > 2 && matches!(slopes.all_equal_value(), Ok(Some(_)))
}

pub(super) async fn causes(feed: &Feed, marks: &[Marked]) -> Vec<Vec<Slip>> {
    let any = |holds: fn(&Mark) -> bool| marks.iter().any(|marked| holds(&marked.mark));
    if !any(|mark| matches!(mark, Mark::Wrong(_))) || any(|mark| matches!(mark, Mark::Broken)) {
        return Vec::new();
    }
    let answers = marks.iter().flat_map(|marked| &marked.answers);
    let answers =
        answers.map(|(case, truth, given)| Answered { case, truth: *truth, given: *given });
    Box::pin(explain(feed.function(), &Vec::from_iter(answers))).await
}

/// What has been learnt from the ways so far.
#[derive(Default)]
struct Search {
    best: Option<Fit>,
    /// The first probe that has gone furthest, to be shown if no way fits.
    likeliest: Option<Exchange>,
    hangs: usize,
    is_main_deaf: bool,
}

pub(super) async fn best_fit(
    subject: &Subject<'_>,
    asked: &Assignment,
    problem: Problem,
) -> Result<Fit> {
    let (mut search, mut tried) = (Search::default(), Vec::new());
    for feed in feeds(subject.outline(), asked, problem) {
        let known =
            (feed.entry, feed.boards, feed.labels, feed.form.is_matrix, feed.input(&feed.probes()));
        // Once the main program is fed, only the same numbers or fewer may do better.
        let is_other_way = |best: &Fit| {
            let is_respaced =
                feed.spacing != best.feed.spacing && feed.spacing != Spacing::AsLaidOut;
            let is_plain =
                4 * best.count(Marked::is_right) > 3 * best.marks.len() && best.is_content();
            best.feed.entry == Entry::Main
                && (feed.entry != Entry::Main
                    || is_respaced
                    || is_plain && numbers_read(&feed) > numbers_read(&best.feed))
        };
        let is_needless = tried.contains(&known)
            || feed.entry == Entry::Main && search.is_main_deaf
            || search.best.as_ref().is_some_and(is_other_way);
        if is_needless {
            continue;
        }
        tried.push(known);
        let fit = match search.attempt(subject, feed.clone(), asked).await {
            Err(Refusal::NothingToRun) => continue,
            // The main program has been built, so this is our driver's doing.
            Err(Refusal::Stopped(_)) if feed.entry != Entry::Main && subject.outline().has_main => {
                continue;
            }
            fit => fit?.filter(Fit::is_fed),
        };
        if let Some(fit) = fit {
            search.best = Some(search.best.filter(|best| best.rank() >= fit.rank()).unwrap_or(fit));
        }
        let is_perfect = |best: &Fit| best.marks.iter().all(Marked::is_right);
        if search.best.as_ref().is_some_and(is_perfect) || search.hangs >= HANGS {
            break;
        }
    }
    // One that another way has satisfied is not wrong for a way in which it runs out of input.
    let can_be_content =
        search.likeliest.as_ref().is_some_and(|one| one.is_content() && !one.is_silent());
    let is_starved = |best: &Fit| {
        can_be_content
            && !best.is_content()
            && 4 * best.count(Marked::has_failed) > best.marks.len()
    };
    search.best.filter(|best| !is_starved(best)).ok_or_else(|| match search.likeliest {
        None => Refusal::NothingToRun,
        Some(exchange) => match &exchange.ran.stop {
            Some(stop) if stop.kind == StopKind::Unsupported && stop.fault != "not-run" => {
                Refusal::Stopped(stop.clone())
            }
            _ => Refusal::Unfed(Box::new(exchange)),
        },
    })
}

/// Where no way fits: the one with the fewest numbers that leaves the program wanting none, and one case.
pub(super) async fn loosest_fit(
    subject: &Subject<'_>,
    asked: &Assignment,
    problem: Problem,
) -> Result<Fit> {
    let mut best: Option<(_, Feed, Case, Exchange)> = None;
    for feed in feeds(subject.outline(), asked, problem)
        .into_iter()
        .unique_by(|feed| (feed.entry, feed.input(&feed.probes())))
    {
        let Some(case) = feed.telling_probe() else { continue };
        let Ok(exchange) = subject.run(feed.entry, &feed.input(from_ref(&case)), PROBE).await
        else {
            continue;
        };
        let (has_hung, has_read) = (exchange.has_hung(), exchange.ran.prompt.is_some());
        let rank = (
            has_read && exchange.is_content(),
            feed.entry == Entry::Main,
            exchange.ran.stop.is_none(),
            !exchange.is_silent(),
            Reverse(numbers_read(&feed)),
        );
        best = best.filter(|(most, ..)| *most >= rank).or(Some((rank, feed, case, exchange)));
        if has_hung {
            break;
        }
    }
    let (_, feed, case, exchange) = best.ok_or(Refusal::NothingToRun)?;
    let prints = if feed.form.is_matrix { Prints::Matrix } else { Prints::Number(Spot::bare()) };
    let marks = vec![Marked::of(&case, exchange, &prints, &feed).await?];
    Ok(Fit { feed, prints, marks, causes: Vec::new() })
}

impl Search {
    async fn attempt(
        &mut self,
        subject: &Subject<'_>,
        feed: Feed,
        asked: &Assignment,
    ) -> Result<Option<Fit>> {
        let Some((prints, probed)) = self.probe(subject, &feed).await? else { return Ok(None) };
        let mut marks: Vec<Marked> = Vec::new();
        let mut hangs_without_route = false;
        for case in feed.cases(asked.board).0 {
            let has_route = case.solve().await?.0 >= 0;
            if hangs_without_route && !has_route {
                continue;
            }
            let bounds = if has_route { SMALL_CASE } else { PROBE };
            let exchange = subject.run(feed.entry, &feed.input(from_ref(&case)), bounds).await?;
            let marked = Marked::of(&case, exchange, &prints, &feed).await?;
            let has_hung = !marked.is_right() && marked.exchange.has_hung();
            marks.push(marked);
            hangs_without_route |= has_hung;
            if has_hung && has_route {
                self.hangs += 1;
                // The probes stand for the cases that are not waited for.
                marks.extend(probed);
                break;
            }
        }
        mark_claims_of_no_route(&mut marks).await?;
        let causes = causes(&feed, &marks).await;
        Ok((!marks.is_empty()).then_some(Fit { feed, prints, marks, causes }))
    }

    /// What the program prints for a case, and how it does on the probes, unless it plainly does not take this way.
    async fn probe(
        &mut self,
        subject: &Subject<'_>,
        feed: &Feed,
    ) -> Result<Option<(Prints, Vec<Marked>)>> {
        let (cases, is_sure) = (feed.probes(), !feed.form.function.is_empty());
        let (mut probes, mut truths) = (Vec::new(), Vec::new());
        for case in &cases {
            let exchange = subject.run(feed.entry, &feed.input(from_ref(case)), PROBE).await?;
            let goes_further = |one: &Exchange| {
                (one.ran.prompt.is_some(), one.is_content(), !one.text().is_empty())
            };
            if self
                .likeliest
                .as_ref()
                .is_none_or(|known| goes_further(&exchange) > goes_further(known))
            {
                self.likeliest = Some(exchange.clone());
            }
            let is_deaf = feed.entry == Entry::Main
                && exchange.ran.prompt.is_none()
                && !exchange.is(StopKind::Unsupported);
            self.is_main_deaf |= is_deaf;
            let has_hung = exchange.has_hung();
            self.hangs += usize::from(has_hung);
            let is_misfed =
                !exchange.is_content() && exchange.ran.stop.is_some() && exchange.text().is_empty();
            let is_hopeless = is_deaf || is_misfed || has_hung || exchange.is(StopKind::Output);
            truths.push(case.solve().await?.0);
            probes.push(exchange);
            let is_silent =
                |probe: &Exchange| !probe.text().contains(|symbol: char| symbol.is_ascii_digit());
            if is_hopeless || probes.len() == 2 && probes.iter().all(is_silent) {
                return Ok(is_sure.then(|| (Prints::Number(Spot::bare()), Vec::new())));
            }
        }
        let mut ways = Vec::from_iter(feed.form.is_matrix.then_some(Prints::Matrix));
        if !feed.form.is_matrix {
            let may_be_path = |probe: &Exchange| numbers(&probe.text()).len() != 1;
            ways.extend(probes.iter().all(may_be_path).then_some(Prints::Path));
            ways.extend(Spot::learnt(&probes, &truths).map(Prints::Number));
        }
        let mut best: Option<(usize, Prints, Vec<Marked>)> = None;
        for prints in ways {
            let mut marks = Vec::new();
            for (case, probe) in cases.iter().zip(&probes) {
                marks.push(Marked::of(case, probe.clone(), &prints, feed).await?);
            }
            let answers = marks.iter().flat_map(|marked| &marked.answers);
            let right = answers.filter(|answer| answer.2 == Some(answer.1)).count();
            let least = if feed.form.problem == Problem::Knight { 3 } else { 1 };
            let is_likely = is_sure
                || right >= least
                || are_walks(&marks)
                || are_in_step(&marks)
                || are_near(feed, &marks)
                || !causes(feed, &marks).await.is_empty();
            if is_likely && best.as_ref().is_none_or(|(most, ..)| right > *most) {
                best = Some((right, prints, marks));
            }
        }
        Ok(best.map(|(_, prints, marks)| (prints, marks)))
    }
}
