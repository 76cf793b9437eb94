//! Changes of position, and how they reach the address bar. A refused one changes nothing.

use super::Page;
use super::edit::{Edit, List};
use super::event::Effect;
use super::screen::{Correction, Purpose};
use super::submission::Focus;
use super::views::view_mut;
use crate::Refusal;
use crate::position::{Display, Mode, Position, ViewName};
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
    /// For the rest of a run of play or of a drag on the timeline, which undo as one.
    SameEntry,
    /// For a number that the solver may yet refuse. It becomes a new entry once it is answered.
    Tentative,
    /// The browser has already moved.
    Untouched,
}

impl History {
    pub fn continuing(continues: bool) -> Self {
        if continues { Self::SameEntry } else { Self::NewEntry }
    }
}

pub(super) fn edited(position: &Position, edit: Edit) -> Result<Position, Refusal> {
    let is_blocking = matches!(edit, Edit::Add(List::Blocked, _));
    let mut position = position.clone();
    view_mut(&mut position.problem).apply(edit);
    position.checked().map_err(|refusal| match refusal {
        Refusal::Blocked { role, square } if is_blocking => Refusal::CannotBlock { role, square },
        other => other,
    })
}

impl Page {
    pub(super) fn edit(&mut self, edit: Edit, history: History) -> Result<(), Refusal> {
        self.open(edited(&self.position, edit)?, history);
        Ok(())
    }

    /// Shows a position that has been checked, and tells the browser's history.
    pub(super) fn open(&mut self, position: Position, history: History) {
        if history != History::Untouched {
            // A tentative edit stands once another follows it.
            self.record(History::NewEntry);
        }
        self.show(position);
        self.record(history);
    }

    pub(super) fn show(&mut self, position: Position) {
        self.effects.push(Effect::ClearAlert);
        self.shown.has_failure_alert = false;
        self.shown.is_round_over = false;
        self.has_stepped = false;
        let before = std::mem::replace(&mut self.position, position).problem;
        let problem = &self.position.problem;
        if before != *problem {
            // This would move a position that is no longer there.
            self.questions.drop_commands(&Purpose::GoToStep);
        }
        if before.view_name() != problem.view_name() {
            self.dragging = None;
            self.shown.boards.clear();
        } else if before.board() != problem.board() {
            self.shown.boards.clear();
        }
        let has_left =
            before.view_name() != problem.view_name() || problem.activity().mode() != Mode::Check;
        if has_left && self.shown.stage.take().is_some() {
            self.shown.boards.clear();
        }
        let is_other_question = !before.searches_as(problem);
        if before.activity().mode() == Mode::Watch {
            self.watched.insert(before.view_name(), before);
        }
        self.left_at.insert(problem.view_name(), problem.clone());
        self.link = self.position.link();
        if is_other_question {
            self.set_focus(|focus| Focus { exhibit: 0, ..focus });
        }
    }

    /// An embed leaves the history alone, since it shares it with its host.
    pub(super) fn record(&mut self, history: History) {
        if self.link == self.recorded || history == History::Tentative {
            return;
        }
        self.recorded = self.link.clone();
        if history != History::Untouched && !self.opened.display.embed {
            let (address, saved) = match self.link.clone() {
                link if link.len() > LONGEST_LINK => (STAND_IN.into(), Some(link)),
                link => (link, None),
            };
            let is_new_entry = history == History::NewEntry;
            self.effects.push(Effect::Record { address, saved, is_new_entry });
        }
    }

    /// A refused link stays in the address bar to be mended.
    pub(super) fn travel(&mut self, address: &str, saved: Option<&str>) -> bool {
        self.player.stop();
        let is_read = match saved.filter(|_| address == STAND_IN).unwrap_or(address) {
            STAND_IN => self.refuse_link(message!("link-lost")),
            link => self.open_link(Position::read(link), History::Untouched),
        };
        self.opened = self.position.clone();
        is_read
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
        let history = History::continuing(self.link == self.recorded);
        let reason = reason.filter(|_| !self.has_stepped);
        self.show(before.unwrap_or(mended));
        self.record(history);
        if let Some(reason) = reason {
            self.alert(self.words(), reason);
        }
        self.effects.push(Effect::Redraw);
    }

    pub(super) fn is_too_large_for_a_link(&self) -> bool {
        self.link.len() > LONGEST_LINK
    }

    /// The link to hand to others: to the page itself, or for a frame in another page.
    pub fn shared_link(&self, embed: bool, lesson: bool) -> Result<String, Message> {
        let link = self.link_with(Display { embed, lesson, ..self.position.display });
        if link.len() > LONGEST_LINK { Err(message!("link-too-large-to-copy")) } else { Ok(link) }
    }

    pub(super) fn link_with(&self, display: Display) -> String {
        Position { display, ..self.position.clone() }.link()
    }
}
