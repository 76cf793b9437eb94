//! Sends each event and each answer to the part of the page that it is for.

use crate::action::Action;
use crate::edit::{Edit, History, List};
use crate::event::{Button, Effect, Environment, PageEvent, PlayerEvent};
use crate::player::Move;
use crate::questions::{Purpose, State};
use crate::state::Page;
use crate::{draft, fields, handover, history, own_program, pointer};
use fastrand::Rng;
use num_bigint::{BigInt, Sign};
use protocol::Refusal;
use protocol::position::{Mode, Position};
use protocol::request::{Answer, MOST_SEEDS};
use protocol::typed::read_squares;
use protocol::words::{Language, Message, add_catalogue, message};

/// Random seeds stay short, for the sake of the link.
const MOST_SOLUTION_SEEDS: u64 = 1 << 20;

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
        page.alert(refusal);
        false
    })
}

fn dispatch(page: &mut Page, event: PageEvent, now: f64) -> Result<bool, Message> {
    match event {
        PageEvent::Travel { address, saved } => {
            return Ok(history::travel(page, &address, saved.as_deref()));
        }
        PageEvent::Return { address, saved } => {
            return Ok(history::travel_in_this_language(page, &address, saved.as_deref()));
        }
        PageEvent::Follow { address } => return Ok(history::follow_link(page, &address)),

        // It would answer the next turn, or take the move back.
        PageEvent::ClickAgain { .. } if page.mode() == Mode::Practise => return Ok(false),
        PageEvent::Click { board, square } | PageEvent::ClickAgain { board, square } => {
            let Some(action) = pointer::click(page, board.into(), square)? else {
                return Ok(false);
            };
            perform(page, action, History::NewEntry, now)?;
        }
        PageEvent::Grab { square } => return Ok(pointer::grab(page, square)),
        PageEvent::Drag { entered } => return Ok(pointer::drag(page, &entered)?),
        PageEvent::Release => pointer::release(page),
        PageEvent::Abandon => pointer::abandon(page),

        PageEvent::Enter { field, text } => fields::enter(page, &field, &text)?,
        PageEvent::Nudge { field, text, by } => return Ok(fields::nudge(page, &field, &text, by)?),
        PageEvent::Press { button, text } => {
            let squares = || read_squares(page.words(), &text);
            let edit = match button {
                Button::Block => Edit::Add(List::Blocked, squares()?),
                Button::Pin => Edit::Add(List::Pinned, squares()?),
                Button::Forbid => Edit::Add(List::Forbidden, squares()?),
                Button::Clear => Edit::Clear,
                Button::Restart => Edit::Restart,
                Button::Hint => Edit::Hint,
                Button::NewSeed => Edit::Reseed(page.random.u64(1..MOST_SEEDS)),
                Button::NewPuzzle => Edit::NewPuzzle(page.random.u64(1..MOST_SEEDS)),
                Button::Reset => {
                    page.player.stop();
                    history::open(page, page.opened.clone(), History::NewEntry);
                    return Ok(true);
                }
            };
            history::edit(page, edit, History::NewEntry)?;
        }
        PageEvent::Retype => draft::retype(page),
        PageEvent::Draft { text } => draft::of(page).set_text(text),
        PageEvent::Run { input } => draft::of(page).input = Some(input),
        PageEvent::Act { index } => {
            page.player.stop();
            if let Some(action) = page.shown.actions.get(index as usize).cloned() {
                perform(page, action, History::NewEntry, now)?;
            }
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
        PageEvent::CancelWork { id } | PageEvent::Saved { id } => page.questions.cancel(id),
        PageEvent::Progress { id, done, settled } => {
            page.questions.note_progress(id, done, settled, now)
        }
        PageEvent::Fetching { id, bytes, total } => page.questions.note_fetching(id, bytes, total),
        PageEvent::Failed { id, failure } => settle(page, id, State::Failed(failure)),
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

/// Takes in the solver's reply to the request `id`.
pub fn answered(page: &mut Page, id: u32, answer: Result<Answer, Refusal>) {
    settle(page, id, answer.map_or_else(State::Refused, |answer| State::Answered(answer.into())));
}

/// A view finds its answers when it is next drawn, but a command's takes effect here.
fn settle(page: &mut Page, id: u32, end: State) {
    match page.questions.settle(id, end) {
        Some((_, State::Failed(failure))) => page.alert(failure),
        Some((Purpose::Recognise, State::Refused(refusal))) => {
            page.unrecognised = None;
            page.alert(message!("not-recognised", reason = Message::from(refusal)));
        }
        Some((_, State::Refused(refusal))) => page.alert(refusal),
        Some((purpose, State::Answered(answer))) => {
            take_effect(page, purpose, *answer).unwrap_or_else(|refusal| page.alert(refusal))
        }
        _ => {}
    }
}

fn take_effect(page: &mut Page, purpose: Purpose, answer: Answer) -> Result<(), Refusal> {
    match (answer, purpose) {
        (Answer::FindStep(step) | Answer::FindTouch(step) | Answer::FindRunStep(step), _) => {
            history::edit(page, Edit::Step(step), History::NewEntry)?
        }
        (Answer::Recognise(is_listing), _) => handover::submit_recognised(page, is_listing),
        (Answer::OpenRun(start), Purpose::Watch(program)) => {
            own_program::open(page, *program, start)?
        }
        _ => {}
    }
    Ok(())
}

/// Whether the search is on its way to a step, so that where a leap would land is not known.
fn is_between_steps(page: &Page) -> bool {
    let is_watching = page.mode() == Mode::Watch;
    is_watching && (!page.player.is_shown() || page.questions.is_running(&Purpose::GoToStep))
}

/// Makes the next leap that has had to wait, and says whether there was one.
pub(super) fn make_waiting_jump(page: &mut Page, now: f64) -> bool {
    !is_between_steps(page)
        && page.waiting_jumps.pop_front().is_some_and(|index| {
            handle(page, PageEvent::Player { order: PlayerEvent::Jump { index } }, now)
        })
}

fn make(page: &mut Page, wanted: Option<Move>, now: f64) -> Result<(), Refusal> {
    let Some(Move { action, history, is_step }) = wanted else { return Ok(()) };
    perform(page, action, history, now)?;
    page.has_stepped |= is_step;
    Ok(())
}

fn perform(page: &mut Page, action: Action, history: History, now: f64) -> Result<(), Refusal> {
    match action {
        Action::Edit(edit) => history::edit(page, edit, history)?,
        Action::Random { among } => {
            let edit = random_solution(&mut page.random, among);
            history::edit(page, edit, history)?;
        }
        Action::Open(problem) => {
            let position = Position { problem: *problem, display: page.position.display };
            history::open(page, position.checked()?, history);
        }
        Action::Effect(effect) => page.effects.push(effect),
        Action::Focus(focus) => page.set_focus(|_| focus),
        Action::EditCode(text) => own_program::edit(page, text)?,
        Action::TakeBoard(board) => {
            page.own_programs.entry(page.view_name()).and_modify(|own| own.board = board);
        }
        Action::Run(command) => {
            page.questions.run(command.0, command.1, &page.position.problem, now)
        }
    }
    Ok(())
}

fn random_solution(random: &mut Rng, among: Option<BigInt>) -> Edit {
    let Some(total) = among else { return Edit::Seed(random.u64(1..=MOST_SOLUTION_SEEDS)) };
    // With 64 bits to spare, no remainder is noticeably likelier than another.
    let mut bytes = vec![0; total.bits().div_ceil(8) as usize + 8];
    random.fill(&mut bytes);
    Edit::Solution(BigInt::from_bytes_le(Sign::Plus, &bytes) % total + 1)
}
