//! Finds the board among the variables. Each is read in every way that its values allow, and the best
//! reading is the one that shows what is printed, and then the one with the most boards that are sound.

use super::Task;
use super::course::{Course, ROOT};
use super::layout::{Follower, Layout, Reading};
use crate::watch::recording::Recording;
use crate::watch::variables::{Followed, Sample, cells, numbers, samples};
use itertools::{Itertools, iproduct};
use solver::job::pause;
use trace::Value;

/// A matrix with more kinds of cell than this holds something else than pieces.
const MOST_MARKERS: usize = 5;
/// A function that is called from outside more often has not got the first row.
const MOST_ENTRIES: usize = 2;

/// The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// 2 if the first solution that it holds is the first board printed, and 1 if any board is.
    printed: u8,
    solutions: usize,
    /// A variable that holds the whole board is what the program's author would call it.
    is_own_variable: bool,
    /// The sound boards that it goes on from, and all that are sound.
    branches: usize,
    sound: usize,
    is_usual: bool,
    /// One that outlives the calls also has the board between them.
    is_outer: bool,
}

/// The best of each variable that looks like a board, the likeliest first.
pub(in crate::watch) async fn readings(recording: &Recording, task: &Task) -> Vec<Reading> {
    let mut variables = Followed::all(&recording.start);
    let is_search = |function| is_whole_search(recording, function);
    let in_search = variables.iter().filter(|one| one.function.is_some_and(is_search));
    variables.extend(Vec::from_iter(in_search.map(Followed::stacked)));
    let mut ranked = Vec::new();
    for sample in samples(recording, &variables, task.limits()).await {
        let is_outer = variables.iter().find(|one| one.name.function == sample.name.function);
        let is_outer = is_outer.and_then(|one| one.function).is_none_or(|function| {
            recording.calls.iter().filter(|call| call.function == function).count() == 1
        });
        let mut best: Option<(Score, Reading)> = None;
        for reading in candidates(&sample) {
            let scored = score(&sample, &reading, task).map(|score| Score { is_outer, ..score });
            if scored.as_ref() > best.as_ref().map(|best| &best.0) {
                best = scored.map(|score| (score, reading));
            }
            pause().await;
        }
        ranked.extend(best);
    }
    ranked.sort_by(|one, other| other.0.cmp(&one.0));
    let reaches = ranked.first().is_some_and(|best| best.0.solutions > 0);
    let alike = ranked.into_iter().filter(|(score, _)| score.solutions > 0 || !reaches);
    alike.map(|(_, reading)| reading).unique_by(|reading| reading.name.to_string()).collect()
}

fn is_whole_search(recording: &Recording, function: u32) -> bool {
    let mut end = 0;
    let own = recording.calls.iter().filter(|call| call.function == function);
    let outermost = own.filter(|call| call.start >= end && { end = call.end; true });
    recording.is_recursive[function as usize] && outermost.count() <= MOST_ENTRIES
}

fn candidates(sample: &Sample) -> Vec<Reading> {
    let lists = || sample.changes.iter().filter_map(|change| change.value.as_list());
    let items = || lists().flat_map(|list| &list.items);
    let mut layouts = Vec::new();
    if items().any(|item| item.as_number().is_some()) {
        layouts.push(Layout::Columns);
        let is_permutation = |list: &&trace::List| {
            let columns = list.items.iter().filter_map(Value::as_number).filter(|&col| col > 0);
            columns.clone().all_unique() && columns.count() + 3 >= list.items.len()
        };
        let is_always = 10 * lists().filter(is_permutation).count() >= 9 * lists().count();
        layouts.extend((is_always && !sample.name.is_stacked).then_some(Layout::Permutation));
    } else if !sample.name.is_stacked {
        layouts.extend(items().any(|item| numbers(item).len() == 2).then_some(Layout::Squares));
        let mut markers = Vec::new();
        for (_, cell) in sample.changes.iter().flat_map(|change| cells(&change.value)) {
            if cell.is_known() && !markers.contains(&cell) && markers.len() < MOST_MARKERS {
                markers.push(cell);
            }
        }
        layouts.extend(markers.into_iter().map(Layout::Grid));
    }
    let each = iproduct!(layouts, [0, 1], [0, 1], [false, true]);
    let each = each.map(|(layout, first_row, first_col, is_turned)| {
        Reading { name: sample.name.clone(), layout, first_row, first_col, is_turned }
    });
    each.filter(|reading| !reading.name.is_stacked || reading.first_row == 0).collect()
}

fn score(sample: &Sample, reading: &Reading, task: &Task) -> Option<Score> {
    let mut follower = Follower::new(reading, Course::new(task, reading));
    sample.changes.iter().for_each(|change| follower.take(change));
    let (columns, far_off) = follower.columns;
    let course = follower.finish();
    let held = Vec::from_iter(course.moves.iter().map(|one| one.node).unique());
    let sound = Vec::from_iter(held.iter().filter(|&&node| node != ROOT && course.nodes[node].is_sound));
    let solutions = Vec::from_iter(held.iter().copied().filter(|&node| course.is_solution(node)));
    let is_printed = |node: &usize| Some(course.sorted_pieces(*node)) == task.first;
    let is_whole = |node: &&usize| course.nodes[**node].depth >= course.n.max(2);
    let printed = match solutions.first().is_some_and(is_printed) {
        true => 2,
        false => u8::from(held.iter().filter(is_whole).any(is_printed)),
    };
    let is_searched = sound.len() >= 3 && course.nodes.iter().any(|node| node.children.len() > 1);
    // A right program that has a solution to show has had it on its board.
    let is_complete = sample.at(u32::MAX).is_some() && (task.boards > 0 || task.total > Some(0));
    let lacks_solution = !task.has_failed && is_complete && solutions.is_empty();
    let is_board = (printed > 0 || is_searched) && !lacks_solution && 20 * far_off <= columns;
    let is_list = matches!(reading.layout, Layout::Columns | Layout::Permutation);
    is_board.then(|| Score {
        printed,
        solutions: solutions.len(),
        is_own_variable: !reading.name.is_stacked && (sound.len() > course.n || printed > 0),
        branches: sound.iter().filter(|&&&node| !course.nodes[node].children.is_empty()).count(),
        sound: sound.len(),
        is_usual: reading.first_row == reading.first_col || !is_list,
        is_outer: false,
    })
}
