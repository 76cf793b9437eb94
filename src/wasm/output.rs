//! Converts typed values and refusals to JavaScript, and our own values back.

use crate::{Error, Refusal};
use js_sys::{Object, Reflect};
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

/// For values that our own JavaScript made. A caller's go through [`input`](super::input).
#[track_caller]
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("the value should have its declared type")
}

/// The value of an answer, without the name of its call.
pub fn value_of(answer: &crate::request::Answer) -> JsValue {
    Object::values(to_js(answer).unchecked_ref::<Object>()).get(0)
}

/// Sets a property of an object that we have made.
pub fn with(object: impl Into<JsValue>, key: &str, value: impl Into<JsValue>) -> JsValue {
    let object = object.into();
    Reflect::set(&object, &key.into(), &value.into()).expect("our own object takes any property");
    object
}

impl From<Error> for JsValue {
    fn from(refusal: Error) -> Self {
        with(js_sys::Error::new(&refusal.to_string()), "code", refusal.code())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}
