//! Sends each event to the part of the page that it is for.

use super::Page;
use super::edit::{Edit, List};
use super::event::{Button, Effect, PageEvent, PlayerEvent};
use super::player::Move;
use super::questions::RequestEnd;
use super::views::view;
use crate::action::{Action, Purpose};
use crate::edit::History;
use crate::event::Environment;
use crate::{drag, fields, history, outcomes, pointer};
use num_bigint::{BigInt, Sign};
use protocol::position::{Mode, Position};
use protocol::typed::read_squares;
use protocol::words::{Language, Message, add_catalogue, message};

/// Random seeds stay short, for the sake of the link.
const MOST_SEEDS: u64 = 1 << 20;
/// Those of exercises are shorter still, to be read out to a class.
const MOST_EXERCISES: u64 = 9999;

/// The page at `address`, which is the part of its link from `#` on. It has one language's `catalogue`.
pub fn open(
    environment: Environment,
    language: Language,
    catalogue: String,
    address: String,
    saved: Option<String>,
) -> Page {
    add_catalogue(language, catalogue);
    let position = Position::salvage(saved.as_deref().unwrap_or(&address));
    let mut page = Page::new(environment, position, language);
    handle(&mut page, PageEvent::Travel { address, saved }, 0.0);
    page
}

/// Says whether the event was accepted. One that is refused raises the alert and changes nothing.
/// A tick is accepted only if there is something new to draw.
pub fn handle(page: &mut Page, event: PageEvent, now: f64) -> bool {
    let keeps_jumps = matches!(
        event,
        PageEvent::Player { order: PlayerEvent::Jump { .. } } | PageEvent::Progress { .. }
    );
    if !keeps_jumps {
        page.waiting_jumps.clear();
    }
    dispatch(page, event, now).unwrap_or_else(|refusal| {
        page.alert(page.words(), refusal);
        false
    })
}

fn dispatch(page: &mut Page, event: PageEvent, now: f64) -> Result<bool, Message> {
    match event {
        PageEvent::Travel { address, saved } => {
            return Ok(history::travel(page, &address, saved.as_deref()));
        }
        PageEvent::Follow { address } => return Ok(history::follow(page, &address)),

        PageEvent::Click { square } => {
            let tool = page.tool().filter(|_| !page.shown.is_round_over);
            let Some(tool) = tool else { return Ok(false) };
            history::edit(
                page,
                pointer::click(tool, view(&page.position.problem), square),
                History::NewEntry,
            )?
        }
        PageEvent::Grab { square } => return Ok(drag::grab(page, square)),
        PageEvent::Drag { entered } => return Ok(drag::drag(page, &entered)?),
        PageEvent::Release => drag::release(page),
        PageEvent::Abandon => drag::abandon(page),

        PageEvent::Enter { field, text } => fields::enter(page, &field, &text)?,
        PageEvent::Nudge { field, by } => return Ok(fields::nudge(page, &field, by)?),
        PageEvent::Press { button, text } => {
            let squares = || read_squares(page.words(), &text);
            let edit = match button {
                Button::Block => Edit::Add(List::Blocked, squares()?),
                Button::Pin => Edit::Add(List::Pinned, squares()?),
                Button::Forbid => Edit::Add(List::Forbidden, squares()?),
                Button::Clear => Edit::Clear,
                Button::Restart => Edit::Restart,
                Button::Hint => Edit::Hint,
                Button::NewSeed => Edit::Reseed(page.random.u64(1..=MOST_EXERCISES)),
                Button::NewPuzzle => Edit::NewPuzzle(page.random.u64(1..=MOST_EXERCISES)),
                Button::Reset => {
                    page.player.stop();
                    history::open(page, page.opened.clone(), History::NewEntry);
                    return Ok(true);
                }
            };
            history::edit(page, edit, History::NewEntry)?;
        }
        PageEvent::Retype => page.withdraw(),
        PageEvent::Act { index } => {
            page.player.stop();
            let action = page.shown.actions.get(index as usize).cloned();
            make(page, action.map(Move::from), now)?;
        }

        PageEvent::Player { order: PlayerEvent::Jump { index } } if is_between_steps(page) => {
            page.player.stop();
            page.waiting_jumps.push_back(index);
        }
        PageEvent::Player { order } => {
            let wanted = page.player.obey(order, page.language(), now)?;
            make(page, wanted, now)?;
        }
        PageEvent::Tick => {
            let due = page.player.tick(now);
            let is_news = due.is_some() || !page.player.is_playing();
            make(page, due, now)?;
            return Ok(is_news);
        }

        PageEvent::ToggleWork { id } => page.questions.toggle(id, now),
        PageEvent::CancelWork { id } => page.questions.cancel(id),
        PageEvent::Progress { id, done, settled } => {
            page.questions.note_progress(id, done, settled, now)
        }
        PageEvent::Failed { id, failure } => {
            outcomes::settle(page, id, RequestEnd::Failed(failure))
        }
        PageEvent::Saved { id } => page.questions.cancel(id),
        PageEvent::Retry => {
            page.questions.forget_failures();
            page.shown.has_failure_alert = false;
            page.awaited_language = None;
        }
        PageEvent::Catalogue { language, text: Some(text) } => {
            add_catalogue(language, text);
            page.languages.push(language);
            // An alert is raised again, in the new words.
            page.shown.refusal = None;
        }
        PageEvent::Catalogue { text: None, .. } => {
            let text = page.words().text(message!("language-failed"));
            page.effects.push(Effect::Alert { text, offers_retry: true });
        }
    }
    Ok(true)
}

/// Whether the search is on its way to a step, so that where a leap would land is not known.
fn is_between_steps(page: &Page) -> bool {
    let is_watching = page.position.problem.activity().mode() == Mode::Watch;
    is_watching && (!page.player.is_shown() || page.questions.is_running(&Purpose::GoToStep))
}

/// Makes the next leap that has had to wait, and says whether there was one.
pub(super) fn make_waiting_jump(page: &mut Page, now: f64) -> bool {
    !is_between_steps(page)
        && page.waiting_jumps.pop_front().is_some_and(|index| {
            handle(page, PageEvent::Player { order: PlayerEvent::Jump { index } }, now)
        })
}

fn make(page: &mut Page, wanted: Option<Move>, now: f64) -> Result<(), Message> {
    let Some(Move { action, history, is_step }) = wanted else { return Ok(()) };
    let edit = match action {
        Action::Edit(edit) => edit,
        Action::Random { among: Some(total) } => Edit::Solution(random_below(page, &total) + 1),
        Action::Random { among: None } => Edit::Seed(page.random.u64(1..=MOST_SEEDS)),
        Action::Open(problem) => {
            let position = Position { problem: *problem, display: page.position.display };
            history::open(page, position.checked()?, history);
            return Ok(());
        }
        Action::SaveText { name, text } => {
            let media_type = if name.ends_with(".csv") { "text/csv" } else { "text/plain" };
            page.effects.push(Effect::SaveText { name, media_type, text });
            return Ok(());
        }
        Action::Copy(text) => {
            page.effects.push(Effect::Copy { text });
            return Ok(());
        }
        Action::Focus(focus) => {
            page.set_focus(|_| focus);
            return Ok(());
        }
        Action::Run(command) => {
            page.questions.run(*command, &page.position.problem, now);
            return Ok(());
        }
    };
    history::edit(page, edit, history)?;
    page.has_stepped = is_step;
    Ok(())
}

fn random_below(page: &mut Page, bound: &BigInt) -> BigInt {
    // With 64 bits to spare, no remainder is noticeably likelier than another.
    let mut bytes = vec![0; bound.bits().div_ceil(8) as usize + 8];
    page.random.fill(&mut bytes);
    BigInt::from_bytes_le(Sign::Plus, &bytes) % bound
}
