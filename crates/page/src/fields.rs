//! Reads what is entered in the page's fields, and says what they show. A field that is named after a
//! key of the link needs nothing here: it sets that key, and shows it.

use crate::edit::{Edit, History, Subject};
use crate::state::Page;
use crate::views::{view, view_mut};
use crate::{draft, history, own_program};
use checker::Goal;
use protocol::position::{Mode, Place, Position, Problem, ViewName};
use protocol::refusal::invalid;
use protocol::typed::{read_big_integer, read_integer, read_square};
use protocol::{Choice, Result};
use std::collections::BTreeMap;

pub(super) fn enter(page: &mut Page, field: &str, text: &str) -> Result<()> {
    let (words, labels) = (page.words(), page.position.display.labels);
    let integer = || read_integer(field, text, words.language());
    let edit = match field {
        "rows" | "cols" if means_infinite(page, text)? => Edit::Infinite(true, labels),
        "rows" => Edit::Rows(integer()?, labels),
        "cols" => Edit::Cols(integer()?, labels),
        "infinite" => Edit::Infinite(text == "1", labels),
        "n" if page.mode() == Mode::Check && text.trim().is_empty() => Edit::AutoSize,
        "n" => Edit::Size(integer()?, labels),
        "piece" if text == "auto" => Edit::AutoPiece,
        "piece" => Edit::Piece(Choice::named(field, text)?),
        "at" => Edit::Move(Subject::Queen, read_square(words, text)?),
        "from" => Edit::Move(Subject::Start, read_square(words, text)?),
        "to" => Edit::Move(Subject::Target, read_square(words, text)?),
        "lines" => Edit::LineByLine(text == "1"),
        "seed" => {
            let value = integer()?;
            let below_zero = |_| invalid!("refused-below-zero", name = field, value = value);
            Edit::Reseed(value.try_into().map_err(below_zero)?)
        }
        "path" => {
            let number = read_big_integer(field, text, words.language())?;
            return history::edit(page, Edit::Path(number), History::Tentative);
        }
        "mode" => return change_mode(page, Choice::named(field, text)?),
        "lang" => return choose_language(page, text),
        "source-language" => return draft::choose_language(page, text),
        "problem" => return draft::choose_problem(page, text),
        "tool" => {
            page.tools.insert(page.view_name(), integer()? as usize);
            return Ok(());
        }
        // The same choice as `code`, where pseudo-code will not do.
        "real-code" => return set_key(page, "code", text),
        _ => return set_key(page, field, text),
    };
    history::edit(page, edit, History::NewEntry)
}

fn set_key(page: &mut Page, key: &str, text: &str) -> Result<()> {
    let mut position = page.position.clone();
    // A field may show what an unset key stands for.
    let is_for_program = key == "goal" && page.shown.has_program;
    if is_for_program || !view(&position.problem).fields().contains(&(key, text.into())) {
        position.set(key, text, page.words())?;
    }
    view_mut(&mut position.problem).after_change(&page.position.problem);
    let position = position.checked()?;
    let has_files = page.submission().is_some_and(|submission| !submission.is_in_box);
    if key == "answer" && position.problem.has_claim() && has_files {
        page.withdraw();
    }
    history::open(page, position, History::NewEntry);
    Ok(())
}

/// Whether `text` asks for a side without end, which only the knight's board can have.
fn means_infinite(page: &Page, text: &str) -> Result<bool> {
    let is_named =
        ["∞", "inf", "infinite", "infinity"].contains(&&*text.trim().to_ascii_lowercase());
    match page.view_name() {
        ViewName::Knight => Ok(is_named || text.trim().is_empty()),
        _ if is_named => Err(invalid!("refused-reach-without-edges")),
        _ => Ok(false),
    }
}

/// A search is taken up where it was left, unless its question has changed since, and it plays.
fn change_mode(page: &mut Page, mode: Mode) -> Result<()> {
    if let Some(program) = own_program::of(page).filter(|_| mode == Mode::Check) {
        let position = Position { problem: program.checked_at.clone(), ..page.position.clone() };
        history::open(page, position, History::NewEntry);
        return Ok(());
    }
    let watched = page.watched.get(&page.view_name()).filter(|watched| !watched.activity().own);
    let same = watched.filter(|watched| watched.searches_as(&page.position.problem));
    let edit = match same.and_then(|watched| watched.activity().step) {
        Some(step) if mode == Mode::Watch => Edit::Step(step),
        _ => Edit::Mode(mode),
    };
    history::edit(page, edit, History::NewEntry)?;
    page.player.will_play = mode == Mode::Watch;
    Ok(())
}

/// The choice is no step for Back to undo, and it holds for links that name no language.
fn choose_language(page: &mut Page, code: &str) -> Result<()> {
    let mut position = page.position.clone();
    position.set("lang", code, page.words())?;
    page.environment.languages.insert(0, code.into());
    history::open(page, position, History::SameEntry);
    Ok(())
}

/// Changes a number by one. It says whether `text` is a number.
pub(super) fn nudge(page: &mut Page, field: &str, text: &str, by: i32) -> Result<bool> {
    let Ok(number) = read_big_integer(field, text, page.language()) else { return Ok(false) };
    enter(page, field, &(number + by).to_string()).map(|()| true)
}

pub(super) fn texts(page: &Page) -> BTreeMap<&'static str, String> {
    let Position { problem, display } = &page.position;
    let mut texts = BTreeMap::new();
    texts.extend(page.position.fields(page.words()));
    texts.extend(view(problem).fields());
    let draft = page.drafts.get(&page.view_name()).cloned().unwrap_or_default();
    if page.mode() == Mode::Check {
        let problem = if draft.is_problem_set { page.view_name().name() } else { "auto" };
        let language = draft.language.map_or("auto", Choice::name);
        texts.extend([("source-language", language.into()), ("problem", problem.into())]);
    }
    // A program is held to Auto until a goal is chosen.
    if page.shown.has_program && matches!(problem, Problem::Place(Place { goal: None, .. })) {
        texts.insert("goal", Goal::Auto.name().into());
    }
    texts.extend([
        ("real-code", display.code.or_usual(page.words()).name().into()),
        ("lines", u8::from(problem.activity().line.is_some()).to_string()),
        ("lang", page.wanted_language().name().into()),
        ("mode", problem.activity().mode().name().into()),
        ("tool", page.tool_index().to_string()),
    ]);
    texts
}
