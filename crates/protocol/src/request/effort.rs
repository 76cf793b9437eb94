//! Requests for the work that a strategy takes.

use super::runs::AnyRun;
use super::{KnightRun, PlacementRun};
use crate::refusal::invalid;
use crate::words::message;
use crate::{Refusal, Result};
use serde::{Deserialize, Serialize};
use solver::knight::strategy::out_of_room;
use solver::placement::strategy::PlacementStrategy;
use solver::search::{self, Ending, Measured};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Until {
    First,
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PiecesPlaced {
    pub placed: u64,
    pub solutions: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquaresExpanded {
    pub moves: Option<u64>,
    pub expanded: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub work: u64,
    /// `None` if it was stopped short.
    pub ending: Option<Ending>,
    /// Of the knight's route.
    pub moves: Option<u64>,
}

pub(super) async fn placement_effort(run: PlacementRun, until: Until) -> Result<PiecesPlaced> {
    if (run.strategy, until) == (PlacementStrategy::Repair, Until::All) {
        return Err(invalid!("refused-repair-finds-one"));
    }
    let mut search = run.search()?;
    search::run(&mut search, |search| until == Until::First && search.ending().is_some()).await;
    Ok(PiecesPlaced { placed: search.work(), solutions: search.counters().solutions })
}

pub(super) async fn knight_effort(run: KnightRun) -> Result<SquaresExpanded> {
    let (from, to) = (run.query.from, run.query.to);
    let Finish { work, ending, moves } = race(AnyRun::Knight(run), u64::MAX).await?;
    match ending {
        None => Err(out_of_room([from, to], work).into()),
        Some(Ending::RunsAway) => Err(Refusal::too_large(message!("refused-runs-away"))),
        Some(_) => Ok(SquaresExpanded { moves, expanded: work }),
    }
}

pub(super) async fn race(run: AnyRun, most_work: u64) -> Result<Finish> {
    let is_done = |search: &dyn Measured| search.ending().is_some() || search.work() > most_work;
    let finish = |search: &dyn Measured, moves| {
        let ending = search.ending();
        let work = if ending.is_some() { search.work() } else { search.work().min(most_work) };
        Finish { work, ending, moves }
    };
    Ok(match &run {
        AnyRun::Placement(placement) => {
            let mut search = placement.search()?;
            search::run(&mut search, |search| is_done(search)).await;
            finish(&search, None)
        }
        AnyRun::Knight(knight) => {
            let mut search = knight.search()?;
            search::run(&mut search, |search| is_done(search)).await;
            finish(&search, search.route_length())
        }
    })
}
