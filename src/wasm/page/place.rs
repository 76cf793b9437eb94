//! The Placements view's tasks: finding, numbering and counting solutions.

use super::task::Task;
use super::{puzzle, window};
use crate::placement::count::Share;
use crate::placement::{Columns, Direction, Distinct, images};
use crate::wasm::input;
use crate::wasm::output::{bigint, object, or_null, pairs, window_map};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

fn columns_to_js(columns: Option<Columns>) -> JsValue {
    or_null(columns.as_deref().map(Uint32Array::from))
}

/// The solution `distance` places on from `after`, or from the end that the direction starts at.
#[wasm_bindgen(js_name = findSolution)]
pub fn find_solution(
    link: String,
    distinct: bool,
    backward: bool,
    distance: JsValue,
    after: Option<Vec<u32>>,
) -> Task {
    Task::new(async move {
        let puzzle = puzzle(&link)?;
        let direction = if backward { Direction::Backward } else { Direction::Forward };
        let mut solutions = puzzle.solutions(direction, after.as_deref())?;
        let skip = input::ordinal("solution", &distance)? - 1u32;
        Ok(columns_to_js(if distinct {
            Distinct::of(&puzzle)?.advance_past(&mut solutions, skip).await
        } else {
            solutions.advance_past(skip).await
        }))
    })
}

#[wasm_bindgen(js_name = someSolution)]
pub fn some_solution(link: String, seed: u64) -> Task {
    Task::new(async move { Ok(columns_to_js(puzzle(&link)?.any_solution(seed).await?)) })
}

#[wasm_bindgen(js_name = solutionNumber)]
pub fn solution_number(link: String, columns: Vec<u32>) -> Task {
    Task::new(
        async move { Ok(or_null(puzzle(&link)?.number_of(&columns).await?.as_ref().map(bigint))) },
    )
}

#[wasm_bindgen(js_name = solutionImages)]
pub fn solution_images(columns: Vec<u32>) -> Task {
    Task::new(async move {
        let images = images(&columns).into_iter().flatten();
        Ok(images.map(|image| columns_to_js(Some(image))).collect::<Array>().into())
    })
}

/// For queens, it also gives how much longer the distinct solutions take to count.
#[wasm_bindgen(js_name = countSeconds)]
pub fn count_seconds(link: String) -> Task {
    Task::new(async move {
        let puzzle = puzzle(&link)?;
        let total = puzzle.count_seconds()?;
        let sifting = Distinct::of(&puzzle).map_or(0.0, |distinct| distinct.count_seconds(total));
        Ok(object(&[("total", total.into()), ("distinct", sifting.into())]))
    })
}

#[wasm_bindgen(js_name = countShare)]
pub fn count_share(link: String, index: u32, of: u32) -> Task {
    Task::new(async move { Ok(bigint(&puzzle(&link)?.count_share(Share::new(index, of)?).await?)) })
}

#[wasm_bindgen(js_name = countDistinct)]
pub fn count_distinct(link: String, all: JsValue) -> Task {
    Task::new(async move {
        Ok(bigint(&Distinct::of(&puzzle(&link)?)?.count(input::count(&all)?).await?))
    })
}

#[wasm_bindgen(js_name = countBySquare)]
pub fn count_by_square(link: String) -> Task {
    Task::new(async move {
        Ok(puzzle(&link)?.count_by_square().await?.iter().map(bigint).collect::<Array>().into())
    })
}

#[wasm_bindgen(js_name = checkPins)]
pub fn check_pins(link: String) -> Task {
    Task::new(async move {
        let puzzle = puzzle(&link)?;
        let columns: Columns = puzzle.pinned().iter().map(|pin| pin.col as u32).collect();
        Ok(object(&[
            ("conflicts", pairs(&puzzle.conflicts())),
            ("isSolution", puzzle.is_solution(&columns).into()),
        ]))
    })
}

#[wasm_bindgen(js_name = ruledOutMap)]
pub fn ruled_out_map(link: String, view: JsValue) -> Task {
    Task::new(async move {
        Ok(window_map(
            puzzle(&link)?.ruled_out(window(&view)?).into_iter().map(|out| out.then_some(1)),
        ))
    })
}
