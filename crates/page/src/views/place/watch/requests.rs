//! What Watch asks the solver about.

use crate::action::Action;
use crate::questions::{Policy, Purpose};
use protocol::position::Place;
use protocol::request::{FindStep, PlacementRun, StepGoal};
use protocol::words::Message;
use solver::placement::strategy::PlacementStrategy as Strategy;

pub(crate) fn run(place: &Place, strategy: Strategy) -> PlacementRun {
    let seed = if strategy == Strategy::Repair { place.exercise.seed } else { 0 };
    PlacementRun { query: place.query.clone(), strategy, seed, mistakes: place.mistakes }
}

/// The action that runs to the first step `after` another that meets the `goal`.
pub(super) fn find_step(place: &Place, after: u64, goal: StepGoal, work: Message) -> Action {
    let call = FindStep { run: run(place, place.strategy), after, goal };
    Action::run(call, Policy::named(work), Purpose::GoToStep)
}
