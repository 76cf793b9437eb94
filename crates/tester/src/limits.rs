//! How much a learner's program may take.

pub const SOURCE_BYTES: usize = 1 << 20;
pub const MEMORY_BYTES: u32 = 512 << 20;

/// The time and the output that one run may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub seconds: f64,
    pub output_bytes: u32,
}

/// A run with the user's own input, or for the one n that they have set.
pub const OWN_RUN: Bounds = Bounds { seconds: 10.0, output_bytes: 16 << 20 };
pub const SMALL_CASE: Bounds = Bounds { seconds: 5.0, output_bytes: 4 << 20 };
/// A program that passes this on a larger case is told that it is slow.
pub const LARGER_CASE: Bounds = Bounds { seconds: 3.0, output_bytes: 4 << 20 };
/// A program may well hang or flood on a form that is not its own, and many are tried.
pub(crate) const PROBE: Bounds = Bounds { seconds: 2.0, output_bytes: 1 << 18 };
/// After so many probes that hang, no more forms are tried.
pub(crate) const HANGS: usize = 4;

/// A run that is recorded keeps so many lines, and its trace so many bytes.
pub const RECORDED_LINES: u32 = 1_000_000;
pub(crate) const RECORDED_BYTES: u32 = 48 << 20;
