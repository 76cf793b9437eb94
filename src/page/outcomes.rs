//! Takes in what arrives from outside the page: files, and the solver's answers.

use super::Page;
use super::edit::Edit;
use super::navigation::History;
use super::questions::{Outcome, Policy};
use super::screen::{Command, Purpose};
use super::views::problem_to_show;
use crate::Refusal;
use crate::placement::text::try_check_size;
use crate::placement::{Assessment, Piece};
use crate::position::{Position, Problem, ViewName};
use crate::request::{Answer, CheckListing};
use crate::words::message;

impl Page {
    /// Says whether a file of so many bytes can be read, before it is.
    pub fn has_room_for(&mut self, bytes: usize) -> bool {
        let Err(refusal) = try_check_size(bytes) else { return true };
        self.check = None;
        self.alert(self.words(), refusal);
        false
    }

    /// Opens a saved position, or checks the boards in any other text.
    pub fn open_file(&mut self, text: String, now: f64) {
        if let Some(mut read) = Position::read_file(&text).transpose() {
            if let Ok(Position { display, .. }) = &mut read {
                display.language = display.language.or(self.position.display.language);
            }
            self.open_link(read, History::NewEntry);
            return;
        }
        // Whatever becomes of this text, the verdict on another must not seem to be about it.
        self.check = None;
        self.questions.drop_commands(&Purpose::Check);
        let piece = match &self.position.problem {
            Problem::Place(place) => place.query.piece,
            _ => Piece::Queen,
        };
        let request = CheckListing { text, piece }.into();
        let policy = Policy::named(message!("work-check"));
        let command = Command { request, policy, purpose: Purpose::Check };
        self.questions.run(command, &self.position.problem, now);
    }

    pub fn answered(&mut self, id: u32, answer: Result<Answer, Refusal>) {
        self.settle(
            id,
            answer.map_or_else(Outcome::Refused, |answer| Outcome::Answered(answer.into())),
        );
    }

    pub(super) fn settle(&mut self, id: u32, outcome: Outcome) {
        let used = match self.questions.settle(id, outcome) {
            None => Ok(()),
            Some((_, Outcome::Failed(failure))) => return self.alert(self.words(), failure),
            Some((_, Outcome::Refused(refusal))) => Err(refusal),
            Some((purpose, Outcome::Answered(answer))) => match (purpose, *answer) {
                (Purpose::GoToStep, Answer::FindStep(step)) => {
                    self.edit(Edit::Step(step), History::NewEntry)
                }
                (Purpose::Check, Answer::CheckListing(assessment)) => self.show_check(assessment),
                _ => Ok(()),
            },
        };
        if let Err(refusal) = used {
            self.alert(self.words(), refusal);
        }
    }

    fn show_check(&mut self, assessment: Assessment) -> Result<(), Refusal> {
        let position =
            Position { problem: problem_to_show(&assessment), display: self.position.display };
        let own = self.displaced.as_ref().or(self.left_at.get(&ViewName::Place)).cloned();
        self.open(position.checked()?, History::NewEntry);
        // A single board is meant to become the user's own.
        self.displaced = own.filter(|_| assessment.boards > 1);
        self.check = Some(assessment);
        Ok(())
    }

    /// What to return to after Check, if staying on the listing's board would lose the user's marks.
    pub(super) fn displaced_problem(&self) -> Option<&Problem> {
        let has_marks = |own: &&Problem| matches!(own, Problem::Place(own) if own.has_marks());
        let is_in_placements = self.position.problem.view_name() == ViewName::Place;
        self.displaced.as_ref().filter(has_marks).filter(|_| is_in_placements)
    }
}
