//! The published module's calls. `module/index.d.ts` documents them.

use super::input::{self, Query};
use super::output::{bigint, object, or_null, to_js};
use crate::Result;
use crate::board::{Square, Terrain};
use crate::job::finish;
use crate::knight::Route;
use crate::placement::Puzzle;
use crate::placement::listing::{Format, Listing};
use crate::placement::text::visit_boards;
use crate::reach::Reach;
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// In the order of [`DIRECTIONS`](crate::reach::DIRECTIONS).
const RAY_NAMES: [&str; 8] =
    ["up", "upRight", "right", "downRight", "down", "downLeft", "left", "upLeft"];

#[wasm_bindgen]
pub fn reach(query: &JsValue) -> Result<JsValue> {
    let query = Query::new(query, &["rows", "cols", "at", "blocked"])?;
    let board = crate::board::Board::bounded(query.integer("rows")?, query.integer("cols")?)?;
    let terrain = Terrain::new(board, query.squares("blocked")?)?;
    Ok(reach_to_js(crate::reach::reach(&terrain, query.square("at")?)?))
}

pub fn reach_to_js(reach: Reach) -> JsValue {
    let rays: Vec<_> = RAY_NAMES.into_iter().zip(reach.rays.map(JsValue::from)).collect();
    object(&[
        ("queen", reach.queen().into()),
        ("king", reach.king().into()),
        ("queenOnly", reach.queen_only().into()),
        ("rays", object(&rays)),
    ])
}

fn route(query: &JsValue) -> Result<Route> {
    let query = Query::new(query, &["rows", "cols", "from", "to", "blocked"])?;
    Route::new(query.terrain()?, query.square("from")?, query.square("to")?)
}

#[wasm_bindgen(js_name = knightDistance)]
pub fn knight_distance(query: &JsValue) -> Result<JsValue> {
    Ok(or_null(finish(route(query)?.distance())?))
}

#[wasm_bindgen(js_name = countKnightPaths)]
pub fn count_knight_paths(query: &JsValue) -> Result<JsValue> {
    Ok(bigint(&finish(route(query)?.count_paths())?))
}

#[wasm_bindgen(js_name = knightPath)]
pub fn knight_path(query: &JsValue, k: &JsValue) -> Result<JsValue> {
    Ok(to_js(&finish(route(query)?.path(&input::ordinal("k", k)?))?))
}

#[wasm_bindgen(js_name = countPlacements)]
pub fn count_placements(query: &JsValue) -> Result<JsValue> {
    Ok(bigint(&finish(input::puzzle(query)?.count())?))
}

#[wasm_bindgen]
pub fn placement(query: &JsValue, k: &JsValue) -> Result<JsValue> {
    Ok(to_js(&finish(input::puzzle(query)?.solution(&input::ordinal("k", k)?))?))
}

#[wasm_bindgen(js_name = placementNumber)]
pub fn placement_number(query: &JsValue, columns: &JsValue) -> Result<JsValue> {
    let puzzle = input::puzzle(query)?;
    puzzle.check_ordered()?;
    let number = finish(puzzle.number_of(&input::columns(&puzzle, columns)?))?;
    Ok(or_null(number.as_ref().map(bigint)))
}

#[wasm_bindgen(js_name = anyPlacement)]
pub fn any_placement(query: &JsValue, seed: JsValue) -> Result<JsValue> {
    Ok(to_js(&finish(input::puzzle(query)?.any_solution(input::seed(seed)?))?))
}

#[wasm_bindgen(js_name = parseBoards)]
pub fn parse_boards(text: &JsValue) -> Result<JsValue> {
    let as_numbers = |squares: &[Square]| {
        let pair =
            |square: &Square| Array::of2(&(square.row as u32).into(), &(square.col as u32).into());
        JsValue::from(squares.iter().map(pair).collect::<Array>())
    };
    let boards = Array::new();
    finish(visit_boards(&input::text(text)?, &mut |board, _| {
        boards.push(&object(&[
            ("n", (board.n as u32).into()),
            ("pieces", as_numbers(&board.pieces)),
            ("forbidden", as_numbers(&board.forbidden)),
        ]));
    }))?;
    Ok(boards.into())
}

/// A classic listing, read a solution at a time.
#[wasm_bindgen]
pub struct ListingReader {
    puzzle: Puzzle,
    listing: Listing,
}

#[wasm_bindgen]
impl ListingReader {
    #[wasm_bindgen(constructor)]
    pub fn new(query: &JsValue) -> Result<Self> {
        Self::open(input::puzzle(query)?)
    }

    fn open(puzzle: Puzzle) -> Result<Self> {
        Ok(Self { listing: Listing::new(&puzzle, Format::Classic)?, puzzle })
    }

    /// Another reader, at the start of the same listing.
    pub fn reopen(&self) -> Result<Self> {
        Self::open(self.puzzle.clone())
    }

    pub fn read(&mut self) -> Option<String> {
        finish(self.listing.next_entry())
    }
}
