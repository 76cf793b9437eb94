//! Turns the published module's calls into requests. `module/index.d.ts` documents the calls.

use super::input::{self, List, Query, counted, given, invalid};
use super::output::{Result, value_of};
use checker::ReachGoal;
use checker::listing::Settings;
use chessboard_bindings::Errands;
use js::{from_js, incoming, request_to_js};
use macro_rules_attribute::apply;
use num_bigint::BigInt;
use num_traits::Signed;
use protocol::Choice;
use protocol::files::{Files, Upload};
use protocol::request::*;
use protocol::wire::decode;
use protocol::words::Language;
use solver::board::Board;
use solver::job::finish;
use solver::knight::KnightQuery;
use solver::placement::listing::Format;
use solver::placement::{Columns, PlacementQuery};
use solver::reach::ReachQuery;
use tester::Assignment;
use wasm_bindgen::prelude::*;

const KNIGHT_KEYS: [&str; 5] = ["rows", "cols", "from", "to", "blocked"];
const PLACEMENT_KEYS: [&str; 4] = ["piece", "n", "pinned", "forbidden"];

#[apply(incoming!)]
enum CallName {
    Reach,
    KnightDistance,
    CountKnightPaths,
    KnightPath,
    CountPlacements,
    Placement,
    PlacementNumber,
    AnyPlacement,
    Listing,
    ParseBoards,
    CheckListing,
    RunProgram,
    CheckProgram,
    SearchEffort,
}

/// The request that a call stands for. Throws if its arguments are refused.
#[wasm_bindgen(js_name = requestFor, unchecked_return_type = "Request")]
pub fn request_for(
    #[wasm_bindgen(unchecked_param_type = "CallName")] name: JsValue,
    first: &JsValue,
    second: &JsValue,
) -> Result<JsValue> {
    Ok(request_to_js(&read_call(from_js(name), first, second)?))
}

/// Answers a call on this thread.
#[wasm_bindgen(js_name = answerCall)]
pub fn answer_call(
    #[wasm_bindgen(unchecked_param_type = "CallName")] name: JsValue,
    first: &JsValue,
    second: &JsValue,
) -> Result<JsValue> {
    answer(read_call(from_js(name), first, second)?)
}

/// Answers a request to the solver on this thread.
#[wasm_bindgen(js_name = answerRequest)]
pub fn answer_request(request: &[u8]) -> Result<JsValue> {
    answer(Request::Solver(decode(request)))
}

/// The value in a worker's reply. Throws if that is a refusal.
#[wasm_bindgen(js_name = readReply)]
pub fn read_reply(reply: &[u8]) -> Result<JsValue> {
    value_of(decode(reply))
}

/// The caches are new each time, so that no memory is held between calls.
fn answer(request: Request) -> Result<JsValue> {
    value_of(match request {
        Request::Solver(request) => {
            finish(chessboard_bindings::answer(request, &Caches::default()))
        }
        Request::Checker(request) => {
            finish(request.answer(&Caches::default(), &Errands::default()))
        }
    })
}

fn read_call(name: CallName, first: &JsValue, second: &JsValue) -> Result<Request> {
    Ok(match name {
        CallName::Reach => CountReach { query: reach_query(first)? }.into(),
        CallName::KnightDistance => KnightDistance { query: knight_query(first)? }.into(),
        CallName::CountKnightPaths => CountKnightPaths { query: knight_query(first)? }.into(),
        CallName::KnightPath => {
            KnightPath { query: knight_query(first)?, number: ordinal(second)? }.into()
        }
        CallName::CountPlacements => CountPlacements { query: placement_query(first)? }.into(),
        CallName::Placement => {
            let (query, number) = (placement_query(first)?, ordinal(second)?);
            Placement { query, number, is_distinct: false, shortcuts: Shortcuts::default() }.into()
        }
        CallName::PlacementNumber => {
            let query = ordered_query(first)?;
            PlacementNumber { columns: columns(second, query.n as u32)?, query }.into()
        }
        CallName::AnyPlacement => {
            AnyPlacement { query: placement_query(first)?, seed: seed(second)? }.into()
        }
        CallName::Listing => {
            ListingPart::first(ordered_query(first)?, Format::Classic, Language::En, false).into()
        }
        CallName::ParseBoards => ParseBoards { files: vec![input::text(first)?].into() }.into(),
        CallName::CheckListing => check(first, second)?.into(),
        CallName::RunProgram => run_program(first, second)?.into(),
        CallName::CheckProgram => check_program(first, second)?.into(),
        CallName::SearchEffort => effort(first, second)?,
    })
}

/// What the calls that take a text have in common: that text under its `name`, and the language to speak.
fn named_text(text: &JsValue, options: &Query) -> Result<(Files, Language)> {
    let (text, name) = (input::text(text)?, options.string("name")?);
    let language = given(&options.get("lang")?).map(input::language).transpose()?;
    Ok((vec![Upload { name, ..text }].into(), language.unwrap_or_default()))
}

/// Less the goal.
fn task(options: &Query) -> Result<Settings> {
    Ok(Settings {
        piece: options.choice("piece")?,
        n: options.optional_integer("n")?,
        pinned: options.squares("pinned")?,
        forbidden: options.squares("forbidden")?,
        ..Settings::default()
    })
}

fn check(text: &JsValue, options: &JsValue) -> Result<CheckListing> {
    let options =
        Query::options(options, &[PLACEMENT_KEYS.as_slice(), &["goal", "name", "lang"]].concat())?;
    let (files, language) = named_text(text, &options)?;
    let settings = Settings { goal: options.choice("goal")?, ..task(&options)? };
    Ok(CheckListing { files, settings, language })
}

fn run_program(source: &JsValue, options: &JsValue) -> Result<RunProgram> {
    let options = Query::options(options, &["language", "name", "input", "files", "lang"])?;
    let (files, language) = named_text(source, &options)?;
    Ok(RunProgram {
        files,
        language,
        written_in: options.choice("language")?,
        input: options.string("input")?,
        own_files: Some(options.strings("files")?),
    })
}

fn check_program(source: &JsValue, options: &JsValue) -> Result<CheckProgram> {
    let own = ["language", "name", "problem", "goal", "lang", "rows", "cols"];
    let options = Query::options(options, &[PLACEMENT_KEYS.as_slice(), &own].concat())?;
    let (files, language) = named_text(source, &options)?;
    let is_for_queen =
        options.get("goal")?.as_string().is_some_and(|goal| goal == ReachGoal::Queen.name());
    let goal = if is_for_queen { None } else { options.choice("goal")? };
    let board =
        Board::from_sides(options.optional_integer("rows")?, options.optional_integer("cols")?)?;
    let asked = Assignment {
        language: options.choice("language")?,
        problem: options.choice("problem")?,
        settings: Settings { goal, ..task(&options)? },
        reach_goal: if is_for_queen { ReachGoal::Queen } else { ReachGoal::Auto },
        board: board.size(),
        ..Assignment::default()
    };
    Ok(CheckProgram { files, asked, language })
}

/// A query that has a `piece` or an `n` is about placements, and any other about a knight.
fn effort(query: &JsValue, options: &JsValue) -> Result<Request> {
    let options = Query::options(options, &["strategy", "seed", "until"])?;
    let seed = seed(&options.get("seed")?)?;
    let until = options.choice("until")?.unwrap_or(Until::First);
    let keys = Query::new(query, &[PLACEMENT_KEYS.as_slice(), &KNIGHT_KEYS].concat())?;
    if given(&keys.get("piece")?).or(given(&keys.get("n")?)).is_some() {
        let strategy = options.choice("strategy")?.unwrap_or_default();
        let run = PlacementRun {
            query: placement_query(query)?,
            strategy,
            seed,
            mistakes: Default::default(),
        };
        return Ok(PlacementEffort { run, until }.into());
    }
    if until == Until::All {
        return Err(invalid!("until is \"all\", but a knight's search ends at its first route."));
    }
    let strategy = options.choice("strategy")?.unwrap_or_default();
    Ok(KnightEffort { run: KnightRun { query: knight_query(query)?, strategy } }.into())
}

fn reach_query(value: &JsValue) -> Result<ReachQuery> {
    let query = Query::new(value, &["rows", "cols", "at", "blocked"])?;
    Ok(ReachQuery {
        rows: query.integer("rows")?,
        cols: query.integer("cols")?,
        at: query.square("at")?,
        blocked: query.squares("blocked")?,
    })
}

fn knight_query(value: &JsValue) -> Result<KnightQuery> {
    let query = Query::new(value, &KNIGHT_KEYS)?;
    Ok(KnightQuery {
        rows: query.optional_integer("rows")?,
        cols: query.optional_integer("cols")?,
        from: query.square("from")?,
        to: query.square("to")?,
        blocked: query.squares("blocked")?,
    })
}

fn placement_query(value: &JsValue) -> Result<PlacementQuery> {
    let query = Query::new(value, &PLACEMENT_KEYS)?;
    Ok(PlacementQuery {
        piece: input::choice("piece", &query.get("piece")?)?,
        n: query.integer("n")?,
        pinned: query.squares("pinned")?,
        forbidden: query.squares("forbidden")?,
    })
}

/// A query that is known to be sound, and small enough to search in order.
fn ordered_query(value: &JsValue) -> Result<PlacementQuery> {
    let query = placement_query(value)?;
    query.puzzle()?.check_ordered()?;
    Ok(query)
}

/// The number of a solution or a path; 1 if it is left out.
fn ordinal(value: &JsValue) -> Result<BigInt> {
    let number = if value.is_undefined() { 1.into() } else { input::big_integer("k", value)? };
    if !number.is_positive() {
        return Err(invalid!("k is {number}, but must be at least 1."));
    }
    Ok(number)
}

/// The low 64 bits of any integer's magnitude; 0 if it is left out.
fn seed(value: &JsValue) -> Result<u64> {
    let Some(value) = given(value) else { return Ok(0) };
    Ok(input::big_integer("seed", value)?.iter_u64_digits().next().unwrap_or(0))
}

/// One column for each of `n` rows, whether or not they are a solution.
fn columns(value: &JsValue, n: u32) -> Result<Columns> {
    let list = List::new("columns", value, "an array of numbers")?;
    if list.length != n {
        let (items, rows) = (counted(list.length, "item"), counted(n, "row"));
        return Err(invalid!(
            "columns has {items}, but must have one for each of the board's {rows}."
        ));
    }
    let column = |item: Result<JsValue>| match input::integer("A column", &item?)? {
        col if (1..=n.into()).contains(&col) => Ok(col as u32),
        col => Err(invalid!("Column {col} is off the board: columns run from 1 to {n}.")),
    };
    list.items().map(column).collect()
}
