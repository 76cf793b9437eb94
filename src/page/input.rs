//! Sends each event to the part of the page that it is for.

use super::Page;
use super::edit::{Edit, List};
use super::event::{Button, PageEvent};
use super::navigation::History;
use super::player::Move;
use super::questions::Outcome;
use super::screen::{Action, Purpose};
use super::tools::Tool;
use super::views::view;
use crate::words::Message;
use num_bigint::{BigInt, Sign};

/// Random seeds stay short, for the sake of the link.
const MOST_SEEDS: u64 = 1 << 20;

impl Page {
    /// Says whether the event was accepted. One that is refused raises the alert and changes nothing.
    /// A tick is accepted only if there is something new to draw.
    pub fn handle(&mut self, event: PageEvent, now: f64) -> bool {
        self.dispatch(event, now).unwrap_or_else(|refusal| {
            self.alert(self.words(), refusal);
            false
        })
    }

    fn dispatch(&mut self, event: PageEvent, now: f64) -> Result<bool, Message> {
        let view = view(&self.position.problem);
        match event {
            PageEvent::Travel { address, saved } => {
                return Ok(self.travel(&address, saved.as_deref()));
            }
            PageEvent::Follow { address } => return Ok(self.follow(&address)),

            PageEvent::Click { square } => {
                self.edit(self.tool().click(view, square), History::NewEntry)?
            }
            PageEvent::Grab { square } => {
                self.drag = self.tool().grab(view, square).map(|drag| (drag, false));
                return Ok(self.drag.is_some());
            }
            PageEvent::Drag { entered } => {
                let Some((drag, continues)) = self.drag else { return Ok(false) };
                let Some(edit) = drag.edit(view, &entered) else { return Ok(false) };
                self.edit(edit, History::continuing(continues))?;
                self.drag = Some((drag, true));
            }

            PageEvent::Enter { field, text } => self.enter(field, &text)?,
            PageEvent::Nudge { field, by } => return Ok(self.nudge(field, by)?),
            PageEvent::Press { button, text } => {
                let squares = || self.words().notation().try_read_squares(&text);
                let edit = match button {
                    Button::Block => Edit::Add(List::Blocked, squares()?),
                    Button::Pin => Edit::Add(List::Pinned, squares()?),
                    Button::Forbid => Edit::Add(List::Forbidden, squares()?),
                    Button::Clear => Edit::Clear,
                };
                self.edit(edit, History::NewEntry)?;
            }
            PageEvent::Act { index } => {
                let action = self.shown.actions.get(index as usize).cloned();
                self.make(action.map(|action| Move { action, continues: false }), now)?;
            }

            PageEvent::Player { order } => {
                let wanted = self.player.obey(order, self.language(), now)?;
                self.make(wanted, now)?;
            }
            PageEvent::Tick => {
                let due = self.player.tick(now);
                let is_news = due.is_some() || !self.player.is_playing();
                self.make(due, now)?;
                return Ok(is_news);
            }

            PageEvent::ToggleWork { id } => self.questions.toggle(id, now),
            PageEvent::CancelWork { id } => self.questions.cancel(id),
            PageEvent::Progress { id, done } => self.questions.note_progress(id, done, now),
            PageEvent::Failed { id, failure } => self.settle(id, Outcome::Failed(failure)),
            PageEvent::Saved { id } => self.questions.cancel(id),
            PageEvent::Retry => {
                self.questions.forget_failures();
                self.shown.has_failure_alert = false;
            }
        }
        Ok(true)
    }

    pub(super) fn tool_index(&self) -> usize {
        let chosen = self.tools.get(&self.position.problem.view_name()).copied();
        chosen.filter(|&index| index < view(&self.position.problem).tools().len()).unwrap_or(0)
    }

    pub(super) fn tool(&self) -> Tool {
        view(&self.position.problem).tools()[self.tool_index()]
    }

    fn make(&mut self, wanted: Option<Move>, now: f64) -> Result<(), Message> {
        let Some(Move { action, continues }) = wanted else { return Ok(()) };
        let edit = match action {
            Action::Edit(edit) => edit,
            Action::Random { among: Some(total) } => Edit::Solution(self.random_below(&total) + 1),
            Action::Random { among: None } => Edit::Seed(self.random.u64(1..=MOST_SEEDS)),
            Action::Run(command) => {
                if !matches!(command.purpose, Purpose::Save(_)) {
                    // Of two leaps, the later is the one that the user wants.
                    self.questions.drop_commands(|purpose| *purpose == command.purpose);
                }
                self.questions.run(*command, now);
                return Ok(());
            }
        };
        Ok(self.edit(edit, History::continuing(continues))?)
    }

    fn random_below(&mut self, bound: &BigInt) -> BigInt {
        // With 64 bits to spare, no remainder is noticeably likelier than another.
        let mut bytes = vec![0; bound.bits().div_ceil(8) as usize + 8];
        self.random.fill(&mut bytes);
        BigInt::from_bytes_le(Sign::Plus, &bytes) % bound
    }
}
