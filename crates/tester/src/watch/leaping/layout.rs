//! The ways in which a variable can hold the squares that have been reached.

use super::Task;
use crate::watch::variables::{Name, cells, items, numbers};
use solver::board::Square;
use trace::{Kind, Limits, List, Value};

/// A number further off than this is no coordinate.
const FURTHEST: i64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub name: Name,
    pub layout: Layout,
    pub naming: Naming,
    /// What it has for the square at which the search starts, if it has distances.
    pub(super) zero: Option<i64>,
    pub(super) is_from_target: bool,
    /// Whether that square is its first. What it has before that is then only being set up.
    pub(super) marks_source: bool,
    /// What holds the square from which it moves: one variable, or two.
    pub(super) origin: Option<Origin>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// A matrix, which has this for a square that has not been reached.
    Table(Value),
    /// A queue, a list or a set. The square starts at this one of an entry's numbers.
    Entries(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Origin {
    pub names: Vec<Name>,
    /// The square starts at this one of their numbers.
    pub at: usize,
}

/// How the program's numbers name a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Naming {
    /// The number of the first row and column.
    pub first: i64,
    /// Whether the column comes first, and whether the rows count from the bottom.
    pub is_turned: bool,
    pub is_upwards: bool,
    /// Whether one number counts through all the squares.
    pub is_flat: bool,
}

impl Naming {
    /// That which the `numbers` begin with.
    pub(super) fn square(self, numbers: &[i64], task: &Task) -> Option<Square> {
        let (one, other) = match (numbers, task.query.cols) {
            (&[index, ..], Some(cols)) if self.is_flat => {
                (index.div_euclid(cols), index.rem_euclid(cols))
            }
            (&[one, other, ..], _) if !self.is_flat => (one, other),
            _ => return None,
        };
        let (row, col) = if self.is_turned { (other, one) } else { (one, other) };
        let shifted = |number: i64| {
            (number.unsigned_abs() < FURTHEST as u64).then(|| number + 1 - self.first)
        };
        let (row, col) = (shifted(row)?, shifted(col)?);
        Some(Square::new(if self.is_upwards { task.query.rows? + 1 - row } else { row }, col))
    }
}

/// A cell or an entry that is new: the numbers of its square, and any other that it has.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub numbers: Vec<i64>,
    pub value: Option<i64>,
    /// Its index in an array, whose entries are written a field at a time.
    pub slot: Option<usize>,
}

impl Layout {
    pub(super) fn limits(&self, is_flat: bool, task: &Task) -> Limits {
        let limits = task.limits();
        let is_matrix = matches!(self, Self::Table(_)) && !is_flat;
        Limits { items: if is_matrix { limits.inner_items } else { limits.items }, ..limits }
    }

    /// What `new` has that `old` had not. `None` if a table has been cleared for another search.
    pub(super) fn marks(&self, old: &Value, new: &Value, is_flat: bool) -> Option<Vec<Mark>> {
        Some(match self {
            Self::Table(blank) => {
                let (old, new) = (table(old, is_flat), table(new, is_flat));
                let changed =
                    old.iter().zip(&new).filter(|(old, new)| old.0 == new.0 && old.1 != new.1);
                let changed = Vec::from_iter(changed.map(|(_, new)| new));
                let marked = changed.iter().filter(|(_, cell)| cell != blank && cell.is_known());
                let mark = |(indexes, cell): &&([i64; 2], Value)| Mark {
                    numbers: indexes.to_vec(),
                    value: cell.as_number(),
                    slot: None,
                };
                (changed.len() <= 2).then(|| marked.map(mark).collect())?
            }
            &Self::Entries(at) => {
                let (old, new) = (old.as_list(), new.as_list()?);
                let mark =
                    |entry, slot| entry_of(entry, at, is_flat).map(|mark| Mark { slot, ..mark });
                let is_array = |old: &&List| {
                    new.kind == Kind::Array && old.length == new.length && new.length > SHORT
                };
                if let Some(old) = old.filter(is_array) {
                    let pairs = old.items.iter().zip(&new.items).enumerate();
                    let changed = pairs.filter(|(_, (old, new))| !is_same(old, new));
                    let marks = Vec::from_iter(
                        changed.filter_map(|(slot, (_, new))| mark(new, Some(slot))),
                    );
                    return Some(if marks.len() == 1 { marks } else { Vec::new() });
                }
                let mut old = Vec::from_iter(old.iter().flat_map(|old| &old.items));
                let is_new = |entry: &&Value| {
                    old.iter()
                        .position(|known| is_same(known, entry))
                        .map(|at| old.remove(at))
                        .is_none()
                };
                let marks = Vec::from_iter(
                    new.items.iter().filter(is_new).filter_map(|entry| mark(entry, None)),
                );
                if marks.len() <= SHORT { marks } else { Vec::new() }
            }
        })
    }
}

/// A list that keeps a greater length is an array, and no step adds more entries.
const SHORT: usize = 16;

pub(super) fn table(value: &Value, is_flat: bool) -> Vec<([i64; 2], Value)> {
    match is_flat {
        true => items(value).into_iter().map(|(index, cell)| ([index, 0], cell)).collect(),
        false => cells(value),
    }
}

pub(super) fn entry_of(entry: &Value, at: usize, is_flat: bool) -> Option<Mark> {
    let (all, width) = (numbers(entry), if is_flat { 1 } else { 2 });
    let square = all.get(at..at + width).filter(|_| !is_flat || all.len() <= 2)?;
    let value = (all.len() == width + 1).then(|| all[if at == 0 { width } else { 0 }]);
    Some(Mark { numbers: square.to_vec(), value, slot: None })
}

/// Whatever the step has written.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::List(one), Value::List(other)) => {
            one.length == other.length
                && one.items.iter().zip(&other.items).all(|(a, b)| is_same(a, b))
        }
        _ => one == other,
    }
}
