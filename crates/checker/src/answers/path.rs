//! Checks a knight's path: is every hop legal, does it join the two squares, and is none shorter?

use super::findings::{BadHop, Findings, Mismatch, Printed, Witness};
use super::pasted::Pasted;
use super::path_reader::{Step, read_paths};
use crate::{ExampleBoard, Labels, Refusal, Result};
use solver::board::{Square, Terrain};
use solver::knight::{KnightQuery, MOVES};
use solver::limits;

/// A path of more hops than this is taken for one only if most of them are a knight's moves.
const FEW_HOPS: usize = 4;

pub(super) async fn examine_path(
    mut pasted: Pasted,
    query: &KnightQuery,
    labels: Labels,
) -> Result<Findings> {
    let (terrain, mut route) = (query.terrain()?, query.route()?);
    let (paths, labels) = read_paths(&mut pasted, query, labels)?;
    let fewest = route.distance().await?;
    let truth = fewest.map_or(-1, |fewest| fewest as i64);
    let found = paths.iter().map(|path| witness_in(path, query, &terrain, truth));
    let found = found.collect::<Result<Vec<_>>>()?;
    let shown = paths.get(found.iter().position(Option::is_some).unwrap_or(0));
    let path: Vec<_> = shown.into_iter().flatten().map(|step| step.square).collect();
    let first = found.into_iter().flatten().take(1);
    let witnesses = Vec::from_iter(first.chain(pasted.miscounts(truth, !paths.is_empty())?));

    let example = |squares, illegal| ExampleBoard::Path { query: query.clone(), squares, illegal };
    let board = terrain.board();
    let legal = first_illegal(&path, &terrain).map_or(path.len(), |(legal, _)| legal);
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

/// The first thing that is wrong with a path. Refuses squares that may be no path for this
/// position at all.
fn witness_in(
    steps: &[Step],
    query: &KnightQuery,
    terrain: &Terrain,
    fewest: i64,
) -> Result<Option<Witness>> {
    let path: Vec<_> = steps.iter().map(|step| step.square).collect();
    let (moves, start, end) = (path.len() - 1, path[0], path[path.len() - 1]);
    let line_of = |index: usize| {
        steps[index..].iter().map(|step| step.line).find(|&line| line > 0).unwrap_or(1)
    };
    let hops = path.windows(2).filter(|hop| MOVES.contains(&(hop[1] - hop[0]))).count();
    let (starts_well, ends_well) = (start == query.from, end == query.to);
    let is_transposed =
        !ends_well && Square::new(end.col, end.row) == query.to && moves as i64 == fewest;
    let is_elsewhere = !ends_well && (!starts_well || steps[0].line == 0) || is_transposed;
    if hops == moves && moves > 0 && is_elsewhere {
        return Err(Refusal::OtherPosition.on_line(line_of(0)));
    }
    let is_path = match (starts_well, ends_well) {
        (true, true) => moves <= FEW_HOPS || 2 * hops >= moves,
        (true, false) => 2 * hops >= moves && moves > 0,
        (false, _) => ends_well && hops == moves && moves > 0,
    };
    let (index, mismatch) = match first_illegal(&path, terrain) {
        _ if !is_path => return Err(Refusal::NotAPath.on_line(line_of(0))),
        _ if !starts_well => (0, Mismatch::OtherStart { square: start, from: query.from }),
        Some(illegal) => illegal,
        None if !ends_well => (moves, Mismatch::OtherEnd { square: end, to: query.to }),
        None if moves as i64 > fewest => (0, Mismatch::Longer { moves, fewest }),
        None => return Ok(None),
    };
    Ok(Some(Witness { line: Some(line_of(index)), mismatch }))
}

/// How many squares can be reached, and why the next cannot.
fn first_illegal(path: &[Square], terrain: &Terrain) -> Option<(usize, Mismatch)> {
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
        Some((number, Mismatch::Hop { number, from, to, why }))
    })
}
