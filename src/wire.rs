//! What it takes for a type to cross between Rust and JavaScript.
//!
//! `#[apply(wire!)]` and its kin derive serde's traits and a TypeScript declaration, which the build
//! writes beside each wasm file. Integers of 64 bits become `bigint`, narrower ones `number`,
//! and `None` becomes `null`. The types below cross as a whole, as `wasm::values` describes.

use crate::board::Square;
use num_bigint::{BigInt, BigUint};
use std::ops::{Deref, DerefMut};

pub use crate::text::Text;
pub(crate) use macro_rules_attribute::apply;

// The bounds for a value that crosses. Without the bindings nothing does, and any type will do.
#[cfg(feature = "wire")]
pub use serde::{Serialize as Outgoing, de::DeserializeOwned as Incoming};
#[cfg(not(feature = "wire"))]
pub use std::{any::Any as Incoming, fmt::Debug as Outgoing};

macro_rules_attribute::attribute_alias! {
    // For a type that derives `Serialize` for users of the crate too.
    #[apply(readable!)] = #[cfg_attr(
        feature = "wire",
        derive(serde::Deserialize, tsify::Tsify),
        tsify(large_number_types_as_bigints, missing_as_null, hashmap_as_object)
    )];

    // For a type that crosses in both directions.
    #[apply(wire!)] = #[cfg_attr(
        feature = "wire",
        derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
        serde(rename_all = "camelCase"),
        tsify(large_number_types_as_bigints, missing_as_null, hashmap_as_object)
    )];

    // For a type that only goes to JavaScript.
    #[apply(outgoing!)] = #[cfg_attr(
        feature = "wire",
        derive(serde::Serialize, tsify::Tsify),
        serde(rename_all = "camelCase"),
        tsify(large_number_types_as_bigints, missing_as_null, hashmap_as_object)
    )];

    // For a type that only comes from JavaScript.
    #[apply(incoming!)] = #[cfg_attr(
        feature = "wire",
        derive(serde::Deserialize, tsify::Tsify),
        serde(rename_all = "camelCase"),
        tsify(large_number_types_as_bigints, missing_as_null, hashmap_as_object)
    )];
}

macro_rules! wrappers {
    ($($(#[$attribute:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name(pub $inner);

        impl Deref for $name {
            type Target = $inner;
            fn deref(&self) -> &$inner {
                &self.0
            }
        }

        impl DerefMut for $name {
            fn deref_mut(&mut self) -> &mut $inner {
                &mut self.0
            }
        }
    )*};
}

wrappers! {
    /// An integer of any size.
    Big(BigInt);
    /// A list of squares, which may be 100,000 long.
    Squares(Vec<Square>);
    /// A value or none for each square of a window, in reading order.
    SquareValues(Vec<Option<u64>>);
    /// Small numbers.
    Bytes(Vec<u8>);
    /// Sizes and coordinates on a board of placements.
    Numbers(Vec<u32>);
    /// Coordinates to draw at.
    Floats(Vec<f64>);
}

impl From<BigUint> for Big {
    fn from(number: BigUint) -> Self {
        Self(number.into())
    }
}
