//! Finds the next step of a search that touches a square.

use super::cache::Caches;
use super::runs::{AnyRun, KnightRun, Moment};
use crate::Result;
use crate::refusal::invalid;
use solver::board::Square;
use solver::knight::strategy::{KnightEvent, KnightSearch, KnightStrategy, out_of_room};
use solver::placement::strategy::{PlacementEvent, PlacementSearch};
use solver::search::{Measured, Replay, Search};

pub(super) async fn find(
    caches: &Caches,
    run: AnyRun,
    after: Moment,
    square: Square,
) -> Result<u64> {
    let found = match run {
        AnyRun::Knight(run) => in_knight_search(caches, run, after, square).await?,
        AnyRun::Placement(run) => {
            let mut replay =
                caches.placement_replays.lend_or_make(run, |run| run.search().map(Replay::new))?;
            let touches = |search: &PlacementSearch| match search.last_event() {
                PlacementEvent::Place(at) => at == square,
                PlacementEvent::Move(from, to) => from == square || to == square,
                PlacementEvent::Scatter(_) => search.pieces().contains(&square),
                // A race shows only the steps that place.
                event => matches!(after, Moment::Step(_)) && event.square() == Some(square),
            };
            next(&mut replay, after, touches, |_| false).await
        }
    };
    found.ok_or_else(|| invalid!("no-step-touches", square = square))
}

async fn in_knight_search(
    caches: &Caches,
    run: KnightRun,
    after: Moment,
    square: Square,
) -> Result<Option<u64>> {
    let (ends, strategy) = ([run.query.from, run.query.to], run.strategy);
    if run.query.blocked.contains(&square) {
        return Ok(None);
    }
    let mut replay =
        caches.knight_replays.lend_or_make(run, |run| run.search().map(Replay::new))?;
    let touches = |search: &KnightSearch| {
        search.current() == Some(square) || search.added().contains(&square)
    };
    // On the infinite board a search may not end, though it has left the square behind for good.
    let has_passed = |search: &KnightSearch| match strategy {
        KnightStrategy::Depth => {
            search.last_event() == KnightEvent::RunAway
                && search.current().is_some_and(|at| at.row < square.row)
        }
        KnightStrategy::Breadth | KnightStrategy::BothEnds | KnightStrategy::AStar => search
            .regions()
            .iter()
            .any(|(region, _)| region.seen(square).is_some_and(|seen| !seen.queued)),
    };
    let found = next(&mut replay, after, touches, has_passed).await;
    if found.is_none() && !replay.search().is_over() && !has_passed(replay.search()) {
        return Err(out_of_room(ends, replay.step()).into());
    }
    Ok(found)
}

async fn next<S: Search + Measured>(
    replay: &mut Replay<S>,
    after: Moment,
    touches: impl Fn(&S) -> bool,
    has_passed: impl Fn(&S) -> bool,
) -> Option<u64> {
    after.seek(replay).await;
    let start = replay.step();
    let is_race_over = |search: &S| matches!(after, Moment::Work(_)) && search.has_finished();
    if is_race_over(replay.search()) {
        return None;
    }
    replay.run_until(|search| touches(search) || has_passed(search) || is_race_over(search)).await;
    (replay.step() > start && touches(replay.search())).then(|| match after {
        Moment::Step(_) => replay.step(),
        Moment::Work(_) => replay.search().work(),
    })
}
