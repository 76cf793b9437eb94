//! Requests that find, number and judge placements.

use super::AnyPlacement;
use crate::Result;
use crate::progress::Measure;
use crate::refusal::invalid;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use serde::{Deserialize, Serialize};
use solver::board::Square;
use solver::placement::{Columns, Direction, Distinct, PlacementQuery, Puzzle};

/// The solution with this `number`: from 1, or from -1 for the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub query: PlacementQuery,
    pub number: BigInt,
    pub is_distinct: bool,
    pub shortcuts: Shortcuts,
}

/// What the caller knows that may shorten a search in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shortcuts {
    /// With the total, the search can come from the other end.
    pub total: Option<BigInt>,
    /// Another solution and its number, from which its neighbours are a short way.
    pub known: Option<(BigInt, Columns)>,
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
            Some(total) if number.is_negative() => number + total + 1,
            _ => number.clone(),
        };
        let number = from_start(&self.number);
        let mut ways = vec![(number.clone(), None)];
        ways.extend(total.iter().map(|total| (&number - total - 1, None)));
        if let Some((other, columns)) = known {
            let other = from_start(other);
            if other != number && other.sign() == number.sign() {
                ways.push((&number - other, Some(columns.as_slice())));
            }
        }
        ways.into_iter().min_by_key(|(places, _)| places.abs()).expect("the first is always there")
    }

    /// What its progress is a share of.
    pub fn measure(&self) -> Measure {
        if self.shortest_way().0.abs().is_one() { Measure::Rows } else { Measure::Solutions }
    }

    pub(super) async fn solve(self) -> Result<Option<Columns>> {
        let puzzle = self.query.puzzle()?;
        let (places, after) = self.shortest_way();
        if places.is_zero() {
            return Err(invalid!("refused-solution-zero", name = "k"));
        }
        let direction = if places.is_negative() { Direction::Backward } else { Direction::Forward };
        let mut solutions = puzzle.solutions(direction, after)?;
        let skip = places.magnitude() - 1u32;
        Ok(if self.is_distinct {
            Distinct::of(&puzzle)?.advance_past(&mut solutions, skip).await
        } else {
            solutions.advance_past(skip).await
        })
    }
}

impl AnyPlacement {
    /// What its progress is a share of.
    pub fn measure(&self) -> Measure {
        if self.query.marked() > 0 { Measure::Allowance } else { Measure::Unspecified }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PinReport {
    /// The first pairs of pins that attack each other or share a row. More would hide the board.
    pub conflicts: Vec<[Square; 2]>,
    pub conflict_count: u64,
    /// The pins as columns, if they are a whole solution.
    pub solution: Option<Columns>,
}

const MOST_CONFLICTS: usize = 128;

impl PinReport {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let columns: Columns = puzzle.pinned().iter().map(|pin| pin.col as u32).collect();
        let mut conflicts = puzzle.conflicts();
        let conflict_count = conflicts.len() as u64;
        conflicts.truncate(MOST_CONFLICTS);
        Self {
            conflicts,
            conflict_count,
            solution: puzzle.is_solution(&columns).then_some(columns),
        }
    }
}

/// Roughly how many seconds each kind of count takes on one thread.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub total: f64,
    /// Once the total is known.
    pub distinct: f64,
    pub by_square: f64,
}

impl Estimate {
    pub(super) fn of(puzzle: &Puzzle) -> Result<Self> {
        Ok(Self {
            total: puzzle.count_seconds()?,
            distinct: Distinct::of(puzzle).map_or(0.0, Distinct::count_seconds),
            by_square: puzzle.count_by_square_seconds(),
        })
    }
}
