//! Follows variables through a run. Each is read again only when a step has written to it.

use super::recording::{Recording, STEP_NANOSECONDS};
use solver::job::Pace;
use std::fmt::{self, Display, Formatter};
use trace::symbols::Variable;
use trace::{Boundary, Call, Footprint, Kind, Limits, List, Playback, Reader, Value};

/// A variable is looked for in so many calls.
const MOST_CALLS: usize = 1000;
/// A sample of a variable has so many of its first values, unless they weigh more than this together.
const SAMPLE: (usize, usize) = (4000, 200_000);
const READ_NANOSECONDS: usize = 60;

/// A variable, by what stays the same from one run to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    /// `None` for a global one.
    pub function: Option<String>,
    pub variable: String,
    /// Which of that name, where a function has several.
    twin: usize,
    pub field: Option<String>,
    /// Whether it stands for the list of its values in all the calls, the outermost first.
    pub is_stacked: bool,
}

impl Display for Name {
    fn fmt(&self, to: &mut Formatter) -> fmt::Result {
        match &self.field {
            Some(field) if self.variable == "this" => to.write_str(field),
            Some(field) => write!(to, "{}.{field}", self.variable),
            None => to.write_str(&self.variable),
        }
    }
}

/// A variable in one run.
pub(super) struct Followed<'a> {
    pub name: Name,
    /// The index of its function.
    pub function: Option<u32>,
    variable: &'a Variable,
}

/// A value from a step on. `until` is the end of the innermost recursive call at that step.
pub(super) struct Change {
    pub step: u32,
    pub until: u32,
    pub value: Value,
}

impl<'a> Followed<'a> {
    pub fn all(playback: &'a Playback) -> Vec<Self> {
        let symbols = playback.symbols();
        let functions = (0..).zip(&symbols.functions);
        let locals = functions.map(|(index, one)| (Some((index, &one.name)), &one.variables));
        let mut all: Vec<Self> = Vec::new();
        for (owner, variables) in [(None, &symbols.globals)].into_iter().chain(locals) {
            for variable in variables {
                let function = owner.map(|owner| owner.1.clone());
                let is_twin = |other: &&Self| {
                    other.name.function == function && other.name.variable == variable.name
                };
                let (twin, own) = (all.iter().filter(is_twin).count(), variable.name.clone());
                let name = Name { function, variable: own, twin, field: None, is_stacked: false };
                all.push(Self { name, function: owner.map(|owner| owner.0), variable });
            }
        }
        all
    }

    pub fn named(playback: &'a Playback, name: &Name) -> Option<Self> {
        let plain = Name { field: None, is_stacked: false, ..name.clone() };
        let found = Self::all(playback).into_iter().find(|one| one.name == plain)?;
        Some(Self { name: name.clone(), ..found })
    }

    pub fn stacked(&self) -> Self {
        Self { name: Name { is_stacked: true, ..self.name.clone() }, ..*self }
    }

    pub fn value(&self, playback: &Playback, limits: Limits) -> Value {
        self.read(playback, &mut playback.reader(limits), limits)
    }

    fn read(&self, playback: &Playback, reader: &mut Reader, limits: Limits) -> Value {
        let is_own = |call: &&Call| Some(call.function) == self.function;
        let mut calls = playback.state.calls().take(MOST_CALLS).filter(is_own);
        let value = match self.function {
            _ if self.name.is_stacked => {
                let each =
                    calls.take(limits.items).map(|call| reader.read(self.variable, Some(call)));
                List::of(Kind::Array, Vec::from_iter(each).into_iter().rev().collect()).into()
            }
            Some(_) => {
                calls.next().map_or(Value::Unknown, |call| reader.read(self.variable, Some(call)))
            }
            None => reader.read(self.variable, None),
        };
        match &self.name.field {
            Some(field) => field_of(&value, field).cloned().unwrap_or_default(),
            None => value,
        }
    }
}

fn field_of<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let Value::Record(fields) = value else { return None };
    Some(&fields.iter().find(|field| *field.0 == *name)?.1)
}

/// Gives `take` the index of a variable whenever it may have changed, for as long as it asks for more.
pub(super) async fn follow(
    recording: &Recording,
    variables: &[Followed<'_>],
    limits: Limits,
    mut take: impl FnMut(usize, Change, &Playback) -> bool,
) {
    let (mut playback, mut pace) = (recording.start.clone(), Pace::default());
    let mut open = Vec::from_iter((0..variables.len()).map(|index| (index, None::<Footprint>)));
    while !open.is_empty() {
        let (state, mut cost) = (&playback.state, STEP_NANOSECONDS);
        let innermost = state.calls().next().map(|call| call.function);
        let entered_or_left = match &state.boundary {
            Boundary::Line => None,
            Boundary::Call => innermost,
            Boundary::Return(call, _) => Some(call.function),
        };
        open.retain_mut(|(index, footprint)| {
            let variable = &variables[*index];
            let is_due = footprint.as_ref().is_none_or(|known| {
                let is_unplaced = known.is_empty() && variable.function == innermost;
                let is_other = entered_or_left.is_some() && variable.function == entered_or_left;
                is_other || is_unplaced || known.is_written(state)
            });
            if !is_due {
                return true;
            }
            let mut reader = playback.reader(limits);
            let value = variable.read(&playback, &mut reader, limits);
            *footprint = Some(reader.footprint());
            cost += READ_NANOSECONDS * value.weight();
            let mut calls = state.calls().take(MOST_CALLS);
            let recursive = calls.find(|call| recording.is_recursive[call.function as usize]);
            let until = recursive.and_then(|call| recording.call_from(call.start));
            let until = until.map_or(u32::MAX, |call| call.end);
            take(*index, Change { step: state.step, until, value }, &playback)
        });
        if !playback.forward() {
            break;
        }
        pace.spend(cost).await;
    }
}

/// The first values of one variable, or of one of its fields.
pub(super) struct Sample {
    pub name: Name,
    pub changes: Vec<Change>,
}

impl Sample {
    /// What it holds after `step`, if the sample goes so far.
    pub fn at(&self, step: u32) -> Option<&Value> {
        let after = self.changes.partition_point(|change| change.step <= step);
        Some(&self.changes.get(after.checked_sub(1)?).filter(|_| after < SAMPLE.0)?.value)
    }
}

pub(super) async fn samples(
    recording: &Recording,
    variables: &[Followed<'_>],
    limits: Limits,
) -> Vec<Sample> {
    let empty = |one: &Followed| Sample { name: one.name.clone(), changes: Vec::new() };
    let mut samples = Vec::from_iter(variables.iter().map(empty));
    let mut weights = vec![0; variables.len()];
    follow(recording, variables, limits, |index, change, _| {
        let changes = &mut samples[index].changes;
        if changes.last().is_none_or(|last| last.value != change.value) {
            weights[index] += change.value.weight();
            changes.push(change);
        }
        changes.len() < SAMPLE.0 && weights[index] < SAMPLE.1
    })
    .await;
    let fields = Vec::from_iter(samples.iter().flat_map(of_fields));
    samples.extend(fields);
    samples
}

fn of_fields(sample: &Sample) -> Vec<Sample> {
    let records = sample.changes.iter().filter_map(|change| match &change.value {
        Value::Record(fields) => Some(fields),
        _ => None,
    });
    let of_field = |(field, _): &(Box<str>, Value)| {
        let each = sample.changes.iter().map(|change| Change {
            value: field_of(&change.value, field).cloned().unwrap_or_default(),
            ..*change
        });
        let name = Name { field: Some(field.to_string()), ..sample.name.clone() };
        Sample { name, changes: each.collect() }
    };
    records.max_by_key(|fields| fields.len()).into_iter().flatten().map(of_field).collect()
}

/// The items of a list or the characters of a text, each with its index.
pub(super) fn items(value: &Value) -> Vec<(i64, Value)> {
    match value {
        Value::List(list) if list.kind == Kind::Array || list.kind == Kind::Tuple => {
            (list.first..).zip(list.items.iter().cloned()).collect()
        }
        Value::Text(text) => (0..).zip(text.chars().map(Value::Character)).collect(),
        _ => Vec::new(),
    }
}

/// The cells of a list of lists or of texts, each with its two indexes.
pub(super) fn cells(value: &Value) -> Vec<([i64; 2], Value)> {
    let Some(list) = value.as_list().filter(|list| list.kind == Kind::Array) else {
        return Vec::new();
    };
    let row = |(row, value)| items(value).into_iter().map(move |(col, cell)| ([row, col], cell));
    (list.first..).zip(&list.items).flat_map(row).collect()
}

/// All the numbers in a value, in order. A letter of a file or a digit of a rank counts from 0.
pub(super) fn numbers(value: &Value) -> Vec<i64> {
    let of_name = |symbol: char| match symbol.to_ascii_lowercase() {
        letter @ 'a'..='h' => Some(letter as i64 - 'a' as i64),
        digit @ '1'..='8' => Some(digit as i64 - '1' as i64),
        _ => None,
    };
    match value {
        &Value::Number(number) => vec![number],
        &Value::Character(symbol) => Vec::from_iter(of_name(symbol)),
        Value::Text(text) => text.chars().map(of_name).collect::<Option<_>>().unwrap_or_default(),
        Value::List(list) => list.items.iter().flat_map(numbers).collect(),
        Value::Record(fields) => fields.iter().flat_map(|field| numbers(&field.1)).collect(),
        _ => Vec::new(),
    }
}
