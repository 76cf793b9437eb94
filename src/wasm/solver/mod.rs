//! The exports of the solver's wasm, which the module and every worker run.

mod baseline;
mod calls;
mod costs;
mod input;
mod output;
mod task;
