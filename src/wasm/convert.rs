//! Converts typed values to JavaScript, and our own values back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// 64-bit integers become `bigint`, narrower ones `number`, and `None` becomes `null`.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    const SERIALIZER: Serializer = Serializer::new()
        .serialize_large_number_types_as_bigints(true)
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    value.serialize(&SERIALIZER).expect("every value has a JavaScript form")
}

/// For values that our own JavaScript made. A caller's are checked in `solver::input`.
#[track_caller]
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("the value should have its declared type")
}
