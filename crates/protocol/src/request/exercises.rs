//! Requests for exercises. The same seed gives the same one on every machine.

use super::{KnightRun, PlacementRun};
use crate::Result;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use solver::board::{Board, Square};
use solver::knight::KnightQuery;
use solver::knight::strategy::{KnightEvent, KnightStrategy};
use solver::placement::strategy::{PlacementEvent, PlacementSearch};
use solver::search::{Search, run};
use std::ops::Range;

/// A round has so many turns in a row, from among so many at the start of the search.
const PLACEMENT_TURNS: (usize, usize) = (6, 120);
const KNIGHT_TURNS: (usize, usize) = (3, 12);
/// The knight's turns are sought among this many steps, since many may queue nothing.
const MOST_KNIGHT_STEPS: usize = 100;

/// Seeds stay short, to be read out to a class.
pub const MOST_SEEDS: u64 = 10_000;
/// Where the way to the first solution makes only one round, these seeds draw from the search beyond it.
const ONWARD_SEEDS: Range<u64> = 6 * MOST_SEEDS..7 * MOST_SEEDS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns<T> {
    pub turns: Vec<T>,
    /// A seed that gives other turns, if the board has any.
    pub next_seed: Option<u64>,
}

/// `length` of the `turns` in a row, drawn from the stretches that are `is_telling` if there are any.
fn stretch<T: Clone>(
    turns: &[T],
    length: usize,
    seed: u64,
    is_telling: fn(&[T]) -> bool,
) -> Turns<T> {
    let mut stretches: Vec<_> = turns.windows(length).collect();
    if stretches.iter().any(|stretch| is_telling(stretch)) {
        stretches.retain(|stretch| is_telling(stretch));
    }
    let count = stretches.len() as u32;
    if count == 0 {
        return Turns { turns: turns.to_vec(), next_seed: None };
    }
    let index_of = |seed| Rng::with_seed(seed).u32(..count);
    // Neighbouring stretches share most of their turns, so the next is as far from this as it can be.
    let apart = (count / 2).clamp(1, length as u32);
    let base = seed - seed % MOST_SEEDS;
    let mut later =
        (1..MOST_SEEDS).map(|ahead| base.wrapping_add((seed - base + ahead) % MOST_SEEDS));
    let next_seed =
        later.find(|&next| next > 0 && index_of(next).abs_diff(index_of(seed)) >= apart);
    Turns { turns: stretches[index_of(seed) as usize].to_vec(), next_seed }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacementTurn {
    /// The pieces before the move, in the order in which they were put down.
    pub pieces: Vec<Square>,
    /// The square that the move before has emptied, if it took a piece back.
    pub emptied: Option<Square>,
    /// Whether that is because the board was a solution.
    pub follows_solution: bool,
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

/// It keeps to the way to the first solution, except for [`ONWARD_SEEDS`].
pub(super) async fn placement_round(
    setup: PlacementRun,
    seed: u64,
) -> Result<Turns<PlacementTurn>> {
    let (length, most) = PLACEMENT_TURNS;
    let mut search = setup.search()?;
    let mut turns: Vec<PlacementTurn> = Vec::new();
    let mut first_solution = None;
    while !search.is_over() && turns.len() < most {
        let mut pieces = search.pieces();
        let follows_solution = search.last_event() == PlacementEvent::Solution;
        let mut emptied = turns.last().filter(|turn| turn.takes_back()).map(|turn| turn.answer);
        if follows_solution {
            if *first_solution.get_or_insert(turns.len()) > length {
                break;
            }
            emptied = pieces.pop();
        }
        search.forward();
        let has_moved = |search: &PlacementSearch| move_of(search.last_event()).is_some();
        run(&mut search, |search| {
            has_moved(search) || search.last_event() == PlacementEvent::Solution
        })
        .await;
        let turn = |(answer, row)| PlacementTurn { pieces, emptied, follows_solution, answer, row };
        turns.extend(move_of(search.last_event()).map(turn));
    }
    let round = stretch(&turns, length, seed, |turns| turns.iter().any(PlacementTurn::takes_back));
    let is_onward = ONWARD_SEEDS.contains(&seed);
    let Some(first) = first_solution.filter(|&first| first <= length && !is_onward) else {
        return Ok(round);
    };
    let next_seed = (turns.len() > first).then_some(ONWARD_SEEDS.start);
    Ok(Turns { turns: turns[..first].to_vec(), next_seed })
}

pub(super) async fn knight_round(query: KnightQuery, seed: u64) -> Result<Turns<KnightTurn>> {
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
