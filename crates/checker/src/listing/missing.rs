//! Finds out whether a listing lacks a solution, and which.

use super::judge::Judge;
use super::task::Task;
use crate::{Refusal, Result};
use num_bigint::BigUint;
use solver::job::{Pace, at_most, pause};
use solver::placement::{Columns, Direction, images};

/// The search for the next solution in order is given up after about a second, because it can take
/// hours on a board such as 50 queens.
const PAUSES_PER_SOLUTION: u32 = Pace::PAUSES_PER_SECOND;
/// The solutions are counted if that takes at most so many seconds, and some for each one listed.
const COUNTING_SECONDS: f64 = 0.5;
const ASKED_SECONDS: f64 = 60.0;
const SECONDS_PER_LISTED: f64 = 2e-6;
/// Once the count has shown that one is missing, finding the first is worth about this long.
const PAUSES_FOR_THE_FIRST: u32 = 2 * Pace::PAUSES_PER_SECOND;
/// How many random solutions are looked up in the listing once the search in order is given up.
const RANDOM_TRIES: u64 = 100;

/// A solution that is not listed, with its number unless the order is out of reach.
#[derive(Clone, Debug)]
pub struct Missing {
    pub number: Option<u32>,
    pub columns: Columns,
}

/// How a listing stands to all the solutions.
#[derive(Clone, Debug, Default)]
pub struct Census {
    /// How many there are, unless counting them would take too long.
    pub total: Option<BigUint>,
    pub is_complete: bool,
    pub missing: Option<Missing>,
}

/// More time is given to a count that `is_asked` for.
pub(super) async fn census(judge: &mut Judge, task: &Task, is_asked: bool) -> Result<Census> {
    let listed = BigUint::from(judge.solutions);
    let seconds = if is_asked { ASKED_SECONDS } else { COUNTING_SECONDS };
    let per_listed = SECONDS_PER_LISTED * if task.is_distinct { 8.0 } else { 1.0 };
    let seconds = seconds + per_listed * f64::from(judge.solutions);
    let total = Box::pin(count_within(task, seconds)).await;
    let missing = match &total {
        Some(total) if *total == listed || judge.boards == 0 => None,
        Some(_) => match at_most(PAUSES_FOR_THE_FIRST, first_missing(judge, task)).await {
            Some(Ok(missing)) => missing,
            _ => missing_after_latest(judge, task).await,
        },
        None => first_missing(judge, task).await?,
    };
    let total = total.or(missing.is_none().then(|| listed.clone()));
    Ok(Census { is_complete: total == Some(listed), total, missing })
}

async fn count_within(task: &Task, most_seconds: f64) -> Option<BigUint> {
    let (distinct, seconds) = (task.distinct(), task.puzzle.count_seconds().ok()?);
    if seconds + distinct.map_or(0.0, |distinct| distinct.count_seconds()) > most_seconds {
        return None;
    }
    let total = task.puzzle.count().await.ok()?;
    match distinct {
        Some(distinct) => distinct.count(total).await.ok(),
        None => Some(total),
    }
}

async fn first_missing(judge: &mut Judge, task: &Task) -> Result<Option<Missing>> {
    if let Some(found) = missing_in_order(judge, task, None).await {
        return Ok(found);
    }
    // The order is out of reach, but any solution that is not listed settles the matter.
    for seed in 0..RANDOM_TRIES {
        let Some(columns) = task.puzzle.any_solution(seed).await? else { return Ok(None) };
        let family = images(&columns).filter(|_| task.is_distinct);
        if !family.iter().flatten().chain([&columns]).any(|image| judge.seen.contains(image)) {
            return Ok(Some(Missing { number: None, columns }));
        }
        pause().await;
    }
    Err(Refusal::CannotTellMissing)
}

/// A long listing that breaks off lacks what follows its last solution.
async fn missing_after_latest(judge: &mut Judge, task: &Task) -> Option<Missing> {
    let latest = Some(judge.latest.clone()).filter(|latest| !latest.is_empty());
    let search = missing_in_order(judge, task, latest.as_deref());
    at_most(PAUSES_PER_SOLUTION, search).await??.map(|missing| Missing { number: None, ..missing })
}

/// `None` if the search is given up.
async fn missing_in_order(
    judge: &mut Judge,
    task: &Task,
    after: Option<&[u32]>,
) -> Option<Option<Missing>> {
    let mut solutions = task.puzzle.solutions(Direction::Forward, after).ok()?;
    let (distinct, mut pace) = (task.distinct(), Pace::default());
    for number in 1.. {
        let next = async {
            match distinct {
                Some(distinct) => distinct.advance_past(&mut solutions, BigUint::ZERO).await,
                None => solutions.advance().await,
            }
        };
        let Some(columns) = at_most(PAUSES_PER_SOLUTION, next).await? else { break };
        if !judge.seen.contains(&columns) {
            return Some(Some(Missing { number: Some(number), columns }));
        }
        if pace.is_due(100 * columns.len()) {
            pause().await;
        }
    }
    Some(None)
}
