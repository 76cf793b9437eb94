//! Checks a knight's path: is every hop legal, does it join the two squares, and is none shorter?

use super::findings::{BadHop, Fault, Findings, Printed, Witness};
use super::pasted::Pasted;
use super::squares::{Paths, Written};
use crate::{ExampleBoard, Labels, Refusal, Result};
use solver::board::{Square, Terrain};
use solver::knight::{KnightQuery, MOVES};
use solver::limits;

/// A path of more hops than this is taken for one only if most of them are a knight's moves.
const FEW_HOPS: usize = 4;

pub(super) async fn examine(
    mut pasted: Pasted,
    query: &KnightQuery,
    labels: Labels,
) -> Result<Findings> {
    let (terrain, mut route) = (query.terrain()?, query.route()?);
    let Paths { paths, labels } = Paths::read(&mut pasted, query, labels)?;
    let fewest = route.distance().await?;
    let truth = fewest.map_or(-1, |fewest| fewest as i64);
    let faults = paths.iter().map(|path| fault_in(path, query, &terrain, truth));
    let faults = faults.collect::<Result<Vec<_>>>()?;
    let shown = faults.iter().position(Option::is_some).unwrap_or(0);
    let path: Vec<_> =
        paths.get(shown).into_iter().flatten().map(|written| written.square).collect();
    let first = faults
        .into_iter()
        .flatten()
        .next()
        .map(|(line, fault)| Witness { line: Some(line), fault });
    let witnesses =
        Vec::from_iter(first.into_iter().chain(pasted.miscounts(truth, !paths.is_empty())?));

    let example = |squares, illegal| ExampleBoard::Path { query: query.clone(), squares, illegal };
    let (board, legal) =
        (terrain.board(), first_illegal(&path, &terrain).map_or(path.len(), |(legal, _)| legal));
    let illegal = path.get(legal).copied().filter(|&square| board.check("square", square).is_ok());
    let yours = (!path.is_empty()).then(|| example(path[..legal].into(), illegal));
    let mut shortest = None;
    if (!witnesses.is_empty() || path.is_empty())
        && fewest.is_none_or(|fewest| fewest <= limits::COUNTED_MOVES)
    {
        shortest = Some(example(route.path(&1u32.into()).await?.unwrap_or_default(), None));
    }
    let is_detour =
        legal == path.len() && path.last() == Some(&query.to) && path.len() as i64 > truth + 1;
    let printed = Printed::Path { fewest, yours, shortest, is_detour };
    Ok(Findings { witnesses, is_complete: true, skipped: pasted.skipped, board, labels, printed })
}

/// The first thing that is wrong with a path, and its line. Refuses squares that may be no path for
/// this position at all.
fn fault_in(
    written: &[Written],
    query: &KnightQuery,
    terrain: &Terrain,
    fewest: i64,
) -> Result<Option<(u32, Fault)>> {
    let path: Vec<_> = written.iter().map(|written| written.square).collect();
    let (moves, start, end) = (path.len() - 1, path[0], path[path.len() - 1]);
    let line_of = |index: usize| {
        written[index..].iter().map(|written| written.line).find(|&line| line > 0).unwrap_or(1)
    };
    let hops = path.windows(2).filter(|hop| MOVES.contains(&(hop[1] - hop[0]))).count();
    let (starts_well, ends_well) = (start == query.from, end == query.to);
    let is_transposed =
        !ends_well && Square::new(end.col, end.row) == query.to && moves as i64 == fewest;
    if hops == moves
        && moves > 0
        && (!ends_well && (!starts_well || written[0].line == 0) || is_transposed)
    {
        return Err(Refusal::OtherPosition.on_line(line_of(0)));
    }
    let is_path = match (starts_well, ends_well) {
        (true, true) => moves <= FEW_HOPS || 2 * hops >= moves,
        (true, false) => 2 * hops >= moves && moves > 0,
        (false, _) => ends_well && hops == moves && moves > 0,
    };
    Ok(match first_illegal(&path, terrain) {
        _ if !is_path => return Err(Refusal::NotAPath.on_line(line_of(0))),
        _ if !starts_well => {
            Some((line_of(0), Fault::OtherStart { square: start, from: query.from }))
        }
        Some((index, why)) => Some((line_of(index), why)),
        None if !ends_well => Some((line_of(moves), Fault::OtherEnd { square: end, to: query.to })),
        None => (moves as i64 > fewest).then(|| (line_of(0), Fault::Longer { moves, fewest })),
    })
}

/// How many squares can be reached, and why the next cannot.
fn first_illegal(path: &[Square], terrain: &Terrain) -> Option<(usize, Fault)> {
    path.iter().enumerate().find_map(|(number, &to)| {
        let from = path[number.saturating_sub(1)];
        let why = if !terrain.board().contains(to) {
            BadHop::OffBoard
        } else if number > 0 && !MOVES.contains(&(to - from)) {
            BadHop::NoMove
        } else if !terrain.is_free(to) {
            BadHop::Blocked
        } else {
            return None;
        };
        Some((number, Fault::Hop { number, from, to, why }))
    })
}
