//! Changes of position, and how they reach the address bar. A refused one changes nothing.

use crate::edit::{Edit, History, List, Subject};
use crate::event::Effect;
use crate::questions::Purpose;
use crate::screen::Correction;
use crate::state::Page;
use crate::submission::Focus;
use crate::views::view_mut;
use protocol::position::{Display, Mode, Position, ViewName};
use protocol::refusal::invalid;
use protocol::words::Words;
use protocol::{Choice, Result};

/// Chat and mail programs, and some browsers, cut longer links short.
const LONGEST_LINK: usize = 32_000;
/// Stands in the address bar for a link too long for it.
const STAND_IN: &str = "#too-large-for-a-link";

pub(super) fn edited(position: &Position, edit: Edit) -> Result<Position> {
    if let Edit::Add(List::Blocked, blocked) = &edit
        && let Some((subject, square)) =
            Subject::all_in(&position.problem).into_iter().find(|(_, at)| blocked.contains(at))
    {
        let role = match subject {
            Subject::Queen => "piece-square",
            Subject::Start => "start",
            Subject::Target => "target",
        };
        return Err(invalid!("refused-cannot-block", role = role, square = square));
    }
    let mut changed = position.clone();
    view_mut(&mut changed.problem).apply(edit);
    view_mut(&mut changed.problem).after_change(&position.problem);
    changed.checked()
}

pub(super) fn edit(page: &mut Page, edit: Edit, history: History) -> Result<()> {
    open(page, edited(&page.position, edit)?, history);
    Ok(())
}

/// Shows a position that has been checked, and tells the browser's history.
pub(super) fn open(page: &mut Page, position: Position, history: History) {
    if history != History::Untouched {
        // A tentative edit stands once another follows it.
        record(page, History::NewEntry);
    }
    show(page, position);
    record(page, history);
}

pub(super) fn show(page: &mut Page, position: Position) {
    page.effects.push(Effect::ClearAlert);
    page.shown.has_failure_alert = false;
    page.shown.is_round_over = false;
    page.has_stepped = false;
    let before = std::mem::replace(&mut page.position, position).problem;
    let problem = &page.position.problem;
    if before != *problem {
        // This would move a position that is no longer there.
        page.questions.drop_commands(&Purpose::GoToStep);
    }
    let is_other_view = before.view_name() != problem.view_name();
    if is_other_view {
        page.dragging = None;
        let (view, display) = (before.view_name().name(), Display::default());
        let link = Position { problem: before.clone(), display }.link();
        page.effects
            .extend((!page.position.display.embed).then_some(Effect::Remember { view, link }));
    }
    let has_left_check = is_other_view || problem.activity().mode() != Mode::Check;
    let has_left_stage = has_left_check && page.shown.stage.take().is_some();
    if is_other_view || has_left_stage || before.board() != problem.board() {
        page.shown.boards.clear();
    }
    let is_other_question = !before.searches_as(problem);
    if before.activity().mode() == Mode::Watch {
        page.watched.insert(before.view_name(), before);
    }
    page.left_at.insert(problem.view_name(), problem.clone());
    page.link = page.position.link();
    if is_other_question {
        page.set_focus(|focus| Focus { example: 0, ..focus });
    }
}

/// An embed leaves the history alone, since it shares it with its host.
pub(super) fn record(page: &mut Page, history: History) {
    if page.link == page.recorded || history == History::Tentative {
        return;
    }
    page.recorded = page.link.clone();
    if history != History::Untouched && !page.opened.display.embed {
        let (address, saved) = match page.link.clone() {
            link if link.len() > LONGEST_LINK => (STAND_IN.into(), Some(link)),
            link => (link, None),
        };
        let is_new_entry = history == History::NewEntry;
        page.effects.push(Effect::Record { address, saved, is_new_entry });
    }
}

/// A refused link stays in the address bar to be mended.
pub(super) fn travel(page: &mut Page, address: &str, saved: Option<&str>) -> bool {
    page.player.stop();
    let read = match saved.filter(|_| address == STAND_IN).unwrap_or(address) {
        STAND_IN => Err(invalid!("link-lost")),
        link => Position::read(link),
    };
    let is_read = open_link(page, read, History::Untouched);
    page.opened = page.position.clone();
    is_read
}

pub(super) fn travel_in_this_language(page: &mut Page, address: &str, saved: Option<&str>) -> bool {
    let language = page.position.display.language;
    let is_read = travel(page, address, saved);
    if is_read {
        page.opened.display.language = language;
        open(page, page.opened.clone(), History::SameEntry);
    }
    is_read
}

/// Follows a link of the page's own, which keeps the display. A tab returns to where its view
/// was left, but a learner goes on practising, and is not shown the answer.
pub(super) fn follow_link(page: &mut Page, address: &str) -> bool {
    page.player.stop();
    let tab = ViewName::named("view", address.trim_start_matches('#')).ok();
    let problem = match tab.and_then(|view| page.left_at.get(&view)) {
        Some(problem) => Ok(problem.clone()),
        None => Position::read(address).map(|position| position.problem),
    };
    let display = page.position.display;
    let mut position = problem.map(|problem| Position { problem, display });
    if tab.is_some() && page.mode() == Mode::Practise {
        position = position.and_then(|position| edited(&position, Edit::Mode(Mode::Practise)));
    }
    open_link(page, position, History::NewEntry)
}

pub(super) fn open_link(page: &mut Page, read: Result<Position>, history: History) -> bool {
    let is_read = read.is_ok();
    match read {
        Ok(position) => open(page, position, history),
        Err(refusal) => {
            // The squares of a link are named as it writes them, whatever the labels on show.
            let text = Words::new(page.language()).text(refusal);
            page.effects.push(Effect::Alert { text, offers_retry: false });
        }
    }
    is_read
}

/// Mends a position that has turned out to name nothing, such as a solution past the last.
pub(super) fn correct(page: &mut Page, Correction { edit, reason }: Correction) {
    page.player.stop();
    let Ok(mended) = edited(&page.position, edit.clone()) else { return };
    // If only the number was changed, the number before it is the better one to go back to.
    let before = page.answered.take().filter(|before| {
        let differs_only_there = edited(before, edit).is_ok_and(|before| before == mended);
        reason.is_some() && *before != page.position && differs_only_there
    });
    let history = History::continuing(page.link == page.recorded);
    let reason = reason.filter(|_| !page.has_stepped);
    show(page, before.unwrap_or(mended));
    record(page, history);
    if let Some(reason) = reason {
        page.alert(reason);
    }
    page.effects.push(Effect::Redraw);
}

pub(super) fn is_too_large_for_a_link(page: &Page) -> bool {
    page.link.len() > LONGEST_LINK
}

/// The link to hand to others: to the page itself, or for a frame in another page.
pub fn shared_link(page: &Page, embed: bool, lesson: bool) -> Result<String> {
    let link = page.link_with(Display { embed, lesson, ..page.position.display });
    if link.len() > LONGEST_LINK { Err(invalid!("link-too-large-to-copy")) } else { Ok(link) }
}
