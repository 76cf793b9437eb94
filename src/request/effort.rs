//! Requests for the work that a strategy takes.

use super::{KnightRun, PlacementRun, Solver};
use crate::knight::strategy::out_of_room;
use crate::placement::strategy::PlacementStrategy;
use crate::refusal::{Choice, Refusal, Result};
use crate::search::{Ending, Measured, run};
use crate::wire::{apply, wire};

/// A point in a search.
#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Step(u64),
    /// When it has done so much [work](Measured::work), or has come to its ending with no more.
    Work(u64),
}

impl Moment {
    /// Whether both are told by the same measure.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    First,
    All,
}

impl Choice for Until {
    const ALL: &[Self] = &[Self::First, Self::All];

    fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::All => "all",
        }
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementEffort {
    pub run: PlacementRun,
    pub until: Until,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PiecesPlaced {
    pub placed: u64,
    pub solutions: u64,
}

impl PlacementEffort {
    pub(super) async fn solve(self, _: &Solver) -> Result<PiecesPlaced> {
        if (self.run.strategy, self.until) == (PlacementStrategy::Repair, Until::All) {
            return Err(Refusal::RepairFindsOne);
        }
        let mut search = self.run.search()?;
        run(&mut search, |search| self.until == Until::First && search.ending().is_some()).await;
        Ok(PiecesPlaced { placed: search.work(), solutions: search.counters().solutions })
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct KnightEffort {
    pub run: KnightRun,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct SquaresExpanded {
    pub moves: Option<u64>,
    pub expanded: u64,
}

impl KnightEffort {
    pub(super) async fn solve(self, solver: &Solver) -> Result<SquaresExpanded> {
        let (from, to) = (self.run.query.from, self.run.query.to);
        let call = Race { run: Run::Knight(self.run), most_work: u64::MAX };
        let Finish { work, ending, moves } = call.solve(solver).await?;
        match ending {
            None => Err(out_of_room([from, to], work)),
            Some(Ending::RunsAway) => Err(Refusal::RunsAway),
            Some(_) => Ok(SquaresExpanded { moves, expanded: work }),
        }
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Placement(PlacementRun),
    Knight(KnightRun),
}

/// Runs a search to its ending, unless that takes more than `most_work` or all its memory.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub run: Run,
    pub most_work: u64,
}

#[apply(wire!)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub work: u64,
    /// `None` if it was stopped short.
    pub ending: Option<Ending>,
    /// Of the knight's route.
    pub moves: Option<u64>,
}

impl Race {
    pub(super) async fn solve(self, _: &Solver) -> Result<Finish> {
        let is_done =
            |search: &dyn Measured| search.ending().is_some() || search.work() > self.most_work;
        let finish = |search: &dyn Measured, moves| {
            let ending = search.ending();
            let work =
                if ending.is_some() { search.work() } else { search.work().min(self.most_work) };
            Finish { work, ending, moves }
        };
        Ok(match &self.run {
            Run::Placement(placement) => {
                let mut search = placement.search()?;
                run(&mut search, |search| is_done(search)).await;
                finish(&search, None)
            }
            Run::Knight(knight) => {
                let mut search = knight.search()?;
                run(&mut search, |search| is_done(search)).await;
                finish(&search, search.route_length())
            }
        })
    }
}
