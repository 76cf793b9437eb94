//! The user's own program in Watch: the way there from Check, and the way back.

use crate::action::Action;
use crate::edit::{Edit, History};
use crate::questions::{Policy, Purpose};
use crate::state::Page;
use crate::views::checking_policy;
use crate::{draft, history};
use protocol::Result;
use protocol::files::Files;
use protocol::position::{Display, Mode, Position, Problem};
use protocol::progress::Measure;
use protocol::request::{FindRunStep, OpenRun};
use protocol::watch::{OwnRun, RunGoal, RunStart};
use protocol::words::{Language, message};
use tester::Assignment;

/// Like a submission, it is no part of the position, and so never gets into a link.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OwnProgram {
    pub files: Files,
    pub asked: Assignment,
    /// Check as it was left, with the task that was set there.
    pub checked_at: Problem,
    /// Which of the variables that may be the board is taken for it.
    pub board: usize,
}

/// Recording a run may take seconds, and the user has asked for it.
pub(super) fn policy() -> Policy {
    Policy { name: message!("work-record"), measure: Measure::Unspecified, ..checking_policy() }
}

impl OwnProgram {
    /// The action that opens it where it fails, or else on the position that the user has set.
    pub fn opening(self, language: Language) -> Action {
        let own = match &self.checked_at {
            Problem::Place(place) if place.has_auto_size => None,
            problem => Some(problem.question()),
        };
        let call = OpenRun { files: self.files.clone(), asked: self.asked.clone(), own, language };
        Action::run(call, policy(), Purpose::Watch(Box::new(self)))
    }

    pub fn run(&self, problem: &Problem, display: Display, language: Language) -> OwnRun {
        let (asked, question) = (self.asked.clone(), problem.question());
        OwnRun { asked, question, board: self.board, language, labels: display.labels }
    }

    pub fn going_to(&self, run: OwnRun, goal: RunGoal) -> Action {
        Action::run(
            FindRunStep { files: self.files.clone(), run, goal },
            policy(),
            Purpose::GoToStep,
        )
    }
}

/// That which is being watched.
pub(super) fn of(page: &Page) -> Option<&OwnProgram> {
    page.own_programs.get(&page.view_name()).filter(|_| page.position.problem.activity().is_own())
}

/// Its squares are then named as in its input. The user may have gone elsewhere meanwhile.
pub(super) fn open(
    page: &mut Page,
    program: OwnProgram,
    RunStart { link, labels }: RunStart,
) -> Result<()> {
    let problem = Position::read(&link)?.problem;
    if page.mode() == Mode::Check || of(page).is_some() {
        let labels = labels.unwrap_or(page.position.display.labels);
        page.own_programs.insert(problem.view_name(), program);
        let position = Position { problem, display: Display { labels, ..page.position.display } };
        history::open(page, position.checked()?, History::NewEntry);
        page.awaits_verdict = true;
    }
    Ok(())
}

/// Takes one of our programs to Check's box.
pub(super) fn edit(page: &mut Page, text: String) -> Result<()> {
    history::edit(page, Edit::Mode(Mode::Check), History::NewEntry)?;
    page.withdraw();
    draft::fill(page, text);
    Ok(())
}
