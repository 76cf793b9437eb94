//! The tasks that replay the backtracking search.

use super::kept::{Kept, Shelf};
use super::puzzle;
use super::task::Task;
use crate::error::{Result, choose};
use crate::placement::replay::{Event, Replay};
use crate::wasm::output::{object, pairs, to_js};
use wasm_bindgen::prelude::*;

thread_local! {
    static REPLAY: Shelf<Replay> = const { Shelf::new(None) };
}

fn replay(link: String) -> Result<Kept<Replay>> {
    Kept::take(&REPLAY, link, |link| Replay::new(puzzle(link)?))
}

#[wasm_bindgen(js_name = backtrackingFrame)]
pub fn backtracking_frame(link: String, step: u64) -> Task {
    Task::new(async move {
        let mut kept = replay(link)?;
        let replay = kept.solver();
        replay.seek(step).await;
        Ok(object(&[
            ("step", replay.step().into()),
            ("event", to_js(&replay.event())),
            ("square", to_js(&replay.square())),
            ("objection", to_js(&replay.objection())),
            ("deadEnds", pairs(&replay.dead_ends())),
            ("columns", to_js(&replay.columns())),
            ("counters", to_js(&replay.counters())),
            ("tree", to_js(&replay.tree())),
        ]))
    })
}

/// The step of the first `event` after `step`, or the last step.
#[wasm_bindgen(js_name = stepOfNext)]
pub fn step_of_next(link: String, step: u64, event: String) -> Task {
    Task::new(async move {
        let event = choose(
            "event",
            &event,
            &[("backtrack", Event::Backtrack), ("solution", Event::Solution)],
        )?;
        let mut kept = replay(link)?;
        kept.solver().seek(step).await;
        kept.solver().run_to(event).await;
        Ok(kept.solver().step().into())
    })
}

#[wasm_bindgen(js_name = backtrackingTimeline)]
pub fn backtracking_timeline(link: String) -> Task {
    Task::new(async move { Ok(to_js(&Replay::new(puzzle(&link)?)?.timeline().await)) })
}
