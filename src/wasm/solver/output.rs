//! Answers and refusals as the module hands them out.

use crate::request::Answer;
use crate::wasm::convert::to_js;
use crate::{Error, Refusal};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// The value of an answer, without the name of its call.
pub fn value_of(answer: &Answer) -> JsValue {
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
