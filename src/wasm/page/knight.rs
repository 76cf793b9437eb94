//! The Knight view's tasks.

use super::kept::{Kept, Shelf};
use super::task::Task;
use super::{window, wrong_view};
use crate::Result;
use crate::knight::{DistanceMap, Event, Replay, Route};
use crate::link::{KnightPosition, Position, read_link};
use crate::wasm::input;
use crate::wasm::output::{bigint, object, or_null, to_js, window_map};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// A trail is sent with every step, and more of it than this is far out of view.
const TRAIL_SHOWN: usize = 1000;
const QUEUE_SHOWN: usize = 6;

thread_local! {
    static ROUTE: Shelf<Route> = const { Shelf::new(None) };
    static MAP: Shelf<DistanceMap> = const { Shelf::new(None) };
    static REPLAY: Shelf<Replay> = const { Shelf::new(None) };
}

fn position(link: &str) -> Result<KnightPosition> {
    match read_link(link)?.position {
        Position::Knight(position) => Ok(position),
        _ => Err(wrong_view("knight")),
    }
}

fn new_route(link: &str) -> Result<Route> {
    position(link).and_then(|position| Route::new(position.terrain, position.from, position.to))
}

fn route(link: String) -> Result<Kept<Route>> {
    Kept::take(&ROUTE, link, new_route)
}

#[wasm_bindgen(js_name = routeMoves)]
pub fn route_moves(link: String) -> Task {
    Task::new(async move { Ok(or_null(route(link)?.solver().distance().await?)) })
}

#[wasm_bindgen(js_name = routeCount)]
pub fn route_count(link: String) -> Task {
    Task::new(async move { Ok(bigint(&route(link)?.solver().count_paths().await?)) })
}

#[wasm_bindgen(js_name = routePath)]
pub fn route_path(link: String, k: JsValue) -> Task {
    Task::new(
        async move { Ok(to_js(&route(link)?.solver().path(&input::ordinal("path", &k)?).await?)) },
    )
}

/// The first path, found without displacing the route that is kept.
#[wasm_bindgen(js_name = previewPath)]
pub fn preview_path(link: String) -> Task {
    Task::new(async move { Ok(to_js(&new_route(&link)?.path(&1u32.into()).await?)) })
}

#[wasm_bindgen(js_name = routeMap)]
pub fn route_map(link: String, view: JsValue) -> Task {
    Task::new(async move {
        Ok(window_map(route(link)?.solver().squares_on_paths(window(&view)?).await?))
    })
}

#[wasm_bindgen(js_name = distanceMap)]
pub fn distance_map(link: String, view: JsValue) -> Task {
    let make = |link: &str| {
        position(link).and_then(|position| DistanceMap::new(position.terrain, position.from))
    };
    Task::new(async move {
        Ok(window_map(Kept::take(&MAP, link, make)?.solver().distances(window(&view)?).await?))
    })
}

#[wasm_bindgen(js_name = breadthFirstFrame)]
pub fn breadth_first_frame(link: String, step: u64, view: JsValue) -> Task {
    let make = |link: &str| {
        position(link)
            .and_then(|position| Replay::new(position.terrain, position.from, position.to))
    };
    Task::new(async move {
        let frame = Kept::take(&REPLAY, link, make)?.solver().frame(step, window(&view)?).await?;
        let event = match frame.event {
            Event::Start => "start",
            Event::Expand => "expand",
            Event::Found => "found",
            Event::Exhausted => "exhausted",
        };
        let distances = |queued: bool| {
            let wanted = frame.cells.iter().map(|cell| cell.filter(|seen| seen.queued == queued));
            window_map(wanted.map(|seen| Some(seen?.distance.into())))
        };
        let queue = frame.queue.iter().take(QUEUE_SHOWN).map(|(square, _)| to_js(square));
        let waves = || frame.wave_ends.iter().copied();
        Ok(object(&[
            ("step", frame.step.into()),
            ("lastStep", or_null(frame.last_step)),
            ("event", event.into()),
            ("current", to_js(&frame.current)),
            ("distance", frame.distance.into()),
            ("added", to_js(frame.added.as_slice())),
            ("queue", queue.collect::<Array>().into()),
            ("queueLength", (frame.queue_length as u64).into()),
            ("visitedCount", (frame.visited as u64).into()),
            ("trail", to_js(&frame.trail[frame.trail.len().saturating_sub(TRAIL_SHOWN)..])),
            ("previousWave", or_null(waves().rfind(|&end| end < frame.step))),
            ("nextWave", or_null(waves().find(|&end| end > frame.step))),
            ("visited", distances(false)),
            ("frontier", distances(true)),
        ]))
    })
}
