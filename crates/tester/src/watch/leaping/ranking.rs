//! Finds the board among the variables. It is the one whose squares begin at the start, and go on by a
//! knight's moves.

use super::course::{Course, Visit};
use super::layout::{Layout, Mark, Naming, Origin, Reading, table};
use super::{Task, is_move};
use crate::watch::recording::Recording;
use crate::watch::variables::{Followed, Sample, numbers, samples};
use itertools::{Itertools, iproduct};
use solver::job::pause;
use solver::knight::MOVES;
use trace::{Limits, Value};

/// So many of a variable's first marks are looked at.
const MARKS: usize = 80;
/// A table is tried with so many blanks, since it may be cleared before it is filled.
const BLANKS: usize = 3;
/// Even false moves stay so near the start at first.
const NEAR: i64 = 4;

/// The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Whether it has several moves, and few marks that are none.
    is_search: bool,
    starts_at_source: bool,
    has_distances: bool,
    is_table: bool,
    moves: usize,
}

/// The best of each variable that looks like a board, the likeliest first.
pub(in crate::watch) async fn readings(recording: &Recording, task: &Task) -> Vec<Reading> {
    let variables = Followed::all(&recording.start);
    let limits = task.limits();
    let short = Limits { items: limits.items.min(2 * MARKS), ..limits };
    let samples = samples(recording, &variables, short).await;
    let mut ranked = Vec::new();
    for sample in &samples {
        let mut best: Option<(Score, Reading, Vec<Visit>)> = None;
        for (layout, is_flat) in layouts(sample) {
            let marks = marks(sample, &layout, is_flat);
            for reading in namings(sample, &layout, is_flat, task).filter(|_| !marks.is_empty()) {
                let scored = score(reading, &marks, task);
                if scored.as_ref().map(|one| &one.0) > best.as_ref().map(|best| &best.0) {
                    best = scored;
                }
            }
            pause().await;
        }
        ranked.extend(best);
    }
    // A table that lacks its start is still better than a queue.
    let rank = |score: &Score| (score.is_search, score.has_distances, score.is_table, score.moves);
    ranked.sort_by_key(|one| std::cmp::Reverse(rank(&one.0)));
    let has_search = ranked.first().is_some_and(|best| best.0.is_search);
    let alike = ranked.into_iter().filter(|one| one.0.is_search || !has_search);
    let with_origin = |(_, reading, visits): (_, Reading, Vec<Visit>)| Reading {
        origin: origin(&samples, &reading, &visits, task),
        ..reading
    };
    alike.unique_by(|one| one.1.name.to_string()).map(with_origin).collect()
}

fn layouts(sample: &Sample) -> Vec<(Layout, bool)> {
    let mut layouts = Vec::new();
    if sample.changes.iter().all(|change| change.value.as_list().is_none()) {
        return layouts;
    }
    for is_flat in [false, true] {
        let mut blanks = Vec::new();
        for change in sample.changes.iter().step_by(sample.changes.len().div_ceil(200)) {
            let cells = table(&change.value, is_flat);
            // The second row is within the board, however it is counted.
            let blank = cells.iter().find(|cell| cell.0 == if is_flat { [1, 0] } else { [1, 1] });
            let blank = blank
                .map(|cell| cell.1.clone())
                .filter(|cell| cell.is_known() && cell.as_list().is_none());
            let is_common =
                |blank: &Value| cells.iter().filter(|cell| cell.1 == *blank).count() > 8;
            blanks.extend(blank.filter(|blank| !blanks.contains(blank) && is_common(blank)));
        }
        layouts
            .extend(blanks.into_iter().take(BLANKS).map(|blank| (Layout::Table(blank), is_flat)));
        layouts.extend([0, 1].map(|at| (Layout::Entries(at), is_flat)));
    }
    layouts
}

fn marks(sample: &Sample, layout: &Layout, is_flat: bool) -> Vec<(u32, Mark)> {
    let lists = sample.changes.iter().filter(|change| change.value.as_list().is_some());
    let mut old = &Value::Unknown;
    let each = lists.flat_map(|change| {
        let marks =
            layout.marks(std::mem::replace(&mut old, &change.value), &change.value, is_flat);
        marks.into_iter().flatten().map(|mark| (change.step, mark))
    });
    each.take(3 * MARKS).collect()
}

/// The usual first.
fn namings(
    sample: &Sample,
    layout: &Layout,
    is_flat: bool,
    task: &Task,
) -> impl Iterator<Item = Reading> {
    let is_bounded = task.query.rows.is_some();
    let each = iproduct!([false, true], [false, true], [false, true], [0, 1, 2]);
    let each = each.filter(move |&(_, is_upwards, is_turned, first)| match is_bounded {
        true => !is_flat || first == 0,
        false => first == 1 && !is_upwards && !is_turned && !is_flat,
    });
    each.map(move |(is_from_target, is_upwards, is_turned, first)| Reading {
        name: sample.name.clone(),
        layout: layout.clone(),
        naming: Naming { first, is_turned, is_upwards, is_flat },
        zero: Some(0),
        is_from_target,
        marks_source: false,
        origin: None,
    })
}

fn score(
    reading: Reading,
    marks: &[(u32, Mark)],
    task: &Task,
) -> Option<(Score, Reading, Vec<Visit>)> {
    let mut course = Course::new(task, &reading);
    marks.iter().for_each(|(step, mark)| course.add(*step, mark, None, &reading, task));
    let Course { mut visits, source, is_table, .. } = course;
    visits.truncate(MARKS);
    let starts_at_source = visits.first()?.square == source;
    let (mut reached, mut strays) = (vec![source], Vec::new());
    for (index, visit) in visits.iter().enumerate() {
        if !reached.iter().any(|&known| known == visit.square || is_move(known, visit.square)) {
            strays.push(index);
        } else if !reached.contains(&visit.square) {
            reached.push(visit.square);
        }
    }
    let (moves, steps) =
        (reached.len() - 1, visits.iter().dedup_by(|a, b| a.step == b.step).count());
    let wave = Vec::from_iter(visits.iter().filter(|visit| is_move(source, visit.square)).take(3));
    let starts_beside =
        visits.iter().take(5).filter(|visit| is_move(source, visit.square)).count() >= 4;
    // Once many squares are reached, most others are a move away from one of them.
    let early_strays = strays.iter().filter(|&&index| index <= MOVES.len()).count();
    let is_search = moves >= 3 && steps >= 3 && 3 * strays.len() <= moves && early_strays <= 2;
    // A search that a slip has spoilt may have little more than its start.
    let is_begun =
        starts_at_source
            && visits.iter().take(4).tuple_windows().all(|(one, next)| {
                one.step < next.step && (next.square - source).king_moves() <= NEAR
            });
    if !(is_begun && task.is_suspect && reading.is_usual()
        || is_search && (starts_at_source || starts_beside))
    {
        return None;
    }
    // Numbers that count the visits, or say whence each has come, differ among the first moves.
    let first = wave.first().and_then(|visit| visit.distance);
    let is_even = wave.iter().all(|visit| visit.distance == first);
    let has_distances = is_even && !visits.iter().map(|visit| visit.distance).all_equal();
    let zero = if starts_at_source { visits[0].distance } else { first.map(|first| first - 1) };
    let reading =
        Reading { zero: zero.filter(|_| has_distances), marks_source: starts_at_source, ..reading };
    Some((Score { is_search, starts_at_source, has_distances, is_table, moves }, reading, visits))
}

impl Reading {
    /// Whether it is so usual that the start alone is evidence for it.
    fn is_usual(&self) -> bool {
        let Naming { first, is_flat, .. } = self.naming;
        first < 2 && !is_flat && !self.is_from_target && self.layout != Layout::Entries(1)
    }
}

/// The variables that are a knight's move away from most squares as those are reached.
fn origin(samples: &[Sample], reading: &Reading, visits: &[Visit], task: &Task) -> Option<Origin> {
    let visits = visits.get(1..).filter(|visits| visits.len() >= 6)?;
    let held = |sample: &Sample| {
        Vec::from_iter(
            visits.iter().map(|visit| sample.at(visit.step).map(numbers).unwrap_or_default()),
        )
    };
    let is_small = |held: &Vec<Vec<i64>>| {
        held.iter().all(|one| one.len() <= 4) && held.iter().any(|one| !one.is_empty())
    };
    let small = Vec::from_iter(
        samples.iter().map(|one| (&one.name, held(one))).filter(|one| is_small(&one.1)),
    );
    let singles = iproduct!(&small, [0, 1]).map(|(one, at)| (vec![one], at));
    let lone = || small.iter().filter(|one| one.1.iter().all(|held| held.len() <= 1));
    let pairs = iproduct!(lone(), lone()).map(|(one, other)| (vec![one, other], 0));
    let hits = |(parts, at): &(Vec<&(_, Vec<Vec<i64>>)>, usize)| {
        let origins = visits.iter().enumerate().filter_map(|(index, visit)| {
            let held = Vec::from_iter(parts.iter().flat_map(|part| part.1[index].iter().copied()));
            reading
                .naming
                .square(held.get(*at..)?, task)
                .filter(|&from| is_move(from, visit.square))
        });
        let origins = Vec::from_iter(origins);
        if origins.iter().all_equal() { 0 } else { origins.len() }
    };
    let best = singles
        .chain(pairs)
        .map(|one| (hits(&one), one))
        .min_by_key(|one| std::cmp::Reverse(one.0))?;
    let (hits, (parts, at)) = best;
    (10 * hits >= 7 * visits.len())
        .then(|| Origin { names: parts.iter().map(|part| part.0.clone()).collect(), at })
}
