//! Keeps solvers between requests.

use super::runs::{KnightRun, PlacementRun};
use crate::watch::Program;
use solver::Result;
use solver::knight::strategy::KnightSearch;
use solver::knight::{DistanceMap, KnightQuery, Route};
use solver::placement::strategy::PlacementSearch;
use solver::search::Replay;
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use tester::watch::{Question, Tested, Watch};

/// One for each of two boards. A knight's solver can hold over 100 MB.
const CAPACITY: usize = 2;

/// What one thread keeps between requests, so that the next step or window starts from its work.
#[derive(Default)]
pub struct Caches {
    pub(super) routes: Cache<KnightQuery, Route>,
    pub(super) distance_maps: Cache<KnightQuery, DistanceMap>,
    pub(super) knight_replays: Cache<KnightRun, Replay<KnightSearch>>,
    pub(super) placement_replays: Cache<PlacementRun, Replay<PlacementSearch>>,
    /// The learner's program that was last tested, and its run that was last recorded.
    pub(crate) programs: Cache<Program, Rc<Tested>, 1>,
    pub(crate) watches: Cache<(Program, Question), Watch, 1>,
}

/// The solvers last used, each with the query that it was made for.
pub(crate) struct Cache<Query, T, const MOST: usize = CAPACITY>(RefCell<Vec<(Query, T)>>);

impl<Query, T, const MOST: usize> Default for Cache<Query, T, MOST> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Query: PartialEq, T, const MOST: usize> Cache<Query, T, MOST> {
    /// Lends the solver for `query`, unless there is none or another request has it.
    pub fn lend(&self, query: &Query) -> Option<Loan<'_, Query, T, MOST>> {
        let mut entries = self.0.borrow_mut();
        let index = entries.iter().position(|(made_for, _)| made_for == query)?;
        Some(Loan { cache: self, entry: Some(entries.remove(index)) })
    }

    /// Lends the solver for `query`, or a new one that is then kept too.
    pub fn lend_or_make(
        &self,
        query: Query,
        make: impl FnOnce(&Query) -> Result<T>,
    ) -> Result<Loan<'_, Query, T, MOST>> {
        if let Some(loan) = self.lend(&query) {
            return Ok(loan);
        }
        self.make_room();
        let solver = make(&query)?;
        Ok(self.keep(query, solver))
    }
}

impl<Query, T, const MOST: usize> Cache<Query, T, MOST> {
    /// It is kept once the loan ends.
    pub fn keep(&self, query: Query, solver: T) -> Loan<'_, Query, T, MOST> {
        Loan { cache: self, entry: Some((query, solver)) }
    }

    pub fn make_room(&self) {
        let mut entries = self.0.borrow_mut();
        if entries.len() == MOST {
            entries.remove(0);
        }
    }
}

/// A solver in use. It goes back to its cache when the request ends or is cancelled.
pub(crate) struct Loan<'a, Query, T, const MOST: usize> {
    cache: &'a Cache<Query, T, MOST>,
    entry: Option<(Query, T)>,
}

impl<Query, T, const MOST: usize> Deref for Loan<'_, Query, T, MOST> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.entry.as_ref().expect("the entry stays until the drop").1
    }
}

impl<Query, T, const MOST: usize> DerefMut for Loan<'_, Query, T, MOST> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.entry.as_mut().expect("the entry stays until the drop").1
    }
}

impl<Query, T, const MOST: usize> Drop for Loan<'_, Query, T, MOST> {
    fn drop(&mut self) {
        self.cache.make_room();
        self.cache.0.borrow_mut().extend(self.entry.take());
    }
}
