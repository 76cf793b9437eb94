//! Requests for a page of the gallery.

use super::placements::Placement;
use crate::Result;
use num_bigint::{BigInt, BigUint};
use num_traits::Signed;
use solver::board::Square;
use solver::job::quietly;
use solver::knight::Route;
use solver::placement::{Columns, Direction, Distinct};

pub(super) async fn solutions(first: Placement, count: u32) -> Result<Vec<Columns>> {
    let (puzzle, is_distinct) = (first.query.puzzle()?, first.is_distinct);
    let direction =
        if first.number.is_negative() { Direction::Backward } else { Direction::Forward };
    let start = match first.shortcuts.known.clone() {
        Some((number, columns)) if number == first.number => Some(columns),
        _ => quietly(first.solve()).await?,
    };
    let Some(start) = start else { return Ok(Vec::new()) };
    let mut rest = puzzle.solutions(direction, Some(&start))?;
    let mut found = vec![start];
    while found.len() < count as usize {
        let next = match is_distinct {
            true => quietly(Distinct::of(&puzzle)?.advance_past(&mut rest, BigUint::ZERO)).await,
            false => rest.advance().await,
        };
        let Some(next) = next else { break };
        found.push(next);
    }
    Ok(found)
}

pub(super) async fn paths(
    route: &mut Route,
    first: &BigInt,
    count: u32,
) -> Result<Vec<Vec<Square>>> {
    let mut found = Vec::new();
    for index in 0..count {
        let Some(path) = route.path(&(first.magnitude() + index)).await? else { break };
        found.push(path);
    }
    Ok(found)
}
