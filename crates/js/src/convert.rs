//! Converts typed values to JavaScript, and our own values back.

use js_sys::{Float64Array, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Serializer, preserve};
use wasm_bindgen::prelude::*;

/// 64-bit integers become `bigint`, narrower ones `number`, and `None` becomes `null`.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    const SERIALIZER: Serializer = Serializer::new()
        .serialize_large_number_types_as_bigints(true)
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true);
    value.serialize(&SERIALIZER).expect("every value has a JavaScript form")
}

/// For values that our own JavaScript made.
#[track_caller]
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).expect("the value should have its declared type")
}

pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in properties {
        Reflect::set(&object, &(*key).into(), value).expect("a new object takes any property");
    }
    object.into()
}

/// For `serialize_with`, as is the next: a long list goes as a typed array, in one copy.
pub fn floats<S: serde::Serializer>(list: &[f64], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&Float64Array::from(list), serializer)
}

pub fn small_numbers<S: serde::Serializer>(list: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&Uint8Array::from(list), serializer)
}

/// `#[apply(outgoing!)]` lets a type go to JavaScript, and has the build declare it in TypeScript.
#[macro_export]
macro_rules! outgoing {
    ($($item:tt)*) => { $crate::crossing! { [serde::Serialize] $($item)* } };
}

/// The same for a type that comes from JavaScript.
#[macro_export]
macro_rules! incoming {
    ($($item:tt)*) => { $crate::crossing! { [serde::Deserialize] $($item)* } };
}

#[doc(hidden)]
#[macro_export]
macro_rules! crossing {
    ([$direction:path] $($item:tt)*) => {
        #[derive($direction, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        #[tsify(large_number_types_as_bigints, missing_as_null, hashmap_as_object)]
        $($item)*
    };
}
