//! Checks JavaScript values and converts them.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would wrap or truncate a bad number silently
//! and serde-wasm-bindgen would let a misspelt key pass.

use crate::board::{Board, Square, Terrain};
use crate::error::{Result, choose, counted, grouped, invalid, quoted, too_large};
use crate::limits;
use crate::notation::{read_big_integer, read_integer};
use crate::placement::{Piece, Puzzle};
use js_sys::{Array, ArrayBuffer, Number, Object, Reflect};
use num_bigint::BigUint;
use num_traits::Zero;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

/// An object whose keys have been checked.
pub struct Query(JsValue);

impl Query {
    pub fn new(value: &JsValue, keys: &[&str]) -> Result<Self> {
        let known = keys.join(", ");
        if !value.is_object() || Array::is_array(value) {
            return Err(invalid!(
                "The query is {}, but must be an object with: {known}.",
                describe(value)
            ));
        }
        for key in Object::keys(value.unchecked_ref::<Object>()).iter().map(|key| to_text(&key)) {
            if !keys.contains(&key.as_str()) {
                return Err(invalid!(
                    "The query has the unknown key {}. It takes: {known}.",
                    quoted(&key)
                ));
            }
        }
        Ok(Self(value.clone()))
    }

    pub fn get(&self, key: &str) -> JsValue {
        Reflect::get(&self.0, &key.into()).unwrap_or_default()
    }

    pub fn integer(&self, key: &str) -> Result<i64> {
        integer(key, &self.get(key))
    }

    pub fn square(&self, key: &str) -> Result<Square> {
        square(key, &self.get(key))
    }

    pub fn squares(&self, key: &str) -> Result<Vec<Square>> {
        let Some(value) = given(self.get(key)) else { return Ok(Vec::new()) };
        let list = list(key, &value, "an array of squares")?;
        if list.length() as usize > limits::MARKED_SQUARES {
            let (length, limit) = (grouped(list.length()), grouped(limits::MARKED_SQUARES));
            return Err(too_large!("{key} has {length} squares, but may have at most {limit}."));
        }
        let name = format!("A square of {key}");
        list.iter().map(|item| square(&name, &item)).collect()
    }

    pub fn board(&self) -> Result<Board> {
        let side = |key| given(self.get(key)).map(|value| integer(key, &value)).transpose();
        Board::from_sides(side("rows")?, side("cols")?)
    }

    pub fn terrain(&self) -> Result<Terrain> {
        Terrain::new(self.board()?, self.squares("blocked")?)
    }
}

pub fn puzzle(value: &JsValue) -> Result<Puzzle> {
    let query = Query::new(value, &["piece", "n", "pinned", "forbidden"])?;
    let piece = query.get("piece");
    let name = piece.as_string().ok_or_else(|| {
        invalid!("piece is {}, but must be one of: rook, bishop, queen.", describe(&piece))
    })?;
    let piece = choose("piece", &name, &Piece::NAMES)?;
    Puzzle::new(piece, query.integer("n")?)?
        .with_pinned(query.squares("pinned")?)?
        .with_forbidden(query.squares("forbidden")?)
}

/// `None` for an optional value that was left out.
pub fn given(value: JsValue) -> Option<JsValue> {
    (!value.is_undefined() && !value.is_null()).then_some(value)
}

pub fn integer(name: &str, value: &JsValue) -> Result<i64> {
    read_integer(name, &digits(name, value)?)
}

/// The number of a solution or a path; 1 if it is left out.
pub fn ordinal(name: &str, value: &JsValue) -> Result<BigUint> {
    if value.is_undefined() {
        return Ok(1u32.into());
    }
    let number = read_big_integer(name, &digits(name, value)?)?;
    let positive = number.to_biguint().filter(|number| !number.is_zero());
    positive.ok_or_else(|| invalid!("{name} is {}, but must be at least 1.", describe(value)))
}

/// A count of solutions that the page hands back.
pub fn count(value: &JsValue) -> Result<BigUint> {
    Ok(read_big_integer("count", &digits("count", value)?)?.into_parts().1)
}

/// The low 64 bits of any integer's magnitude; 0 if it is left out.
pub fn seed(value: JsValue) -> Result<u64> {
    let Some(value) = given(value) else { return Ok(0) };
    let seed = read_big_integer("seed", &digits("seed", &value)?)?;
    Ok(seed.iter_u64_digits().next().unwrap_or(0))
}

/// One column for each row of `puzzle`, whether or not they are a solution.
pub fn columns(puzzle: &Puzzle, value: &JsValue) -> Result<Vec<u32>> {
    let (list, n) = (list("columns", value, "an array of numbers")?, puzzle.n());
    if list.length() as usize != n {
        return Err(invalid!(
            "columns has {}, but must have one for each of the board's {}.",
            counted(list.length() as usize, "item"),
            counted(n, "row")
        ));
    }
    let column = |item: JsValue| match integer("A column", &item)? {
        col if (1..=n as i64).contains(&col) => Ok(col as u32),
        col => Err(invalid!("Column {col} is off the board: columns run from 1 to {n}.")),
    };
    list.iter().map(column).collect()
}

pub fn text(value: &JsValue) -> Result<String> {
    let text = value.dyn_ref::<js_sys::JsString>();
    let text =
        text.ok_or_else(|| invalid!("The text is {}, but must be a string.", describe(value)))?;
    crate::placement::text::check_size(text.length() as usize)?;
    Ok(text.into())
}

pub fn square(name: &str, value: &JsValue) -> Result<Square> {
    let pair = list(name, value, "[row, column]")?;
    if pair.length() != 2 {
        let items = counted(pair.length() as usize, "item");
        return Err(invalid!("{name} has {items}, but must be [row, column]."));
    }
    let coordinate = |axis: &str, index| integer(&format!("{name}: the {axis}"), &pair.get(index));
    Ok(Square::new(coordinate("row", 0)?, coordinate("column", 1)?))
}

fn list(name: &str, value: &JsValue, wanted: &str) -> Result<Array> {
    if ArrayBuffer::is_view(value) {
        return Ok(Array::from(value));
    }
    let array = value.dyn_ref::<Array>().cloned();
    array.ok_or_else(|| invalid!("{name} is {}, but must be {wanted}.", describe(value)))
}

/// The decimal digits of a `bigint`, or of a `number` that is certain to be the integer meant.
fn digits(name: &str, value: &JsValue) -> Result<String> {
    if value.is_bigint() || Number::is_safe_integer(value) {
        return Ok(to_text(value));
    }
    let wanted = if Number::is_integer(value) {
        "a number past 2^53 may have been rounded: pass a bigint"
    } else {
        "must be a whole number, as a number or a bigint"
    };
    Err(invalid!("{name} is {}, but {wanted}.", describe(value)))
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("the text {}", quoted(&text)),
        None if value.is_undefined() => "missing".into(),
        None if Array::is_array(value) => "an array".into(),
        None if value.is_object() => "an object".into(),
        None if value.is_function() => "a function".into(),
        None => to_text(value),
    }
}
