//! The page's calls.
//!
//! Those in `notation` answer at once, on the page's own thread. The rest take a link, return a
//! [`Task`](task::Task) and run in a worker; `www/solver/tasks.d.ts` gives their answers' types.

mod files;
mod kept;
mod knight;
mod notation;
mod place;
mod reach;
mod replay;
mod task;

use super::input::Query;
use crate::board::Window;
use crate::error::{Result, invalid};
use crate::link::{Position, read_link};
use crate::placement::Puzzle;
use wasm_bindgen::JsValue;

fn window(value: &JsValue) -> Result<Window> {
    let query = Query::new(value, &["corner", "rows", "cols"])?;
    let side = |key| Ok(u32::try_from(query.integer(key)?).unwrap_or(u32::MAX));
    Window::new(query.square("corner")?, side("rows")?, side("cols")?)
}

fn puzzle(link: &str) -> Result<Puzzle> {
    match read_link(link)?.position {
        Position::Place(position) => Ok(position.puzzle),
        _ => Err(wrong_view("place")),
    }
}

fn wrong_view(wanted: &str) -> crate::Error {
    invalid!("This call takes a link to the view #{wanted}.")
}
