//! Finds the steps at which a program reports a board: by printing it, by counting it or adding it to a
//! list, or by returning 1. A way is believed only if it gives the very number that the output has.

use super::Task;
use super::course::Course;
use crate::watch::recording::Recording;
use crate::watch::variables::{Followed, follow};
use checker::Goal;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use trace::{Limits, Value};

const LENGTHS: Limits = Limits { items: 1, inner_items: 0, depth: 2 };

pub(super) async fn reports(
    recording: &Recording,
    course: &Course,
    task: &Task,
) -> Option<Vec<u32>> {
    let claimed = task.total.unwrap_or(task.boards as i64);
    if recording.is_cut {
        return None;
    } else if claimed == 0 && task.boards == 0 {
        return Some(Vec::new());
    }
    let has_all = task.goal != Goal::First || task.total.is_none();
    if let Some(steps) = printed(recording, course, task.boards).filter(|_| has_all) {
        return Some(steps);
    }
    counted(recording, course, claimed).await.or_else(|| returned(recording, claimed))
}

/// All that is printed between two moves is one report. A total may follow the last.
fn printed(recording: &Recording, course: &Course, boards: usize) -> Option<Vec<u32>> {
    let prints = recording.prints.iter().copied().filter(|&step| course.moves_by(step) > 0);
    let mut steps = Vec::from_iter(
        prints.dedup_by(|&one, &other| course.moves_by(one) == course.moves_by(other)),
    );
    let is_after_search = |step: &mut u32| course.moves_by(*step) == course.moves.len();
    if steps.len() > boards {
        steps.pop_if(is_after_search);
    }
    let is_gathered =
        boards > 0 && steps.len() == 1 && course.nodes[course.node_at(steps[0])].depth == 0;
    (boards > 0 && steps.len() == boards && !is_gathered).then_some(steps)
}

/// A number or a list that only grows during the search.
#[derive(Default)]
struct Tally {
    value: i64,
    steps: Vec<u32>,
    has_fallen: bool,
}

async fn counted(recording: &Recording, course: &Course, claimed: i64) -> Option<Vec<u32>> {
    let (mut variables, begun) = (Followed::all(&recording.start), course.moves.first()?.step);
    variables.retain(|one| {
        one.function.is_none_or(|function| !recording.is_recursive[function as usize])
    });
    let mut tallies: FxHashMap<(usize, usize), Tally> = FxHashMap::default();
    follow(recording, &variables, LENGTHS, |variable, change, _| {
        let parts: Vec<_> = match &change.value {
            Value::Record(fields) => fields.iter().map(|field| &field.1).collect(),
            // Python keeps a counter in a list, to change it from within a function.
            whole => [whole]
                .into_iter()
                .chain(whole.as_list().and_then(|list| list.items.first()))
                .collect(),
        };
        let mut may_count =
            matches!(change.value, Value::Record(_)) || !parts.iter().any(|part| part.is_known());
        for (field, part) in parts.into_iter().enumerate() {
            let length = part.as_list().map(|list| list.length as i64);
            let Some(value) = part.as_number().or(length) else { continue };
            let tally =
                tallies.entry((variable, field)).or_insert(Tally { value, ..Tally::default() });
            if change.step > begun {
                tally
                    .steps
                    .extend((value > tally.value && !tally.has_fallen).then_some(change.step));
                tally.has_fallen |= value < tally.value;
            }
            tally.value = value;
            may_count |= !tally.has_fallen;
        }
        may_count
    })
    .await;
    let deepest = course.nodes.iter().map(|node| node.depth).max()?.min(course.n);
    let is_deep = |&step: &u32| course.nodes[course.node_at(step)].depth + 1 >= deepest;
    let fitting = tallies.into_iter().filter(|(_, tally)| {
        let is_spread = tally.steps.iter().map(|&step| course.moves_by(step)).all_unique();
        !tally.has_fallen && tally.value == claimed && is_spread && tally.steps.iter().all(is_deep)
    });
    let best = fitting.max_by_key(|(key, tally)| (tally.steps.len(), *key));
    best.map(|(_, tally)| tally.steps).filter(|steps| !steps.is_empty())
}

/// The last steps of the recursive calls that return 1 and make no other.
fn returned(recording: &Recording, claimed: i64) -> Option<Vec<u32>> {
    let calls =
        recording.calls.iter().filter(|call| recording.is_recursive[call.function as usize]);
    let calls = Vec::from_iter(calls);
    let leaves = calls.iter().enumerate().filter(|&(at, call)| {
        call.result == Some(1) && calls.get(at + 1).is_none_or(|next| next.start > call.end)
    });
    let steps = Vec::from_iter(leaves.map(|(_, call)| call.end - 1));
    (steps.len() as i64 == claimed).then_some(steps)
}
