//! Links, typed text and labels: the calls that answer at once.

use crate::board::{Board, Square};
use crate::error::{Result, choose};
use crate::link::{self, Position};
use crate::notation::{Labels, Notation, read_big_integer};
use crate::placement::{Piece, text};
use crate::reach::{DIRECTIONS, reach};
use crate::wasm::input::{self, Query};
use crate::wasm::output::{object, signed_bigint, to_js};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Checks a link and returns its position, under the link's own keys.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(text: &str) -> Result<JsValue> {
    let link = link::read_link(text)?;
    let sides = |board: Board| {
        let (rows, cols) = board.size().unzip();
        [("rows", to_js(&rows)), ("cols", to_js(&cols))]
    };
    let mut entries = Vec::new();
    match link.position {
        Position::Reach(position) => {
            entries.push(("view", "reach".into()));
            entries.extend(sides(position.terrain.board()));
            entries.extend([
                ("at", to_js(&position.at)),
                ("blocked", to_js(position.terrain.blocked())),
                ("map", position.map.into()),
            ]);
        }
        Position::Knight(position) => {
            entries.push(("view", "knight".into()));
            entries.extend(sides(position.terrain.board()));
            entries.extend([
                ("from", to_js(&position.from)),
                ("to", to_js(&position.to)),
                ("blocked", to_js(position.terrain.blocked())),
                ("path", signed_bigint(&position.path)),
                ("hop", position.hop.into()),
                ("map", position.map.into()),
                ("all", position.all.into()),
                ("step", to_js(&position.step)),
            ]);
        }
        Position::Place(position) => entries.extend([
            ("view", "place".into()),
            ("piece", position.puzzle.piece().name().into()),
            ("n", (position.puzzle.n() as u64).into()),
            ("solution", signed_bigint(&position.solution)),
            ("pinned", to_js(position.puzzle.pinned())),
            ("forbidden", to_js(position.puzzle.forbidden())),
            ("any", to_js(&position.any)),
            ("distinct", position.distinct.into()),
            ("hand", position.hand.into()),
            ("map", position.map.into()),
            ("step", to_js(&position.step)),
        ]),
    }
    entries.extend([
        ("labels", to_js(&link.labels)),
        ("embed", link.embed.into()),
        ("present", link.present.into()),
    ]);
    Ok(object(&entries))
}

#[wasm_bindgen(js_name = readNumber, unchecked_return_type = "bigint")]
pub fn read_number(name: &str, text: &str) -> Result<JsValue> {
    Ok(signed_bigint(&read_big_integer(name, text)?))
}

/// Refuses a file that is too large, before it is read into memory.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(bytes: f64) -> Result<()> {
    text::check_size(bytes as usize)
}

/// The rays along which a piece on an empty board attacks, each as `[step, length]`.
#[wasm_bindgen(js_name = attackRays, unchecked_return_type = "[[bigint, bigint], bigint][]")]
pub fn attack_rays(piece: &str, n: i64, at: &JsValue) -> Result<JsValue> {
    let piece = choose("piece", piece, &Piece::NAMES)?;
    let lengths = reach(&Board::bounded(n, n)?.into(), input::square("at", at)?)?.rays;
    let rays = DIRECTIONS.into_iter().zip(lengths).filter(|&(step, _)| piece.attacks_along(step));
    let pairs = rays.map(|(step, length)| {
        Array::of2(&to_js(&Square::new(step.down, step.right)), &length.into())
    });
    Ok(pairs.collect::<Array>().into())
}

/// Names and reads the squares of one board in one style.
#[wasm_bindgen(js_name = Notation)]
pub struct PageNotation(Notation);

#[wasm_bindgen(js_class = Notation)]
impl PageNotation {
    #[wasm_bindgen(constructor)]
    pub fn new(sides: &JsValue, labels: &str) -> Result<Self> {
        let board = Query::new(sides, &["rows", "cols"])?.board()?;
        Ok(Self(Notation::new(board, choose("labels", labels, &Labels::NAMES)?)))
    }

    #[wasm_bindgen(js_name = rowName)]
    pub fn row_name(&self, row: i64) -> String {
        self.0.row_name(row)
    }

    #[wasm_bindgen(js_name = colName)]
    pub fn col_name(&self, col: i64) -> String {
        self.0.col_name(col)
    }

    #[wasm_bindgen(js_name = squareName)]
    pub fn square_name(&self, square: &JsValue) -> Result<String> {
        Ok(self.0.square_name(input::square("square", square)?))
    }

    #[wasm_bindgen(js_name = readSquare, unchecked_return_type = "[bigint, bigint]")]
    pub fn read_square(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(&self.0.read_square(text)?))
    }

    #[wasm_bindgen(js_name = readSquares, unchecked_return_type = "[bigint, bigint][]")]
    pub fn read_squares(&self, text: &str) -> Result<JsValue> {
        Ok(to_js(self.0.read_squares(text)?.as_slice()))
    }
}
