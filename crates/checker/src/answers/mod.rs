//! Checks what a program for Knight or Reach has printed: for one position, or for the test cases.

mod cases;
mod findings;
mod matrix;
mod pasted;
mod path;
mod slips;
mod squares;
mod suite;
mod values;

pub use cases::{Case, Function, Suite};
pub use findings::{BadHop, Fault, Findings, Printed, Witness};
pub use slips::Slip;
pub use suite::{Given, answers_printed, examine_cases};

use crate::Result;
use crate::example::ExampleBoard;
use crate::goal::ReachGoal;
use crate::labels::Labels;
use crate::text::{Source, Topic};
use num_bigint::BigInt;
use pasted::Pasted;
use serde::{Deserialize, Serialize};
use solver::knight::KnightQuery;
use solver::reach::ReachQuery;
use values::Matrix;

/// What the program was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Asked {
    Reach(ReachQuery, ReachGoal),
    Knight(KnightQuery),
    Suite(Suite),
}

/// `name` is that of the text's file, and `typed` is a number that was given beside it.
pub async fn examine_answers(
    text: &dyn Source,
    name: &str,
    typed: Option<&BigInt>,
    asked: &Asked,
    labels: Labels,
) -> Result<Findings> {
    let mut pasted = Pasted::of(text, name).await?;
    pasted.typed = typed.cloned();
    match asked {
        Asked::Suite(suite) => suite::examine(pasted, *suite, &suite.cases()).await,
        Asked::Knight(query) => {
            match Matrix::read(&mut pasted, query.rows.zip(query.cols), Topic::Moves)? {
                Some(matrix) => matrix::examine_distances(matrix, pasted, query, labels).await,
                None => path::examine(pasted, query, labels).await,
            }
        }
        Asked::Reach(query, goal) => {
            match Matrix::read(&mut pasted, Some((query.rows, query.cols)), Topic::Squares)? {
                Some(matrix) => matrix::examine_counts(matrix, pasted, query, *goal, labels).await,
                None => examine_count(pasted, query, *goal, labels),
            }
        }
    }
}

fn examine_count(
    mut pasted: Pasted,
    query: &ReachQuery,
    goal: ReachGoal,
    labels: Labels,
) -> Result<Findings> {
    for parts in std::mem::take(&mut pasted.lines) {
        pasted.skip(&parts, Topic::Squares);
    }
    let (board, reach) = (query.terrain()?.board(), query.reach()?);
    let truth = goal.count_in(&reach);
    let is_of_queen =
        pasted.clone().miscounts(reach.queen() as i64, false).is_ok_and(|found| found.is_empty());
    let witnesses = pasted.miscounts(truth as i64, false)?;
    let example = ExampleBoard::Reach { query: query.clone() };
    let printed = Printed::Count { goal, truth, is_of_queen, example };
    Ok(Findings { witnesses, is_complete: true, skipped: pasted.skipped, board, labels, printed })
}
