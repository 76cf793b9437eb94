//! Requests that find, number and judge placements.

use super::{PlacementQuery, Solver};
use crate::board::{Square, Window};
use crate::placement::{Columns, Direction, Distinct};
use crate::progress::Measure;
use crate::refusal::{Refusal, Result};
use crate::wire::{Big, SquareValues, apply, wire};
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

/// The solution with this `number`: from 1, or from -1 for the last.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub query: PlacementQuery,
    pub number: Big,
    pub is_distinct: bool,
    pub shortcuts: Shortcuts,
}

/// What the caller knows that may shorten a search in order.
#[apply(wire!)]
#[derive(Clone, Debug, Default)]
pub struct Shortcuts {
    /// With the total, the search can come from the other end.
    pub total: Option<Big>,
    /// Another solution and its number, from which its neighbours are a short way.
    pub known: Option<(Big, Columns)>,
}

/// Shortcuts do not change the answer, so learning of one does not make a question a new one.
impl PartialEq for Shortcuts {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Placement {
    /// The shortest way to the solution: how many places forward or back, and from which solution
    /// if not from an end.
    pub fn shortest_way(&self) -> (BigInt, Option<&[u32]>) {
        let Shortcuts { total, known } = &self.shortcuts;
        let from_start = |number: &BigInt| match total {
            Some(total) if number.is_negative() => number + &**total + 1,
            _ => number.clone(),
        };
        let number = from_start(&self.number);
        let mut ways = vec![(number.clone(), None)];
        ways.extend(total.iter().map(|total| (&number - &**total - 1, None)));
        if let Some((other, columns)) = known {
            let other = from_start(other);
            if other != number && other.sign() == number.sign() {
                ways.push((&number - other, Some(columns.as_slice())));
            }
        }
        ways.into_iter().min_by_key(|(places, _)| places.abs()).expect("the first is always there")
    }

    /// What its progress is a share of.
    pub(crate) fn measure(&self) -> Measure {
        if self.shortest_way().0.abs().is_one() { Measure::Rows } else { Measure::Solutions }
    }

    pub(super) async fn solve(self, _: &Solver) -> Result<Option<Columns>> {
        let puzzle = self.query.puzzle()?;
        let (places, after) = self.shortest_way();
        if places.is_zero() {
            return Err(Refusal::SolutionZero { name: "k".into() });
        }
        let direction = if places.is_negative() { Direction::Backward } else { Direction::Forward };
        let mut solutions = puzzle.try_solutions(direction, after)?;
        let skip = places.magnitude() - 1u32;
        Ok(if self.is_distinct {
            Distinct::try_of(&puzzle)?.advance_past(&mut solutions, skip).await
        } else {
            solutions.advance_past(skip).await
        })
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlacementNumber {
    pub query: PlacementQuery,
    pub columns: Columns,
}

impl PlacementNumber {
    pub(super) async fn solve(self, _: &Solver) -> Result<Option<Big>> {
        Ok(self.query.puzzle()?.try_number_of(&self.columns).await?.map(Big::from))
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct AnyPlacement {
    pub query: PlacementQuery,
    pub seed: u64,
}

impl AnyPlacement {
    pub(super) async fn solve(self, _: &Solver) -> Result<Option<Columns>> {
        self.query.puzzle()?.try_any_solution(self.seed).await
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CheckPins {
    pub query: PlacementQuery,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PinReport {
    /// The first pairs of pins that attack each other or share a row. More would hide the board.
    pub conflicts: Vec<[Square; 2]>,
    pub conflict_count: u64,
    /// The pins as columns, if they are a whole solution.
    pub solution: Option<Columns>,
}

const MOST_CONFLICTS: usize = 128;

impl CheckPins {
    pub(super) async fn solve(self, _: &Solver) -> Result<PinReport> {
        let puzzle = self.query.puzzle()?;
        let columns: Columns = puzzle.pinned().iter().map(|pin| pin.col as u32).collect();
        let mut conflicts = puzzle.conflicts();
        let conflict_count = conflicts.len() as u64;
        conflicts.truncate(MOST_CONFLICTS);
        let solution = puzzle.is_solution(&columns).then_some(columns);
        Ok(PinReport { conflicts, conflict_count, solution })
    }
}

/// The squares of a window that a pin attacks or whose row it has taken.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct RuledOutMap {
    pub query: PlacementQuery,
    pub window: Window,
}

impl RuledOutMap {
    pub(super) async fn solve(self, _: &Solver) -> Result<SquareValues> {
        let ruled_out = self.query.puzzle()?.ruled_out(self.window);
        Ok(SquareValues(ruled_out.into_iter().map(|is_out| is_out.then_some(1)).collect()))
    }
}
