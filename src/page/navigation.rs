//! Changes of position, and how they reach the address bar. A refused one changes nothing.

use super::Page;
use super::edit::Edit;
use super::event::Effect;
use super::screen::{Correction, Purpose};
use super::views::view_mut;
use crate::Refusal;
use crate::position::{Display, Position, ViewName};
use crate::refusal::Choice;
use crate::words::{Message, Words, message};

/// Chat and mail programs, and some browsers, cut longer links short.
const LONGEST_LINK: usize = 32_000;
/// Stands in the address bar for a link too long for it.
const STAND_IN: &str = "#too-large-for-a-link";

/// What a change does to the browser's history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum History {
    NewEntry,
    /// For the rest of a drag or a run of play, which undo as one.
    SameEntry,
    /// The browser has already moved.
    Untouched,
}

impl History {
    pub fn continuing(continues: bool) -> Self {
        if continues { Self::SameEntry } else { Self::NewEntry }
    }
}

fn edited(position: &Position, edit: Edit) -> Result<Position, Refusal> {
    let mut position = position.clone();
    view_mut(&mut position.problem).apply(edit);
    position.checked()
}

impl Page {
    pub(super) fn edit(&mut self, edit: Edit, history: History) -> Result<(), Refusal> {
        self.open(edited(&self.position, edit)?, history);
        Ok(())
    }

    /// Shows a position that has been checked.
    pub(super) fn open(&mut self, position: Position, history: History) {
        self.effects.push(Effect::ClearAlert);
        self.shown.has_failure_alert = false;
        let before = std::mem::replace(&mut self.position, position);
        let problem = &self.position.problem;
        if before.problem != *problem {
            // These would move a position that is no longer there.
            self.questions
                .drop_commands(|purpose| matches!(purpose, Purpose::GoToStep | Purpose::GoToImage));
            if let Some(check) = &mut self.check {
                check.is_on_show = false;
            }
        }
        if before.problem.view_name() != problem.view_name() {
            self.drag = None;
            self.shown.boards.clear();
        } else if before.problem.board() != problem.board() {
            self.shown.boards.clear();
        }
        self.left_at.insert(problem.view_name(), problem.clone());

        let link = self.position.link();
        if link != self.link && history != History::Untouched {
            let (address, saved) = match link.clone() {
                link if link.len() > LONGEST_LINK => (STAND_IN.into(), Some(link)),
                link => (link, None),
            };
            let is_new_entry = history == History::NewEntry;
            self.effects.push(Effect::Record { address, saved, is_new_entry });
        }
        self.link = link;
    }

    /// A refused link stays in the address bar to be mended.
    pub(super) fn travel(&mut self, address: &str, saved: Option<&str>) -> bool {
        self.player.stop();
        match saved.filter(|_| address == STAND_IN).unwrap_or(address) {
            STAND_IN => self.refuse_link(message!("link-lost")),
            link => self.open_link(Position::read(link), History::Untouched),
        }
    }

    /// Follows a link of the page's own, which keeps the display. A tab returns to where its view
    /// was left.
    pub(super) fn follow(&mut self, address: &str) -> bool {
        self.player.stop();
        let tab = ViewName::named("view", address.trim_start_matches('#')).ok();
        let problem = match tab.and_then(|view| self.left_at.get(&view)) {
            Some(problem) => Ok(problem.clone()),
            None => Position::read(address).map(|position| position.problem),
        };
        let display = self.position.display;
        self.open_link(problem.map(|problem| Position { problem, display }), History::NewEntry)
    }

    pub(super) fn open_link(&mut self, read: Result<Position, Refusal>, history: History) -> bool {
        match read {
            Ok(position) => {
                self.open(position, history);
                true
            }
            Err(refusal) => self.refuse_link(refusal.into()),
        }
    }

    /// The squares of a link are named as it writes them, whatever the labels on show.
    fn refuse_link(&mut self, reason: Message) -> bool {
        self.alert(Words::new(self.language()), reason);
        false
    }

    /// Mends a position that has turned out to name nothing, such as a solution past the last.
    pub(super) fn correct(&mut self, Correction { edit, reason }: Correction) {
        self.player.stop();
        let Ok(mended) = edited(&self.position, edit.clone()) else { return };
        // If only the number was changed, the number before it is the better one to go back to.
        let before = self.answered.take().filter(|before| {
            let differs_only_there = edited(before, edit).is_ok_and(|before| before == mended);
            reason.is_some() && *before != self.position && differs_only_there
        });
        self.open(before.unwrap_or(mended), History::SameEntry);
        if let Some(reason) = reason {
            self.alert(self.words(), reason);
        }
        self.effects.push(Effect::Redraw);
    }

    pub(super) fn is_too_large_for_a_link(&self) -> bool {
        self.link.len() > LONGEST_LINK
    }

    /// The link to hand to others, for the page itself or for a frame in another page.
    pub fn shared_link(&self, is_embedded: bool) -> Result<String, Message> {
        let embed = is_embedded || self.position.display.embed;
        let display = Display { embed, ..self.position.display };
        let link = Position { display, ..self.position.clone() }.link();
        if link.len() > LONGEST_LINK { Err(message!("link-too-large-to-copy")) } else { Ok(link) }
    }
}
