//! The page without a browser: what it shows, and what it does with events and answers.

#[allow(dead_code, reason = "each crate uses its own part")]
#[path = "../../../../tests/common/compilers.rs"]
mod compilers;
#[path = "../../../../tests/common/engine.rs"]
mod engine;
#[allow(dead_code, reason = "each crate uses its own part")]
#[path = "../../../../tests/common/school.rs"]
mod school;

mod browser;
mod checking;
mod exercises;
mod faulty_programs;
mod fields;
mod forecasts;
mod gallery;
mod handing_over;
mod keeping;
mod languages;
mod learners;
mod modes;
mod moments;
mod monkey;
mod own_program;
mod programs;
mod questions;
mod released;
mod screens;
mod strategies;
mod truth;
mod watching;
