//! Requests for exercises. The same seed gives the same one on every machine.

use super::{KnightRun, PlacementRun};
use crate::Result;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use solver::board::{Board, Square};
use solver::knight::KnightQuery;
use solver::knight::strategy::{KnightEvent, KnightStrategy};
use solver::placement::strategy::{PlacementEvent, PlacementSearch};
use solver::search::{Measured, Search, run};

/// A round has so many turns in a row, from among so many at the start of the search.
const PLACEMENT_TURNS: (usize, usize) = (6, 120);
const KNIGHT_TURNS: (usize, usize) = (3, 12);
/// The knight's turns are sought among this many steps, since many may queue nothing.
const MOST_KNIGHT_STEPS: usize = 100;

/// `length` of the `turns` in a row, drawn from the stretches that are `is_telling` if there are any.
fn stretch<T: Clone>(
    turns: &[T],
    length: usize,
    seed: u64,
    is_telling: fn(&[T]) -> bool,
) -> Vec<T> {
    let mut stretches: Vec<_> = turns.windows(length).collect();
    if stretches.iter().any(|stretch| is_telling(stretch)) {
        stretches.retain(|stretch| is_telling(stretch));
    }
    match stretches.len() as u32 {
        0 => turns.to_vec(),
        count => stretches[Rng::with_seed(seed).u32(..count) as usize].to_vec(),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacementTurn {
    /// The pieces before the move, in the order in which they were put down.
    pub pieces: Vec<Square>,
    /// The square that the move before has emptied, if it took a piece back.
    pub emptied: Option<Square>,
    /// The square that gets a piece, or loses it.
    pub answer: Square,
    /// The row that is being filled, or that has no square left.
    pub row: i64,
}

impl PlacementTurn {
    pub fn takes_back(&self) -> bool {
        self.pieces.last() == Some(&self.answer)
    }
}

/// The square of a piece that is put down or taken back, and the row that is the reason.
fn move_of(event: PlacementEvent) -> Option<(Square, i64)> {
    match event {
        PlacementEvent::Place(square) => Some((square, square.row)),
        PlacementEvent::DeadEnd(square, row) | PlacementEvent::Backtrack(square, row) => {
            Some((square, row))
        }
        _ => None,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnightTurn {
    pub taken: Square,
    /// The squares seen before, with their distances: those that have left the queue, and the rest.
    pub visited: Vec<(Square, u64)>,
    pub queued: Vec<(Square, u64)>,
    pub added: Vec<Square>,
}

pub(super) async fn placement_round(setup: PlacementRun, seed: u64) -> Result<Vec<PlacementTurn>> {
    let (length, most) = PLACEMENT_TURNS;
    let mut search = setup.search()?;
    let mut turns: Vec<PlacementTurn> = Vec::new();
    while search.ending().is_none() && turns.len() < most {
        let pieces = search.pieces();
        let emptied = turns.last().filter(|turn| turn.takes_back()).map(|turn| turn.answer);
        search.forward();
        let has_moved = |search: &PlacementSearch| move_of(search.last_event()).is_some();
        run(&mut search, |search| has_moved(search) || search.ending().is_some()).await;
        let turn = |(answer, row)| PlacementTurn { pieces, emptied, answer, row };
        turns.extend(move_of(search.last_event()).map(turn));
    }
    Ok(stretch(&turns, length, seed, |turns| turns.iter().any(PlacementTurn::takes_back)))
}

pub(super) async fn knight_round(query: KnightQuery, seed: u64) -> Result<Vec<KnightTurn>> {
    let (length, most) = KNIGHT_TURNS;
    let mut search = KnightRun { query, strategy: KnightStrategy::Breadth }.search()?;
    let (mut turns, mut squares) = (Vec::new(), search.added());
    for _ in 0..MOST_KNIGHT_STEPS {
        search.forward();
        let (KnightEvent::Expand, Some(taken)) = (search.last_event(), search.current()) else {
            break;
        };
        let region = search.regions()[0].0;
        let seen = |is_queued| {
            let wanted = |square| region.seen(square).filter(|seen| seen.queued == is_queued);
            let numbered = |&square| Some((square, wanted(square)?.distance.into()));
            squares.iter().filter_map(numbered).collect()
        };
        // Nobody can click a square past the limit of coordinates.
        let mut added = search.added();
        added.retain(|&square| Board::INFINITE.check("square", square).is_ok());
        if !added.is_empty() && turns.len() < most {
            let (visited, queued) = (seen(false), seen(true));
            turns.push(KnightTurn { taken, visited, queued, added: added.clone() });
        }
        squares.extend(added);
    }
    Ok(stretch(&turns, length, seed, |_| true))
}
