//! Finds the board among the variables. Each is read in every way that its values allow, and the best
//! reading is the one that shows what is printed, and then the one with the most boards that are sound.

use super::Task;
use super::course::{Course, ROOT};
use super::layout::{Follower, Layout, Reading};
use crate::watch::recording::{Call, Recording};
use crate::watch::variables::{Followed, Sample, cells, numbers, samples};
use itertools::{Itertools, iproduct};
use solver::job::pause;
use std::ops::Range;
use trace::{List, Value};

/// A matrix with more kinds of cell than this holds something else than pieces.
const MOST_MARKERS: usize = 5;
/// A function that is called from outside more often has not got the first row.
const MOST_ENTRIES: usize = 2;

/// The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// A variable that holds the whole board is what the program's author would call it.
    is_own_variable: bool,
    /// Whether the first solution that it holds is the first board printed.
    prints_first: bool,
    has_solution: bool,
    /// Whether any board that it holds is that.
    is_printed: bool,
    solutions: usize,
    /// How many sound boards it goes on from.
    branches: usize,
    /// Whether it counts rows and columns from the same number.
    is_usual: bool,
    sound: usize,
    /// One that outlives the calls also has the board between them.
    is_outer: bool,
}

/// The best of each variable that looks like a board, the likeliest first.
pub(in crate::watch) async fn readings(recording: &Recording, task: &Task) -> Vec<Reading> {
    let mut variables = Followed::all(&recording.start);
    let is_search = |function| has_a_row_each(recording, function, task.query.n);
    let in_search = variables.iter().filter(|one| one.function.is_some_and(is_search));
    variables.extend(Vec::from_iter(in_search.map(Followed::stacked)));
    let mut ranked = Vec::new();
    for sample in samples(recording, &variables, task.limits()).await {
        let is_outer = variables.iter().find(|one| one.name.function == sample.name.function);
        let is_outer = is_outer.and_then(|one| one.function).is_none_or(|function| {
            recording.calls.iter().filter(|call| call.function == function).count() == 1
        });
        let mut best: Option<(Score, Reading, Course)> = None;
        for reading in candidates(&sample, task.n()) {
            if let Some((score, course)) = score(&sample, &reading, task, is_outer)
                && best.as_ref().is_none_or(|best| score > best.0)
            {
                best = Some((score, reading, course));
            }
            pause().await;
        }
        ranked.extend(best);
    }
    let (stacked, mut own): (Vec<_>, Vec<_>) =
        ranked.into_iter().partition(|one| one.1.name.is_stacked);
    for (score, _, course) in &mut own {
        score.is_own_variable |= stacked.iter().any(|other| agrees(course, &other.2));
    }
    let ranked = own.into_iter().chain(stacked).sorted_by(|one, other| other.0.cmp(&one.0));
    let reaches = ranked.as_slice().first().is_some_and(|best| best.0.has_solution);
    let alike = ranked.filter(|(score, ..)| score.has_solution || !reaches);
    alike.map(|(_, reading, _)| reading).unique_by(|reading| reading.name.to_string()).collect()
}

/// Whether it has boards of several pieces, and all are among those that the loop has `tried`.
fn agrees(course: &Course, tried: &Course) -> bool {
    let mut several =
        course.moves.iter().map(|one| course.pieces(one.node)).filter(|pieces| pieces.len() > 1);
    several.clone().next().is_some() && several.all(|pieces| tried.first_step_of(&pieces).is_some())
}

/// Whether each call of a function may stand for one row, from the first on.
fn has_a_row_each(recording: &Recording, function: u32, n: i64) -> bool {
    let (mut open, mut entries, mut nested) = (Vec::<&Call>::new(), 0, Vec::new());
    for call in recording.calls.iter().filter(|call| call.function == function) {
        while open.pop_if(|outer| outer.end <= call.start).is_some() {}
        match open.last() {
            Some(outer) => nested.push((outer.arguments, call.arguments)),
            None => entries += 1,
        }
        open.push(call);
    }
    // By how much an argument grows from one call to the next, if that is always the same.
    let strides = (0..3).filter_map(|at| {
        let grown =
            nested.iter().map(|(outer, inner)| Some(i64::from(inner[at]?) - i64::from(outer[at]?)));
        let is_size = nested.iter().all(|(outer, _)| outer[at].map(i64::from) == Some(n));
        let first = i64::from(nested.first()?.0[at]?);
        Some((first, grown.dedup().exactly_one().ok().flatten().filter(|_| !is_size)?))
    });
    let strides = Vec::from_iter(strides);
    let counts_rows = strides.is_empty()
        || strides.iter().any(|&(first, stride)| stride == -1 || stride == 1 && first <= 1);
    !nested.is_empty() && entries <= MOST_ENTRIES && counts_rows
}

fn candidates(sample: &Sample, n: usize) -> Vec<Reading> {
    let lists = || sample.changes.iter().filter_map(|change| change.value.as_list());
    let items = || lists().flat_map(|list| &list.items);
    let mut layouts = Vec::new();
    if items().any(|item| item.as_number().is_some()) {
        layouts.push(Layout::Columns);
        let is_permutation = |list: &&List| {
            let columns = list.items.iter().filter_map(Value::as_number).filter(|&col| col > 0);
            columns.clone().all_unique() && columns.count() + 3 >= list.items.len()
        };
        let is_always = 4 * lists().filter(is_permutation).count() >= 3 * lists().count();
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
    let each = each.map(|(layout, first_row, first_col, is_turned)| Reading {
        name: sample.name.clone(),
        layout,
        first_row,
        first_col,
        is_turned,
    });
    // The item of the first row is one that gets written. So item 0 is none, in a list that counts from 1.
    let is_used = |row: i64| {
        let index = |list: &List| usize::try_from(row - list.first).ok();
        let is_written = |list: &List| {
            let is_part = |written: &&Range<usize>| written.len() < list.items.len().max(2);
            list.written
                .as_ref()
                .filter(is_part)
                .is_some_and(|written| Some(written.start) == index(list))
        };
        let values =
            lists().map(|list| list.items.get(index(list)?).filter(|item| item.is_known()));
        lists().any(is_written)
            || !values.flatten().all_equal()
            || lists().any(|list| list.length < 2)
    };
    let is_short = lists().all(|list| list.first == 0 && list.length <= n)
        && lists().map(|list| list.length).all_equal();
    let is_used = [is_used(0), is_used(1) && !is_short];
    let is_possible = |reading: &Reading| match reading.layout {
        _ if reading.name.is_stacked => reading.first_row == 0,
        Layout::Columns => is_used[reading.first_row as usize],
        _ => true,
    };
    each.filter(is_possible).collect()
}

fn score(
    sample: &Sample,
    reading: &Reading,
    task: &Task,
    is_outer: bool,
) -> Option<(Score, Course)> {
    let mut follower = Follower::new(reading, Course::new(task, reading));
    sample.changes.iter().for_each(|change| follower.take(change));
    let (columns, far_off) = follower.columns;
    let course = follower.finish();
    let held = Vec::from_iter(course.moves.iter().map(|one| one.node).unique());
    let sound =
        Vec::from_iter(held.iter().filter(|&&node| node != ROOT && course.nodes[node].is_sound));
    let solutions = Vec::from_iter(held.iter().copied().filter(|&node| course.is_solution(node)));
    let is_printed = |node: &usize| Some(course.sorted_pieces(*node)) == task.first;
    let is_whole = |node: &&usize| course.nodes[**node].depth >= course.n.max(2);
    let prints_first = solutions.first().is_some_and(is_printed);
    let is_printed = held.iter().filter(is_whole).any(is_printed);
    // A list of flags or of counts makes a few sound boards by chance.
    let several = sound.iter().filter(|&&&node| course.nodes[node].depth > 1).count();
    let is_list = matches!(reading.layout, Layout::Columns | Layout::Permutation);
    let is_plain =
        several >= if is_list { course.n } else { 1 } || is_printed && !reading.name.is_stacked;
    let has_choices = course.nodes.iter().any(|node| node.children.len() > 1);
    let is_searched = is_plain || sound.len() >= 3 && has_choices;
    // A right program that has a solution to show has had it on its board, unless for the last piece.
    let is_nearly_full = sound.iter().any(|&&node| course.nodes[node].depth + 1 >= course.n);
    let is_complete = sample.at(u32::MAX).is_some() && (task.boards > 0 || task.total > Some(0));
    let lacks_solution = !task.has_failed && is_complete && !is_nearly_full;
    let is_board = is_searched && !lacks_solution && 20 * far_off <= columns;
    let score = Score {
        prints_first,
        has_solution: !solutions.is_empty(),
        is_printed,
        solutions: solutions.len(),
        is_own_variable: !reading.name.is_stacked && is_plain,
        branches: sound.iter().filter(|&&&node| !course.nodes[node].children.is_empty()).count(),
        sound: sound.len(),
        is_usual: reading.first_row == reading.first_col || !is_list,
        is_outer,
    };
    is_board.then_some((score, course))
}
