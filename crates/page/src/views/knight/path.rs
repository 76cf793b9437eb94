//! One shortest path, with the knight on it, and the maps around it.

use super::gallery;
use super::layers::{fixed_layers, move_layers};
use crate::action::Action;
use crate::edit::Edit;
use crate::player::{Track, Unit};
use crate::questions::{Policy, Reply};
use crate::scene::{LineStyle, Scene, corners_of};
use crate::screen::{Forecast, Missing, Screen};
use crate::views::{Context, Pointed, forecast};
use num_bigint::BigInt;
use num_traits::One;
use protocol::Mark;
use protocol::position::{Knight, Problem};
use protocol::request::{CountKnightPaths, DistancesMap, KnightDistance, KnightPath, PathsMap};
use protocol::words::message;
use solver::knight::KnightQuery;

/// A longer path is not previewed: nearly all of it would be out of view.
const LONGEST_PREVIEW: usize = 1000;
const MOVES_A_SECOND: f64 = 1000.0;

pub(super) fn distance<'a>(knight: &Knight, context: &Context<'a>) -> Reply<'a, Option<u64>> {
    let call = KnightDistance { query: knight.query.clone() };
    context.answers.ask(call, Policy::named(message!("work-route")))
}

pub(super) fn path_screen(knight: &Knight, context: &Context) -> Screen {
    let (answers, query, number) = (&context.answers, || knight.query.clone(), &knight.path);
    let KnightQuery { from, to, .. } = knight.query;
    let distance = distance(knight, context);
    let has_no_route = distance.value == Some(&None);
    // These wait their turn, so that each starts from the work of the one before.
    let found = matches!(distance.value, Some(Some(_))).then(|| {
        let call = KnightPath { query: query(), number: number.clone() };
        answers.ask(call, Policy::named(message!("work-path")))
    });
    let has_any_path = found.as_ref().is_some_and(|found| {
        found.value.is_some()
            || answers.latest(|other: &KnightPath, _| other.query == knight.query).is_some()
    });
    // Nobody has asked for the count, so its limit goes unmentioned.
    let count = has_any_path.then(|| {
        let policy = Policy::named(message!("work-count-paths")).quiet();
        answers.ask(CountKnightPaths { query: query() }, policy)
    });
    let is_counted =
        count.as_ref().is_some_and(|count| count.value.is_some() || count.refusal.is_some());
    let why_uncounted = count.as_ref().and_then(|count| count.refusal);
    let why_uncounted = why_uncounted.or(found.as_ref().and_then(|found| found.refusal));
    let count = count.and_then(|count| count.value);
    let path = found.as_ref().and_then(|found| found.value?.as_deref());
    let squares = path.unwrap_or(std::slice::from_ref(&knight.query.from));
    let hop = knight.hop.min(squares.len() as u64 - 1);

    let mut screen = match distance.value {
        None => Screen::pending(message!("searching"), distance.refusal),
        Some(None) => Screen::answer(message!("no-route"), []),
        Some(&Some(moves)) => Screen::answer(message!("knight-moves", moves = moves), []),
    };
    screen.details.push(match has_no_route {
        true => message!("knight-no-route-detail", from = from, to = to),
        false => message!("knight-ends", from = from, to = to),
    });
    let path_of = count.map(|count| message!("knight-path-of", number = number, count = count));
    screen.details.extend(path_of);
    let landing = squares[hop as usize];
    screen.details.extend((hop > 0).then(|| message!("knight-lands", hop = hop, square = landing)));
    screen.count = count.cloned();
    let is_unlisted = found.as_ref().is_some_and(|found| found.refusal.is_some());
    screen.is_pending |= found.is_some() && path.is_none() && !is_unlisted;

    let wants_distances = knight.map || has_no_route;
    // The target does not change the distances, so it is left out of their request.
    let call_for = |window| DistancesMap { query: KnightQuery { to: from, ..query() }, window };
    let distances = wants_distances
        .then(|| context.map(Mark::Distance, call_for, |call| call.window))
        .flatten();
    let wants_all = knight.all && (is_counted || is_unlisted);
    let call_for = |window| PathsMap { query: query(), window };
    let on_paths = wants_all.then(|| context.map(Mark::OnPath, call_for, |call| call.window));
    let maps = distances.into_iter().chain(on_paths.flatten());
    screen.boards = vec![Scene {
        layers: maps.chain(fixed_layers(&knight.query)).chain(move_layers(squares, hop)).collect(),
        lines: Vec::from_iter(path.map(|path| LineStyle::Path.through(path))),
        follow: (hop > 0).then_some(landing),
        outline: path.and_then(corners_of),
        needed: None,
    }];
    screen.forecast =
        context.pointed.map(|pointed| forecast(knight, pointed, &mut screen.boards[0], context));
    if knight.shows_gallery() {
        match count.zip(distance.value.copied().flatten()) {
            Some((count, moves)) => gallery::add(knight, count, moves, &mut screen, context),
            None => {
                let caption = match why_uncounted.or(distance.refusal) {
                    Some(refusal) => refusal.clone().into(),
                    None if has_no_route => message!("gallery-no-paths"),
                    None => message!("searching"),
                };
                screen.set_empty_gallery(context.words.text(caption));
            }
        }
    }
    screen.legend = vec![Mark::Start, Mark::Target];
    screen.notes.extend(context.zoom_note(wants_distances));
    screen.notes.extend(context.zoom_note(wants_all).map(|_| message!("zoom-in-for-paths")));
    screen.track = Some(Track {
        why_empty: (has_no_route || is_unlisted).then(|| message!("no-path-to-step")),
        ..track(knight, hop, squares.len() - 1, count)
    });

    let why_not = found.filter(|_| !number.is_one()).and_then(|found| match (found.value, count) {
        (Some(None), Some(count)) => {
            Some(message!("knight-no-such-path", number = number, count = count))
        }
        _ => found.refusal.map(|refusal| refusal.clone().into()),
    });
    if why_not.is_some() { screen.corrected(Edit::Path(1.into()), why_not) } else { screen }
}

fn track(knight: &Knight, hop: u64, moves: usize, count: Option<&BigInt>) -> Track {
    let show = |number| Action::Edit(Edit::Path(number));
    let previous = (!knight.path.is_one()).then(|| show(&knight.path - 1));
    let next = count.filter(|&count| knight.path < *count).map(|_| show(&knight.path + 1));
    Track {
        jumps: vec![(message!("previous-path"), previous), (message!("next-path"), next)],
        ..Track::new(Unit::Move, hop, Some(moves.into()), MOVES_A_SECOND)
    }
}

/// The moves after a click, and their path, which is drawn if an end would move.
fn forecast(knight: &Knight, pointed: &Pointed, scene: &mut Scene, context: &Context) -> Forecast {
    let Problem::Knight(after) = &pointed.after else { return Err(Missing::ForGood) };
    if after.query == knight.query {
        return Err(Missing::ForGood);
    }
    // Unlike the distance, a path leaves the solver of the route on show in its cache.
    let call = KnightPath { query: after.query.clone(), number: 1.into() };
    let Some(path) = forecast::awaited(context.answers.ask(call, forecast::policy()))? else {
        return Ok(pointed.leaves(message!("forecast-no-route")));
    };
    if matches!(pointed.edit, Edit::Move(..)) && path.len() <= LONGEST_PREVIEW {
        scene.lines.insert(0, LineStyle::Preview.through(path));
    }
    Ok(pointed.leaves(message!("knight-moves", moves = path.len() - 1)))
}
