//! Converts answers and refusals to JavaScript values.

use crate::Error;
use crate::board::Square;
use js_sys::{Array, BigInt64Array, Object, Reflect};
use num_bigint::{BigInt, BigUint, Sign};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::fmt::Write;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = BigInt)]
    fn parse_bigint(digits: &str) -> JsValue;
}

/// 64-bit integers become `bigint`, narrower ones `number`, and `None` becomes `null`.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    const SERIALIZER: Serializer = Serializer::new()
        .serialize_large_number_types_as_bigints(true)
        .serialize_missing_as_null(true);
    value.serialize(&SERIALIZER).expect_throw("every answer has a JavaScript form")
}

/// Goes through hexadecimal, which needs no long division.
pub fn bigint(number: &BigUint) -> JsValue {
    let mut text = String::from("0x0");
    for digit in number.iter_u32_digits().rev() {
        _ = write!(text, "{digit:08x}");
    }
    parse_bigint(&text)
}

pub fn signed_bigint(number: &BigInt) -> JsValue {
    let magnitude = bigint(number.magnitude());
    if number.sign() == Sign::Minus { -magnitude } else { magnitude }
}

pub fn pairs(pairs: &[[Square; 2]]) -> JsValue {
    pairs.iter().map(|pair| to_js(pair.as_slice())).collect::<Array>().into()
}

pub fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (key, value) in entries {
        _ = Reflect::set(&object, &(*key).into(), value);
    }
    object
}

/// A value for each square of a window, with -1 for none.
pub fn window_map(values: impl IntoIterator<Item = Option<u64>>) -> JsValue {
    let values: Vec<i64> =
        values.into_iter().map(|value| value.map_or(-1, |value| value as i64)).collect();
    BigInt64Array::from(values.as_slice()).into()
}

impl From<Error> for JsValue {
    fn from(refusal: Error) -> Self {
        let error = js_sys::Error::new(&refusal.to_string()).into();
        _ = Reflect::set(&error, &"code".into(), &refusal.code().into());
        error
    }
}
