//! Takes in what arrives from outside the page: files, and the solver's answers.

use super::Page;
use super::edit::Edit;
use super::event::Effect;
use super::navigation::History;
use super::questions::{Outcome, Policy};
use super::screen::{Command, Purpose};
use super::views::Check;
use crate::Refusal;
use crate::placement::text::try_check_size;
use crate::placement::{Assessment, Piece};
use crate::position::{Position, Problem};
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
        self.questions.drop_commands(|purpose| *purpose == Purpose::Check);
        let piece = match &self.position.problem {
            Problem::Place(place) => place.query.piece,
            _ => Piece::Queen,
        };
        let request = CheckListing { text, piece }.into();
        let policy = Policy::named(message!("work-check"));
        self.questions.run(Command { request, policy, purpose: Purpose::Check }, now);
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
                (Purpose::GoToStep, Answer::NextBacktrackingEvent(step)) => {
                    self.edit(Edit::Step(step), History::NewEntry)
                }
                (Purpose::GoToImage, Answer::PlacementNumber(Some(number))) => {
                    self.edit(Edit::UnrestrictedSolution(number.0), History::NewEntry)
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
        let check = Check { assessment, is_on_show: true };
        let position =
            Position { problem: check.problem_to_show(), display: self.position.display };
        self.open(position.checked()?, History::NewEntry);
        self.check = Some(check);
        self.effects.push(Effect::Unfold { id: "checker" });
        Ok(())
    }
}
