//! A 128-bit vector: WebAssembly's own where there is one, and a stand-in with the same behaviour
//! elsewhere, so that native tests run the same algorithms.
//!
//! Methods with a `LANE` parameter see the vector as lanes of that many bytes, 2 or 4.
//!
//! The hot loops that use it are `inline(never)`, because a JavaScript engine optimises a small
//! function sooner than a large `async` one. So are the loops that set them up, or optimising the
//! large function around those would hold up the rest.

mod packing;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub use packing::Packing;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub use portable::Vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Vector;

/// The bytes in a vector.
pub const BYTES: usize = 16;
