//! The Reach view's tasks.

use super::task::Task;
use super::{window, wrong_view};
use crate::Result;
use crate::link::{Position, ReachPosition, read_link};
use crate::reach::{queen_only_map, reach};
use crate::wasm::api::reach_to_js;
use crate::wasm::output::window_map;
use wasm_bindgen::prelude::*;

fn position(link: &str) -> Result<ReachPosition> {
    match read_link(link)?.position {
        Position::Reach(position) => Ok(position),
        _ => Err(wrong_view("reach")),
    }
}

#[wasm_bindgen(js_name = reachAnswer)]
pub fn reach_answer(link: String) -> Task {
    Task::new(async move {
        let position = position(&link)?;
        Ok(reach_to_js(reach(&position.terrain, position.at)?))
    })
}

#[wasm_bindgen(js_name = reachMap)]
pub fn reach_map(link: String, view: JsValue) -> Task {
    Task::new(async move {
        Ok(window_map(queen_only_map(&position(&link)?.terrain, window(&view)?).await?))
    })
}
