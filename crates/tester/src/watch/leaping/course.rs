//! The squares that a knight's search reaches, in order.

use super::layout::{Layout, Mark, Reading, entry_of};
use super::{Task, is_move};
use crate::watch::recording::Recording;
use crate::watch::variables::{Followed, follow, numbers};
use solver::board::Square;
use trace::{Kind, Playback, Value};

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub step: u32,
    pub square: Square,
    pub distance: Option<i64>,
    /// The square from which the knight has come, if the program keeps that.
    pub from: Option<Square>,
}

pub struct Course {
    pub visits: Vec<Visit>,
    /// Where the search starts, and what it looks for.
    pub source: Square,
    pub goal: Square,
    /// Whether each square keeps only the last distance that it is given.
    pub is_table: bool,
    /// The slot of the last visit.
    slot: Option<usize>,
}

impl Course {
    pub(super) fn new(task: &Task, reading: &Reading) -> Self {
        let (from, to) = (task.query.from, task.query.to);
        let (source, goal) = if reading.is_from_target { (to, from) } else { (from, to) };
        let is_table = matches!(reading.layout, Layout::Table(_));
        Self { visits: Vec::new(), source, goal, is_table, slot: None }
    }

    pub(in crate::watch) async fn of(
        recording: &Recording,
        reading: &Reading,
        task: &Task,
    ) -> Self {
        let (mut course, mut old) = (Self::new(task, reading), Value::Unknown);
        let named = |name| Followed::named(&recording.start, name);
        let origin = reading.origin.iter().flat_map(|origin| &origin.names).filter_map(named);
        let (variable, origin) = (Vec::from_iter(named(&reading.name)), Vec::from_iter(origin));
        let is_flat = reading.naming.is_flat;
        let limits = reading.layout.limits(is_flat, task);
        follow(recording, &variable, limits, |_, change, playback| {
            if change.value.as_list().is_none() {
                return true;
            }
            let marks = reading.layout.marks(&old, &change.value, is_flat);
            if marks.is_none() && !course.visits.is_empty() {
                return false;
            }
            for mark in marks.into_iter().flatten() {
                let held = Vec::from_iter(
                    origin.iter().flat_map(|one| numbers(&one.value(playback, limits))),
                );
                let from = reading.origin.as_ref().and_then(|origin| held.get(origin.at..));
                let from = from.and_then(|numbers| reading.naming.square(numbers, task));
                course.add(change.step, &mark, from, reading, task);
            }
            old = change.value;
            true
        })
        .await;
        course
    }

    pub(super) fn add(
        &mut self,
        step: u32,
        mark: &Mark,
        from: Option<Square>,
        reading: &Reading,
        task: &Task,
    ) {
        let Some(square) = reading.naming.square(&mark.numbers, task) else { return };
        if mark.slot.is_some() && mark.slot == self.slot {
            self.visits.pop();
        }
        self.slot = mark.slot;
        // A border around the table is drawn before the search.
        let is_outside = task.window().is_none_or(|own| own.index_of(square).is_none());
        // An array of zeros does not show a start at (0, 0).
        let is_onward = is_move(self.source, square) || from == Some(self.source);
        let is_first = square == self.source || mark.slot.is_some() && is_onward;
        let is_early = reading.marks_source && !is_first || self.is_table && is_outside;
        if self.visits.is_empty() && is_early {
            self.slot = None;
            return;
        }
        let distance = mark.value.zip(reading.zero).map(|(value, zero)| value.saturating_sub(zero));
        let from = from
            .filter(|&from| from != square && !(self.visits.is_empty() && square == self.source));
        self.visits.push(Visit { step, square, distance, from });
    }

    pub fn has_distances(&self) -> bool {
        self.visits.iter().any(|visit| visit.distance.is_some())
    }

    /// Those made by the end of `step`.
    pub fn visits_by(&self, step: u32) -> &[Visit] {
        &self.visits[..self.visits.partition_point(|visit| visit.step <= step)]
    }
}

impl Reading {
    /// The squares that wait in it at present, if it is a queue that gives up those that it is done with.
    pub(in crate::watch) fn waiting(
        &self,
        playback: &Playback,
        task: &Task,
    ) -> Option<Vec<Square>> {
        let Layout::Entries(at) = self.layout else { return None };
        let value = Followed::named(playback, &self.name)?.value(playback, task.limits());
        let list = value.as_list().filter(|list| {
            list.kind == Kind::Queue || list.kind == Kind::Array && list.length == list.items.len()
        })?;
        let square =
            |entry| self.naming.square(&entry_of(entry, at, self.naming.is_flat)?.numbers, task);
        Some(list.items.iter().filter_map(square).collect())
    }
}
