//! Holds a knight's search to the rules and to the solver. A program may prune, or mend a distance
//! later, so a square is blamed only if it can account for the false answer.

use super::course::{Course, Visit};
use super::{Task, is_move};
use crate::watch::astray::{Fault, Lapse};
use crate::watch::recording::Recording;
use rustc_hash::{FxHashMap, FxHashSet};
use solver::board::Square;
use solver::job::quietly;
use solver::knight::{DistanceMap, MOVES};

type Distances = FxHashMap<Square, u64>;

struct Search<'a> {
    recording: &'a Recording,
    course: &'a Course,
    task: &'a Task,
    /// The least, from the source and from the goal.
    least: Distances,
    to_go: Distances,
}

pub(in crate::watch) async fn first_lapse(
    recording: &Recording,
    course: &Course,
    task: &Task,
) -> Option<Lapse> {
    let (least, to_go) =
        (distances(task, course.source).await?, distances(task, course.goal).await?);
    let search = Search { recording, course, task, least, to_go };
    let truth = search.least.get(&course.goal).copied();
    let is_too_long = task.is_matrix
        || truth.is_some_and(|truth| task.given.is_none_or(|given| given as u64 > truth));
    let mut lapses = Vec::from_iter(search.false_visit(!is_too_long || task.is_matrix));
    // A program may give 0 for a square that it has not reached.
    if is_too_long || task.given == Some(0) && truth > Some(0) {
        lapses
            .extend(search.detour().filter(|_| !recording.is_cut).into_iter().chain(search.gap()));
    }
    lapses.into_iter().min_by_key(|lapse| lapse.0).or_else(|| search.false_answer(truth))
}

async fn distances(task: &Task, from: Square) -> Option<Distances> {
    let (window, mut map) =
        (task.window()?, DistanceMap::new(task.query.terrain().ok()?, from).ok()?);
    let values = quietly(map.distances(window)).await.ok()?;
    Some(
        window.squares().zip(values).filter_map(|(square, value)| Some((square, value?))).collect(),
    )
}

impl Search<'_> {
    /// The first that no right search makes. One that leaves the board can only make an answer too small.
    fn false_visit(&self, may_leave: bool) -> Option<Lapse> {
        let (course, board) = (self.course, self.task.query.terrain().ok()?.board());
        // On the infinite board, programs fold the squares into one quadrant.
        let is_bounded = board.size().is_some();
        let origins = FxHashSet::from_iter(course.visits.iter().filter_map(|visit| visit.from));
        let mut reached = FxHashSet::from_iter([course.source]);
        for &Visit { step, square, distance, from } in &course.visits {
            let is_near = reached.contains(&square)
                || MOVES.iter().any(|&step| reached.contains(&(square + step)));
            let least = self.least.get(&square).copied();
            // A queue may take any square, and drop those off the board when their turn comes.
            let is_kept = course.is_table || origins.contains(&square);
            let fault = match (from, distance, least) {
                (Some(origin), ..)
                    if is_bounded && !is_move(origin, square) && reached.contains(&origin) =>
                {
                    Some(Fault::NoMove { from, square })
                }
                _ if is_bounded && !is_near => Some(Fault::NoMove { from: None, square }),
                _ if !board.contains(square) && may_leave && is_kept => {
                    Some(Fault::LeavesBoard { from, square })
                }
                (_, Some(given), Some(least)) if given < least as i64 => {
                    Some(Fault::NotLeast { square, given, least })
                }
                _ => None,
            };
            if let Some(fault) = fault {
                return Some(Lapse(step, fault, None));
            }
            reached.insert(square);
        }
        None
    }

    /// Whether a right answer depends on it.
    fn matters(&self, square: Square) -> bool {
        let length =
            self.least.get(&square).zip(self.to_go.get(&square)).map(|(one, other)| one + other);
        length.is_some()
            && (self.task.is_matrix || length.as_ref() == self.least.get(&self.course.goal))
    }

    /// The first square that ends up with more than its least distance.
    fn detour(&self) -> Option<Lapse> {
        let Course { visits, source, is_table, .. } = self.course;
        let mut given: FxHashMap<Square, (i64, u32)> = FxHashMap::default();
        for visit in visits {
            let by_origin = || match visit.from? {
                from if from == *source => Some(1),
                from => Some(given.get(&from)?.0 + 1),
            };
            let Some(distance) = visit.distance.or_else(by_origin) else { continue };
            let known = given.entry(visit.square).or_insert((distance, visit.step));
            // A table holds the last that it was given.
            if distance < known.0 || *is_table && visit.distance.is_some() && distance != known.0 {
                *known = (distance, visit.step);
            }
        }
        // Many programs come back to a start that has 0, and that does no harm unless it is asked for.
        let counts =
            |square| square != *source || self.task.is_matrix || *source == self.course.goal;
        let lapses = given.into_iter().filter_map(|(square, (given, step))| {
            let least =
                *self.least.get(&square).filter(|_| self.matters(square) && counts(square))?;
            (given > least as i64).then_some(Lapse(
                step,
                Fault::NotLeast { square, given, least },
                None,
            ))
        });
        lapses.min_by_key(|lapse| (lapse.0, lapse.1.square()))
    }

    /// The nearest square that it passes by, although it goes further or finds no route.
    fn gap(&self) -> Option<Lapse> {
        let Course { visits, source, .. } = self.course;
        self.task.query.rows?;
        let least_of = |visit: &Visit| self.least.get(&visit.square);
        // Wave by wave, a square that comes after a further one is late.
        let backwards = visits.windows(2).filter(|pair| least_of(&pair[0]) > least_of(&pair[1]));
        let has_waves = !self.course.has_distances() && 4 * backwards.count() < visits.len();
        let is_exhausted =
            !self.recording.is_cut && (self.task.is_matrix || self.task.given <= Some(0));
        let is_missed = |square: Square, least: u64| {
            let reached = visits.iter().position(|visit| visit.square == square);
            let furthest =
                visits[..reached.unwrap_or(visits.len())].iter().filter_map(least_of).max();
            let is_passed = furthest > Some(&least);
            square != *source
                && if reached.is_some() {
                    has_waves && is_passed
                } else {
                    is_exhausted || is_passed
                }
        };
        let missed = self
            .least
            .iter()
            .filter(|&(&square, &least)| self.matters(square) && is_missed(square, least));
        let (&square, &least) = missed.min_by_key(|&(square, least)| (least, square))?;
        let before =
            |other: &Square| is_move(*other, square) && self.least.get(other) == Some(&(least - 1));
        let from =
            [*source].into_iter().chain(visits.iter().map(|visit| visit.square)).find(before)?;
        // Without marks, a search comes to each square again and again.
        let is_due = |visit: &&Visit| least_of(visit) <= Some(&least);
        let visits = &visits
            [..visits.iter().take_while(|visit| is_due(visit) || !self.recording.is_cut).count()];
        let is_onward = |visit: &&Visit| match visit.from {
            Some(origin) => origin == from,
            None => {
                is_move(from, visit.square)
                    && least_of(visit) == Some(&least)
                    && visit.square != square
            }
        };
        let step = visits.iter().rfind(is_onward).or(visits.last()).map(|visit| visit.step);
        Some(Lapse(
            step.unwrap_or(self.recording.last_step),
            Fault::NeverReaches { from, square },
            None,
        ))
    }

    /// The step that returns the answer from the search, or else the one that prints it.
    fn false_answer(&self, least: Option<u64>) -> Option<Lapse> {
        let Recording { calls, prints, is_cut, .. } = self.recording;
        let last = self.course.visits.last().map_or(0, |visit| visit.step);
        let given = self.task.given.filter(|_| !self.task.is_matrix);
        let returning = calls.iter().filter(|call| last < call.end && call.end != u32::MAX);
        let returning =
            returning.filter(|call| given.is_some() && call.result.map(i64::from) == given);
        let returned =
            returning.filter(|call| call.start <= last || last == 0).map(|call| call.end - 1).min();
        let step =
            returned.or(prints.iter().copied().find(|&step| step >= last)).filter(|_| !is_cut)?;
        Some(Lapse(
            step,
            if self.task.is_matrix { Fault::Misreports } else { Fault::Misanswers { least } },
            None,
        ))
    }
}
