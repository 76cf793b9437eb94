//! The variables, the calls and the output after a step of the user's own program.

use crate::words::{Words, message};
use checker::text::clipped;
use serde::{Deserialize, Serialize};
use tester::RETURNED;
use tester::watch::{Question, Watch};
use trace::symbols::Variable;
use trace::{Call, Kind, Limits, List, Playback, Value};

const MOST_CALLS: usize = 8;
/// The variables of so many calls are shown.
const MOST_SCOPES: usize = 200;
const MOST_ITEMS: usize = 24;
/// Of a matrix, at most so many rows and columns.
const MOST_ROWS: i64 = 12;
const LONGEST_VALUE: usize = 60;
const OUTPUT_LINES: usize = 40;
const OUTPUT_BYTES: usize = 4000;

/// A name, and texts that each are lit or not.
pub type Cells = (String, Vec<(String, bool)>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunMemory {
    /// Such as `k = 3`.
    pub values: Vec<String>,
    /// The calls, the innermost first, and then each list.
    pub lists: Vec<Cells>,
    /// Each matrix, and then the output so far, under their names.
    pub texts: Vec<(String, String)>,
}

/// In the words of its own language.
pub(super) fn written(value: &Value, is_python: bool) -> String {
    clipped(&if is_python { format!("{value:#}") } else { value.to_string() }, LONGEST_VALUE)
}

/// With those of its arguments that are single values.
pub(super) fn call_text(playback: &Playback, call: &Call, is_python: bool) -> String {
    let (function, limits) =
        (playback.function(call), Limits { items: 3, inner_items: 0, depth: 1 });
    let parameters = function.variables.iter().take(function.parameters);
    let argument = |parameter: &Variable| match playback.reader(limits).read(parameter, Some(call))
    {
        Value::List(list) if list.kind == Kind::Tuple => written(&Value::List(list), is_python),
        Value::Unknown | Value::List(_) | Value::Record(_) => "…".into(),
        value => written(&value, is_python),
    };
    let arguments = parameters.filter(|one| !is_receiver(one)).map(argument);
    let mut arguments = Vec::from_iter(arguments);
    arguments.dedup_by(|one, other| one == "…" && other == "…");
    format!("{}({})", function.name, arguments.join(", "))
}

fn is_receiver(variable: &Variable) -> bool {
    ["this", "self"].contains(&&*variable.name)
}

pub(super) fn at(watch: &Watch, playback: &Playback, is_python: bool, words: Words) -> RunMemory {
    let side = match &watch.question {
        &Question::Size(n) => n,
        Question::Knight(query) => query.rows.max(query.cols).unwrap_or(MOST_ROWS),
        Question::Reach(query) => query.rows.max(query.cols),
    };
    let side = side.min(MOST_ROWS - 1) as usize + 1;
    let mut memory =
        RunMemory { lists: vec![calls(playback, is_python, words)], ..RunMemory::default() };
    memory.lists.retain(|calls| !calls.1.is_empty());
    let limits = Limits { items: MOST_ITEMS.min(2 * side + 1), inner_items: side.max(4), depth: 4 };
    for (name, value) in variables(playback, limits) {
        match value {
            Value::List(list) if is_matrix(&list) => {
                memory.texts.push((name, grid(&list, side, is_python)))
            }
            Value::List(list) if list.kind != Kind::Tuple || list.length > 4 => {
                memory.lists.push(cells(name, &list, is_python, words))
            }
            _ => memory.values.push(format!("{name} = {}", written(&value, is_python))),
        }
    }
    let output = &watch.recording.output[..playback.state.printed];
    let output = String::from_utf8_lossy(&output[output.len().saturating_sub(OUTPUT_BYTES)..])
        .replace(RETURNED, "\n");
    let lines = Vec::from_iter(output.trim_start_matches('\n').lines());
    let last = lines[lines.len().saturating_sub(OUTPUT_LINES)..].join("\n");
    memory.texts.extend(
        (!last.trim().is_empty()).then(|| (words.text(message!("run-output-so-far")), last)),
    );
    memory
}

fn calls(playback: &Playback, is_python: bool, words: Words) -> Cells {
    let named = playback
        .state
        .calls()
        .take(MOST_CALLS)
        .filter(|call| !playback.function(call).name.is_empty());
    let each =
        named.enumerate().map(|(index, call)| (call_text(playback, call, is_python), index == 0));
    let rest = playback.state.depth().checked_sub(MOST_CALLS + 1).filter(|&count| count > 0);
    let rest = rest.map(|count| (words.text(message!("cells-more", count = count)), false));
    (words.text(message!("call-stack")), each.chain(rest).collect())
}

/// Those of the call in progress, the lists of its callers, and the global ones. An object is taken apart.
fn variables(playback: &Playback, limits: Limits) -> Vec<(String, Value)> {
    // A generator or a lambda is a part of the function around it.
    let is_inner = |call: &&Call| playback.function(call).name.starts_with(['<', 'λ']);
    let own = playback.state.calls().take(MOST_SCOPES).take_while(is_inner).count();
    let locals = playback.state.calls().take(MOST_SCOPES).enumerate().flat_map(|(depth, call)| {
        let exists = |one: &&Variable| {
            one.lines.is_none_or(|(first, last)| (first..=last).contains(&call.line))
        };
        playback
            .function(call)
            .variables
            .iter()
            .filter(exists)
            .map(move |one| (one, Some(call), depth > own))
    });
    let globals = playback.symbols().globals.iter().map(|one| (one, None, false));
    let (mut found, mut taken) = (Vec::<(String, Value)>::new(), Vec::new());
    for (variable, call, is_callers) in locals.chain(globals) {
        if taken.contains(&&variable.name) {
            continue;
        }
        let value = playback.reader(limits).read(variable, call);
        if is_callers && value.as_list().is_none() {
            continue;
        }
        taken.push(&variable.name);
        match value {
            Value::Record(fields)
                if fields.iter().any(|field| field.1.as_list().is_some())
                    || is_receiver(variable) =>
            {
                let prefix = if variable.name == "this" {
                    String::new()
                } else {
                    format!("{}.", variable.name)
                };
                found.extend(
                    fields.into_iter().map(|(field, value)| (format!("{prefix}{field}"), value)),
                )
            }
            _ => found.push((variable.name.clone(), value)),
        }
    }
    found.retain(|(_, value)| value.is_known());
    found
}

fn is_matrix(list: &List) -> bool {
    let is_row = |item: &Value| {
        match item {
        Value::List(row) => row.kind == Kind::Array && row.length > 2 && !row.items.iter().any(|cell| matches!(cell, Value::List(_) | Value::Record(_) | Value::Text(_) if !is_letter(cell))),
        _ => false,
    }
    };
    list.kind == Kind::Array && list.length > 1 && list.items.iter().all(is_row)
}

fn is_letter(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.chars().count() == 1)
}

fn grid(list: &List, side: usize, is_python: bool) -> String {
    let cell = |value: &Value| match value {
        Value::Text(letter) => letter.to_string(),
        Value::Character(letter) => letter.to_string(),
        Value::Truth(truth) => u8::from(*truth).to_string(),
        _ => written(value, is_python),
    };
    let rows = list.items.iter().take(side).filter_map(Value::as_list);
    let rows =
        Vec::from_iter(rows.map(|row| (Vec::from_iter(row.items.iter().map(cell)), row.length)));
    let width =
        rows.iter().flat_map(|row| &row.0).map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |(cells, length): &(Vec<String>, usize)| {
        let more = (*length > cells.len()).then(|| "…".to_string());
        Vec::from_iter(cells.iter().map(|cell| format!("{cell:>width$}")).chain(more)).join(" ")
    };
    Vec::from_iter(rows.iter().map(line).chain((list.length > side).then(|| "…".into()))).join("\n")
}

fn cells(name: String, list: &List, is_python: bool, words: Words) -> Cells {
    let text = |item: &Value| match item.as_list().map(|entry| &entry.items[..]) {
        Some([key, value]) if list.kind == Kind::Map => {
            format!("{}: {}", written(key, is_python), written(value, is_python))
        }
        _ => written(item, is_python),
    };
    let known = list.items.iter().rposition(Value::is_known).map_or(0, |last| last + 1);
    let is_lit = |index| list.written.as_ref().is_some_and(|written| written.contains(&index));
    let each =
        list.items[..known].iter().enumerate().map(|(index, item)| (text(item), is_lit(index)));
    let rest = (list.length > known)
        .then(|| (words.text(message!("cells-more", count = list.length - known)), false));
    let name = if list.first == 0 { name } else { format!("{name}[{}..]", list.first) };
    let none = (list.length == 0).then(|| (words.text(message!("run-empty")), false));
    (name, each.chain(rest).chain(none).collect())
}
