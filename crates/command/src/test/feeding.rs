//! Tells a program with a mistake from one that reads another form of input than ours.
//!
//! A few ordinary cases decide. A program that takes them in has an answer to each, which does not
//! depend on their order.

use super::runner::CaseRunner;
use super::runs;
use crate::{Result, Shell};
use checker::answers::{Case, Function};
use checker::text::words::read_number;
use protocol::words::message;

const PROBES: usize = 4;

/// The line of a case, and its answer.
type Probe = (String, i64);

pub(super) async fn refuse_if_unfed(runner: &CaseRunner<'_, impl Shell>) -> Result<()> {
    let probes = probes(runner);
    let input = input_of(&probes);
    let attempt = runner.attempt_on(&input, probes.len(), runner.bounds.seconds).await?;
    if probes.len() < 2
        || attempt.run.runs_away()
        || attempt.run.has_exited() && is_fed(runner, &probes).await?
    {
        return Ok(());
    }
    let form = match runner.suite.function {
        Function::Reach(_) => "rows cols row col",
        Function::Knight => "rows cols fromRow fromCol toRow toCol",
        Function::InfiniteKnight => "fromRow fromCol toRow toCol",
    };
    let fault = attempt.fault.filter(|_| runs::fault(&attempt.run, runner.bounds).is_some());
    Err(runs::unfed(
        &attempt.run,
        &input,
        message!("test-form-of-cases", form = form),
        fault,
        runner.console.words,
    ))
}

/// Cases with different answers, on the chessboard if there are such.
fn probes(runner: &CaseRunner<'_, impl Shell>) -> Vec<Probe> {
    let mut cases: Vec<_> =
        runner.cases.iter().zip(runner.truths.iter().copied()).filter(|case| case.1 > 0).collect();
    cases.sort_by_key(|(case, _): &(&Case, _)| case.board().size() != Some((8, 8)));
    let mut probes: Vec<Probe> = Vec::new();
    for (case, truth) in cases {
        if probes.len() < PROBES && probes.iter().all(|probe| probe.1 != truth) {
            probes.push((runner.suite.line(case), truth));
        }
    }
    probes
}

fn input_of(probes: &[Probe]) -> String {
    probes.iter().fold(format!("{}\n", probes.len()), |input, probe| input + &probe.0 + "\n")
}

/// Its answers, if it gives one to each.
async fn answers(
    runner: &CaseRunner<'_, impl Shell>,
    probes: &[Probe],
) -> Result<Option<Vec<Option<i64>>>> {
    let attempt = runner.attempt_on(&input_of(probes), probes.len(), runner.bounds.seconds).await?;
    Ok(attempt
        .fault
        .is_none()
        .then(|| attempt.answers.iter().map(|given| read_number(&given.text)).collect()))
}

async fn passes(runner: &CaseRunner<'_, impl Shell>, probes: &[Probe]) -> Result<bool> {
    Ok(answers(runner, probes).await? == Some(probes.iter().map(|probe| Some(probe.1)).collect()))
}

async fn is_fed(runner: &CaseRunner<'_, impl Shell>, probes: &[Probe]) -> Result<bool> {
    // It may keep something from one case to the next.
    if passes(runner, &probes[..1]).await? && passes(runner, &probes[1..2]).await? {
        return Ok(true);
    }
    let Some(mut forward) = answers(runner, probes).await? else { return Ok(false) };
    let reversed: Vec<_> = probes.iter().rev().cloned().collect();
    forward.reverse();
    if answers(runner, &reversed).await? != Some(forward)
        || answers(runner, &probes[..1]).await?.is_none()
    {
        return Ok(false);
    }
    // It takes a line for each case, but may want its numbers in another order.
    let orders: &[&[usize]] = match runner.suite.function {
        Function::Reach(_) => &[&[2, 3, 0, 1], &[0, 2, 1, 3], &[0, 2, 3]],
        Function::Knight => &[&[2, 3, 4, 5, 0, 1], &[2, 3, 4, 5], &[0, 2, 3, 4, 5]],
        Function::InfiniteKnight => &[&[2, 3], &[0, 2, 1, 3]],
    };
    for order in orders {
        let reorder = |(line, truth): &Probe| {
            let numbers: Vec<_> = line.split(' ').collect();
            (order.iter().map(|&index| numbers[index]).collect::<Vec<_>>().join(" "), *truth)
        };
        if passes(runner, &probes.iter().map(reorder).collect::<Vec<_>>()).await? {
            return Ok(false);
        }
    }
    Ok(true)
}
